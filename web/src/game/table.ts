import { type Signal, signal } from "@preact/signals";
import mitt from "mitt";
import type { Game, Status } from "../engine/game";
import type { Play } from "../engine/play";
import type { Aids, Cell, Phase } from "../engine/types";
import { words } from "../i18n/en/game";
import type { FinishedGame } from "../replay/finished";
import { settings } from "../storage/settings";
import { notify } from "../ui/notices";
import type { Dealer } from "./dealer";
import { describeEnding, type Endings, endRound } from "./ending";
import type { GameChange } from "./hooks";
import { presetName } from "./level";
import { chosenControls, type Round, roundOf } from "./round";
import { breathe, workSlice } from "./slices";
import type { WayBack } from "./way-back";

/** "draw": the board may look different. "record": something to save has changed, though no cell has. */
export type TableChange = GameChange | "draw" | "record";

export interface Dealing {
  /** Of the work, from 0 to 1. */
  share: number;
  cancel(): void;
}

interface TableParts {
  play: Play;
  dealer: Dealer;
  /** Null at a table whose games are not among the saves. */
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
  readonly dealer: Dealer;
  readonly wayBack: WayBack | null;
  readonly endings: TableParts["endings"];
  readonly round: Signal<Round>;
  readonly phase = signal<Phase>("ready");
  readonly minesLeft = signal(0);
  /** A button is held over covered cells. */
  readonly pressing = signal(false);
  readonly paused = signal(false);
  readonly spreading = signal(false);
  readonly dealing = signal<Dealing | null>(null);
  readonly finished = signal<FinishedGame | null>(null);
  /** Told why a first click could not be given a board. */
  onRefusal: (error: unknown) => void = () => {};
  private readonly events = mitt<{ change: TableChange }>();
  private moves = "";

  /** Rounds are handed over with all their recorded input played. */
  constructor({ play, dealer, wayBack, endings }: TableParts, round: Round) {
    this.play = play;
    this.dealer = dealer;
    this.wayBack = wayBack;
    this.endings = endings;
    this.round = signal(round);
    this.lay(round);
  }

  get game(): Game {
    return this.round.value.game;
  }

  get preset(): string | null {
    return presetName(this.round.value.level);
  }

  get busy(): boolean {
    return this.spreading.value || this.dealing.value !== null;
  }

  /** What the clock shows. */
  elapsedMs(): number {
    const { phase, startedMs, timeMs } = this.game.status();
    return phase === "playing" ? Math.max(0, this.round.value.clock.at() - startedMs) : timeMs;
  }

  subscribe(listener: (change: TableChange) => void): () => void {
    this.events.on("change", listener);
    return () => this.events.off("change", listener);
  }

  /** Every game comes to the table through here or `retry`, so that none replaces another without a way back. */
  begin(round: Round): void {
    this.wayBack?.leave(this.round.value, round);
    this.lay(round);
  }

  /** Records input with `record`, and plays it. Unless `wakes` is false, a standing clock goes on. */
  input(stamp: number, record: (game: Game, timeMs: number) => void, wakes = true): void {
    if (this.paused.value || this.finished.value) return;
    const { game, clock } = this.round.value;
    if (wakes) clock.run(stamp);
    record(game, clock.at(stamp));
    if (!this.busy) this.advance();
  }

  mark(aid: keyof Aids): void {
    if (this.finished.value) return;
    this.game.setDetails({ aids: { [aid]: true } });
    this.events.emit("change", "record");
  }

  /** Stops the clock until the next click, as when the player leaves. */
  hold(): void {
    const { clock } = this.round.value;
    if (this.phase.value !== "playing" || !clock.running) return;
    this.input(performance.now(), (game, timeMs) => game.releaseButtons(timeMs));
    clock.stop();
    this.mark("pause");
  }

  setPaused(paused: boolean): void {
    if (this.phase.value !== "playing" || paused === this.paused.value) return;
    if (paused) this.hold();
    else this.round.value.clock.run();
    this.round.value.paused = paused;
    this.paused.value = paused;
    this.events.emit("change", "pause");
  }

  undo(): void {
    const round = this.round.value;
    if (this.phase.value !== "lost" || !round.game.undo()) return;
    // The server has had this game's result.
    Object.assign(round, { ticket: null, recorded: false });
    round.clock.run();
    this.finished.value = null;
    this.advance();
  }

  /** Starts again on the same board. */
  retry(): void {
    const { game, level, first } = this.round.value;
    this.wayBack?.leave(this.round.value);
    game.retry(chosenControls());
    this.lay(roundOf(game, level, first));
  }

  private lay(round: Round): void {
    this.dealing.value?.cancel();
    this.dealer.prepareFor(round);
    this.spreading.value = false;
    this.paused.value = round.paused;
    round.game.setQuestionMarks(settings.value.questionMarks, round.clock.at());
    const status = round.game.status();
    this.round.value = round;
    this.finished.value = null;
    this.show(status);
    if (isOver(status.phase)) this.keep(round, describeEnding(round, this.preset));
    this.events.emit("change", "game");
  }

  private advance(): void {
    const round = this.round.value;
    const more = workSlice(round.game);
    const status = round.game.status();
    if (!more && status.awaitedCell) {
      this.dealFor(round, status.awaitedCell);
      return;
    }
    const moved = this.spreading.value || movesOf(status) !== this.moves;
    this.spreading.value = more;
    this.events.emit("change", "draw");
    this.show(status);
    if (more) {
      breathe().then(() => round === this.round.value && this.advance());
    } else if (moved) {
      if (isOver(status.phase)) {
        round.clock.stop(status.lastEventMs);
        this.paused.value = false;
        this.keep(round, endRound(round, this.preset, this.dealer.ranking.value));
      }
      this.events.emit("change", "move");
    }
    if (status.full) notify(words().recordFull, { problem: true });
  }

  private dealFor(round: Round, first: Cell): void {
    const wait = new AbortController();
    const settle = (refusal?: unknown): void => {
      if (wait.signal.aborted) return;
      wait.abort();
      this.dealing.value = null;
      // Does nothing once the board is dealt.
      round.game.cancelFirstClick();
      if (refusal) this.onRefusal(refusal);
      this.moves = "";
      this.advance();
    };
    const onProgress = (share: number): void => {
      this.dealing.value = { share, cancel: () => settle() };
    };
    try {
      const pending = this.dealer.deal(round, first, { signal: wait.signal, onProgress });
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

  private keep(round: Round, finished: FinishedGame): void {
    this.finished.value = finished;
    if (round.recorded) return;
    this.endings.keep(finished).then((recorded) => {
      if (finished !== this.finished.value) return;
      round.recorded = recorded;
      this.events.emit("change", "record");
    });
  }

  private show(status: Status): void {
    this.moves = movesOf(status);
    this.phase.value = status.phase;
    this.minesLeft.value = status.minesLeft;
    this.pressing.value = this.game.pressed() !== null;
  }
}
