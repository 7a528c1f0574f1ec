import type { Board, Grade, Header, Preset, Rules } from "../engine/types";
import { oneOf, Preferences } from "../storage/preferences";

export type RuleChoices = Omit<Rules, "start">;

/** The kind of game that a restart deals again. */
export interface Level extends Board, RuleChoices {
  /** The player's wish, which outlasts a visit to a level that cannot grant it. See `isNoGuess`. */
  noGuess: boolean;
  grade: Grade | null;
}

export const grades = ["basic", "pair", "chain", "count"] as const satisfies Grade[];
/** The presets that the keys 1, 2 and 3 choose. */
export const mainPresets = ["beginner", "intermediate", "expert"] as const;
export const noCap = 8;
const maxNoGuessCells = 1_000_000;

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

export const allowsNoGuess = (level: Level): boolean =>
  !level.cascade && level.max_number === noCap && level.width * level.height <= maxNoGuessCells;

export const isNoGuess = (level: Level): boolean => level.noGuess && allowsNoGuess(level);

/** The part of a level that a preset or a replay decides. */
export function shapeOf({ width, height, mines, rules }: Preset | Header): Board & RuleChoices {
  const { flag_all, cascade, max_number } = rules;
  return { width, height, mines, flag_all, cascade, max_number };
}

export function presetName(level: Level, presets: Preset[]): string | null {
  const matches = (preset: Preset): boolean =>
    Object.entries(shapeOf(preset)).every(([key, value]) => level[key as keyof Level] === value);
  return presets.find(matches)?.name ?? null;
}
