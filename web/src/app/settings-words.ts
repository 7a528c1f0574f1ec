import english from "../i18n/en/settings";
import { messages } from "../i18n/messages";

export const settingsWords = messages("settings", english);
