import type { PlayModule } from "../engine/direct";
import type { Status } from "../engine/game";
import type { Action, Cell, Device, PointerKind, Rect } from "../engine/types";
import type { Theme } from "../ui/theme";
import type { Placement } from "./camera";
import type { FitOptions } from "./fit";
import type { Point, Size } from "./rect";

export type { Point, Size, Theme };

/** What a board view draws. The engine's `Game` is one; the analysis screen makes its own. */
export interface BoardSource {
  readonly board: Size;
  /** The play module that holds the game. The minimap and the farthest zoom need it. */
  readonly module?: PlayModule;
  tiles(): Uint8Array;
  takeChanges(): Rect | null;
  pressed(): Rect | null;
  /** With it, the results of moves made by keyboard are announced. */
  status?(): Status;
}

/** What the player does on the board. `stamp` is the DOM event's time stamp. */
export interface BoardInput {
  /** `x` and `y` are in cells, with fractions, and may be off the board. */
  pointer(kind: PointerKind, x: number, y: number, stamp: number): void;
  act(action: Action, cell: Cell, device: Device, stamp: number): void;
  /** The window lost the focus. */
  releaseButtons(stamp: number): void;
}

export interface BoardOptions extends FitOptions {
  theme: Theme;
  /** What a tap does; a long press does the other. */
  tapAction: Action;
  longPressMs: number;
  /** A place beside the board for the minimap, used while it is displayed. */
  mapHome?: HTMLElement;
}

/** Each has a shape of its own as well as a colour. */
export type MarkKind =
  | "clue"
  | "other-clue"
  | "focus"
  | "framed"
  | "safe"
  | "mine"
  | "guess"
  | "wrong-flag"
  | "conflict"
  | "start"
  | "forgiven"
  | "unproven"
  | "doubt";

/** Drawn over the cells. */
export interface Decorations {
  /** Draws anything, under the odds and the marks of all layers. */
  paint?: (pen: CanvasRenderingContext2D, at: Placement, visible: Rect) => void;
  /** The same, over them. */
  paintOver?: Decorations["paint"];
  /** A mark is `small` if it only recalls an earlier finding, and faint if it is `supposed`. */
  marks?: { kind: MarkKind; cell: Cell; small?: boolean; supposed?: boolean }[];
  /** The chance of a mine for the cells of `window`, row by row; NaN where there is none to show. */
  odds?: { window: Rect; probabilities: Float64Array };
  /** A pointer's recent path in cells, ending where it is now. */
  trail?: { points: Point[]; pressed: boolean };
}

export interface Mounting {
  /** Without it the board only pans and zooms, and is shown whole and upright. */
  input?: BoardInput;
  /** What the screen decides, whatever the player's settings say. */
  fixed?: Partial<BoardOptions>;
  /** With it, the container is kept as large as the board needs and this element allows. */
  room?: HTMLElement;
}

/** `mountBoard` makes one, and `useBoard` does so for a component. */
export interface BoardView {
  /** Shows another board, and resets the camera if its size differs. */
  show(source: BoardSource): void;
  /** Draws what has changed in the source, at once. */
  update(): void;
  /** Adds to what is `fixed`. */
  configure(options: Partial<BoardOptions>): void;
  /** Replaces the decorations of one named layer, so that features do not erase each other's. */
  decorate(layer: string, decorations: Decorations | null): void;
  visibleCells(): Rect;
  /** Where a cell is in the window, in CSS pixels. */
  boxOf(cell: Cell): Rect;
  /** Pans just enough to show these cells, clear of every element with the class `covers-board`. */
  reveal(cells: Rect): void;
  /**
   * For an answer: shows as many of the cells as fit, the first ones first, uncovered and large enough to play.
   * Nothing moves if they show already.
   */
  bringIntoView(cells: readonly Cell[]): void;
  /** The camera and the keyboard cursor, as JSON to store with a game. */
  saveView(): unknown;
  restoreView(saved: unknown): void;
  /** Returns the function that ends the subscription. */
  onViewChange(listener: () => void): () => void;
  /** Marks a win as a personal best. It does nothing unless this view has just shown that win happen. */
  celebrate(): void;
  /** Says something to screen readers. */
  announce(text: string): void;
  destroy(): void;
}
