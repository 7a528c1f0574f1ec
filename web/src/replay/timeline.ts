import type { Point } from "../board/types";
import type { Cell, TimelineColumns } from "../engine/types";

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
  private readonly columns: TimelineColumns;

  constructor(columns: TimelineColumns) {
    this.columns = columns;
    this.events = columns.time_ms.length;
    this.endMs = this.timeAt(this.events);
    for (let played = 1; played <= this.events; played++) {
      if (this.at(played, "changed_board")) this.moves.push(played);
    }
  }

  /** 0 before the first event. */
  at(played: number, column: keyof TimelineColumns): number {
    return this.columns[column][played - 1] ?? 0;
  }

  /** Whatever came before the clock started is at 0. */
  timeAt(played: number): number {
    return Math.max(this.at(played, "time_ms"), 0);
  }

  playedBy(timeMs: number): number {
    return countWhile(this.events, (index) => this.at(index + 1, "time_ms") <= timeMs);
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
