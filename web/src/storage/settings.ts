import type { Action, ChordStyle, Start } from "../engine/types";
import { between, oneOf, Preferences } from "./preferences";

export const languages = ["en", "zh-Hans", "zh-Hant"] as const;
export const themeChoices = ["system", "light", "dark", "classic"] as const;
export const chordStyles = ["left-click", "double-click", "none"] as const satisfies ChordStyle[];
export const starts = ["safe", "opening", "any"] as const satisfies Start[];
export const longPressRange = [100, 500] as const;
export const cellSizeRange = [16, 64] as const;

export type Language = (typeof languages)[number];

export interface Settings {
  language: Language | "auto";
  theme: (typeof themeChoices)[number];
  start: Start;
  chord: ChordStyle;
  questionMarks: boolean;
  tapAction: Action;
  longPressMs: number;
  /** In CSS pixels; null fits the board to the screen. */
  cellSize: number | null;
  /** Written into replays. */
  player: string;
}

export const settings = new Preferences<Settings>(
  "settings",
  {
    language: "auto",
    theme: "system",
    start: "safe",
    chord: "left-click",
    questionMarks: false,
    tapAction: "dig",
    longPressMs: 250,
    cellSize: null,
    player: "",
  },
  {
    language: oneOf(languages),
    theme: oneOf(themeChoices),
    start: oneOf(starts),
    chord: oneOf(chordStyles),
    tapAction: oneOf(["dig", "flag"]),
    longPressMs: between(...longPressRange),
    cellSize: between(...cellSizeRange),
  },
);
