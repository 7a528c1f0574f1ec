import { type Signal, signal } from "@preact/signals";
import mitt from "mitt";
import { words } from "#words/game";
import type { Game, Status } from "../engine/game";
import type { Kind, Play } from "../engine/play";
import type { Action, Aids, Cell, Device, GameSpec, Phase, PointerKind } from "../engine/types";
import type { FinishedGame } from "../replay/finished";
import { settings } from "../storage/settings";
import { notify, notifyError } from "../ui/notices";
import { afterBoard } from "./board-first";
import type { BoardSupply } from "./board-supply";
import { localTime } from "./clock";
import { describeEnding, type Endings, endGame } from "./ending";
import type { Saves } from "./saves";
import {
  chosenComforts,
  chosenControls,
  countMove,
  type Sitting,
  sittingOf,
  withChosenComforts,
} from "./sitting";
import { breathe, workSlice } from "./slices";
import { elapsedMs } from "./snapshot";
import type { WayBack } from "./way-back";

/**
 * "game": another game, or the same board from the start. "move": the tiles or the phase changed, and the engine
 * has caught up with all input; an undo is one too. "pause": paused or resumed.
 */
export type GameChange = "game" | "move" | "pause";

/** "draw": the board may look different. "record": something to save has changed, though no cell has. */
export type TableChange = GameChange | "draw" | "record";

export interface Dealing {
  /** Of the work, from 0 to 1. */
  share: number;
  cancel(): void;
}

interface TableParts {
  play: Play;
  boards: BoardSupply;
  saves: Saves;
  /** Null at a table that holds only one game. */
  wayBack: WayBack | null;
  endings: Pick<Endings, "keep">;
}

const isOver = (phase: Phase): boolean => phase === "won" || phase === "lost";

/** What differs after any click that counts. */
const movesOf = ({ phase, openedCells, minesLeft, clicks }: Status): string =>
  `${phase} ${openedCells} ${minesLeft} ${clicks.right}`;

/** The game in progress. It outlives the game screen, and knows nothing of the DOM. */
export class Table {
  readonly play: Play;
  readonly boards: BoardSupply;
  readonly saves: Saves;
  readonly wayBack: WayBack | null;
  readonly endings: TableParts["endings"];
  readonly sitting: Signal<Sitting>;
  readonly phase = signal<Phase>("ready");
  readonly minesLeft = signal(0);
  /** A button is held over covered cells. */
  readonly pressing = signal(false);
  readonly paused = signal(false);
  readonly spreading = signal(false);
  readonly dealing = signal<Dealing | null>(null);
  readonly finished = signal<FinishedGame | null>(null);
  /** Told why a first click could not be given a board, or a save could not be followed. */
  onRefusal: (error: unknown) => void = notifyError;
  /** Asked before each press, tap or key on the board, which is dropped on a no. */
  admitsPress: (cell: Cell, device: Device | null, stamp: number) => boolean = () => true;
  private readonly events = mitt<{ change: TableChange }>();
  /** While a guess waits for the server. */
  private asking: AbortController | null = null;
  /** The game is over and drawn so, but `windUp` has yet to run. */
  private justEnded = false;
  private shown = "";
  private questionMarks = false;

  /** Sittings are handed over with their recorded input played, up to any guess that waits for the server. */
  constructor({ play, boards, saves, wayBack, endings }: TableParts, sitting: Sitting) {
    this.play = play;
    this.boards = boards;
    this.saves = saves;
    this.wayBack = wayBack;
    this.endings = endings;
    this.sitting = signal(sitting);
    this.lay(sitting);
  }

  get game(): Game {
    return this.sitting.value.game;
  }

  get kind(): Kind {
    return this.sitting.value.kind;
  }

  /** The player's own choices, on this game's board. */
  get nextWish(): GameSpec {
    return this.sitting.value.nextWish;
  }

  get busy(): boolean {
    return this.spreading.value || this.dealing.value !== null || this.asking !== null;
  }

  /** What the clock shows. */
  elapsedMs(): number {
    return elapsedMs(this.sitting.value);
  }

  subscribe(listener: (change: TableChange) => void): () => void {
    this.events.on("change", listener);
    return () => this.events.off("change", listener);
  }

  /** Every game comes to the table through here or `retry`, so that none replaces another without a way back. */
  begin(sitting: Sitting): void {
    this.windUp();
    this.wayBack?.leave(this.sitting.value);
    this.lay(sitting);
  }

  /** `x` and `y` are in cells. `stamp` is the DOM event's time stamp. */
  pointer(kind: PointerKind, x: number, y: number, stamp: number): void {
    const presses = kind.endsWith("down");
    if (presses && !this.admitsPress([Math.floor(x), Math.floor(y)], "mouse", stamp)) return;
    this.input(stamp, presses, (game, timeMs) => {
      if (presses) game.setDevice("mouse");
      game.pointer(kind, x, y, timeMs);
    });
  }

  /** A move on the player's behalf has no device. */
  act(action: Action, cell: Cell, device: Device | null, stamp: number): void {
    if (!this.admitsPress(cell, device, stamp)) return;
    this.input(stamp, true, (game, timeMs) => {
      if (device) game.setDevice(device);
      game.act(action, cell, timeMs);
    });
  }

  releaseButtons(stamp: number): void {
    this.input(stamp, false, (game, timeMs) => game.releaseButtons(timeMs));
  }

  mark(aid: keyof Aids): void {
    if (this.justEnded || this.finished.value) return;
    this.game.setDetails({ aids: { [aid]: true } });
    this.events.emit("change", "record");
  }

  /** Stops the clock until the next click, as when the player leaves. */
  hold(): void {
    this.windUp();
    const { clock } = this.sitting.value;
    if (this.phase.value !== "playing" || !clock.running) return;
    this.releaseButtons(performance.now());
    clock.stop();
    this.mark("pause");
  }

  setPaused(paused: boolean): void {
    if (this.phase.value !== "playing" || paused === this.paused.value) return;
    if (paused) this.hold();
    else this.sitting.value.clock.run();
    this.sitting.value.paused = paused;
    this.paused.value = paused;
    this.events.emit("change", "pause");
  }

  undo(): void {
    this.windUp();
    const sitting = this.sitting.value;
    if (this.phase.value !== "lost" || !sitting.game.undo()) return;
    // The server has had this game's result.
    Object.assign(sitting, { ticket: null, recorded: false });
    sitting.clock.run();
    this.finished.value = null;
    this.advance();
  }

  /** Starts again on the same board. */
  retry(): void {
    this.windUp();
    const { game, wish, nextWish, first } = this.sitting.value;
    this.wayBack?.leave(this.sitting.value);
    game.retry({ controls: chosenControls(), ...chosenComforts() });
    this.lay({ ...sittingOf(game, withChosenComforts(wish)), nextWish, first });
  }

  private lay(sitting: Sitting): void {
    this.dealing.value?.cancel();
    this.asking?.abort();
    this.asking = null;
    this.boards.prepareFor(sitting.kind);
    this.spreading.value = false;
    this.paused.value = sitting.paused;
    this.questionMarks = settings.value.questionMarks;
    sitting.game.setQuestionMarks(this.questionMarks, sitting.clock.at());
    const status = sitting.game.status();
    this.sitting.value = sitting;
    this.finished.value = null;
    this.show(status);
    if (isOver(status.phase)) this.keep(sitting, describeEnding(sitting));
    this.events.emit("change", "game");
    if (sitting.known && status.awaitedCell) this.advance();
  }

  /** Records input with `record`, and plays it. If it `wakes`, a standing clock goes on. */
  private input(stamp: number, wakes: boolean, record: (game: Game, timeMs: number) => void): void {
    if (this.paused.value || this.justEnded || this.finished.value) return;
    const { game, clock } = this.sitting.value;
    if (wakes) clock.run(stamp);
    // Here, because the setting may change while no input is taken: in a pause, or before an undo.
    const { questionMarks } = settings.value;
    if (questionMarks !== this.questionMarks) game.setQuestionMarks(questionMarks, clock.at(stamp));
    this.questionMarks = questionMarks;
    record(game, clock.at(stamp));
    if (!this.busy) this.advance();
  }

  private advance(): void {
    const sitting = this.sitting.value;
    const more = workSlice(sitting.game);
    const status = sitting.game.status();
    if (!more && status.awaitedCell) {
      if (!sitting.known) {
        this.dealFor(sitting, status.awaitedCell);
        return;
      }
      this.askAbout(sitting, status.awaitedCell);
    }
    const moved = this.spreading.value || movesOf(status) !== this.shown;
    this.spreading.value = more;
    this.events.emit("change", "draw");
    this.show(status);
    if (more) {
      breathe().then(() => sitting === this.sitting.value && this.advance());
    } else if (moved) {
      countMove(sitting);
      if (isOver(status.phase)) {
        sitting.clock.stop(status.lastEventMs);
        this.paused.value = false;
        this.justEnded = true;
        afterBoard(() => this.windUp());
      } else {
        this.events.emit("change", "move");
      }
    }
    if (status.full) notify(words().recordFull, { problem: true });
  }

  /** The click stays unplayed, so its cell looks pressed, and later input is recorded behind it. */
  private askAbout(sitting: Sitting, cell: Cell): void {
    this.asking = new AbortController();
    const { signal } = this.asking;
    this.events.emit("change", "record");
    this.boards.guess(sitting, cell, signal).then(() => {
      if (signal.aborted) return;
      this.asking = null;
      this.advance();
      // The game may no longer be ranked.
      this.events.emit("change", "record");
    });
  }

  private dealFor(sitting: Sitting, first: Cell): void {
    const wait = new AbortController();
    const settle = (refusal?: unknown): void => {
      if (wait.signal.aborted) return;
      wait.abort();
      this.dealing.value = null;
      // Does nothing once the board is dealt.
      sitting.game.cancelFirstClick();
      if (refusal) this.onRefusal(refusal);
      this.shown = "";
      this.advance();
    };
    const onProgress = (share: number): void => {
      this.dealing.value = { share, cancel: () => settle() };
    };
    try {
      const pending = this.boards.deal(sitting, first, { signal: wait.signal, onProgress });
      if (pending) {
        onProgress(0);
        pending.then(() => settle(), settle);
        return;
      }
    } catch (error) {
      settle(error);
    }
    settle();
  }

  /** Reports and keeps a game that has just ended. Whatever changes the game, or leaves it, calls this first. */
  private windUp(): void {
    if (!this.justEnded) return;
    this.justEnded = false;
    const sitting = this.sitting.value;
    this.keep(sitting, endGame(sitting, this.boards.server.value));
    this.events.emit("change", "move");
  }

  private keep(sitting: Sitting, finished: FinishedGame): void {
    this.finished.value = finished;
    if (sitting.recorded) return;
    this.endings.keep(finished).then((recorded) => {
      if (finished !== this.finished.value) return;
      sitting.recorded = recorded;
      this.events.emit("change", "record");
    });
  }

  private show(status: Status): void {
    this.shown = movesOf(status);
    if (status.phase !== "ready") this.sitting.value.begun ??= localTime();
    this.phase.value = status.phase;
    this.minesLeft.value = status.minesLeft;
    this.pressing.value = this.game.pressed() !== null;
  }
}
