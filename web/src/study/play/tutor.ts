import { Signal, signal } from "@preact/signals";
import { contains } from "../../board/rect";
import type { Game } from "../../engine/game";
import type { Cell, Rect } from "../../engine/types";
import { findOdds } from "../../explain/calls";
import { centreOf, flaggedAmong, isHuge, sceneIn, windowNear } from "../../explain/scene";
import { focusOf, lastStage, safeCells, stages } from "../../explain/stages";
import type { GameHost } from "../../game/hooks";
import { type Loss, reviewLoss } from "./loss";
import { type Finding, findSafeMove } from "./search";
import { isOpen, tilesOf } from "./tiles";

export type Lesson =
  /** `proven` are the safe cells of the last proof that are still to be opened. */
  | { kind: "none"; proven: Cell[] }
  | { kind: "thinking" }
  | { kind: "first-click" }
  /** `askedIn` is the part of the board that was in view. */
  | ({ kind: "hint"; stage: number; askedIn: Rect } & Finding)
  | ({ kind: "missed"; stage: number } & Finding)
  | { kind: "lost-at-once" }
  | { kind: "failed"; error: unknown };

/** A flag leaves this as it is, so a proof stays up while the player marks its mines. */
function progressOf(game: Game): string {
  const { phase, openedCells } = game.status();
  return `${phase} ${openedCells}`;
}

/** The hint on show for a game in play. It is withdrawn as soon as it is of an earlier position. */
export class Tutor extends Signal<Lesson> {
  /** Null unless the game is lost, and until that has been looked into. */
  readonly loss = signal<Loss | null>(null);
  private readonly host: GameHost;
  private readonly hasRoom: () => boolean;
  private asking = new AbortController();
  private reviewing: { loss: Promise<Loss>; work: AbortController } | undefined;
  private progress = "";

  /** `hasRoom` says that a proof can show unasked, without covering the board or the result. */
  constructor(host: GameHost, hasRoom = (): boolean => true) {
    super({ kind: "none", proven: [] });
    this.host = host;
    this.hasRoom = hasRoom;
  }

  /** Follows the game. Returns the function that stops it. */
  attach(): () => void {
    const unsubscribe = this.host.subscribe((change) => {
      if (change === "game") {
        this.progress = "";
        this.dismiss();
      }
      if (change !== "pause") this.follow();
    });
    this.follow();
    return () => {
      unsubscribe();
      this.forgetLoss();
      this.dismiss();
    };
  }

  /** The next stage of the hint on show, or else a new hint. The last stage stays, and is brought into view. */
  ask(): void {
    const lesson = this.value;
    const { game, view } = this.host;
    const seen = view.visibleCells();
    const { phase } = game.status();
    if (lesson.kind === "thinking" || phase === "won") return;
    if (lesson.kind === "missed" || (lesson.kind === "hint" && isAbout(lesson, seen))) {
      if (lesson.stage < lastStage(lesson.hint)) this.showStage(lesson.stage + 1);
      else view.bringIntoView(focusOf(lesson.hint, lesson.stage));
    } else if (phase === "ready") {
      this.value = { kind: "first-click" };
    } else {
      this.value = { kind: "thinking" };
      this.answer((signal) => (phase === "lost" ? this.explainLoss() : this.hintNear(seen, signal)));
    }
  }

  showStage(stage: number): void {
    const lesson = this.value;
    if ("stage" in lesson) this.value = { ...lesson, stage };
  }

  /** Puts the words away. An answer that has been given stays marked. */
  close(): void {
    this.dismiss(provenBy(this.value));
  }

  dismiss(proven: Cell[] = []): void {
    this.asking.abort();
    this.value = { kind: "none", proven };
  }

  private follow(): void {
    const { game, noGuess } = this.host;
    const lesson = this.value;
    const before = this.progress;
    this.progress = progressOf(game);
    if (this.progress === before) {
      if (lesson.kind === "hint") this.answer((signal) => this.checkFlags(lesson.scene.window, signal));
      return;
    }
    const { phase } = game.status();
    const tileAt = tilesOf(game);
    this.dismiss(phase === "playing" ? provenBy(lesson).filter((cell) => !isOpen(tileAt(cell))) : []);
    this.forgetLoss();
    if (phase !== "lost" || game.header().rules.cascade) return;
    if (noGuess && this.hasRoom()) this.ask();
    // A review takes a copy of the game, which for a huge one waits until it is asked for. So does a failure.
    else if (noGuess || !isHuge(game.board)) this.review().catch(() => {});
  }

  private async answer(question: (signal: AbortSignal) => Promise<Lesson>): Promise<void> {
    this.asking.abort();
    this.asking = new AbortController();
    const { signal } = this.asking;
    const lesson = await question(signal).catch((error: unknown): Lesson => ({ kind: "failed", error }));
    if (!signal.aborted) this.value = lesson;
  }

  private async hintNear(seen: Rect, signal: AbortSignal): Promise<Lesson> {
    const { game } = this.host;
    this.host.markAssisted();
    const { hint, scene, searched } = await findSafeMove(game, seen, centreOf(seen), signal);
    signal.throwIfAborted();
    const wrong_flags = flaggedAmong(hint.wrong_flags, sceneIn(scene.window, game));
    const askedIn = windowNear(seen, game.board);
    return { kind: "hint", hint: { ...hint, wrong_flags }, scene, searched, askedIn, stage: stages.whether };
  }

  private async checkFlags(window: Rect, signal: AbortSignal): Promise<Lesson> {
    const scene = sceneIn(window, this.host.game);
    const { safe } = await findOdds(scene, signal);
    const lesson = this.value;
    return lesson.kind === "hint"
      ? { ...lesson, hint: { ...lesson.hint, wrong_flags: flaggedAmong(safe, scene) } }
      : lesson;
  }

  private async explainLoss(): Promise<Lesson> {
    const loss = await this.review();
    return loss.kind === "missed" ? { ...loss, stage: Math.min(stages.why, lastStage(loss.hint)) } : loss;
  }

  private review(): Promise<Loss> {
    if (this.reviewing) return this.reviewing.loss;
    const work = new AbortController();
    const loss = reviewLoss(this.host, work.signal);
    this.reviewing = { loss, work };
    loss.then(
      (found) => {
        if (!work.signal.aborted) this.loss.value = found;
      },
      () => work.signal.aborted || this.forgetLoss(),
    );
    return loss;
  }

  private forgetLoss(): void {
    this.reviewing?.work.abort();
    this.reviewing = undefined;
    this.loss.value = null;
  }
}

/** False once the player has moved on to another part of a huge board. */
function isAbout({ scene, askedIn }: Extract<Lesson, { kind: "hint" }>, seen: Rect): boolean {
  return [scene.window, askedIn].some((part) => contains(part, ...centreOf(seen)));
}

function provenBy(lesson: Lesson): Cell[] {
  if (lesson.kind === "none") return lesson.proven;
  return lesson.kind === "hint" && lesson.stage === lastStage(lesson.hint) ? safeCells(lesson.hint) : [];
}
