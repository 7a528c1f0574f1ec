import { messages } from "../messages";

export const settingsWords = messages("settings", {
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  skin: "Skin",
  skins: { modern: "Modern", classic: "Classic", contrast: "High contrast" },
  animation: "Animation",
  systemWantsStillness: "Your system asks for less motion.",
  vibration: "Vibration",
  language: "Language",
  automatic: "As the browser",
  fit: "Fit the board to the screen",
  cellSize: "Cell size",
  start: "First click",
  starts: { safe: "Never a mine", opening: "Always an opening", any: "May be a mine" },
  chord: "Also chord by",
  chords: { "left-click": "Clicking a number", "double-click": "Double click", none: "Nothing else" },
  nextGame: "A game under way keeps its own choice of these two.",
  questionMarks: "Question marks",
  longPress: "Long press",
  units: { pixels: "px", milliseconds: "ms" },
  player: "Name in replays",
});
