import type { Game, Status } from "../engine/game";
import type { Play } from "../engine/play";
import type { Aids, Cell, Phase } from "../engine/types";
import type { FinishedGame } from "../replay/finished";
import { settings } from "../storage/settings";
import { Store } from "../storage/store";
import { notify } from "../ui/notices";
import type { Dealer } from "./dealer";
import { describeEnding, type Endings, endRound } from "./ending";
import type { GameChange } from "./hooks";
import { presetName } from "./level";
import { chosenControls, type Round, roundOf } from "./round";
import { breathe, workSlice } from "./slices";
import type { WayBack } from "./way-back";
import { words } from "./words";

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
  readonly round: Store<Round>;
  readonly phase = new Store<Phase>("ready");
  readonly minesLeft = new Store(0);
  /** A button is held over covered cells. */
  readonly pressing = new Store(false);
  readonly paused = new Store(false);
  readonly spreading = new Store(false);
  readonly dealing = new Store<Dealing | null>(null);
  readonly finished = new Store<FinishedGame | null>(null);
  /** Told why a first click could not be given a board. */
  onRefusal: (error: unknown) => void = () => {};
  private readonly listeners = new Set<(change: TableChange) => void>();
  private moves = "";

  /** Rounds are handed over with all their recorded input played. */
  constructor({ play, dealer, wayBack, endings }: TableParts, round: Round) {
    this.play = play;
    this.dealer = dealer;
    this.wayBack = wayBack;
    this.endings = endings;
    this.round = new Store(round);
    this.lay(round);
  }

  get game(): Game {
    return this.round.get().game;
  }

  get preset(): string | null {
    return presetName(this.round.get().level);
  }

  get busy(): boolean {
    return this.spreading.get() || this.dealing.get() !== null;
  }

  /** What the clock shows. */
  elapsedMs(): number {
    const { phase, startedMs, timeMs } = this.game.status();
    return phase === "playing" ? Math.max(0, this.round.get().clock.at() - startedMs) : timeMs;
  }

  subscribe(listener: (change: TableChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Every game comes to the table through here or `retry`, so that none replaces another without a way back. */
  begin(round: Round): void {
    this.wayBack?.leave(this.round.get(), round);
    this.lay(round);
  }

  /** Records input with `record`, and plays it. Unless `wakes` is false, a standing clock goes on. */
  input(stamp: number, record: (game: Game, timeMs: number) => void, wakes = true): void {
    if (this.paused.get() || this.finished.get()) return;
    const { game, clock } = this.round.get();
    if (wakes) clock.run(stamp);
    record(game, clock.at(stamp));
    if (!this.busy) this.advance();
  }

  mark(aid: keyof Aids): void {
    if (this.finished.get()) return;
    this.game.setDetails({ aids: { [aid]: true } });
    this.emit("record");
  }

  /** Stops the clock until the next click, as when the player leaves. */
  hold(): void {
    const { clock } = this.round.get();
    if (this.phase.get() !== "playing" || !clock.running) return;
    this.input(performance.now(), (game, timeMs) => game.releaseButtons(timeMs));
    clock.stop();
    this.mark("pause");
  }

  setPaused(paused: boolean): void {
    if (this.phase.get() !== "playing" || paused === this.paused.get()) return;
    if (paused) this.hold();
    else this.round.get().clock.run();
    this.round.get().paused = paused;
    this.paused.set(paused);
    this.emit("pause");
  }

  undo(): void {
    const round = this.round.get();
    if (this.phase.get() !== "lost" || !round.game.undo()) return;
    // The server has had this game's result.
    Object.assign(round, { ticket: null, recorded: false });
    round.clock.run();
    this.finished.set(null);
    this.advance();
  }

  /** Starts again on the same board. */
  retry(): void {
    const { game, level, first } = this.round.get();
    this.wayBack?.leave(this.round.get());
    game.retry(chosenControls());
    this.lay(roundOf(game, level, first));
  }

  private lay(round: Round): void {
    this.dealing.get()?.cancel();
    this.dealer.prepareFor(round);
    this.spreading.set(false);
    this.paused.set(round.paused);
    round.game.setQuestionMarks(settings.get().questionMarks, round.clock.at());
    const status = round.game.status();
    this.round.set(round);
    this.finished.set(null);
    this.show(status);
    if (isOver(status.phase)) this.keep(round, describeEnding(round, this.preset));
    this.emit("game");
  }

  private advance(): void {
    const round = this.round.get();
    const more = workSlice(round.game);
    const status = round.game.status();
    if (!more && status.awaitedCell) {
      this.dealFor(round, status.awaitedCell);
      return;
    }
    const moved = this.spreading.get() || movesOf(status) !== this.moves;
    this.spreading.set(more);
    this.emit("draw");
    this.show(status);
    if (more) {
      breathe().then(() => round === this.round.get() && this.advance());
    } else if (moved) {
      if (isOver(status.phase)) {
        round.clock.stop(status.lastEventMs);
        this.paused.set(false);
        this.keep(round, endRound(round, this.preset, this.dealer.ranking.get()));
      }
      this.emit("move");
    }
    if (status.full) notify(words().recordFull, { problem: true });
  }

  private dealFor(round: Round, first: Cell): void {
    const wait = new AbortController();
    const settle = (refusal?: unknown): void => {
      if (wait.signal.aborted) return;
      wait.abort();
      this.dealing.set(null);
      // Does nothing once the board is dealt.
      round.game.cancelFirstClick();
      if (refusal) this.onRefusal(refusal);
      this.moves = "";
      this.advance();
    };
    const onProgress = (share: number): void => this.dealing.set({ share, cancel: () => settle() });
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
    this.finished.set(finished);
    if (round.recorded) return;
    this.endings.keep(finished).then((recorded) => {
      if (finished !== this.finished.get()) return;
      round.recorded = recorded;
      this.emit("record");
    });
  }

  private show(status: Status): void {
    this.moves = movesOf(status);
    this.phase.set(status.phase);
    this.minesLeft.set(status.minesLeft);
    this.pressing.set(this.game.pressed() !== null);
  }

  private emit(change: TableChange): void {
    for (const listener of [...this.listeners]) listener(change);
  }
}
