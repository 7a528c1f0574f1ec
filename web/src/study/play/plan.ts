import type { ShownMove } from "../../engine/types";
import { type Action, type Cell, type Rect, Tile } from "../../engine/types";
import { squaredDistance } from "../../explain/scene";
import { isOpen } from "./tiles";

export interface Guess {
  cell: Cell;
  /** Null where there are no odds. */
  risk: number | null;
}

export interface Click {
  action: Action;
  cell: Cell;
}

/** A flag must come off before its cell opens. */
export const clickToOpen = (cell: Cell, tile: number): Click => ({
  action: tile === Tile.flag ? "flag" : "dig",
  cell,
});

/** One answer of the strategy, handed out a click at a time. What it proves stays true whatever the player does. */
export class Plan {
  readonly window: Rect;
  /** Good only for as long as `openedCells` is the game's. */
  readonly guess: Guess | null;
  readonly openedCells: number;
  private tasks: { cell: Cell; mine: boolean }[];

  constructor({ open, flag, guess, risk }: ShownMove, window: Rect, openedCells: number) {
    this.window = window;
    this.openedCells = openedCells;
    this.guess = guess && open[0] ? { cell: open[0], risk } : null;
    const safe = this.guess ? [] : open;
    this.tasks = [
      ...flag.map((cell) => ({ cell, mine: true })),
      ...safe.map((cell) => ({ cell, mine: false })),
    ];
  }

  /** The proven click nearest to `from` that is still to be made. */
  next(from: Cell, tileAt: (cell: Cell) => number): Click | null {
    this.tasks = this.tasks.filter(({ cell, mine }) =>
      mine ? tileAt(cell) !== Tile.flag : !isOpen(tileAt(cell)),
    );
    if (this.tasks.length === 0) return null;
    const { cell, mine } = this.tasks.reduce((best, task) =>
      squaredDistance(task.cell, from) < squaredDistance(best.cell, from) ? task : best,
    );
    return mine ? { action: "flag", cell } : clickToOpen(cell, tileAt(cell));
  }
}
