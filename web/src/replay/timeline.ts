import type { Point } from "../board/types";
import type { Cell } from "../engine/types";

/** The columns of the `timeline` call's answer, which has a row for each event. */
const columns = ["timeMs", "x", "y", "solvedBbbv", "effectiveClicks", "changedBoard", "buttonHeld"] as const;
type Column = (typeof columns)[number];

const trailMs = 700;
const mostTrailPoints = 120;

/** How many of the first `length` indexes pass a test that holds up to some index and never after it. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A replay's events by time. A moment in it is named by `played`, the number of events before it. */
export class Timeline {
  readonly events: number;
  /** On the game clock. */
  readonly endMs: number;
  /** The moments just after each move, which is anything that changed the board. */
  readonly moves: number[] = [];
  private readonly rows: Float64Array;

  constructor(rows: Float64Array) {
    this.rows = rows;
    this.events = rows.length / columns.length;
    this.endMs = this.timeAt(this.events);
    for (let played = 1; played <= this.events; played++) {
      if (this.at(played, "changedBoard")) this.moves.push(played);
    }
  }

  /** 0 before the first event. */
  at(played: number, column: Column): number {
    return this.rows[(played - 1) * columns.length + columns.indexOf(column)] ?? 0;
  }

  /** Whatever came before the clock started is at 0. */
  timeAt(played: number): number {
    return Math.max(this.at(played, "timeMs"), 0);
  }

  playedBy(timeMs: number): number {
    return countWhile(this.events, (index) => this.at(index + 1, "timeMs") <= timeMs);
  }

  movesBy(played: number): number {
    return countWhile(this.moves.length, (index) => (this.moves[index] as number) <= played);
  }

  nextMove(played: number): number {
    return this.moves[this.movesBy(played)] ?? this.events;
  }

  previousMove(played: number): number {
    return this.moves[this.movesBy(played - 1) - 1] ?? 0;
  }

  pointerAt(played: number): Point {
    return [this.at(played, "x"), this.at(played, "y")];
  }

  cellAt(played: number): Cell {
    const [x, y] = this.pointerAt(played);
    return [Math.floor(x), Math.floor(y)];
  }

  /** The pointer's latest path, oldest point first. */
  trail(played: number, timeMs: number): Point[] {
    const first = Math.max(Math.min(this.playedBy(timeMs - trailMs), played), played - mostTrailPoints, 1);
    return Array.from({ length: played - first + 1 }, (_, index) => this.pointerAt(first + index));
  }
}
