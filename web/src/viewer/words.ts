import english from "../i18n/en/viewer";
import { messages } from "../i18n/messages";

export const words = messages("viewer", english);
