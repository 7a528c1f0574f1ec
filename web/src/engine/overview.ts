// A game's board seen from afar: see src/sapper/game/overview.hpp.

import { direct, type PlayModule, unlessEmpty } from "./direct";
import type { Cell, Rect } from "./types";

/** As in the engine. Level n has blocks of `finestBlock << n` cells a side. */
export const finestBlock = 4;
export const levelCount = 6;

/** One level. Its size is in blocks. */
export interface Blocks {
  width: number;
  height: number;
  /** Row by row, two bytes a block: how much of it is open, and how much flagged. Valid until the next call. */
  shares: Uint8Array;
}

export class BlockCounts {
  private readonly module: PlayModule;
  /** Some blocks wait to be recounted. */
  behind = false;

  constructor(module: PlayModule) {
    this.module = module;
  }

  invalidate({ left, top, right, bottom }: Rect): void {
    direct(this.module, "overview_invalidate", left, top, right, bottom);
    this.behind = true;
  }

  /** Recounts one patch, and returns its cells if a block changed. */
  protected refreshPatch(): Rect | null {
    this.behind = !direct(this.module, "overview_up_to_date");
    return this.behind ? unlessEmpty(direct(this.module, "overview_refresh_patch")) : null;
  }

  level(level: number): Blocks {
    const width = direct(this.module, "overview_width", level);
    const height = direct(this.module, "overview_height", level);
    const address = direct(this.module, "overview_blocks", level);
    return { width, height, shares: new Uint8Array(this.module.memory, address, 2 * width * height) };
  }

  shareCleared(): number {
    return direct(this.module, "share_cleared");
  }

  nearestUnfinished(from: Cell, skipped: Rect[]): Cell | null {
    return this.module.call("nearest_unfinished", { from, skipped });
  }
}
