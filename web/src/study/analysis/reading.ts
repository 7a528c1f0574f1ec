// A picture, and what a person may still have to say about how it was read.

import type { Cell, Position } from "../../engine/types";
import { painted } from "./edits";
import type { Question } from "./question";

export interface Reading {
  /** The board alone. */
  picture: HTMLCanvasElement;
  /** Row by row, a number that cells which look alike share. */
  looks: number[];
}

export function cellsLike([col, row]: Cell, { looks }: Reading, { width }: Position): Cell[] {
  const look = looks[row * width + col];
  return looks.flatMap((other, index): Cell[] =>
    other === look ? [[index % width, Math.floor(index / width)]] : [],
  );
}

/** These cells show this tile, and are no longer in doubt. */
export function corrected(question: Question, cells: Cell[], tile: number): Question {
  const { position, doubtful } = question;
  const settled = new Set(cells.map(String));
  return {
    ...question,
    position: painted(position, cells, tile),
    doubtful: doubtful?.filter((cell) => !settled.has(String(cell))),
  };
}
