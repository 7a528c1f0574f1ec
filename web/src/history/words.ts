import english from "../i18n/en/history";
import { messages } from "../i18n/messages";

export const words = messages("history", english);
