import { messages } from "../messages";

const places = ["second", "third", "fourth", "fifth"];

export const progressWords = messages("progress", {
  firstWin: "Your first win at this level!",
  newBest: "A new personal best!",
  flaglessBest: "Your best time without flags!",
  /** From 2 to 5. */
  nthBest: (place: number) => `Your ${places[place - 2]} best time`,
  inARow: (wins: string) => `${wins} wins in a row`,
  faster: (time: string) => `${time} faster than before`,
  slower: (time: string) => `${time} off your best`,
  equal: "Level with your best",
  cleared: (share: string) => `${share} cleared`,
  standing: "Your record",
  latest: "Your latest games",
  best: "Best",
  streak: "Streak",
  recentWins: "Recent wins",
  efficiency: "Efficiency",
  atThisPace: "At this pace",
  showIt: "Show it",
  why: "Explain",
  review: "Review",
  undo: "Undo",
  won: "Cleared!",
  lost: "You hit a mine",
  aids: { hint: "Assisted", undo: "Assisted", pause: "Paused", retry: "Known board" },
  notForRecords: "This game does not count for records.",
});
