import { messages } from "../messages";

export const playWords = messages("tutor", {
  tools: "Help with this game",
  hint: "Hint",
  autoplay: "Autoplay",
  assisted: "A game played with help stays out of the records.",
  oddsWillAssist: "Odds are on, so this game will stay out of the records.",
  flagTheRest: "Every covered cell is a mine. Flag them all to win.",
  guessIsSafe: "So your guess is safe under this game’s rule, on any cell that need not be a mine.",
  noneAnywhere: "No safe move was found anywhere",
  cascade: "Hints, odds and autoplay are off: the usual odds do not hold under Cascade rules.",
  stillSafe: "The ticked cells are still safe.",
  firstClick: {
    marked: "Start on the marked cell: it is safe.",
    anywhere: "Start anywhere: the first click is safe.",
    unprotected: "Nothing is known before the first click, and on this board it can hit a mine.",
  },
  lostAtOnce: "The first click hit a mine, before there was anything to go by.",
  missed: {
    safe: "There was a safe move",
    guess: "No cell was certain to be safe",
    proof: "Why the ticked cells were safe",
    atOnce: "An unlucky first click",
    certainMine: "That cell had to be a mine",
    forced: (risk: string) => `A forced guess, ${risk} risk`,
    nearby: "There was no safe move nearby",
    risk: (risk: string) => `The best guess is marked “?”, and its risk was ${risk}.`,
  },
  analyse: "Open in analysis",
  run: "Run",
  stop: "Stop",
  step: "Step",
  speed: "Speed",
  speeds: { slow: "Slow", medium: "Medium", fast: "Fast", instant: "Instant" },
  mayGuess: "Guess when stuck",
  asksFirst: "It asks before it guesses.",
  stuckEstimated: (risk: string) =>
    `No safe move was found. Step takes the guess marked “?”, at an estimated risk of ${risk}.`,
  nothingToDo: "There is nothing left to play.",
  guessed: (risk: string) => `The last guess had a risk of ${risk}.`,
  stuck: (risk: string) =>
    `No cell is certain to be safe. Step takes the guess marked “?”, at a risk of ${risk}.`,
});
