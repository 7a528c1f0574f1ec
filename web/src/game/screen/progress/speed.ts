import type { Status } from "../../../engine/game";
import type { Board } from "../../../engine/types";

export interface Speed {
  /** Solved so far; null where that is not known. */
  bbbv: number | null;
  timeMs: number;
  clicks: number;
}

export const clicksOf = ({ clicks }: Status): number => clicks.left + clicks.right + clicks.chord;

export const shareCleared = ({ openedCells }: Status, { width, height, mines }: Board): number =>
  openedCells / Math.max(1, width * height - mines);
