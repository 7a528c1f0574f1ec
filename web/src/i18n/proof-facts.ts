import type { Reason } from "../engine/types";

interface Figures {
  number: number;
  need: number;
}

/** All that a language needs to word one line of a proof. Lists of cells are given by their lengths. */
export interface Facts {
  a: Figures;
  b: Figures;
  clues: number;
  cells: number;
  safe: number;
  mined: number;
  mines: number;
  left: number;
  /** The mines that are known or supposed, which with `left` make up the board's. */
  known: number;
  /** For the end of a count: the mines of the sentences that it adds up. */
  terms: number[];
  /** The line holds only under a supposition. */
  supposed: boolean;
  /** The step uses the count of mines. */
  counted: boolean;
}

/** In a sentence, `{a}` and `{b}` stand for the line's first and second number, drawn as they are lit. */
export type Sentences = Record<Reason, (facts: Facts) => string>;

export const sumOf = (terms: number[]): number => terms.reduce((sum, term) => sum + term, 0);

/** "4 + 3 + 1 = 8". */
export const addition = (terms: number[]): string => `${terms.join(" + ")} = ${sumOf(terms)}`;
