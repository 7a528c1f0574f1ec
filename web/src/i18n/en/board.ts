import { formatNumber } from "../format";
import { messages } from "../messages";

export const boardWords = messages("board", {
  board: (columns: number, rows: number) =>
    `Board, ${formatNumber(columns)} columns by ${formatNumber(rows)} rows`,
  keys: "Arrow keys move, Enter opens or chords, F flags.",
  empty: "empty",
  /** From `Tile.covered` on. */
  tiles: ["covered", "flag", "question mark", "mine", "exploded mine", "wrong flag"],
  marks: {
    clue: "clue",
    "other-clue": "clue",
    focus: "marked",
    framed: "framed",
    safe: "safe",
    mine: "certain mine",
    guess: "best guess",
    "wrong-flag": "mistaken flag",
    conflict: "contradiction",
    start: "start here",
    forgiven: "forgiven guess",
    unproven: "unproven flag",
    doubt: "hard to read",
  },
  odds: (percent: string) => `${percent} % chance of a mine`,
  comma: ", ",
  opened: (cells: number) => (cells === 1 ? "1 cell opened" : `${formatNumber(cells)} cells opened`),
  minesLeft: (mines: number) => (mines === 1 ? "1 mine left" : `${formatNumber(mines)} mines left`),
  unchanged: "Nothing changed",
  place: (column: number, row: number) => `Column ${formatNumber(column)}, row ${formatNumber(row)}`,
  cleared: (percent: string) => `${percent} % cleared`,
  zoomIn: "Zoom in (+)",
  zoomOut: "Zoom out (−)",
  wholeBoard: "Whole board (0)",
  jump: "Nearest unfinished place (J)",
  minimap: "Minimap",
  nothingUnfinished: "No cell is left to open.",
});
