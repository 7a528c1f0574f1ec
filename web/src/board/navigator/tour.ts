import type { Cell, Rect } from "../../engine/types";
import type { Camera, Placement } from "../camera";
import type { Overview } from "../overview";
import { cellNear } from "../rect";

/** Goes to the nearest unfinished place and, asked again before anything else happens, on to the next. */
export class Tour {
  private seen: Rect[] = [];
  private arrivedAt: Placement | undefined;

  restart(): void {
    this.arrivedAt = undefined;
  }

  /** Moves the camera to the cell that it returns. */
  next(camera: Camera, overview: Overview): Cell | null {
    if (camera.placement !== this.arrivedAt) this.seen = [];
    const from = cellNear(camera.state.centre, camera.board);
    let cell = overview.nearestUnfinished(from, this.seen);
    if (!cell && this.seen.length > 0) {
      this.seen = this.seen.slice(1);
      cell = overview.nearestUnfinished(from, this.seen);
    }
    if (!cell) return null;
    camera.goTo([cell[0] + 0.5, cell[1] + 0.5]);
    this.seen.push(camera.visibleCells());
    this.arrivedAt = camera.placement;
    return cell;
  }
}
