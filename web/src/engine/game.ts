import { direct, type PlayModule, unlessEmpty } from "./direct";
import { Module } from "./module";
import {
  type Action,
  actionNames,
  type Board,
  type Bytes,
  type Cell,
  type Details,
  type Device,
  deviceNames,
  eventKindNames,
  type GameSpec,
  type Header,
  type NewGame,
  type Origin,
  type Phase,
  type PlayCalls,
  type PointerKind,
  type Position,
  phaseNames,
  pointerEvents,
  type Rect,
  type RetryRequest,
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
  /**
   * The first cell, while its click waits for `deal`, `setLayout` or `cancelFirstClick`;
   * later, a guess that waits for `setStandIn`.
   */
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
  readonly module: PlayModule;
  readonly board: Board;
  private readonly cellPx: number;

  private constructor(module: PlayModule) {
    this.module = module;
    const { width, height, mines, cell_px } = this.header();
    this.board = { width, height, mines };
    this.cellPx = cell_px;
  }

  static async create(code: WebAssembly.Module, request: NewGame): Promise<Game> {
    const module = await Module.create<PlayCalls>(code);
    module.call("new_game", request);
    return new Game(module);
  }

  /** From a `.sapper` file. It stands before its first event until `work` is called. */
  static async load(code: WebAssembly.Module, replay: Uint8Array | string): Promise<Game> {
    const module = await Module.create<PlayCalls>(code);
    module.call("load_game", { replay });
    return new Game(module);
  }

  /** `x` and `y` are in cells from the board's top left corner, with fractions, and may be off the board. */
  pointer(kind: PointerKind, x: number, y: number, timeMs: number): void {
    const pixel = (cells: number): number => Math.floor(cells * this.cellPx);
    direct(this.module, "pointer", eventKindNames.indexOf(pointerEvents[kind]), pixel(x), pixel(y), timeMs);
  }

  /** A tap or a key. On an open cell either action chords. */
  act(action: Action, [col, row]: Cell, timeMs: number): void {
    direct(this.module, "act", actionNames.indexOf(action), col, row, timeMs);
  }

  releaseButtons(timeMs: number): void {
    direct(this.module, "release_buttons", timeMs);
  }

  setQuestionMarks(on: boolean, timeMs: number): void {
    direct(this.module, "set_question_marks", Number(on), timeMs);
  }

  setDevice(device: Device): void {
    direct(this.module, "set_device", deviceNames.indexOf(device));
  }

  /** Plays recorded input, for about so many cells' worth of work. True if it should be called again. */
  work(cells: number = Number.MAX_SAFE_INTEGER): boolean {
    return direct(this.module, "work", cells) !== 0;
  }

  /** Deals a random board. If a click was waiting, the clock starts at `timeMs`. */
  deal(seed: string, first: Cell, timeMs: number): void {
    this.module.call("deal", { seed, first, time_ms: timeMs });
  }

  /** Hands over a board from the generator or a server: rows of `*` and `.`, joined by line feeds. */
  setLayout(rows: Uint8Array | string, origin: Origin | null, timeMs: number): void {
    this.module.call("set_layout", { rows, origin: origin ?? undefined, time_ms: timeMs });
  }

  /** A click now waits if it opens a cell for which `known` has no digit. Without `rows`, the mines stay. */
  setStandIn(known: string | null, rows = "", timeMs = 0): void {
    this.module.call("set_stand_in", { known: known ?? "", rows, time_ms: timeMs });
  }

  cancelFirstClick(): void {
    this.module.call("cancel_first_click", {});
  }

  /** Takes back the click that lost the game, and marks the game as assisted. */
  undo(): boolean {
    return this.module.call("undo", {});
  }

  /** Starts again on the same layout. */
  retry(request: RetryRequest = {}): void {
    this.module.call("retry", request);
  }

  /** For watching: `work` now leads to the state after the first `events` events, and input is ignored. */
  seek(events: number): void {
    direct(this.module, "seek", events);
  }

  /** Drops the events after the point sought, and takes input again. */
  branch(): void {
    this.module.call("branch", {});
  }

  setDetails(details: Details): void {
    this.module.call("set_details", details);
  }

  header(): Header {
    return this.module.call("header", {});
  }

  /** As the replay has it: a game counts as no-guess only once such a board is dealt. */
  spec(): GameSpec {
    return this.module.call("spec", {});
  }

  /** A `.sapper` file. */
  save(): Bytes {
    return this.module.call("save_game", {});
  }

  /** Null until the board is dealt. */
  bbbv(): number | null {
    return this.module.call("bbbv", {});
  }

  /** What the player knows of the board, or of the part of it inside `window`. */
  position(window: Rect = { left: 0, top: 0, right: this.board.width, bottom: this.board.height }): Position {
    return this.module.call("position", window);
  }

  /** Row by row, read in place. The view is valid only until the next call. */
  tiles(): Uint8Array {
    const address = direct(this.module, "tiles");
    return new Uint8Array(this.module.memory, address, this.board.width * this.board.height);
  }

  /** Holds every cell that changed since the last call. */
  takeChanges(): Rect | null {
    return unlessEmpty(direct(this.module, "take_changes"));
  }

  /** The covered cells in this rectangle look pressed. */
  pressed(): Rect | null {
    return unlessEmpty(direct(this.module, "pressed"));
  }

  status(): Status {
    const now = direct(this.module, "status");
    return {
      phase: phaseNames[now.phase] as Phase,
      minesLeft: now.mines_left,
      openedCells: now.opened_cells,
      startedMs: now.started_ms,
      timeMs: now.time_ms,
      lastEventMs: now.last_event_ms,
      events: now.events,
      eventsPlayed: now.events_played,
      awaitedCell: now.awaited_col < 0 ? null : [now.awaited_col, now.awaited_row],
      clicks: { left: now.left, right: now.right, chord: now.chord },
      flagless: now.flagless !== 0,
      full: now.full !== 0,
    };
  }
}
