import english from "../i18n/en/app";
import { messages } from "../i18n/messages";

export const words = messages("app", english);
