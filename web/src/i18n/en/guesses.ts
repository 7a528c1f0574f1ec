import { messages } from "../messages";

export const guessWords = messages("guesses", {
  grades: { best: "Best guess", good: "Good guess", inaccurate: "Inaccurate guess", mistake: "Mistake" },
  gradeMeanings: {
    best: "No other move was clearly better.",
    good: "It cost less than 2 points of the chance to win.",
    inaccurate: "It cost from 2 to 5 points of the chance to win.",
    mistake: "It cost 5 points or more of the chance to win.",
  },
  withCost: (move: string, points: string) => `${move}, cost ${points} points`,
  chance: "Chance to win, in %",
  chanceSummary: (first: string, last: string) => `The chance to win goes from ${first} to ${last}`,
  grading: "Grading the guesses…",
  notGraded: "The chance to win cannot be worked out for this game, so its guesses are not graded.",
  gaveAway: (points: string) =>
    `Guesses and blunders gave away ${points} points of the chance to win; the rest was luck.`,
  gaveNothing: "No guess was clearly worse than the best.",
  goodLuck: (points: string) => `Luck added ${points} points.`,
  badLuck: (points: string) => `Bad luck took ${points} points.`,
  youGaveAway: (points: string) =>
    `Your guesses gave away ${points} points of your chance to win; the rest was luck.`,
  fatal: {
    best: "Bad luck: no guess was clearly better.",
    good: "Bad luck: that was a good guess.",
    inaccurate: "That guess was inaccurate.",
    mistake: "That guess was a mistake.",
  },
  weighing: "This move against the best",
  played: "Framed move",
  best: "Best, marked “?”",
  safeMove: "A safe move",
  risk: "Risk",
  wins: "Wins",
  exact: "These are the exact chances, with perfect play.",
  estimated: (low: string, high: string) =>
    `These are estimates of the chances when Sapper plays on. The cost is between ${low} and ${high} points.`,
});
