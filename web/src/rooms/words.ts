import english from "../i18n/en/rooms";
import { messages } from "../i18n/messages";

export const words = messages("rooms", english);
