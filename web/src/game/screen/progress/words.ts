import english from "../../../i18n/en/progress";
import { messages } from "../../../i18n/messages";

export const progressWords = messages("progress", english);
