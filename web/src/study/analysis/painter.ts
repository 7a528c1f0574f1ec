import type { BoardInput } from "../../board/types";
import { type Action, type Cell, type PointerKind, Tile } from "../../engine/types";
import { Store } from "../../storage/store";
import { draft } from "./draft";
import { cellsBetween, painted, tileAt } from "./edits";

/** Draws on the draft. What digs in a game paints with the brush, and what flags still flags. */
export class Painter implements BoardInput {
  readonly brush = new Store<number>(1);
  /** The cell last pointed at. */
  readonly pointed = new Store<Cell | null>(null);
  lastPainted: Cell | undefined;
  private stroke: { tile: number; from: Cell; begun: boolean } | undefined;

  pointer(kind: PointerKind, x: number, y: number): void {
    const cell: Cell = [Math.floor(x), Math.floor(y)];
    const onBoard = tileAt(draft.get(), cell) !== undefined;
    if (String(cell) !== String(this.pointed.get())) this.pointed.set(onBoard ? cell : null);
    if (kind === "left-down" || kind === "right-down") {
      if (onBoard) this.begin(kind === "left-down" ? "dig" : "flag", cell);
    } else if (kind !== "move") {
      this.releaseButtons();
    } else if (onBoard) {
      this.extend(cell);
    }
  }

  act(action: Action, cell: Cell): void {
    this.pointed.set(cell);
    this.begin(action, cell);
    this.releaseButtons();
  }

  releaseButtons(): void {
    this.stroke = undefined;
  }

  /** Painting a cell with what it already shows covers it again. */
  private begin(action: Action, cell: Cell): void {
    const tile = action === "dig" ? this.brush.get() : Tile.flag;
    this.stroke = {
      tile: tileAt(draft.get(), cell) === tile ? Tile.covered : tile,
      from: cell,
      begun: false,
    };
    this.extend(cell);
  }

  private extend(to: Cell): void {
    const { stroke } = this;
    if (!stroke) return;
    const position = painted(draft.get(), cellsBetween(stroke.from, to), stroke.tile);
    stroke.from = to;
    if (position === draft.get()) return;
    this.lastPainted = to;
    draft.change(position, { continues: stroke.begun });
    stroke.begun = true;
  }
}
