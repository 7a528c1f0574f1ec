import { contains } from "../../board/rect";
import type { Game } from "../../engine/game";
import type { Hint } from "../../engine/study-types";
import type { Cell, Rect } from "../../engine/types";
import { findHint, findOdds } from "../../explain/calls";
import { centreOf, flaggedAmong, isWhole, sceneIn, sceneNear } from "../../explain/scene";
import { lastStage, safeCells, stages } from "../../explain/stages";
import type { GameHost } from "../../game/hooks";
import { Store } from "../../storage/store";
import { fatalCell, findMissedMove } from "./loss";
import { isOpen, tilesOf } from "./tiles";

export type Lesson =
  /** `proven` are the safe cells of the last proof that are still to be opened. */
  | { kind: "none"; proven: Cell[] }
  | { kind: "thinking" }
  | { kind: "first-click" }
  | { kind: "hint"; hint: Hint; local: boolean; window: Rect; stage: number }
  | { kind: "missed"; hint: Hint; local: boolean }
  | { kind: "lost-at-once" }
  | { kind: "failed"; error: unknown };

/** A flag leaves this as it is, so a proof stays up while the player marks its mines. */
function progressOf(game: Game): string {
  const { phase, openedCells } = game.status();
  return `${phase} ${openedCells}`;
}

/** The hint on show for a game in play. It is withdrawn as soon as it is of an earlier position. */
export class Tutor extends Store<Lesson> {
  private readonly host: GameHost;
  private asking = new AbortController();
  private progress = "";

  constructor(host: GameHost) {
    super({ kind: "none", proven: [] });
    this.host = host;
  }

  /** Follows the game. Returns the function that stops it. */
  attach(): () => void {
    const unsubscribe = this.host.subscribe((change) => {
      if (change === "game") this.dismiss();
      if (change !== "pause") this.follow();
    });
    this.follow();
    return () => {
      unsubscribe();
      this.dismiss();
    };
  }

  /** The next stage of the hint on show, or else a new hint. */
  ask(): void {
    const lesson = this.get();
    const { game, view } = this.host;
    const seen = view.visibleCells();
    const { phase } = game.status();
    if (lesson.kind === "thinking" || phase === "won") return;
    if (
      lesson.kind === "hint" &&
      lesson.stage < lastStage(lesson.hint) &&
      contains(lesson.window, ...centreOf(seen))
    ) {
      this.showStage(lesson.stage + 1);
    } else if (phase === "ready") {
      this.set({ kind: "first-click" });
    } else {
      this.set({ kind: "thinking" });
      this.answer((signal) => (phase === "lost" ? this.reviewLoss(signal) : this.hintNear(seen, signal)));
    }
  }

  showStage(stage: number): void {
    const lesson = this.get();
    if (lesson.kind === "hint") this.set({ ...lesson, stage });
  }

  dismiss(proven: Cell[] = []): void {
    this.asking.abort();
    this.set({ kind: "none", proven });
  }

  private follow(): void {
    const { game, noGuess } = this.host;
    const lesson = this.get();
    const before = this.progress;
    this.progress = progressOf(game);
    if (this.progress === before) {
      if (lesson.kind === "hint") this.answer((signal) => this.checkFlags(lesson.window, signal));
      return;
    }
    const { phase } = game.status();
    const tileAt = tilesOf(game);
    this.dismiss(phase === "playing" ? provenBy(lesson).filter((cell) => !isOpen(tileAt(cell))) : []);
    if (phase === "lost" && noGuess && !game.header().rules.cascade) this.ask();
  }

  private async answer(question: (signal: AbortSignal) => Promise<Lesson>): Promise<void> {
    this.asking.abort();
    this.asking = new AbortController();
    const { signal } = this.asking;
    const lesson = await question(signal).catch((error: unknown): Lesson => ({ kind: "failed", error }));
    if (!signal.aborted) this.set(lesson);
  }

  private async hintNear(seen: Rect, signal: AbortSignal): Promise<Lesson> {
    this.host.markAssisted();
    const scene = sceneNear(seen, this.host.game);
    const hint = await findHint(scene, centreOf(seen), signal);
    signal.throwIfAborted();
    const wrong_flags = flaggedAmong(hint.wrong_flags, sceneIn(scene.window, this.host.game));
    return {
      kind: "hint",
      hint: { ...hint, wrong_flags },
      local: !isWhole(scene),
      window: scene.window,
      stage: stages.whether,
    };
  }

  private async checkFlags(window: Rect, signal: AbortSignal): Promise<Lesson> {
    const scene = sceneIn(window, this.host.game);
    const { safe } = await findOdds(scene, signal);
    const lesson = this.get();
    return lesson.kind === "hint"
      ? { ...lesson, hint: { ...lesson.hint, wrong_flags: flaggedAmong(safe, scene) } }
      : lesson;
  }

  private async reviewLoss(signal: AbortSignal): Promise<Lesson> {
    const { game, noGuess } = this.host;
    const fatal = fatalCell(game);
    const before = await this.host.beforeLoss();
    if (before.status().openedCells === 0) return { kind: "lost-at-once" };
    return { kind: "missed", ...(await findMissedMove(before, fatal, noGuess, signal)) };
  }
}

function provenBy(lesson: Lesson): Cell[] {
  if (lesson.kind === "none") return lesson.proven;
  return lesson.kind === "hint" && lesson.stage === lastStage(lesson.hint) ? safeCells(lesson.hint) : [];
}
