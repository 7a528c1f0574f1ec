import english from "../../i18n/en/analysis";
import { messages } from "../../i18n/messages";

export const analysisWords = messages("analysis", english);
