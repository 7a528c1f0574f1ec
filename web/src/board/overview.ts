import { BlockCounts } from "../engine/overview";
import type { Rect } from "../engine/types";
import { joined } from "./rect";

export { type Blocks, finestBlock, levelCount } from "../engine/overview";

/** Keeps the engine's counts up to date, a frame's worth at a time. */
export class Overview extends BlockCounts {
  /** Recounts for about so long, and returns the cells whose blocks changed. */
  refresh(milliseconds: number): Rect | null {
    const deadline = performance.now() + milliseconds;
    let changed: Rect | null = null;
    while (this.behind && performance.now() < deadline) {
      const patch = this.refreshPatch();
      if (patch) changed = joined(changed, patch);
    }
    return changed;
  }
}
