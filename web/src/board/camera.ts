import type { Rect } from "../engine/types";
import { type FitOptions, fit, isLarge, onScreen, wholeBoardCellSize } from "./fit";
import { bounds, clamp, clipped, same } from "./rect";
import type { Point, Size } from "./types";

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

export interface Scene {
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
  private scene: Scene;
  private zoom: number | null = null;
  private centre: Point;
  private closeUp: CameraState | undefined;
  /** Replaced when it changes, never altered. */
  placement: Placement;

  constructor(scene: Scene) {
    this.scene = scene;
    this.centre = [scene.board.width / 2, scene.board.height / 2];
    this.placement = this.place();
  }

  get board(): Size {
    return this.scene.board;
  }

  get state(): CameraState {
    return { zoom: this.zoom, centre: this.centre };
  }

  get middle(): Point {
    return [this.placement.width / 2, this.placement.height / 2];
  }

  get showsWholeBoard(): boolean {
    const { scale, turned, width, height } = this.placement;
    const cells = onScreen(this.board, turned);
    return cells.width * scale <= width + 1 && cells.height * scale <= height + 1;
  }

  visibleCells(): Rect {
    return cellsIn(this.placement, bounds(this.placement), this.board);
  }

  setScene(scene: Scene): void {
    this.scene = scene;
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
    }
  }

  /** Centres on a point, near enough to play there. */
  goTo(centre: Point): void {
    this.set({ centre, ...(!showsPictures(this.placement) && { zoom: null }) });
  }

  /** Pans just enough to show these cells, or to their middle if they do not fit. */
  reveal(cells: Rect): void {
    const shift = (from: number, to: number, room: number): number =>
      to - from > room ? (room - from - to) / 2 : Math.max(-from, 0) - Math.max(to - room, 0);
    const [left, top] = toScreen(this.placement, cells.left, cells.top);
    const [right, bottom] = toScreen(this.placement, cells.right, cells.bottom);
    this.panBy(shift(left, right, this.placement.width), shift(top, bottom, this.placement.height));
  }

  private box(): Size {
    const { width, height, ratio } = this.scene.screen;
    return { width: width / ratio, height: height / ratio };
  }

  private home(): ReturnType<typeof fit> {
    const { board, screen, options, playable } = this.scene;
    return fit(board, this.box(), screen.ratio, options, playable);
  }

  private allowed(zoom: number): number {
    const { turned, cellSize } = this.home();
    const whole = wholeBoardCellSize(onScreen(this.board, turned), this.box());
    const least = Math.min(cellSize, Math.max(whole, this.scene.hasOverview ? 0 : smallestPicture));
    return clamp(zoom, least, Math.max(cellSize, largestCell));
  }

  private scaleFor(cellSize: number): number {
    const pixels = cellSize * this.scene.screen.ratio;
    const whole = Math.floor(pixels + 1e-6);
    return whole >= Math.floor(smallestPicture * this.scene.screen.ratio) ? whole : pixels;
  }

  /** Also pulls the centre back to where the board stays on the screen. */
  private place(): Placement {
    const { screen, board } = this.scene;
    const { turned, cellSize } = this.home();
    const scale = this.scaleFor(this.zoom === null ? cellSize : this.allowed(this.zoom));
    const keepInView = (centre: number, cells: number, room: number): number => {
      const spare = cells * scale - room;
      if (spare <= 1) return cells / 2;
      const margin = isLarge(board) ? Math.min(edgeRoom * screen.ratio, room / 2, spare) : 0;
      const nearest = (room / 2 - margin) / scale;
      return clamp(centre, nearest, cells - nearest);
    };
    const cells = onScreen(board, turned);
    const wanted = turn(turned, ...this.centre);
    const across = keepInView(wanted[0], cells.width, screen.width);
    const down = keepInView(wanted[1], cells.height, screen.height);
    this.centre = turn(turned, across, down);
    const x = Math.round(screen.width / 2 - across * scale);
    const y = Math.round(screen.height / 2 - down * scale);
    return { ...screen, x, y, scale, turned };
  }
}
