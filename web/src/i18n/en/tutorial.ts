import { messages } from "../messages";

export const tutorialWords = messages("tutorial", {
  beats: {
    start: [
      "Six mines are hidden here",
      "You win by opening every cell that has no mine. The marked cell is safe, so begin there.",
    ],
    numbers: [
      "A number counts the mines around it",
      "This 1 says that exactly one of the eight cells around it is a mine. A blank cell has none, so its neighbours opened by themselves.",
    ],
    flag: [
      "Only one place is left for it",
      "Seven of those eight cells are open, so the covered one is the mine. Put a flag on it, to remember.",
    ],
    safe: [
      "This 1 has its mine now",
      "It touches your flag, so it has no other mine. Its last covered neighbour is safe: open it.",
    ],
    chord: [
      "Open several cells at once",
      "The new 1 touches your flag too, so all four dashed cells are safe. One move on the number opens them all. That is called a chord.",
    ],
    finish: [
      "Now finish the board",
      "Look for a number with just enough covered cells, or with all its flags. You never have to guess here.",
    ],
    misplaced: ["That flag is on a safe cell", "Take it off in the same way that you put it on."],
    lost: ["That was a mine", "In a real game that is the end. Here you can take it back."],
    won: [
      "You cleared the board!",
      "That is all the rules. The rest is patterns, and the lessons show them one at a time.",
    ],
  },
  how: {
    mouse: { open: "Click the marked cell.", flag: "Right-click the marked cell." },
    mouseChord: {
      "left-click": "Click the lit number.",
      "double-click": "Double-click the lit number.",
      none: "Click the lit number with both buttons, or the middle one.",
    },
    touch: {
      open: "Tap the marked cell.",
      flag: "Press and hold the marked cell.",
      chord: "Tap the lit number.",
    },
    touchFlagging: {
      open: "Press and hold the marked cell.",
      flag: "Tap the marked cell.",
      chord: "Tap the lit number.",
    },
    keyboard: {
      open: "Go to the marked cell with the arrow keys, and press Enter.",
      flag: "Go to the marked cell, and press F.",
      chord: "Go to the lit number, and press Enter.",
    },
  },
  gotIt: "Got it",
  takeBack: "Take it back",
});
