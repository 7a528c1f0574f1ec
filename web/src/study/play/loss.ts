// Finds the safe move that a player had when they lost.

import { grown, rectOf } from "../../board/rect";
import type { Game } from "../../engine/game";
import type { Hint } from "../../engine/study-types";
import { type Cell, type Rect, Tile } from "../../engine/types";
import { findHint } from "../../explain/calls";
import { centreOf, isWhole, sceneIn, sceneNear, squaredDistance, windowNear } from "../../explain/scene";
import { isOpen } from "./tiles";

/** How far each window of the search reaches from its centre. */
const reach = 48;

export function fatalCell(lost: Game): Cell {
  const index = lost.tiles().indexOf(Tile.exploded);
  return [index % lost.board.width, Math.floor(index / lost.board.width)];
}

/** Windows that overlap by half and cover the board, the nearest first. */
function windowsFrom(cell: Cell, { board }: Game): Rect[] {
  const windows: Rect[] = [];
  for (let row = 0; row < board.height; row += reach) {
    for (let col = 0; col < board.width; col += reach) {
      windows.push(windowNear(grown(rectOf([col, row]), reach), board));
    }
  }
  return windows.sort((a, b) => squaredDistance(centreOf(a), cell) - squaredDistance(centreOf(b), cell));
}

/** A huge board is searched around the fatal cell; a no-guess one, which must have had a safe move, all over. */
export async function findMissedMove(
  before: Game,
  fatal: Cell,
  noGuess: boolean,
  signal: AbortSignal,
): Promise<{ hint: Hint; local: boolean }> {
  const around = sceneNear(grown(rectOf(fatal), reach), before);
  const nearest = { hint: await findHint(around, fatal, signal), local: !isWhole(around) };
  if (nearest.hint.status === "safe" || !nearest.local || !noGuess) return nearest;
  for (const window of windowsFrom(fatal, before)) {
    const scene = sceneIn(window, before);
    if (!scene.position.tiles.some(isOpen)) continue;
    const hint = await findHint(scene, fatal, signal);
    if (hint.status === "safe") return { hint, local: true };
  }
  return nearest;
}
