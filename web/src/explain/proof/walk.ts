// A proof as a walk from sentence to sentence, and what is lit on the board at each.

import type { Decorations, MarkKind } from "../../board/types";
import type { Cell, ProofLine, ProofStep, Reason } from "../../engine/types";

export type Mark = NonNullable<Decorations["marks"]>[number];

export const marked = (kind: MarkKind, cells: readonly Cell[]): Mark[] =>
  cells.map((cell) => ({ kind, cell }));

/** One sentence of a proof, and the step that it belongs to. */
export interface Stop {
  step: ProofStep;
  line: ProofLine;
}

export const stopsOf = (steps: ProofStep[]): Stop[] =>
  steps.flatMap((step) => step.lines.map((line) => ({ step, line })));

/** These sentences set one number against another. */
const pairReasons: Reason[] = ["subset", "overlap", "overlap-rest", "clash"];
/** The cells that these sentences point at are mines, and already marked as such. */
const mineCounts: Reason[] = ["full", "too-many"];

/** The earlier lines of the step whose findings have not ended with a supposition. */
export function linesInForce({ step, line }: Stop): ProofLine[] {
  const earlier = step.lines.slice(0, step.lines.indexOf(line));
  return earlier.filter(({ depth }, index) =>
    [...earlier.slice(index), line].every((later) => later.depth >= depth),
  );
}

function findingsOf({ safe, mined, depth }: ProofLine): Mark[] {
  return [...marked("safe", safe), ...marked("mine", mined)].map((mark) => ({
    ...mark,
    supposed: depth > 0,
  }));
}

/** What the sentence speaks of and finds, and, smaller, all that was known or supposed before it. */
export function marksAt(stops: Stop[], index: number): Mark[] {
  const stop = stops[index] as Stop;
  const { line, step } = stop;
  const earlierSteps = stops.slice(0, index).filter((other) => other.step !== step);
  const known = [...step.given, ...earlierSteps.flatMap((other) => other.step.mined)];
  const counted = new Set(mineCounts.includes(line.reason) ? line.cells.map(String) : []);
  const before = [...marked("mine", known), ...linesInForce(stop).flatMap(findingsOf)];
  const verdicts = [
    ...before.map((mark) => ({ ...mark, small: !counted.has(String(mark.cell)) })),
    ...findingsOf(line),
  ];
  const onePerCell = new Map(verdicts.map((mark) => [String(mark.cell), mark]));
  const clues = line.clues.map(
    ({ cell }, place): Mark => ({
      cell,
      kind: place === 1 && pairReasons.includes(line.reason) ? "other-clue" : "clue",
    }),
  );
  return [...clues, ...marked("focus", counted.size > 0 ? [] : line.cells), ...onePerCell.values()];
}

/** The cells that must be in view to follow the sentence: its findings first. */
export function subjectOf({ line }: Stop): Cell[] {
  return [...line.safe, ...line.mined, ...line.clues.map(({ cell }) => cell), ...line.cells];
}
