import type { Advice, Cell } from "../../engine/types";
import { formatNumber } from "../format";
import { messages } from "../messages";

export type Verdicts = Record<Advice["status"], [headline: string, detail: string]>;

const verdicts: Verdicts = {
  safe: ["There is a safe move", ""],
  guess: ["No cell is certain to be safe", "This position needs a guess. "],
  unknown: ["Not known", "The frontier is too wide to work out in time. There may still be a safe move. "],
  finished: ["Nothing is left to open", "Every covered cell is a mine."],
  impossible: ["This position is impossible", "No layout of mines agrees with it."],
};

export const words = messages("explain", {
  verdicts,
  nearby: {
    ...verdicts,
    guess: ["No safe move near the view", "There may be one elsewhere on the board. "],
    finished: ["Nothing to open near the view", "Move to an unfinished part of the board."],
  } as Verdicts,
  grades: {
    basic: "One number at a time is enough.",
    pair: "It takes two numbers that share cells.",
    chain: "It takes three or more numbers together.",
    count: "It takes the count of mines left, as well as the numbers.",
  },
  countAlone: "The count of mines left decides it.",
  bestGuess: (risk: string) => `The best one is marked “?”, and its risk is ${risk}.`,
  estimatedGuess: (risk: string) => `The best guess here is marked “?”, with an estimated risk of ${risk}.`,
  lookAt: (n: number): string =>
    ["Count the mines that are certain, and compare with the total.", "Look at the lit number."][n] ??
    "Look at the lit numbers.",
  wrongFlags: (n: number): string => (n === 1 ? "One flag is wrong." : `${formatNumber(n)} flags are wrong.`),
  wrongFlagsShown: (n: number): string =>
    n === 1 ? "The crossed-out flag is on a safe cell." : "The crossed-out flags are on safe cells.",
  flagsUsed: "The flags used here are provably right.",
  pattern: (name: string, reduced: boolean) =>
    `${name.length > 3 ? "Part of a " : ""}${name} pattern${reduced ? ", once known mines are taken off" : ""}`,
  place: ([col, row]: Cell) => `row ${row + 1}, column ${col + 1}`,
  beyondCut: "Some of these cells lie just beyond the cut.",
  proof: "Proof",
  showWhere: "Show where",
  showWhy: "Show why",
  next: "Next",
  back: "Back",
  skip: "Skip to the answer",
  thinking: "Thinking…",
  odds: "Odds",
  oddsNotes: {
    working: "Working out the odds…",
    exact: "Each figure is the exact chance of a mine, in percent.",
    estimated: "Odds are estimates from the numbers near the view. 0 and 100 are proven.",
    partial: "Too wide to count in time: the odds of cells without a figure are not known.",
    capped: "Under a highest number the usual odds do not hold, so only proven cells have a figure.",
    impossible: "There are no odds, as the position is impossible.",
  },
});
