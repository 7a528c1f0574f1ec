import english from "../i18n/en/replay";
import { messages } from "../i18n/messages";

export const replayWords = messages("replay", english);
