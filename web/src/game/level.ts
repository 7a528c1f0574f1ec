import { EngineError } from "../engine/module";
import { loadedPlay } from "../engine/play";
import {
  type Board,
  type GameSpec,
  type Grade,
  gradeNames,
  type NamedSpec,
  type Rules,
  type Start,
} from "../engine/types";
import { oneOf, Preferences } from "../storage/preferences";

export type RuleChoices = Omit<Rules, "start">;

/** What the player has chosen, as it is stored. `specOf` gives the kind of game that it comes to. */
export interface Level extends Board, RuleChoices {
  /** The player's wish, which outlasts a visit to a level that cannot grant it. See `isNoGuess`. */
  noGuess: boolean;
  grade: Grade | null;
}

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
};

export const chosenLevel = new Preferences<Level>("level", firstLevel, { grade: oneOf(grades) });

function wishOf(level: Level, start: Start = "safe"): GameSpec {
  const { width, height, mines, noGuess, grade, ...choices } = level;
  return { width, height, mines, rules: { ...choices, start }, no_guess: noGuess, grade: grade ?? undefined };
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
  const answer = checked({ ...level, noGuess: true });
  return !(answer instanceof EngineError && answer.code.startsWith("no-guess"));
}

export const isNoGuess = (level: Level): boolean => level.noGuess && allowsNoGuess(level);

export const specOf = (level: Level, start?: Start): GameSpec =>
  wishOf({ ...level, noGuess: isNoGuess(level) }, start);

/** The part of a level that a preset or a replay decides. */
export function shapeOf({ width, height, mines, rules }: Board & { rules: Rules }): Board & RuleChoices {
  const { start: _, ...choices } = rules;
  return { width, height, mines, ...choices };
}

export function levelOf(spec: GameSpec): Level {
  return { ...shapeOf(spec), noGuess: spec.no_guess, grade: spec.grade ?? null };
}

export function presetName(level: Level): string | null {
  const answer = checked({ ...level, noGuess: false });
  return answer instanceof EngineError ? null : (answer.preset ?? null);
}
