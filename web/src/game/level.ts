import { EngineError } from "../engine/module";
import { loadedPlay } from "../engine/play";
import {
  type Board,
  type GameSpec,
  type Grade,
  type GuessRule,
  gradeNames,
  guessRuleNames,
  type NamedSpec,
  type Rules,
  type Start,
} from "../engine/types";
import { stallTiers } from "../i18n/names";
import { between, oneOf, Preferences } from "../storage/preferences";

export type RuleChoices = Omit<Rules, "start" | "guesses">;

/** What the player has chosen, as it is stored. `specOf` gives the kind of game that it comes to. */
export interface Level extends Board, RuleChoices {
  /** The player's wish, which outlasts a visit to a level that cannot grant it. See `isNoGuess`. */
  noGuess: boolean;
  grade: Grade | null;
  /** For a no-guess board: how often pairs of numbers must fail. */
  stalls: number;
  /** Also a wish, and one that `noGuess` overrides. See `guessRuleOf`. */
  guesses: GuessRule;
}

/** A grade, a count of stalls, or null for any. */
export type Difficulty = Grade | number | null;

export const grades = gradeNames;
/** The presets that the keys 1, 2 and 3 choose. */
export const mainPresets = ["beginner", "intermediate", "expert"] as const;
export const noCap = 8;

export const firstLevel: Level = {
  width: 9,
  height: 9,
  mines: 10,
  flag_all: false,
  cascade: false,
  max_number: noCap,
  noGuess: false,
  grade: null,
  stalls: 0,
  guesses: "classic",
};

export const chosenLevel = new Preferences<Level>("level", firstLevel, {
  grade: oneOf(grades),
  stalls: between(0, 1000),
  guesses: oneOf(guessRuleNames),
});

function wishOf(level: Level, start: Start = "safe"): GameSpec {
  const { width, height, mines, noGuess, grade, stalls, guesses, ...choices } = level;
  return {
    width,
    height,
    mines,
    rules: { ...choices, start, guesses: noGuess || guesses === "classic" ? undefined : guesses },
    no_guess: noGuess,
    grade: grade ?? undefined,
    stalls: (noGuess && stalls) || undefined,
  };
}

function checked(level: Level): NamedSpec | EngineError {
  try {
    return loadedPlay().checkSpec(wishOf(level));
  } catch (error) {
    if (error instanceof EngineError) return error;
    throw error;
  }
}

/** False where the size or the rules have no no-guess boards at all. */
export function allowsNoGuess(level: Level): boolean {
  const answer = checked({ ...level, noGuess: true, stalls: 0 });
  return !(answer instanceof EngineError && answer.code.startsWith("no-guess"));
}

export const isNoGuess = (level: Level): boolean => level.noGuess && allowsNoGuess(level);

/** Why the size or the rules do not take the level's guess rule, if they do not. */
export function guessRuleRefusal(level: Level): EngineError | null {
  const answer = level.guesses !== "classic" && checked(level);
  return answer instanceof EngineError && answer.code.startsWith("guesses") ? answer : null;
}

export const guessRuleOf = (level: Level): GuessRule =>
  level.noGuess || guessRuleRefusal(level) ? "classic" : level.guesses;

export const specOf = (level: Level, start?: Start): GameSpec =>
  wishOf({ ...level, noGuess: isNoGuess(level), guesses: guessRuleOf(level) }, start);

/** The counts of stalls that a board is offered. Each stall takes about three mines to build. */
export const tiersFor = (level: Level): number[] =>
  stallTiers.filter(
    (stalls) =>
      3 * stalls <= level.mines &&
      !(checked({ ...level, noGuess: true, grade: null, stalls }) instanceof EngineError),
  );

/** For another board: the same stalls if it can take them, or else the most that it is offered. */
export function fittedStalls(level: Level): number {
  const most = level.stalls && (tiersFor(level).at(-1) ?? 0);
  return Math.min(level.stalls, most);
}

export const difficultyOf = ({ grade, stalls }: Level): Difficulty => stalls || grade;

/** Easiest first, and with the level's own, which a link may have set. */
export function difficultiesFor(level: Level): Exclude<Difficulty, null>[] {
  const tiers = new Set([...tiersFor(level), ...(level.stalls ? [level.stalls] : [])]);
  return [...grades, ...[...tiers].sort((a, b) => a - b)];
}

export const withDifficulty = (difficulty: Difficulty): Partial<Level> =>
  typeof difficulty === "number" ? { grade: null, stalls: difficulty } : { grade: difficulty, stalls: 0 };

/** The part of a level that a preset or a replay decides. */
export function shapeOf({ width, height, mines, rules }: Board & { rules: Rules }): Board & RuleChoices {
  const { start: _, guesses: __, ...choices } = rules;
  return { width, height, mines, ...choices };
}

export function levelOf(spec: GameSpec): Level {
  return {
    ...shapeOf(spec),
    noGuess: spec.no_guess,
    grade: spec.grade ?? null,
    stalls: spec.stalls ?? 0,
    guesses: spec.rules.guesses ?? "classic",
  };
}

export function presetName(level: Level): string | null {
  const answer = checked({ ...level, noGuess: false, guesses: "classic" });
  return answer instanceof EngineError ? null : (answer.preset ?? null);
}
