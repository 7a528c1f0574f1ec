import type { Summary } from "./summary";

export interface Statistics {
  games: number;
  wins: number;
  /** Wins in a row, up to the latest game. */
  streak: number;
  longestStreak: number;
  /** The wins that can be records, oldest first. */
  timed: Summary[];
  /** The same, fastest first; of two equal times the earlier leads. */
  fastest: Summary[];
}

/** A board that the first click clears was won by the deal, not the player. */
export const isTimedWin = (game: Summary): boolean => game.won && game.timeMs > 0;

/** `games` is oldest first. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  let wins = 0;
  let streak = 0;
  let longestStreak = 0;
  for (const { won } of games) {
    wins += Number(won);
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const timed = games.filter(isTimedWin);
  const fastest = timed.toSorted((a, b) => a.timeMs - b.timeMs);
  return { games: games.length, wins, streak, longestStreak, timed, fastest };
}

/** Each value's mean with those before it, `span` in all. Nulls count for nothing. */
export function movingAverage(values: readonly (number | null)[], span: number): (number | null)[] {
  let sum = 0;
  let count = 0;
  return values.map((value, index) => {
    const leaving = values[index - span] ?? null;
    sum += (value ?? 0) - (leaving ?? 0);
    count += Number(value !== null) - Number(leaving !== null);
    return count ? sum / count : null;
  });
}

/** Which record a game has just broken, if any. A first win breaks none. */
export function recordBroken(game: Summary, history: readonly Summary[]): "time" | "flagless" | null {
  if (!isTimedWin(game) || game.standing !== "unassisted") return null;
  const rivals = history.filter(
    (other) =>
      other.id !== game.id &&
      other.ruleSet === game.ruleSet &&
      other.standing === "unassisted" &&
      isTimedWin(other),
  );
  const beats = (others: Summary[]): boolean =>
    others.length > 0 && others.every((other) => game.timeMs < other.timeMs);
  if (beats(rivals)) return "time";
  return game.flagless && beats(rivals.filter((other) => other.flagless)) ? "flagless" : null;
}
