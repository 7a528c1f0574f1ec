// Until the leaderboard has moved to `table.kind` and `lastChoice`.

import type { GameSpec, Start } from "../engine/types";
import { presetOf } from "../replay/kind";
import { lastChoice } from "./wish";

export const chosenLevel = lastChoice;
export const specOf = (spec: GameSpec, _start: Start): GameSpec => spec;
export const presetName = ({ wish: { width, height, mines, rules } }: { wish: GameSpec }): string | null =>
  presetOf({ width, height, mines, rules: { ...rules, guesses: undefined } });
