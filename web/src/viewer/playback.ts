import { signal } from "@preact/signals";
import type { Game } from "../engine/game";
import { loadPlay } from "../engine/play";
import type { Bytes } from "../engine/types";
import { trace } from "../replay/calls";
import type { Timeline } from "../replay/timeline";

export interface Moment {
  /** The number of events before it. */
  played: number;
  timeMs: number;
  playing: boolean;
  speed: number;
  /** The board has not caught up yet, which happens only on huge ones. */
  busy: boolean;
}

export const speeds = [0.25, 0.5, 1, 2, 4, 8, 16, 64] as const;

const cellsPerSlice = 100_000;
const workMsPerFrame = 10;
/** A hidden tab gets no frames, and should not skip ahead on its return. */
const longestFrameMs = 250;

/** Moves a game along its timeline. By the time `moment` changes, the game's tiles show it unless it is `busy`. */
export class Playback {
  readonly game: Game;
  readonly timeline: Timeline;
  readonly moment = signal<Moment>({ played: 0, timeMs: 0, playing: false, speed: 1, busy: false });
  private frame = 0;
  private latestFrameMs: number | undefined;

  constructor(game: Game, timeline: Timeline) {
    this.game = game;
    this.timeline = timeline;
  }

  play(): void {
    const ended = this.moment.value.played === this.timeline.events;
    this.latestFrameMs = undefined;
    this.go({ playing: true, ...(ended && { played: 0, timeMs: 0 }) });
  }

  pause(): void {
    this.go({ playing: false });
  }

  toggle(): void {
    if (this.moment.value.playing) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.go({ speed });
  }

  seekTime(wantedMs: number): void {
    const timeMs = Math.min(Math.max(wantedMs, 0), this.timeline.endMs);
    const played = this.timeline.playedBy(timeMs);
    this.go({ timeMs, played, ...(played === this.timeline.events && { playing: false }) });
  }

  /** Pauses there. */
  seekEvent(played: number): void {
    this.go({ played, timeMs: this.timeline.timeAt(played), playing: false });
  }

  step(direction: 1 | -1): void {
    const { played } = this.moment.value;
    this.seekEvent(direction > 0 ? this.timeline.nextMove(played) : this.timeline.previousMove(played));
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }

  private go(changes: Partial<Moment>): void {
    const moment = { ...this.moment.value, ...changes };
    this.game.seek(moment.played);
    const deadline = performance.now() + workMsPerFrame;
    do moment.busy = this.game.work(cellsPerSlice);
    while (moment.busy && performance.now() < deadline);
    this.stop();
    if (moment.busy || moment.playing) this.frame = requestAnimationFrame((now) => this.advance(now));
    this.moment.value = moment;
  }

  private advance(nowMs: number): void {
    const { playing, busy, timeMs, speed } = this.moment.value;
    const elapsedMs = Math.min(nowMs - (this.latestFrameMs ?? nowMs), longestFrameMs);
    this.latestFrameMs = nowMs;
    if (playing && !busy) this.seekTime(timeMs + elapsedMs * speed);
    else this.go({});
  }
}

/** From a `.sapper` file. It stands before the first event. */
export async function loadPlayback(replay: Bytes, signal: AbortSignal): Promise<Playback> {
  const [game, timeline] = await Promise.all([
    loadPlay().then((play) => play.loadGame(replay)),
    trace(replay, signal),
  ]);
  return new Playback(game, timeline);
}
