import { expect, test } from "vitest";
import { againstBest, describeWin } from "../../web/src/game/screen/progress/verdict";

const plain = {
  counts: true,
  place: 9,
  bestMs: 10_000,
  flaglessBest: false,
  streak: 1,
  recentWins: 9,
  recentGames: 20,
};

test.each([
  [{}, undefined],
  [{ place: 1, bestMs: null }, "Your first win at this level!"],
  [{ place: 1, flaglessBest: true }, "A new personal best!"],
  [{ place: 3, flaglessBest: true }, "Your best time without flags!"],
  [{ place: 3, streak: 4 }, "Your third best time"],
  [{ place: 5 }, "Your fifth best time"],
  [{ streak: 4 }, "4 wins in a row"],
  [{ counts: false, place: null, streak: 4 }, undefined],
])("a win with %o is called %s", (changes, verdict) => {
  expect(describeWin({ ...plain, ...changes })).toBe(verdict);
});

test("only a time that counts is set against the best", () => {
  expect(againstBest(plain, 8750)).toBe("1.250 s faster than before");
  expect(againstBest(plain, 10_000)).toBe("Level with your best");
  expect(againstBest(plain, 12_001)).toBe("2.001 s off your best");
  expect(againstBest({ ...plain, place: null }, 8750)).toBeUndefined();
  expect(againstBest({ ...plain, bestMs: null }, 8750)).toBeUndefined();
});
