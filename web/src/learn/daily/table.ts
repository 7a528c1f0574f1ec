import type { Action, Cell, Device, PointerKind } from "../../engine/types";
import { Table } from "../../game/table";

/** Longer than a double or a triple tap takes. */
const repeatMs = 1000;

const distance = (one: Cell, other: Cell): number =>
  Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1]));

/** Only the marked cell is sure to be safe, so a first press anywhere opens that: no slip can end a streak. */
export class DailyTable extends Table {
  /** The first press, if it missed the mark. */
  private slip: { cell: Cell; stamp: number } | undefined;

  override pointer(kind: PointerKind, x: number, y: number, stamp: number): void {
    if (!kind.endsWith("down") || this.admits([Math.floor(x), Math.floor(y)], "mouse", stamp))
      super.pointer(kind, x, y, stamp);
  }

  override act(action: Action, cell: Cell, device: Device | null, stamp: number): void {
    if (this.admits(cell, device, stamp)) super.act(action, cell, device, stamp);
  }

  /** False for the press that starts the game, and for those that only repeat a slip. */
  private admits(cell: Cell, device: Device | null, stamp: number): boolean {
    const { first } = this.sitting.value;
    const { slip } = this;
    if (!first || this.phase.value !== "ready")
      return !slip || stamp - slip.stamp > repeatMs || distance(cell, slip.cell) > 1;
    if (distance(cell, first) > 0) this.slip = { cell, stamp };
    super.act("dig", first, device, stamp);
    return false;
  }
}
