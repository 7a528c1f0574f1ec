// How the player stands in one kind of game. Only their own unassisted games count.

import { listGames } from "./database";
import type { FinishedGame } from "./finished";
import { isTimedWin, statisticsOf } from "./statistics";
import { type Summary, summarizeAtOnce } from "./summary";

export interface KindStanding {
  /** Null before the first win. */
  bestMs: number | null;
  streak: number;
  /** Among the last hundred games, or all if there are fewer. */
  recentWins: number;
  recentGames: number;
}

/** `bestMs` is the best before this game; the streak and the recent games include it. */
export interface Standing extends KindStanding {
  /** False for an assisted or retried game, which changes none of the figures. */
  counts: boolean;
  /** Among the player's times, from 1; of two equal times the earlier leads. Null unless it is a win that counts. */
  place: number | null;
  /** It beats an earlier flagless best. */
  flaglessBest: boolean;
}

const countsIn = (kind: string) => (game: Summary) =>
  game.mine && game.kind === kind && game.standing === "unassisted";

function standingAfter(games: readonly Summary[]): KindStanding {
  const { fastest, streak, recentWins, recentGames } = statisticsOf(games);
  return { bestMs: fastest[0]?.timeMs ?? null, streak, recentWins, recentGames };
}

/** `history` is oldest first. It may hold the game itself, and later ones. */
export function standingAmong(game: Summary, history: readonly Summary[]): Standing {
  const counting = countsIn(game.kind);
  const before = history.filter(
    (other) => counting(other) && other.id !== game.id && other.playedAtMs <= game.playedAtMs,
  );
  const counts = counting(game);
  const timed = counts && isTimedWin(game);
  const rivals = before.filter(isTimedWin);
  const ahead = rivals.filter((other) => other.timeMs <= game.timeMs);
  const anyFlagless = (games: Summary[]): boolean => games.some((other) => other.flagless);
  return {
    ...standingAfter(counts ? [...before, game] : before),
    bestMs: standingAfter(before).bestMs,
    counts,
    place: timed ? ahead.length + 1 : null,
    flaglessBest: timed && game.flagless && anyFlagless(rivals) && !anyFlagless(ahead),
  };
}

/** The same whether or not the game has been stored yet. Rejects where the browser keeps no history. */
export async function standingOf(game: FinishedGame): Promise<Standing> {
  return standingAmong(summarizeAtOnce(game), await listGames());
}

export async function standingIn(ruleSet: string): Promise<KindStanding & { games: Summary[] }> {
  const games = (await listGames()).filter(countsIn(ruleSet));
  return { ...standingAfter(games), games };
}
