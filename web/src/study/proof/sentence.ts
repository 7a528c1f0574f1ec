import { messages } from "../../i18n/messages";
import type { Clue } from "../types";
import { english } from "./english";
import { factsOf } from "./facts";
import { simplified } from "./simplified";
import { traditional } from "./traditional";
import type { Stop } from "./walk";

const sentences = messages({ en: english, "zh-Hans": simplified, "zh-Hant": traditional });

/** Words, or a number of the board and the way that it is lit. */
export type Piece = string | { clue: Clue; kind: "clue" | "other-clue" };

/** The sentence in the language in force. */
export function sentenceAt(stop: Stop): Piece[] {
  const { line } = stop;
  const text = sentences()[line.reason](factsOf(stop));
  const [a, b] = line.clues;
  return text.split(/(\{[ab]\})/).map((part) => {
    if (part === "{a}" && a) return { clue: a, kind: "clue" };
    return part === "{b}" && b ? { clue: b, kind: "other-clue" } : part;
  });
}
