// The page's side of src/wasm/play/overview.cpp.

import type { Module } from "../engine/module";
import type { Cell, Rect } from "../engine/types";
import { joined } from "./rect";
import type { Size } from "./types";

/** As in src/sapper/game/overview.hpp. Level n has blocks of `finestBlock << n` cells a side. */
export const finestBlock = 4;
export const levelCount = 6;

export interface Level extends Size {
  /** Row by row, two bytes a block: how much of it is open, and how much flagged. Valid until the next call. */
  shares: Uint8Array;
}

export class Overview {
  private readonly module: Module;
  /** Some blocks wait for `refresh`. */
  behind = false;

  constructor(module: Module) {
    this.module = module;
  }

  invalidate({ left, top, right, bottom }: Rect): void {
    this.module.run("overview_invalidate", left, top, right, bottom);
    this.behind = true;
  }

  /** Recounts for about so long, and returns the cells whose blocks changed. */
  refresh(milliseconds: number): Rect | null {
    const deadline = performance.now() + milliseconds;
    let changed: Rect | null = null;
    while (this.behind && performance.now() < deadline) {
      const address = this.module.run("overview_refresh_patch");
      this.behind = address !== 0;
      const [left = 0, top = 0, right = 0, bottom = 0] = new Int32Array(this.module.memory, address, 4);
      if (this.behind && right > left) changed = joined(changed, { left, top, right, bottom });
    }
    return changed;
  }

  level(level: number): Level {
    const width = this.module.run("overview_width", level);
    const height = this.module.run("overview_height", level);
    const address = this.module.run("overview_blocks", level);
    return { width, height, shares: new Uint8Array(this.module.memory, address, 2 * width * height) };
  }

  shareCleared(): number {
    return this.module.run("share_cleared");
  }

  nearestUnfinished([col, row]: Cell, skipped: Rect[]): Cell | null {
    const edges = Int32Array.from(
      skipped.flatMap(({ left, top, right, bottom }) => [left, top, right, bottom]),
    );
    return this.module.call<Cell | null>("nearest_unfinished", { col, row }, new Uint8Array(edges.buffer))
      .value;
  }
}
