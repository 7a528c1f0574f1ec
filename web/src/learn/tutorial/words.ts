import english from "../../i18n/en/tutorial";
import { messages } from "../../i18n/messages";

export const tutorialWords = messages("tutorial", english);
