// What a win means to this player.

import { words as progressWords } from "#words/progress";
import { describeSeconds } from "../../../i18n/names";
import type { Standing } from "../../../replay/standing";

const lastNamedPlace = 5;
const shortestNamedStreak = 3;

/** Undefined for a win like any other. */
export function describeWin({ counts, place, bestMs, flaglessBest, streak }: Standing): string | undefined {
  const text = progressWords();
  if (place === 1) return bestMs === null ? text.firstWin : text.newBest;
  if (flaglessBest) return text.flaglessBest;
  if (place !== null && place <= lastNamedPlace) return text.nthBest({ place });
  return counts && streak >= shortestNamedStreak ? text.inARow({ wins: streak }) : undefined;
}

export function againstBest({ place, bestMs }: Standing, timeMs: number): string | undefined {
  const text = progressWords();
  if (place === null || bestMs === null) return undefined;
  if (timeMs === bestMs) return text.equal;
  return (timeMs < bestMs ? text.faster : text.slower)({ time: describeSeconds(Math.abs(timeMs - bestMs)) });
}
