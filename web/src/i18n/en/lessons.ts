import { messages } from "../messages";

export const lessonWords = messages("lessons", {
  basic: {
    gist: "Flag what must be, open what is left.",
    text: "A number with just as many covered neighbours as it shows has a mine in each. A number that has all its mines makes its other neighbours safe. Find a mine with the first rule, then a safe cell with the second.",
  },
  "1-1": {
    gist: "From an edge, the third cell is safe.",
    text: "The first 1 touches only two covered cells, so its mine is in one of them. The next 1 touches both as well. That one mine is all it needs, so its third cell is safe.",
  },
  "1-2": {
    gist: "A mine past the 2, a safe cell past the 1.",
    text: "The 1 and the 2 share two cells, which can hold only one mine. So the 2 has its other mine in the cell past it. The shared cells then hold the mine of the 1, and the cell past the 1 is safe.",
  },
  "1-2-1": {
    gist: "The mines face the 1s.",
    text: "This is a 1-2 read from both sides. Along a straight wall, the two mines are always in front of the 1s. The cell in front of the 2 is safe, and so is the cell past each 1.",
  },
  "1-2-2-1": {
    gist: "The mines face the 2s.",
    text: "Here two 1-2s stand back to back. Each puts a mine in front of the other 2. That is all the 1s need, so the cells in front of them and past them are safe.",
  },
  reduction: {
    gist: "Take off known mines, and a pattern shows.",
    text: "What matters is how many mines a number still needs. Take one off for each flag that it touches: 2-3-2 beside a flag is 1-2-1 in disguise, and 2-2 may be 1-1.",
  },
  hole: {
    gist: "Three cells at once, behind a gap.",
    text: "One cell is open in a wall. The number in front of it has its mine to the left or right of the hole. If the number in the hole needs no more than that, all three cells behind it are safe.",
  },
  corner: {
    gist: "Five cells, shared with both neighbours.",
    text: "A number at a corner touches five covered cells, and shares two with its neighbour on each wall. In 1-3-1, each 1 allows one mine, so the third is on the tip, and the cell past each 1 is safe. If one neighbour supplies all the corner needs, the other three cells are safe.",
  },
  pair: {
    gist: "The one rule behind every pattern.",
    text: "Take two numbers that share cells, side by side or not, and subtract what they still need. If the larger has just that many cells of its own, those are all mines, and the smaller one’s own cells are all safe.",
  },
  chain: {
    gist: "Suppose, follow, and hit a contradiction.",
    text: "When no two numbers are enough, suppose that a cell is a mine, and follow what that forces from number to number. If one of them then cannot be met, the cell is safe.",
  },
  count: {
    gist: "The counter is one more clue.",
    text: "Near the end, add up the fewest mines that the numbers need, and compare with the mines left. If they use them all, every other cell is safe. It also works the other way: the mines that are left must all fit somewhere.",
  },
  "50-50": {
    gist: "Know one when you see it, and take it early.",
    text: "Two cells share one mine, and every cell that could still show a number touches both or neither. Then nothing will ever tell them apart. Guess at once: waiting cannot help, and the number that you uncover may.",
  },
  guess: {
    gist: "Not all guesses are equal.",
    text: "When nothing is certain, compare risks. Beside a number, the risk is roughly the mines it needs over the cells it has. Far from any number, it is the spare mines over the spare cells. Of equal risks, prefer a corner or a cell whose number will settle something.",
  },
  clicks: {
    gist: "One chord can do the work of five clicks.",
    text: "A number with all its flags opens its other neighbours in one go: a chord. A flag costs a click too, so place one only where a chord will open more than two cells, and chord on the number that opens the most.",
  },
});
