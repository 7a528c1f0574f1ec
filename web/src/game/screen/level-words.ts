import english from "../../i18n/en/level";
import { messages } from "../../i18n/messages";

export const levelWords = messages("level", english);
