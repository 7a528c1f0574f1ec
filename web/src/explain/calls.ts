// The worker's calls on a scene. Cells go in and come out in the coordinates of the whole board.

import { study } from "../engine/study";
import type { Advice, Cell, Odds, ShownMove, Start } from "../engine/types";
import type { Scene } from "./scene";

export const placed = ({ position, window }: Scene) => ({
  position,
  corner: [window.left, window.top] as Cell,
});

export const findHint = (scene: Scene, near: Cell, signal: AbortSignal): Promise<Advice> =>
  study.call("hint", { ...placed(scene), near }, { signal });

export const findOdds = (scene: Scene, signal: AbortSignal): Promise<Odds> =>
  study.call("analyze", placed(scene), { signal });

export const chooseMove = (scene: Scene, start: Start, signal: AbortSignal): Promise<ShownMove> =>
  study.call("move", { ...placed(scene), start }, { signal });
