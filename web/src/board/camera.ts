import type { Cell, Rect } from "../engine/types";
import { type FitOptions, fit, isLarge, onScreen, wholeBoardCellSize } from "./fit";
import {
  bounds,
  clamp,
  clipped,
  grown,
  holds,
  joined,
  type Point,
  rectOf,
  type Size,
  same,
  sizeOf,
} from "./rect";

/** The canvas in device pixels, and how many of them make a CSS pixel. */
export interface Screen extends Size {
  ratio: number;
}

/** Where the board lies on the screen, in device pixels. Its corner is always on a whole pixel. */
export interface Placement extends Screen {
  x: number;
  y: number;
  /** The side of a cell: a whole number while cells show their pictures. */
  scale: number;
  turned: boolean;
}

export interface Framing {
  board: Size;
  screen: Screen;
  options: FitOptions;
  playable: boolean;
  /** The engine can sum up this board, so it can be drawn with several cells to a pixel. */
  hasOverview: boolean;
}

export interface CameraState {
  /** The cell size that the player zoomed to, in CSS pixels. */
  zoom: number | null;
  /** In cells. */
  centre: Point;
}

/** In CSS pixels. Smaller cells are drawn as plain colours, and cannot be played. */
const smallestPicture = 8;
const largestCell = 128;
/** A large board's edge can be pulled this far in, from under the minimap. */
const edgeRoom = 240;

export const showsPictures = ({ scale, ratio }: Placement): boolean =>
  scale >= Math.floor(smallestPicture * ratio);

/** Between the board's axes and the screen's, either way. */
export const turn = (turned: boolean, x: number, y: number): Point => (turned ? [y, x] : [x, y]);

export function toScreen(at: Placement, col: number, row: number): Point {
  const [across, down] = turn(at.turned, col, row);
  return [at.x + across * at.scale, at.y + down * at.scale];
}

export const toBoard = (at: Placement, x: number, y: number): Point =>
  turn(at.turned, (x - at.x) / at.scale, (y - at.y) / at.scale);

/** The cells that touch a part of the screen. */
export function cellsIn(at: Placement, pixels: Rect, board: Size): Rect {
  const [left, top] = toBoard(at, pixels.left, pixels.top);
  const [right, bottom] = toBoard(at, pixels.right, pixels.bottom);
  return clipped(
    { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) },
    bounds(board),
  );
}

/** Decides which part of the board shows, and how large. Screen points are in device pixels. */
export class Camera {
  private framing: Framing;
  private zoom: number | null = null;
  private centre: Point;
  private closeUp: CameraState | undefined;
  /** The parts of the screen that something lies over. */
  private covers: Rect[] = [];
  /** How far the board has been pulled down (or up, if negative) past its usual limit, from under a cover. */
  private pull = 0;
  /** Replaced when it changes, never altered. */
  placement: Placement;

  constructor(framing: Framing) {
    this.framing = framing;
    this.centre = [framing.board.width / 2, framing.board.height / 2];
    this.placement = this.place();
  }

  get board(): Size {
    return this.framing.board;
  }

  get state(): CameraState {
    return { zoom: this.zoom, centre: this.centre };
  }

  get middle(): Point {
    return [this.placement.width / 2, this.placement.height / 2];
  }

  get showsWholeBoard(): boolean {
    return this.edgesOutOfSight().length === 0;
  }

  /** The sides of the screen past which the board goes on. */
  edgesOutOfSight(): (keyof Rect)[] {
    const board = this.onScreen(bounds(this.board));
    const screen = grown(bounds(this.placement), 1);
    return [
      ...(["left", "top"] as const).filter((side) => board[side] < screen[side]),
      ...(["right", "bottom"] as const).filter((side) => board[side] > screen[side]),
    ];
  }

  visibleCells(): Rect {
    return cellsIn(this.placement, bounds(this.placement), this.board);
  }

  setFraming(framing: Framing): void {
    if (!same(framing.screen, this.framing.screen)) this.settle();
    this.framing = framing;
    this.set({});
  }

  /** From now on the board may be pulled from under these. It stays where it is when they come and go. */
  setCovers(covers: Rect[]): void {
    this.covers = covers;
  }

  /** Takes back what the board was pulled for covers. */
  settle(): void {
    this.covers = [];
    this.pull = 0;
    this.set({});
  }

  set({ zoom = this.zoom, centre = this.centre }: Partial<CameraState>): void {
    this.zoom = zoom;
    this.centre = centre;
    const placement = this.place();
    if (!same(placement, this.placement)) this.placement = placement;
  }

  /** Moves the board with a finger that moved so far. */
  panBy(dx: number, dy: number): void {
    const { scale, turned } = this.placement;
    const [cols, rows] = turn(turned, dx / scale, dy / scale);
    this.set({ centre: [this.centre[0] - cols, this.centre[1] - rows] });
  }

  /** Keeps what is at `about` in its place. */
  zoomBy(factor: number, about: Point = this.middle): void {
    const { scale, turned } = this.placement;
    const home = this.home().cellSize;
    const zoom = this.allowed(this.allowed(this.zoom ?? home) * factor);
    const shift = 1 / scale - 1 / this.scaleFor(zoom);
    const [x, y] = this.middle;
    const [cols, rows] = turn(turned, (about[0] - x) * shift, (about[1] - y) * shift);
    this.set({ zoom: zoom === home ? null : zoom, centre: [this.centre[0] + cols, this.centre[1] + rows] });
  }

  /** Out to the whole board or, from there, back to where the view was. */
  toggleWholeBoard(): void {
    if (this.showsWholeBoard) {
      this.set(this.closeUp ?? { zoom: null });
    } else {
      this.closeUp = this.state;
      this.zoomBy(0);
      this.settle();
    }
  }

  /** Centres on a point, near enough to play there. */
  goTo(centre: Point): void {
    this.set({ centre, ...(!showsPictures(this.placement) && { zoom: null }) });
  }

  /** Pans just enough to show these cells clear of all covers, or to their middle if they do not fit. */
  reveal(cells: Rect): void {
    const shift = (from: number, to: number, start: number, end: number): number =>
      to - from > end - start
        ? (start + end - from - to) / 2
        : Math.max(start - from, 0) - Math.max(to - end, 0);
    const { left, top, right, bottom } = this.onScreen(cells);
    const across = shift(left, right, 0, this.placement.width);
    const clear = this.clearBetween(left + across, right + across);
    this.panBy(across, shift(top, bottom, clear.top, clear.bottom));
  }

  /** Shows as many of the cells as fit, the first ones first, and large enough to play. */
  bringIntoView(cells: readonly Cell[]): void {
    const [first] = cells;
    if (!first) return;
    if (!showsPictures(this.placement)) this.goTo(first);
    const zoomedIn = this.zoom !== null && this.zoom > this.home().cellSize;
    if (zoomedIn && !this.fits(cells.map(rectOf).reduce(joined))) this.set({ zoom: null });
    const shown = cells
      .map(rectOf)
      .reduce((rect, cell) => (this.fits(joined(rect, cell)) ? joined(rect, cell) : rect));
    const pixels = this.onScreen(shown);
    if (holds(grown(this.clearBetween(pixels.left, pixels.right), 1), pixels)) return;
    // A large board has no edge to go by, and its minimap may take any corner.
    if (isLarge(this.board))
      this.set({ centre: [(shown.left + shown.right) / 2, (shown.top + shown.bottom) / 2] });
    const withNeighbours = clipped(grown(shown, 1), bounds(this.board));
    this.reveal(this.fits(withNeighbours) ? withNeighbours : shown);
  }

  private onScreen(cells: Rect): Rect {
    const [left, top] = toScreen(this.placement, cells.left, cells.top);
    const [right, bottom] = toScreen(this.placement, cells.right, cells.bottom);
    return { left, top, right, bottom };
  }

  private fits(cells: Rect): boolean {
    const { width, height } = sizeOf(this.onScreen(cells));
    const room = sizeOf(this.clearBetween(0, this.placement.width));
    return width <= room.width + 1 && height <= room.height + 1;
  }

  /** The screen, less the top and the bottom that are covered anywhere from `left` to `right`. */
  private clearBetween(left: number, right: number): Rect {
    const { screen } = this.framing;
    const clear = bounds(screen);
    for (const cover of this.covers) {
      if (cover.right <= left || cover.left >= right) continue;
      if (cover.top < screen.height - cover.bottom) clear.top = Math.max(clear.top, cover.bottom);
      else clear.bottom = Math.min(clear.bottom, cover.top);
    }
    return clear;
  }

  private box(): Size {
    const { width, height, ratio } = this.framing.screen;
    return { width: width / ratio, height: height / ratio };
  }

  private home(): ReturnType<typeof fit> {
    const { board, screen, options, playable } = this.framing;
    return fit(board, this.box(), screen.ratio, options, playable);
  }

  private allowed(zoom: number): number {
    const { turned, cellSize } = this.home();
    const whole = wholeBoardCellSize(onScreen(this.board, turned), this.box());
    const least = Math.min(cellSize, Math.max(whole, this.framing.hasOverview ? 0 : smallestPicture));
    return clamp(zoom, least, Math.max(cellSize, largestCell));
  }

  private scaleFor(cellSize: number): number {
    const pixels = cellSize * this.framing.screen.ratio;
    const whole = Math.floor(pixels + 1e-6);
    return whole >= Math.floor(smallestPicture * this.framing.screen.ratio) ? whole : pixels;
  }

  /** Also pulls the centre back to where the board stays on the screen. */
  private place(): Placement {
    const { screen, board } = this.framing;
    const { turned, cellSize } = this.home();
    const scale = this.scaleFor(this.zoom === null ? cellSize : this.allowed(this.zoom));
    // The least and the most pixels from the screen's edge to the board's.
    const limits = (cells: number, room: number): Point => {
      const spare = cells * scale - room;
      if (spare <= 1) return [-spare / 2, -spare / 2];
      const margin = isLarge(board) ? Math.min(edgeRoom * screen.ratio, room / 2, spare) : 0;
      return [-spare - margin, margin];
    };
    const cells = onScreen(board, turned);
    const wanted = turn(turned, ...this.centre);
    const x = clamp(screen.width / 2 - wanted[0] * scale, ...limits(cells.width, screen.width));
    const [highest, lowest] = limits(cells.height, screen.height);
    const clear = this.clearBetween(0, screen.width);
    const y = clamp(
      screen.height / 2 - wanted[1] * scale,
      Math.min(highest + Math.min(this.pull, 0), clear.bottom - cells.height * scale),
      Math.max(lowest + Math.max(this.pull, 0), clear.top),
    );
    this.pull = y - clamp(y, highest, lowest);
    this.centre = turn(turned, (screen.width / 2 - x) / scale, (screen.height / 2 - y) / scale);
    // A half must round the same way each time, whatever the last digits of the centre.
    return { ...screen, x: Math.round(x + 1e-6), y: Math.round(y + 1e-6), scale, turned };
  }
}
