import { messages } from "../messages";

export const helpWords = messages("help", {
  goal: "Open every cell that has no mine. A number tells how many of the eight cells around it are mines. Flag the mines you have worked out, and open what must be safe.",
  tutorial: "Learn it in two minutes.",
  columns: ["Move", "Mouse", "Touch", "Keys"],
  moves: [
    ["Open", "Left click", "Tap", "Enter"],
    ["Flag", "Right click", "Long press", "F"],
    ["Chord", "Click a number, or both buttons", "Tap a number", "Enter"],
    ["Pan", "Drag, if the board does not fit", "Drag", "Shift + arrow"],
    ["Zoom", "Ctrl + wheel", "Pinch", "+ − 0"],
  ],
  notes: [
    ["Chording", "opens all the other neighbours of a number that has as many flags around it."],
    ["No guess", "deals boards that logic alone can clear, wherever you begin."],
    ["3BV", "is the fewest clicks that clear a board without flags. 3BV/s measures your speed."],
  ],
  keys: [
    ["← ↑ ↓ →", "Move the cursor"],
    ["F2 Space", "New game"],
    ["1 2 3", "Choose the level"],
    ["P", "Pause"],
    ["U", "Undo a loss"],
  ] as [keys: string, effect: string][],
});
