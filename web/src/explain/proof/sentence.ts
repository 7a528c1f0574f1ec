import type { ProofClue } from "../../engine/types";
import english from "../../i18n/en/proof";
import { messages } from "../../i18n/messages";
import type { Sentences } from "../../i18n/proof-facts";
import { factsOf } from "./facts";
import type { Stop } from "./walk";

const sentences = messages<Sentences>("proof", english);

/** Words, or a number of the board and the way that it is lit. */
export type Piece = string | { clue: ProofClue; kind: "clue" | "other-clue" };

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
