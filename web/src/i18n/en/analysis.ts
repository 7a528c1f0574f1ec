import { formatNumber } from "../format";
import { messages } from "../messages";

export const analysisWords = messages("analysis", {
  title: "Analysis",
  help: "Paste or open a screenshot of any Minesweeper, or draw a position. Nothing is uploaded.",
  brush: "Tile to draw",
  onlyLook: "Only look",
  covered: "Covered",
  flag: "Flag",
  width: "Width",
  height: "Height",
  mines: "Mines",
  unknown: "Unknown",
  cropped: "Part of a larger board",
  goesOn: "The board may go on at these sides. Switch off any that is its edge.",
  sides: { left: "Left", right: "Right", top: "Top", bottom: "Bottom" },
  text: "Text",
  open: "Open a screenshot",
  undo: "Undo",
  clear: "Clear",
  findings: "Findings",
  textTitle: "Position as text",
  textHelp: "A .mine file, or rows of digits with “.” for a covered cell and “F” for a flag.",
  load: "Load",

  share: "Share",
  copyLink: "Copy a link",
  longLink: "This link is long, and a chat may cut it short.",
  copyPicture: "Copy a picture of the answer",
  copyText: "Copy as text",
  save: "Save as a .mine file",
  copied: "Copied.",
  pictureSaved: "This browser does not allow copying a picture here, so it was saved as a file.",

  showPicture: "Show the screenshot",
  correct: "Correct the reading",
  tapToCorrect: "The corner labels show what was read. Tap a cell to correct it.",
  whatIsAt: (place: string, alike: number) =>
    `What is at ${place}?${alike > 0 ? ` ${formatNumber(alike)} more look like it.` : ""}`,
  onlyThisCell: "Only this cell",
  doubts: (n: number): string =>
    n === 1
      ? "The cell framed in orange was hard to read, so nothing is proven from it. Say what it is to learn more."
      : `The ${formatNumber(n)} cells framed in orange were hard to read, so nothing is proven from them. Say what they are to learn more.`,

  lost: "This game is lost: the picture shows its mines. They count as covered cells.",
  safeCells: (n: number): string => (n === 1 ? "One cell is safe" : `${formatNumber(n)} cells are safe`),
  easiest: (place: string, n: number): string =>
    n === 1 ? `It is ticked, at ${place}.` : `They are ticked. The easiest to see is at ${place}.`,
  noSafeMove: "No safe move",
  noSafeMoveHere: "No safe move in this part",
  noSafeMoveRead: "No safe move among the cells that could be read",
  bestGuess: (place: string, risk: string) => `The best guess is the “?” at ${place}. Its risk is ${risk}.`,
  estimatedGuess: (place: string, risk: string) =>
    `The best guess is the “?” at ${place}. Its risk is about ${risk}.`,
  rightFlags: (n: number): string =>
    n === 1 ? "The flag is provably right." : `All ${formatNumber(n)} flags are provably right.`,
  unprovenFlags: (n: number): string =>
    n === 1
      ? "The circled flag is not proven, so the answer does not rely on it."
      : `The ${formatNumber(n)} circled flags are not proven, so the answer does not rely on them.`,
  counts: {
    unknown: "The count of mines is not known. What is proven holds for any count; enter it for exact odds.",
    cut: "What is proven holds whatever lies beyond the dashed sides.",
  },
  exactOdds: "Exact odds, in %",
  estimatedOdds: "Estimated odds, in %",
  proven: (safe: number, mined: number) =>
    `Proven: ${formatNumber(safe)} safe, ${formatNumber(mined)} mined.`,
  chance: (place: string, risk: string) => `Chance of a mine at ${place}: ${risk}`,
  conflict: (n: number, mines: number | null): string => {
    if (n === 0) return "There are more mines than covered cells.";
    const total =
      mines === null ? "" : ` with ${formatNumber(mines)} ${mines === 1 ? "mine" : "mines"} on the board`;
    return `The ${n === 1 ? "number" : "numbers"} outlined in red cannot ${n === 1 ? "" : "all "}be met${total}.`;
  },
});
