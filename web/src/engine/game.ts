import { Module } from "./module";
import {
  type Action,
  type Board,
  type Cell,
  type Controls,
  type Details,
  type Device,
  devices,
  type Header,
  type NewGame,
  type Origin,
  type Phase,
  type PointerKind,
  type Position,
  phases,
  pointerKinds,
  type Rect,
} from "./types";

export interface Status {
  phase: Phase;
  minesLeft: number;
  openedCells: number;
  /** When the clock started; meaningless in the phase "ready". */
  startedMs: number;
  /** The game clock at the latest event played; after the end, the final time. */
  timeMs: number;
  lastEventMs: number;
  events: number;
  eventsPlayed: number;
  /** The first cell, while its click waits for `deal`, `setLayout` or `cancelFirstClick`. */
  awaitedCell: Cell | null;
  clicks: { left: number; right: number; chord: number };
  flagless: boolean;
  /** The record is at its limit and takes no more input. */
  full: boolean;
}

/**
 * One game, played or watched, in an instance of the play module of its own. Input is only recorded, and
 * `work` plays it. Times are milliseconds on the game's own time line, which leaves out pauses.
 */
export class Game {
  readonly module: Module;
  readonly board: Board;
  private readonly cellPx: number;

  private constructor(module: Module) {
    this.module = module;
    const { width, height, mines, cell_px } = this.header();
    this.board = { width, height, mines };
    this.cellPx = cell_px;
  }

  static async create(code: WebAssembly.Module, request: NewGame): Promise<Game> {
    const module = await Module.create(code);
    module.call("new_game", request);
    return new Game(module);
  }

  /** From a `.sapper` file. It stands before its first event until `work` is called. */
  static async load(code: WebAssembly.Module, replay: Uint8Array | string): Promise<Game> {
    const module = await Module.create(code);
    module.call("load_game", {}, replay);
    return new Game(module);
  }

  /** `x` and `y` are in cells from the board's top left corner, with fractions, and may be off the board. */
  pointer(kind: PointerKind, x: number, y: number, timeMs: number): void {
    const pixel = (cells: number): number => Math.floor(cells * this.cellPx);
    this.module.run("pointer", pointerKinds.indexOf(kind), pixel(x), pixel(y), timeMs);
  }

  /** A tap or a key. On an open cell either action chords. */
  act(action: Action, [col, row]: Cell, timeMs: number): void {
    this.module.run("act", action === "dig" ? 0 : 1, col, row, timeMs);
  }

  releaseButtons(timeMs: number): void {
    this.module.run("release_buttons", timeMs);
  }

  setQuestionMarks(on: boolean, timeMs: number): void {
    this.module.run("set_question_marks", Number(on), timeMs);
  }

  setDevice(device: Device): void {
    this.module.run("set_device", devices.indexOf(device));
  }

  /** Plays recorded input, for about so many cells' worth of work. True if it should be called again. */
  work(cells: number = Number.MAX_SAFE_INTEGER): boolean {
    return this.module.run("work", cells) !== 0;
  }

  /** Deals a random board. If a click was waiting, the clock starts at `timeMs`. */
  deal(seed: string, first: Cell, timeMs: number): void {
    this.module.call("deal", { seed, first, time_ms: timeMs });
  }

  /** Hands over a board from the generator or a server: rows of `*` and `.`, joined by line feeds. */
  setLayout(rows: Uint8Array | string, origin: Origin | null, timeMs: number): void {
    this.module.call("set_layout", { origin, time_ms: timeMs }, rows);
  }

  cancelFirstClick(): void {
    this.module.call("cancel_first_click");
  }

  /** Takes back the click that lost the game, and marks the game as assisted. */
  undo(): boolean {
    return this.module.call<boolean>("undo").value;
  }

  /** Starts again on the same layout. */
  retry(controls?: Controls): void {
    this.module.call("retry", { controls });
  }

  /** For watching: `work` now leads to the state after the first `events` events, and input is ignored. */
  seek(events: number): void {
    this.module.run("seek", events);
  }

  /** Drops the events after the point sought, and takes input again. */
  branch(): void {
    this.module.call("branch");
  }

  setDetails(details: Details): void {
    this.module.call("set_details", details);
  }

  header(): Header {
    return this.module.call<Header>("header").value;
  }

  /** A `.sapper` file. */
  save(): Uint8Array<ArrayBuffer> {
    return this.module.call("save_game").bytes;
  }

  /** Null until the board is dealt. */
  bbbv(): number | null {
    return this.module.call<number | null>("bbbv").value;
  }

  /** What the player knows of the board, or of the part of it inside `window`. */
  position(window: Rect = { left: 0, top: 0, right: this.board.width, bottom: this.board.height }): Position {
    const { value, bytes } = this.module.call<Omit<Position, "tiles">>("position", window);
    return { ...value, tiles: bytes };
  }

  /** Row by row, read in place. The view is valid only until the next call. */
  tiles(): Uint8Array {
    const address = this.module.run("tiles");
    return new Uint8Array(this.module.memory, address, this.board.width * this.board.height);
  }

  /** Holds every cell that changed since the last call. */
  takeChanges(): Rect | null {
    return this.rect("take_changes");
  }

  /** The covered cells in this rectangle look pressed. */
  pressed(): Rect | null {
    return this.rect("pressed");
  }

  status(): Status {
    const next = this.numbers("status");
    const cellOrNull = (col: number, row: number): Cell | null => (col < 0 ? null : [col, row]);
    return {
      phase: phases[next()] as Phase,
      minesLeft: next(),
      openedCells: next(),
      startedMs: next(),
      timeMs: next(),
      lastEventMs: next(),
      events: next(),
      eventsPlayed: next(),
      awaitedCell: cellOrNull(next(), next()),
      clicks: { left: next(), right: next(), chord: next() },
      flagless: next() !== 0,
      full: next() !== 0,
    };
  }

  private rect(name: string): Rect | null {
    const next = this.numbers(name);
    const rect = { left: next(), top: next(), right: next(), bottom: next() };
    return rect.right > rect.left && rect.bottom > rect.top ? rect : null;
  }

  /** Returns a reader of the doubles that an export points to. */
  private numbers(name: string): () => number {
    const address = this.module.run(name);
    const numbers = new Float64Array(this.module.memory, address);
    let index = 0;
    return () => numbers[index++] as number;
  }
}
