import { words as boardWords } from "#words/board";
import type { Cell, Rect } from "../../engine/types";
import { type Placement, toScreen } from "../camera";
import { element } from "../dom";
import { bounds, clipped, contains, forEachCell, grown, rectOf, sizeOf } from "../rect";
import type { BoardSource } from "../types";
import { describeTile } from "./describe";

const mostCellsHeld = 1024;
/** A larger board holds only the cells this near to the cursor. */
const reach = 4;
/** The side of a cell's element before it is scaled onto the drawn cell, as in board.css. */
const cellPx = 32;

let gridsMade = 0;

/** The board for screen readers. It is made from the tiles, so it knows no more than the eye. */
export class Grid {
  readonly element = element("div", { class: "board-grid", role: "grid", tabindex: 0 });
  private readonly rows = element("div", { role: "rowgroup" });
  private readonly name = `board${++gridsMade}`;
  private source: BoardSource | undefined;
  private held: Rect = bounds({ width: 0, height: 0 });
  private cells: HTMLElement[] = [];
  private labels: string[] = [];
  private cursor: Cell = [0, 0];
  private note = "";
  private at: Placement | undefined;

  /** `activate` is for a screen reader's own click on a cell; pointers pass through to the surface. */
  constructor(activate: ((cell: Cell, stamp: number) => void) | undefined) {
    this.element.append(this.rows);
    this.element.ariaReadOnly = activate ? null : "true";
    this.element.addEventListener("click", ({ target, timeStamp }) => {
      const index = this.cells.indexOf(target as HTMLElement);
      const { left, top, right } = this.held;
      if (index >= 0)
        activate?.([left + (index % (right - left)), top + Math.floor(index / (right - left))], timeStamp);
    });
  }

  /** Also for a change of language. */
  show(source: BoardSource): void {
    const { width, height } = source.board;
    const resized = width !== this.source?.board.width || height !== this.source.board.height;
    this.source = source;
    if (resized) this.held = bounds({ width: 0, height: 0 });
    this.element.ariaLabel = boardWords().board({ columns: width, rows: height });
    this.element.setAttribute("aria-description", this.element.ariaReadOnly ? "" : boardWords().keys);
    this.element.ariaColCount = String(width);
    this.element.ariaRowCount = String(height);
    this.relabel(this.held);
  }

  /** `note` is said after the tile of the cursor's cell. */
  update(at: Placement, changed: Rect | null, cursor: Cell, note: string): void {
    if (!this.source) return;
    const [before, noteBefore] = [this.cursor, this.note];
    [this.cursor, this.note] = [cursor, note];
    const rebuilt = this.holdCellsAround(cursor, this.source);
    if (changed) this.relabel(changed);
    if (rebuilt || cursor !== before || note !== noteBefore) {
      this.relabel(rectOf(before));
      this.relabel(rectOf(cursor));
      this.element.setAttribute("aria-activedescendant", this.idOf(...cursor));
    }
    if (rebuilt || at !== this.at) this.layOver(at);
  }

  private idOf(col: number, row: number): string {
    return `${this.name}-${col}-${row}`;
  }

  private holdCellsAround(cursor: Cell, { board }: BoardSource): boolean {
    const near = (cells: number): Rect => clipped(grown(rectOf(cursor), cells), bounds(board));
    const { left, top, right, bottom } = near(1);
    if (contains(this.held, left, top) && contains(this.held, right - 1, bottom - 1)) return false;
    this.held = board.width * board.height <= mostCellsHeld ? bounds(board) : near(reach);
    this.cells = [];
    this.labels = [];
    this.rows.replaceChildren();
    forEachCell(this.held, (col, row) => {
      if (col === this.held.left) this.rows.append(element("div", { role: "row", "aria-rowindex": row + 1 }));
      const cell = element("div", { role: "gridcell", id: this.idOf(col, row), "aria-colindex": col + 1 });
      this.rows.lastElementChild?.append(cell);
      this.cells.push(cell);
    });
    this.relabel(this.held);
    return true;
  }

  private relabel(cells: Rect): void {
    const { source, held, cursor } = this;
    if (!source) return;
    const tiles = source.tiles();
    const { width } = sizeOf(held);
    const names: string[] = [];
    forEachCell(clipped(cells, held), (col, row) => {
      const index = (row - held.top) * width + col - held.left;
      const note = col === cursor[0] && row === cursor[1] ? this.note : "";
      const tile = tiles[row * source.board.width + col] as number;
      names[tile] ??= describeTile(tile);
      const label = names[tile] + note;
      if (this.labels[index] !== label) this.cells[index]?.setAttribute("aria-label", label);
      this.labels[index] = label;
    });
  }

  /** Magnifiers and exploring by touch then find each cell where it is drawn. */
  private layOver(at: Placement): void {
    this.at = at;
    const [x, y] = toScreen(at, this.held.left, this.held.top);
    const scale = at.scale / at.ratio / cellPx;
    const axes = at.turned ? [0, scale, scale, 0] : [scale, 0, 0, scale];
    this.rows.style.transform = `matrix(${[...axes, x / at.ratio, y / at.ratio]})`;
  }
}
