// The engine's values as the page sees them. Objects keep the field names of the engine's JSON.

import type { Position as AnsweredPosition, Cell, Grade, Metrics, Origin } from "./generated/api";

export * from "./generated/api";

export type Bytes = Uint8Array<ArrayBuffer>;

export type Board = Pick<Metrics, "width" | "height" | "mines">;

/** What a player knows of a board, or of a window cut from it. */
export interface Position extends Omit<AnsweredPosition, "tiles"> {
  tiles: Uint8Array;
}

/** Marks a board as no-guess when its seed is not known, as for one from a link or a server. */
export const seedlessOrigin = (first: Cell, grade?: Grade): Origin => ({
  seed: "0",
  first,
  no_guess: true,
  grade,
});

/** One byte a cell; 0 to 8 are open cells showing that number. */
export const Tile = {
  covered: 9,
  flag: 10,
  question: 11,
  mine: 12,
  exploded: 13,
  wrongFlag: 14,
} as const;

/** The events of a mouse, and the engine's names for them. */
export const pointerEvents = {
  move: "mv",
  "left-down": "lc",
  "left-up": "lr",
  "right-down": "rc",
  "right-up": "rr",
  "middle-down": "mc",
  "middle-up": "mr",
} as const;
export type PointerKind = keyof typeof pointerEvents;
