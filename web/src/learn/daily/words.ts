import english from "../../i18n/en/daily";
import { messages } from "../../i18n/messages";

export const dailyWords = messages("daily", english);
