import { signal } from "@preact/signals";
import type { BoardInput } from "../../board/types";
import { type Action, type Cell, type PointerKind, Tile } from "../../engine/types";
import { draft } from "./draft";
import { cellsBetween, tileAt } from "./edits";
import { corrected, type Question } from "./question";

/** Draws on the draft. What digs in a game paints with the brush, and what flags still flags. */
export class Painter implements BoardInput {
  /** None at first, so that a tap on someone's position only asks for the cell's odds. */
  readonly brush = signal<number | null>(null);
  /** The cell last pointed at. */
  readonly pointed = signal<Cell | null>(null);
  lastPainted: Cell | undefined;
  /** The cell that was last tapped while tapping does not draw. */
  readonly chosen = signal<Cell | null>(null);
  /** The covered cell that is compared with the best guess. */
  readonly compared = signal<Cell | null>(null);
  private chooses = false;
  private drawn: Question | undefined;
  private stroke: { tile: number; from: Cell; begun: boolean } | undefined;

  /** From now on a tap only chooses its cell. Returns the function that ends that. */
  onlyChoose(): () => void {
    this.chooses = true;
    return () => {
      this.chooses = false;
      this.chosen.value = null;
    };
  }

  hasDrawn(question: Question): boolean {
    return question === this.drawn;
  }

  pointer(kind: PointerKind, x: number, y: number): void {
    const cell: Cell = [Math.floor(x), Math.floor(y)];
    const onBoard = tileAt(draft.position, cell) !== undefined;
    if (String(cell) !== String(this.pointed.value)) this.pointed.value = onBoard ? cell : null;
    if (kind === "left-down" || kind === "right-down") {
      if (onBoard) this.begin(kind === "left-down" ? "dig" : "flag", cell);
    } else if (kind !== "move") {
      this.releaseButtons();
    } else if (onBoard) {
      this.extend(cell);
    }
  }

  act(action: Action, cell: Cell): void {
    this.pointed.value = cell;
    this.begin(action, cell);
    this.releaseButtons();
  }

  releaseButtons(): void {
    this.stroke = undefined;
  }

  /** Painting a cell with what it already shows covers it again. */
  private begin(action: Action, cell: Cell): void {
    const looks = action === "dig" && (this.chooses || this.brush.value === null);
    const again = String(cell) === String(this.compared.value);
    this.compared.value =
      looks && !again && (tileAt(draft.position, cell) ?? 0) >= Tile.covered ? cell : null;
    if (this.chooses) {
      this.chosen.value = String(cell) === String(this.chosen.value) ? null : cell;
      return;
    }
    const tile = action === "dig" ? this.brush.value : Tile.flag;
    if (tile === null) return;
    this.stroke = {
      tile: tileAt(draft.position, cell) === tile ? Tile.covered : tile,
      from: cell,
      begun: false,
    };
    this.extend(cell);
  }

  private extend(to: Cell): void {
    const { stroke } = this;
    if (!stroke) return;
    const question = corrected(draft.value, cellsBetween(stroke.from, to), stroke.tile);
    stroke.from = to;
    if (question === draft.value) return;
    this.lastPainted = to;
    this.drawn = question;
    draft.replace(question, { continues: stroke.begun });
    stroke.begun = true;
  }
}
