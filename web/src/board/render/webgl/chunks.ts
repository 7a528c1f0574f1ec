import type { Rect } from "../../../engine/types";
import { blocksOf, forEachCell } from "../../rect";
import type { Size } from "../../types";

const side = 64;
/** A view may begin anywhere in a chunk, and filtering reads a little beyond it. */
export const chunkMargin = 2 * side;

const nameOf = (col: number, row: number): number => 1 + col + (row << 16);

/**
 * Knows which squares of a grid a texture holds. A grid larger than the texture wraps around in it, so a pan
 * replaces only what has left the screen.
 */
export class Chunks {
  private readonly columns: number;
  private readonly rows: number;
  /** The name of the chunk in each place of the texture, or 0. */
  private readonly held: Int32Array;

  constructor(texture: Size) {
    this.columns = Math.ceil(texture.width / side);
    this.rows = Math.ceil(texture.height / side);
    this.held = new Int32Array(this.columns * this.rows);
  }

  invalidate(area: Rect): void {
    forEachCell(blocksOf(area, side), (col, row) => {
      const place = this.placeOf(col, row);
      if (this.held[place] === nameOf(col, row)) this.held[place] = 0;
    });
  }

  /** What must be uploaded for the texture to hold `area`, in runs that do not wrap. They then count as held. */
  takeMissing(area: Rect): Rect[] {
    const runs: Rect[] = [];
    forEachCell(blocksOf(area, side), (col, row) => {
      const place = this.placeOf(col, row);
      if (this.held[place] === nameOf(col, row)) return;
      this.held[place] = nameOf(col, row);
      const [left, top] = [col * side, row * side];
      const run = runs.at(-1);
      if (run?.top === top && run.right === left && col % this.columns !== 0) run.right += side;
      else runs.push({ left, top, right: left + side, bottom: top + side });
    });
    return runs;
  }

  private placeOf(col: number, row: number): number {
    return (row % this.rows) * this.columns + (col % this.columns);
  }
}
