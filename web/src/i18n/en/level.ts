import { messages } from "../messages";

export const levelWords = messages("level", {
  title: "Choose a level",
  groups: { classic: "Standard", rules: "Other rules", huge: "Huge" },
  guessingTitle: "Guessing",
  guessingMeanings: {
    classic: "Now and then you have to guess, and a guess may hit a mine.",
    "no-guess": "The board is made so that you never have to guess.",
    forgiving:
      "No bad luck: when you have to guess, the guess is safe. So is a 50/50 that nothing could ever decide.",
    strict:
      "No good luck: guess while some cell is certain to be safe, and you lose. A guess that you have to make may still hit a mine.",
    fair: "No luck at all: a guess that you have to make is safe, and any other guess loses. Perfect play always wins.",
  },
  notNoGuess: "A board of this size or with these rules cannot be made free of guesses.",
  classicMeanwhile: "On this board, guessing is classic.",
  forgiven: (count: number) =>
    count === 1 ? "1 forced guess was forgiven." : `${count} forced guesses were forgiven.`,
  punished: "You guessed while a cell was certain to be safe, which always loses.",
  stallsMeaning: (count: number) =>
    `At least ${count === 1 ? "once" : `${count} times`} in the game, comparing two numbers gets you no further, and you must look wider.`,
  noCap: "No limit",
  gradeTitle: "No-guess difficulty",
  any: "Any",
  gradeMeanings: {
    any: "Logic alone clears the board, at whatever difficulty comes up.",
    basic: "One number at a time is always enough.",
    pair: "At some point you must compare two numbers.",
    chain: "At some point you need three or more numbers together.",
    count: "At some point you need the count of mines left.",
  },
  width: "Width",
  height: "Height",
  mines: "Mines",
  density: (percent: string) => `${percent} % mines`,
  cascade: "Cascade",
  cap: "Highest number",
  play: "Play",
});
