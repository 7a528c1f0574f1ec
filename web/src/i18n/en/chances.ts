import { formatNumber } from "../format";
import { messages } from "../messages";

export const chanceWords = messages("chances", {
  exactWin: (chance: string) => `With perfect play, ${chance} of games are won from here.`,
  likelyWin: (chance: string, margin: string) =>
    `Sapper would win about ${chance} of games from here, ±${margin}.`,
  guesses: "The best guesses",
  cell: "Cell",
  risk: "Risk",
  win: "Wins",
  whyBest: "Why the “?”: ",
  asGood: "The framed cell is as good as any.",
  cost: (chance: string, points: string) =>
    `The framed cell wins ${chance} of games, ${points} points less than the best.`,
  worse: "The framed cell looks worse than the best.",
  /** `progress` is how often the cell, if it is safe, leads to a safe move. */
  reasons: {
    safe: (): string => "It is proven safe.",
    mine: (): string => "It is proven to be a mine.",
    "fifty-fifty": (): string => "Nothing can ever decide this 50/50, so it must be taken anyway.",
    "safe-or-fifty-fifty": (): string => "It is either safe or part of a 50/50 that must be taken anyway.",
    "one-number": (): string => "It can show only one number, so it teaches nothing.",
    safest: (progress: string) => `No cell is safer, and it leads to a safe move ${progress} of the time.`,
    "more-progress": (progress: string) =>
      `It is riskier than the safest cell, but leads to a safe move more often: ${progress} of the time.`,
    "better-later": (): string => "It is riskier than the safest cell, but what follows is won more often.",
    needless: (): string => "It is a risk, while another cell is proven safe.",
    "as-good": (): string => "It is not clearly worse than the best guess.",
    riskier: (): string => "It is riskier than the best guess.",
    "less-progress": (progress: string) =>
      `It is no riskier than the best guess, but leads to a safe move only ${progress} of the time.`,
    "worse-later": (): string => "It is no riskier than the best guess, but what follows is won less often.",
  },
  minedIn: (mined: number, layouts: number, whole: boolean) =>
    `It is a mine in ${formatNumber(mined)} of the ${formatNumber(layouts)} layouts${whole ? "" : " of its part"}.`,
  interior: (cells: number, mines: string) =>
    `It touches no number. The ${formatNumber(cells)} cells like it hold ${mines} mines on average.`,
  showLayouts: "Show the layouts",
  layout: (index: number, count: number, chance: string) => `Layout ${index} of ${count}, ${chance} likely`,
  previousLayout: "Previous layout",
  nextLayout: "Next layout",
});
