import { formatNumber } from "../format";
import { messages } from "../messages";

const counted = (n: number, one: string, many = `${one}s`): string =>
  `${formatNumber(n)} ${n === 1 ? one : many}`;

export const words = messages("learn", {
  learn: "Learn",
  back: "Back",
  next: "Next",
  finish: "Finish",
  start: "Start",
  hint: "Hint",
  showAnswer: "Show answer",
  copied: "Copied.",
  playAGame: "Play a game",
  progress: (done: number, of: number) => `${done} of ${of} done`,

  neverPlayed: "New to Minesweeper?",
  tutorial: "Your first game",
  tutorialPitch: "Learn the rules in two minutes, on a real board.",
  tutorialLink: "Play the tutorial",
  upNext: "Next lesson",
  lessons: "Lessons",
  chapters: { patterns: "Patterns", reasoning: "Deeper reasoning", winning: "Playing to win" },
  lessonPassed: "Lesson complete",
  nextLesson: (name: string) => `Next: ${name}`,
  lessonRule: "Only a right first answer with no hint counts, and a miss takes one back.",
  toPuzzles: "On to the puzzles",
  moreExamples: "More examples",
  daily: "Daily board",
  dailyPitch: "One board for everyone",
  dailyStreak: (days: number) => `${counted(days, "day")} in a row`,

  questions: {
    safe: "Open a cell that must be safe",
    mine: "Find a cell that must be a mine",
    "coin-flip": "Pick a cell of the hopeless 50/50",
    safest: "Nothing is certain. Pick the safest cell",
    best: "Nothing is certain. Pick the guess that wins most often",
    chord: "Pick the number whose chord opens the most",
  },
  minesLeft: (mines: number, flagged: boolean) =>
    `${counted(mines, "mine")} left.${flagged ? " The flags are right." : ""}`,
  right: {
    best: "The best guess!",
    safe: "Safe!",
    mine: "That is a mine!",
    "coin-flip": "That is the one!",
    safest: "A good guess!",
    chord: "The best chord!",
  },
  wrong: "Not that one. Try again",
  shown: "The answer",
  walkThrough: "Choose a sentence to see it on the board.",
  isMine: "That cell must be a mine.",
  isSafe: "That cell must be safe.",
  couldBeMine: (risk: string) =>
    `That would be a guess, with a risk of ${risk}. The board shows one way for it to be a mine.`,
  couldBeSafe: (risk: string) => `That cell could be safe: its chance of a mine is ${risk}.`,
  isCoinFlip: "One of these two is a mine, and no number will ever say which.",
  notCoinFlip: (risk: string) => `That cell’s risk is ${risk}. Look for two cells that share one mine.`,
  isSafest: (risk: string) => `Its risk is ${risk}, about as low as any.`,
  notSafest: (risk: string) => `Its risk is ${risk}. There is a safer cell.`,
  winsWith: (win: string, risk: string) => `Its risk is ${risk}, and it wins ${win} of games.`,
  anotherWins: (win: string) => `Another cell wins ${win}.`,
  amongRinged: (cells: number) => `Choose one of the ${cells} ringed cells.`,
  asking: "What to find",
  asks: { safe: "A safe cell", best: "The best guess" },
  bestUnrated: "Every chance here is exact, with perfect play. These puzzles are not rated.",
  bestChord: (cells: number) => `It opens ${counted(cells, "cell")} with one click.`,
  lesserChord: (cells: number): string =>
    cells === 0
      ? "A chord there opens nothing."
      : `It opens ${counted(cells, "cell")}. Another number opens more.`,

  puzzles: "Puzzles",
  puzzlesPitch: "Find the safe cell",
  rating: "Your rating",
  yourRating: (rating: number) => `Rating ${rating}`,
  difficulty: "Difficulty",
  myLevel: "At my level",
  difficulties: ["1 · Easy", "2 · Patterns", "3 · Tricky", "4 · Hard", "5 · Fiendish"],
  aboutPuzzle: (difficulty: string, rating: number) => `Difficulty ${difficulty}, rated ${rating}.`,
  unrated: " Only a first answer with no hint changes your rating.",
  copyPuzzle: "Copy a link to this puzzle",
  pencilByMouse: "Right-click or F pencils in a mine.",
  pencilByTouch: "Hold a cell to pencil in a mine.",

  rush: "Rush",
  rushPitch: "Three minutes, three lives",
  rushTitle: "How many can you solve?",
  rushRules: "You have three minutes, and the puzzles get harder. The third mistake ends it.",
  timeLeft: "Time left",
  endRush: "End the rush",
  again: "Go again",
  score: (solved: number) => `${formatNumber(solved)} solved`,
  mistakes: (made: number, allowed: number) => `${made} of ${allowed} mistakes`,
  newBest: "Your best yet!",
  bestScore: (score: number) => `Your best: ${formatNumber(score)}`,
  lookAgain: "Choose a puzzle to take your time over it.",
  rushPuzzle: (number: number, solved: boolean) => `Puzzle ${number}: ${solved ? "solved" : "missed"}`,
  toResults: "Results",

  drills: "My mistakes",
  drillsPitch: "Drills from your own games",
  drillRules:
    "Every blunder, needless or costly guess and long think in your games becomes a puzzle. It comes back, turned and mirrored, until you get it quickly.",
  drillsDue: (drills: number) => `${counted(drills, "drill")} to do`,
  noDrills: "No mistakes yet",
  caughtUp: "All done for now",
  nextDrill: (when: string) => `The next one comes back ${when}.`,
  drillsLearnt: (learnt: number, of: number) =>
    `${formatNumber(learnt)} of ${formatNumber(of)} learnt for good`,
  searching: (games: number) => `Looking through ${counted(games, "game")}…`,
  origins: {
    blunder: (day: string) => `On ${day} you opened a mine here that could be known.`,
    "needless-guess": (day: string) => `On ${day} you guessed while this was on the board.`,
    "costly-guess": (day: string) => `On ${day} you had to guess here, and there was a better cell.`,
    hesitation: (day: string) => `On ${day} this held you up.`,
  },
  tooEasy: "True, but that one is easier than the one you missed. Keep looking.",
  missedCell: {
    best: "The framed cell is the guess that you made. ",
    mine: "The framed cell is the mine that you opened. ",
    safe: "The framed cell is the one that you overlooked. ",
  },
  pace: {
    quick: "Quick! Four like that, and it is learnt. ",
    slow: "Right, but not quick yet, so it will come back. ",
    missed: "This one comes back in ten minutes. ",
  },
  watchGame: "Watch that game",
  costs: "What costs you the most",
  costsMethod:
    "The time lost: each long think, each lost game, and the share of a game that a guess put at risk.",
  costCounts: ({
    losses,
    guesses,
    costly,
    waits,
  }: Record<"losses" | "guesses" | "costly" | "waits", number>) =>
    [
      losses && counted(losses, "lost game"),
      guesses && counted(guesses, "lucky guess", "lucky guesses"),
      costly && counted(costly, "costly guess", "costly guesses"),
      waits && counted(waits, "long think"),
    ]
      .filter(Boolean)
      .join(", "),
});
