// Finds a safe move wherever it is.

import { bounds, clipped, grown, rectOf } from "../../board/rect";
import type { Game } from "../../engine/game";
import { BlockCounts } from "../../engine/overview";
import { study } from "../../engine/study";
import type { Advice, Cell, Rect } from "../../engine/types";
import { findHint, placed } from "../../explain/calls";
import { isWhole, type Scene, sceneIn, sceneNear } from "../../explain/scene";

/** How much of a huge board is copied to the worker. It covers the largest no-guess board from any cell. */
const mostCopied = 1000;

export interface Finding {
  hint: Advice;
  scene: Scene;
  /** What was looked at: the board at once, all of it window by window, or only a part. */
  searched: "whole" | "windows" | "part";
}

export const around = (cell: Cell, reach = 48): Rect => grown(rectOf(cell), reach);

/** Looks at `first`, and then has the engine search from `from`. Without a safe move, tells of `first`. */
export async function findSafeMove(
  game: Game,
  first: Rect,
  from: Cell,
  signal: AbortSignal,
): Promise<Finding> {
  const scene = sceneNear(first, game);
  const hint = await findHint(scene, from, signal);
  if (isWhole(scene)) return { hint, scene, searched: "whole" };
  if (hint.status === "safe") return { hint, scene, searched: "part" };
  const near = new BlockCounts(game.module).nearestUnfinished(from, []) ?? from;
  const copied = sceneIn(clipped(around(near, mostCopied), bounds(game.board)), game);
  const request = { ...placed(copied), near, opened_cells: game.status().openedCells };
  const { advice, window, everywhere } = await study.call("search", request, { signal });
  const searched = everywhere && advice.status !== "safe" ? "windows" : "part";
  return advice.status === "safe" || hint.status === "finished"
    ? { hint: advice, scene: sceneIn(window, game), searched }
    : { hint, scene, searched };
}
