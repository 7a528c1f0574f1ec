// Finds a safe move wherever it is. A huge board is studied a window at a time.

import { Overview } from "../../board/overview";
import { bounds, clipped, forEachCell, grown, rectOf } from "../../board/rect";
import type { Game } from "../../engine/game";
import type { Advice, Cell, Rect } from "../../engine/types";
import { findHint } from "../../explain/calls";
import { isWhole, type Scene, sceneNear } from "../../explain/scene";
import { isOpen, tilesOf } from "./tiles";

/** How far a window reaches from its centre. Cells in its inner half count as searched. */
const reach = 48;
/** More than it takes to cover a million cells, the largest no-guess board. */
const mostWindows = 2000;

export interface Finding {
  hint: Advice;
  scene: Scene;
  /** What was looked at: the board at once, all of it window by window, or only a part. */
  searched: "whole" | "windows" | "part";
}

export const around = (cell: Cell): Rect => grown(rectOf(cell), reach);

function isOnFrontier(cell: Cell, game: Game): boolean {
  const tileAt = tilesOf(game);
  let touches = false;
  forEachCell(clipped(grown(rectOf(cell), 1), bounds(game.board)), (...other) => {
    touches ||= isOpen(tileAt(other));
  });
  return touches;
}

/** Looks at `first`, then along the frontier, nearest to `from` first. Without a safe move, tells of `first`. */
export async function findSafeMove(
  game: Game,
  first: Rect,
  from: Cell,
  signal: AbortSignal,
): Promise<Finding> {
  const scene = sceneNear(first, game);
  let nearest = { hint: await findHint(scene, from, signal), scene };
  if (isWhole(scene)) return { ...nearest, searched: "whole" };
  if (nearest.hint.status === "safe") return { ...nearest, searched: "part" };
  const overview = new Overview(game.module);
  const done: Rect[] = [];
  while (done.length < mostWindows) {
    const cell = overview.nearestUnfinished(from, done);
    if (!cell || !isOnFrontier(cell, game)) {
      return { ...nearest, searched: "windows" };
    }
    done.push(grown(rectOf(cell), reach / 2));
    const next = sceneNear(around(cell), game);
    const hint = await findHint(next, cell, signal);
    if (hint.status === "safe") return { hint, scene: next, searched: "part" };
    if (nearest.hint.status === "finished") nearest = { hint, scene: next };
  }
  return { ...nearest, searched: "part" };
}
