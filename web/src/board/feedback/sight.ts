// What the latest moves did, found by comparing the cells in sight with how they were.

import { type Cell, type Rect, Tile } from "../../engine/types";
import { forEachCell, sizeOf } from "../rect";
import type { BoardSource } from "../types";

export interface Change {
  cell: Cell;
  before: number;
  now: number;
}

export const isOpened = ({ now }: Change): boolean => now < Tile.covered;

export class Sight {
  private readonly source: BoardSource;
  private readonly window: Rect;
  private readonly tiles: Uint8Array;

  constructor(source: BoardSource, window: Rect) {
    this.source = source;
    this.window = window;
    const { width, height } = sizeOf(window);
    this.tiles = new Uint8Array(Math.max(0, width) * Math.max(0, height));
    const tiles = source.tiles();
    for (let row = 0; row < height && width > 0; row++) {
      const start = (window.top + row) * source.board.width + window.left;
      this.tiles.set(tiles.subarray(start, start + width), row * width);
    }
  }

  changes(): Change[] {
    const tiles = this.source.tiles();
    const { width } = this.source.board;
    const changes: Change[] = [];
    let index = 0;
    forEachCell(this.window, (col, row) => {
      const before = this.tiles[index++] as number;
      const now = tiles[row * width + col] as number;
      if (now !== before) changes.push({ cell: [col, row], before, now });
    });
    return changes;
  }
}
