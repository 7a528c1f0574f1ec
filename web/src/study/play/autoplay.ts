import { Signal } from "@preact/signals";
import { bounds, clipped, contains, grown, isEmpty, rectOf } from "../../board/rect";
import type { Cell, Rect } from "../../engine/types";
import { chooseMove } from "../../explain/calls";
import { centreOf, isHuge, sceneIn, windowNear } from "../../explain/scene";
import type { GameHost } from "../../game/hooks";
import { type Click, clickToOpen, type Guess, Plan } from "./plan";
import { autoplayPreferences, paceMs } from "./preferences";
import { findSafeMove } from "./search";
import { tilesOf } from "./tiles";

export type Report =
  | { kind: "none" }
  | { kind: "guessed"; guess: Guess }
  /** It stopped short of this guess, which the next step takes. */
  | { kind: "stuck"; guess: Guess }
  | { kind: "nothing-to-do" }
  | { kind: "failed"; error: unknown };

/** At full speed the page is given a turn this often. */
const sliceMs = 8;

const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/** Plays the host's game a click at a time. The player may go on clicking meanwhile. */
export class Autoplay extends Signal<{ running: boolean; report: Report }> {
  private readonly host: GameHost;
  private playing: AbortController | undefined;
  private stepsOwed = 0;
  private plan: Plan | undefined;
  private lastCell: Cell | undefined;

  constructor(host: GameHost) {
    super({ running: false, report: { kind: "none" } });
    this.host = host;
  }

  /** Follows the game. Returns the function that stops it. */
  attach(): () => void {
    const unsubscribe = this.host.subscribe((change) => {
      if (change !== "move") this.stop();
      if (change === "game") this.plan = this.lastCell = undefined;
      const overtaken = this.value.report.kind === "stuck" && !this.currentGuess();
      if (change === "game" || overtaken) this.report({ kind: "none" });
    });
    return () => {
      unsubscribe();
      this.stop();
    };
  }

  step(): void {
    if (this.value.running) this.stop();
    this.stepsOwed++;
    this.play();
  }

  run(): void {
    this.value = { ...this.value, running: true };
    this.play();
  }

  stop(): void {
    this.playing?.abort();
    this.playing = undefined;
    this.stepsOwed = 0;
    this.value = { ...this.value, running: false };
  }

  private report(report: Report): void {
    this.value = { ...this.value, report };
  }

  private async play(): Promise<void> {
    if (this.playing) return;
    this.playing = new AbortController();
    const { signal } = this.playing;
    try {
      for (let rested = performance.now(); this.value.running || this.stepsOwed-- > 0; ) {
        if (!(await this.makeMove(signal))) break;
        const pace = this.value.running ? paceMs[autoplayPreferences.value.speed] : 0;
        if (pace > 0 || performance.now() - rested > sliceMs) {
          await sleep(pace);
          rested = performance.now();
        }
        signal.throwIfAborted();
      }
    } catch (error) {
      if (!signal.aborted) this.report({ kind: "failed", error });
    }
    if (!signal.aborted) this.stop();
  }

  /** Whether play can go on. */
  private async makeMove(signal: AbortSignal): Promise<boolean> {
    const { host } = this;
    const click = await this.nextClick(signal);
    signal.throwIfAborted();
    if (!click) return false;
    this.lastCell = click.cell;
    host.view.reveal(clipped(grown(rectOf(click.cell), 1), bounds(host.game.board)));
    host.act(click.action, click.cell);
    await this.caughtUp(signal);
    // A deal that was cancelled or refused leaves the game "ready", and must not be asked for again.
    return host.game.status().phase === "playing" || click.action === "flag";
  }

  private async nextClick(signal: AbortSignal): Promise<Click | null> {
    const { game, view } = this.host;
    for (let answered = false; ; answered = true) {
      await this.caughtUp(signal);
      const { phase, openedCells, full } = game.status();
      if (this.host.paused || full || phase === "won" || phase === "lost") return null;
      const seen = view.visibleCells();
      const window = windowNear(seen, game.board);
      if (phase === "ready") return this.firstClick(window, signal);
      if (this.plan && (answered || !isEmpty(clipped(this.plan.window, seen)))) {
        const from = this.lastCell && contains(seen, ...this.lastCell) ? this.lastCell : centreOf(seen);
        const proven = this.plan.next(from, tilesOf(game));
        if (proven && this.value.report.kind !== "guessed") this.report({ kind: "none" });
        if (proven) return proven;
        if (this.currentGuess() || (answered && this.plan.openedCells === openedCells)) return this.guess();
      }
      this.host.markAssisted();
      const chosen = isHuge(game.board)
        ? (await findSafeMove(game, seen, centreOf(seen), signal)).scene.window
        : window;
      this.plan = new Plan(await this.ask(chosen, signal), chosen, openedCells);
    }
  }

  private async firstClick(window: Rect, signal: AbortSignal): Promise<Click> {
    const { game, view, startCell } = this.host;
    const centre = centreOf(view.visibleCells());
    const cell =
      startCell ?? (isHuge(game.board) ? centre : ((await this.ask(window, signal)).open[0] ?? centre));
    return clickToOpen(cell, tilesOf(game)(cell));
  }

  private ask(window: Rect, signal: AbortSignal) {
    const { game } = this.host;
    return chooseMove(sceneIn(window, game), game.header().rules.start, signal);
  }

  private currentGuess(): Guess | null {
    const { phase, openedCells } = this.host.game.status();
    return phase === "playing" && this.plan?.openedCells === openedCells ? this.plan.guess : null;
  }

  /** On a huge board the risk is only an estimate, and much is at stake, so a guess always waits for the player's word. */
  private guess(): Click | null {
    const { game } = this.host;
    const { running, report } = this.value;
    const guess = this.currentGuess();
    if (!guess) {
      this.report({ kind: "nothing-to-do" });
      return null;
    }
    const agreed = !running && "guess" in report && report.guess === guess;
    if (!agreed && (isHuge(game.board) || !autoplayPreferences.value.guess)) {
      this.report({ kind: "stuck", guess });
      return null;
    }
    this.report({ kind: "guessed", guess });
    return clickToOpen(guess.cell, tilesOf(game)(guess.cell));
  }

  /** Waits out a deal or a large spread. */
  private async caughtUp(signal: AbortSignal): Promise<void> {
    while (this.host.busy && !signal.aborted) await sleep(sliceMs);
    signal.throwIfAborted();
  }
}
