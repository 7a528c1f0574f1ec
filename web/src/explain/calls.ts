// The worker's calls on a scene. Cells go in and come out in the coordinates of the whole board.

import { study } from "../engine/study";
import type { Advice, Cell, Odds, Rect, ShownMove, Start } from "../engine/types";
import type { Scene } from "./scene";

/** In these answers every list of numbers is a cell. */
function onBoard<T>(answer: T, { left, top }: Rect): T {
  if (left === 0 && top === 0) return answer;
  return JSON.parse(JSON.stringify(answer), (_, value) =>
    Array.isArray(value) && typeof value[0] === "number" ? [value[0] + left, value[1] + top] : value,
  );
}

function inWindow([col, row]: Cell, { left, top, right, bottom }: Rect): Cell {
  return [Math.min(Math.max(col, left), right - 1) - left, Math.min(Math.max(row, top), bottom - 1) - top];
}

/** A guess is among the cells of `reachable`, if that is given. */
export async function findHint(
  { position, window }: Scene,
  near: Cell,
  signal: AbortSignal,
  reachable?: Rect,
): Promise<Advice> {
  const guess_within = reachable && {
    left: reachable.left - window.left,
    top: reachable.top - window.top,
    right: reachable.right - window.left,
    bottom: reachable.bottom - window.top,
  };
  return onBoard(
    await study.call("hint", { position, near: inWindow(near, window), guess_within }, { signal }),
    window,
  );
}

export async function findOdds({ position, window }: Scene, signal: AbortSignal): Promise<Odds> {
  const { probabilities, ...cells } = await study.call("analyze", { position }, { signal });
  return { ...onBoard(cells, window), probabilities };
}

export async function chooseMove(
  { position, window }: Scene,
  start: Start,
  signal: AbortSignal,
): Promise<ShownMove> {
  return onBoard(await study.call("move", { position, start }, { signal }), window);
}
