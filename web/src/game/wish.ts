// A wish is the kind of game that the player asks for. It may hold more than its board can grant, such as no-guess
// under Cascade, and so outlasts a visit to such a board. The engine says what it comes to: see `Play.kindOf`.

import {
  type Board,
  type GameSpec,
  type Grade,
  type GuessRule,
  gradeNames,
  guessRuleNames,
} from "../engine/types";
import { Preferences } from "../storage/preferences";

/** A grade, a count of stalls, or null for any. */
export type Difficulty = Grade | number | null;

/** How luck is dealt with: not at all, by the board, or by a guess rule. */
export type Guessing = GuessRule | "no-guess";

/** The presets that the keys 1, 2 and 3 choose. */
export const mainPresets = ["beginner", "intermediate", "expert"] as const;
export const noCap = 8;

export const firstWish: GameSpec = {
  width: 9,
  height: 9,
  mines: 10,
  rules: { start: "safe", flag_all: false, cascade: false, max_number: noCap },
  no_guess: false,
};

/** Version 1 of the choice, and of a save, had these fields side by side. Any of them may be missing. */
export function wishOfVersion1(level: Record<string, unknown>): GameSpec {
  const { rules } = firstWish;
  return {
    width: Number(level.width ?? firstWish.width),
    height: Number(level.height ?? firstWish.height),
    mines: Number(level.mines ?? firstWish.mines),
    rules: {
      start: rules.start,
      flag_all: level.flag_all === true,
      cascade: level.cascade === true,
      max_number: Number(level.max_number ?? noCap),
      guesses: guessRuleNames.find((known) => known === level.guesses),
    },
    no_guess: level.noGuess === true,
    grade: gradeNames.find((known) => known === level.grade),
    stalls: Number(level.stalls) || undefined,
  };
}

/** What the player chose last, in any tab. */
export const lastChoice = new Preferences("level", { wish: firstWish }, {}, (stored) =>
  stored.wish ? stored : { version: 2, wish: wishOfVersion1(stored) },
);

export const sameBoard = (one: Board, other: Board): boolean =>
  one.width === other.width && one.height === other.height && one.mines === other.mines;

/** The board of `other` and the rules that belong to a board, with the first click and the guessing of `wish`. */
export function withBoard(
  wish: GameSpec,
  other: Pick<GameSpec, "width" | "height" | "mines" | "rules">,
): GameSpec {
  const { width, height, mines } = other;
  const rules = { ...other.rules, start: wish.rules.start, guesses: wish.rules.guesses };
  // A range of 3BV means something on one board only.
  return {
    ...wish,
    width,
    height,
    mines,
    rules,
    practice: sameBoard(wish, other) ? wish.practice : undefined,
  };
}

export const guessingOf = ({ no_guess, rules }: GameSpec): Guessing =>
  no_guess ? "no-guess" : (rules.guesses ?? "classic");

export function withGuessing(wish: GameSpec, guessing: Guessing): GameSpec {
  const no_guess = guessing === "no-guess";
  return { ...wish, no_guess, rules: { ...wish.rules, guesses: no_guess ? "classic" : guessing } };
}

export const difficultyOf = ({ grade, stalls }: Pick<GameSpec, "grade" | "stalls">): Difficulty =>
  stalls || (grade ?? null);

export const withDifficulty = (wish: GameSpec, difficulty: Difficulty): GameSpec => ({
  ...withGuessing(wish, "no-guess"),
  grade: typeof difficulty === "string" ? difficulty : undefined,
  stalls: typeof difficulty === "number" ? difficulty : undefined,
});
