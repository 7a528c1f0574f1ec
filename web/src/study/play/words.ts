import english from "../../i18n/en/tutor";
import { messages } from "../../i18n/messages";

export const playWords = messages("tutor", english);
