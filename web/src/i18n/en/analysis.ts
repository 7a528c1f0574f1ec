import { formatNumber } from "../format";

export default {
  title: "Analysis",
  help: "Choose a tile and draw on the board, or paste or drop a position.",
  brush: "Tile to draw",
  covered: "Covered",
  flag: "Flag",
  width: "Width",
  height: "Height",
  mines: "Mines",
  text: "Text",
  open: "Open a file",
  save: "Save as a .mine file",
  undo: "Undo",
  clear: "Clear",
  proof: "Proof",
  findings: "Findings",
  textTitle: "Position as text",
  textHelp: "A .mine file, or rows of digits with “.” for a covered cell and “F” for a flag.",
  load: "Load",
  proven: (safe: number, mined: number) =>
    `Proven: ${formatNumber(safe)} safe, ${formatNumber(mined)} mined.`,
  chance: (place: string, risk: string) => `Chance of a mine at ${place}: ${risk}`,
  conflict: (n: number, mines: number): string => {
    const total = `with ${formatNumber(mines)} ${mines === 1 ? "mine" : "mines"} on the board`;
    if (n === 0) return "There are more mines than covered cells.";
    return `The ${n === 1 ? "number" : "numbers"} outlined in red cannot ${n === 1 ? "" : "all "}be met ${total}.`;
  },
};
