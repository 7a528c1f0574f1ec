import type { Summary } from "./summary";

export interface Statistics {
  games: number;
  wins: number;
  /** Wins in a row, up to the latest game. */
  streak: number;
  longestStreak: number;
  /** Among the last hundred games, or all if there are fewer. */
  recentWins: number;
  recentGames: number;
  /** The most wins in any hundred games in a row. */
  mastery: number;
  /** The wins that can be records, oldest first. */
  timed: Summary[];
  /** The same, fastest first; of two equal times the earlier leads. */
  fastest: Summary[];
}

export const masteryGames = 100;

/** A board that the first click clears was won by the deal, not the player. */
export const isTimedWin = (game: Summary): boolean => game.won && game.timeMs > 0;

/** `games` is oldest first. */
export function statisticsOf(games: readonly Summary[]): Statistics {
  let wins = 0;
  let streak = 0;
  let longestStreak = 0;
  let recentWins = 0;
  let mastery = 0;
  for (const [index, { won }] of games.entries()) {
    recentWins += Number(won) - Number(games[index - masteryGames]?.won ?? false);
    mastery = Math.max(mastery, recentWins);
    wins += Number(won);
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const timed = games.filter(isTimedWin);
  const fastest = timed.toSorted((a, b) => a.timeMs - b.timeMs);
  const recentGames = Math.min(games.length, masteryGames);
  return {
    games: games.length,
    wins,
    streak,
    longestStreak,
    recentWins,
    recentGames,
    mastery,
    timed,
    fastest,
  };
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
