import { formatNumber } from "../format";
import { messages } from "../messages";

export const dailyWords = messages("daily", {
  title: "Daily board",
  rules:
    "The same board for everyone, and harder as the week goes on. It needs no guess, and your first try counts.",
  level: (level: number) => `Difficulty ${level} of 7`,
  play: "Play today’s board",
  resume: "Go on with today’s board",
  resumeOf: (day: string) => `Go on with ${day}`,
  makeUp: (day: string) => `You missed ${day}. Win it to carry your streak on.`,
  currentStreak: "Streak",
  bestStreak: "Best streak",
  boardsWon: "Won",
  earlier: "Previous month",
  later: "Next month",
  inProgress: "In progress",
  notPlayed: "Not played",
  startAtMark: "Start at the marked cell. ",
  firstTry: "Your first try counts.",
  noGuess: "There is always a safe move.",
  practice: "This is practice: your first try stands.",
  endedElsewhere: "Your first try ended in another tab. ",
  practise: "Play it again, for practice",
  wonIn: (time: string) => `Cleared in ${time}`,
  lostAt: (percent: string) => `Hit a mine with ${percent}% cleared`,
  withPause: ", with a pause",
  inARow: (days: number) => `${formatNumber(days)} days in a row.`,
  everyMidnight: "A new board comes every midnight.",
  inStreak: (days: number): string =>
    `With this day, your streak is ${formatNumber(days)} ${days === 1 ? "day" : "days"}.`,
  outsideStreak: "This day is now won in your calendar. It does not change your present streak.",
  thereWasAWay: "The review shows the safe move.",
  share: "Copy result",
  shareTitle: (date: string) => `Sapper daily ${date}`,
  notYet: "That day’s board is not out yet.",
  badDate: "The date in this link is not a day of the calendar.",
});
