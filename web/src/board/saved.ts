// The view as it is stored with a game.

import type { Cell } from "../engine/types";
import type { CameraState } from "./camera";

export interface SavedView extends CameraState {
  cursor: Cell;
}

const isPair = (value: unknown, check: (number: unknown) => boolean): value is Cell =>
  Array.isArray(value) && value.length === 2 && value.every(check);

export const writeView = (view: SavedView): unknown => ({ version: 1, ...view });

/** Leaves out what is damaged: a game is worth resuming without its view. */
export function readView(saved: unknown): Partial<SavedView> {
  const { zoom, centre, cursor }: Record<string, unknown> = { ...(saved as object) };
  return {
    ...((zoom === null || (typeof zoom === "number" && zoom > 0)) && { zoom }),
    ...(isPair(centre, Number.isFinite) && { centre }),
    ...(isPair(cursor, Number.isInteger) && { cursor }),
  };
}
