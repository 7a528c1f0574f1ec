import type { ProofLine } from "../../engine/types";
import type { Facts } from "../../i18n/proof-facts";
import { linesInForce, type Stop } from "./walk";

const noClue = { number: 0, need: 0 };

function termsBefore(line: ProofLine, lines: ProofLine[]): number[] {
  const earlier = lines.slice(0, lines.indexOf(line));
  const start = earlier.findLastIndex(({ reason }) => reason !== "at-least" && reason !== "at-most") + 1;
  return earlier.slice(start).map(({ mines }) => mines);
}

export function factsOf(stop: Stop): Facts {
  const { line, step } = stop;
  const [a = noClue, b = noClue] = line.clues;
  return {
    a,
    b,
    clues: line.clues.length,
    cells: line.cells.length,
    safe: line.safe.length,
    mined: line.mined.length,
    mines: line.mines,
    left: line.left,
    known: step.given.length + linesInForce(stop).flatMap(({ mined }) => mined).length,
    terms: termsBefore(line, step.lines),
    supposed: line.depth > 0,
    counted: step.grade === "count",
  };
}
