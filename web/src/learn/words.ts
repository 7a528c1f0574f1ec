import english from "../i18n/en/learn";
import { messages } from "../i18n/messages";

export const words = messages("learn", english);
