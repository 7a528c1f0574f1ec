import english from "../i18n/en/help";
import { messages } from "../i18n/messages";

export const helpWords = messages("help", english);
