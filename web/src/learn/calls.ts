import { Study, study } from "../engine/study";
import type { Cell, Drill, Feedback, FindPuzzleRequest, LocalTime, Puzzle, Streak } from "../engine/types";
import { randomSeed } from "../storage/random";
import { includes } from "./exercise/attempt";
import type { FactOf } from "./facts";

/** Searching has a worker of its own, so that an answer's proof never waits for the next puzzle. */
const searcher = new Study();

export const findPuzzle = (wish: Omit<FindPuzzleRequest, "seed">): Promise<Puzzle> =>
  searcher.call("find_puzzle", { ...wish, seed: randomSeed() });

export const findDrills = (replay: Uint8Array, guesses: boolean, signal: AbortSignal): Promise<Drill[]> =>
  searcher.call("find_drills", { replay, guesses }, { signal });

export async function feedbackOn(
  { mines, rows, goal, proof, topic }: Puzzle,
  chosen: Cell,
): Promise<Feedback> {
  const feedback = await study.call("puzzle_feedback", { puzzle: { mines, rows, goal }, chosen });
  // The puzzle's own proof is the easiest, or the one that its lesson is about.
  return includes(proof.at(-1)?.safe ?? [], chosen) ? { ...feedback, proof, topic } : feedback;
}

export const ratingHistory = (facts: FactOf<"puzzle">[]): Promise<number[]> =>
  study.call("rating_history", { attempts: facts.map(({ rating, solved }) => ({ rating, solved })) });

export function dailyStreak(facts: FactOf<"daily">[], now: LocalTime): Promise<Streak> {
  const results = facts.map(({ id, won, at_ms, minutes_east }) => ({
    date: id,
    won,
    begun: { at_ms, minutes_east },
  }));
  return study.call("daily_streak", { results, now });
}
