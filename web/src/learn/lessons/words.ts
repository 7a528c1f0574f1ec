import english from "../../i18n/en/lessons";
import { messages } from "../../i18n/messages";

export const lessonWords = messages("lessons", english);
