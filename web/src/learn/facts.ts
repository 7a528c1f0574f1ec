// What is stored of a player's progress. docs/learning.md describes it: a change needs a new version.

import type { Cell, Goal, Mistake, Topic } from "../engine/types";

export const version = 2;

interface Details {
  /** By topic, or "tutorial". */
  lesson: object;
  /** The first answer, by the puzzle's code. */
  puzzle: { rating: number; solved: boolean };
  /** A puzzle whose hint the player has seen, by its code. */
  hint: object;
  rush: { score: number };
  /** A game that has been searched for mistakes. */
  searched: object;
  drill: {
    game: string;
    mistake: Mistake;
    fatal: boolean;
    cost_ms: number;
    topic: Topic;
    proof_size: number;
    mines: number;
    rows: string[];
    goal: Goal;
    target: Cell;
  };
  /** By its drill and its number, so that two tabs cannot both earn it. */
  try: { drill: string; solved: boolean; duration_ms: number };
  /** The first try, by date. `at_ms` is when it began, and `cleared` is the share of the safe cells. */
  daily: { won: boolean; time_ms: number; cleared: number; paused: boolean; minutes_east: number };
}

export type Kind = keyof Details;
export type Fact = { [K in Kind]: { kind: K; id: string; at_ms: number } & Details[K] }[Kind];
export type FactOf<K extends Kind> = Extract<Fact, { kind: K }>;
