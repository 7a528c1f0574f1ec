import english from "../i18n/en/leaderboard";
import { messages } from "../i18n/messages";

export const words = messages("leaderboard", english);
