import english from "../i18n/en/game";
import { messages } from "../i18n/messages";

export const words = messages("game", english);
