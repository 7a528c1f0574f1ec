import { messages } from "../i18n/messages";
import { english } from "./words/english";
import { simplified } from "./words/simplified";
import { traditional } from "./words/traditional";

export const words = messages({ en: english, "zh-Hans": simplified, "zh-Hant": traditional });
