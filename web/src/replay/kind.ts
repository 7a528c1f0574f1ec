// Kinds of game, as the engine spells them. `loadPlay` must have resolved.

import { EngineError } from "../engine/module";
import { loadedPlay } from "../engine/play";
import type { GameSpec, GameSpecInput, Header } from "../engine/types";

/** A replay from elsewhere may say that it is no-guess by its `mode` alone. */
export function specIn({ width, height, mines, rules, origin }: Header, mode: string): GameSpec {
  const { seed: _, first: __, ...dealing } = { ...origin };
  return { width, height, mines, rules, ...dealing, no_guess: origin?.no_guess || mode === "no-guess" };
}

/** Unlike the engine's `kindOf`, it also takes what only another program could deal. */
export const keyOf = (spec: GameSpecInput): string => loadedPlay().writeLink({ spec });

/** Other programs' modes, such as density, are beyond a `GameSpec`. */
export const isForeignMode = (mode: string): boolean => mode !== "classic" && mode !== "no-guess";

/** Games are compared only with those of the same kind. */
export function kindOf(spec: GameSpec, mode: string): string {
  return isForeignMode(mode) ? `${keyOf(spec)}&${new URLSearchParams({ mode })}` : keyOf(spec);
}

export function presetOf(spec: GameSpecInput): string | null {
  try {
    return loadedPlay().kindOf(spec).preset ?? null;
  } catch (error) {
    if (error instanceof EngineError) return null;
    throw error;
  }
}
