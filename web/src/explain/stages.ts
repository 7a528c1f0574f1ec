// A hint is shown a stage at a time: whether there is a safe cell, where to look, and then each sentence of why.

import type { Advice, Cell } from "../engine/types";
import { type Mark, marked, marksAt, stopsOf, subjectOf } from "./proof/walk";

export const stages = { whether: 0, where: 1, why: 2 } as const;

export function lastStage(hint: Advice): number {
  return hint.status === "safe" ? stages.why + stopsOf(hint.steps).length - 1 : stages.whether;
}

export const safeCells = (hint: Advice): Cell[] => hint.steps.at(-1)?.safe ?? [];

/** A wrong flag gives a safe cell away, so it is not marked until the player asks where. */
export function marksOf(hint: Advice, stage: number): Mark[] {
  if (hint.status !== "safe") {
    return [
      ...marked("conflict", hint.conflict ?? []),
      ...marked("guess", hint.guess ? [hint.guess.cell] : []),
      ...marked("wrong-flag", hint.wrong_flags),
    ];
  }
  if (stage === stages.whether) return [];
  const lit =
    stage === stages.where ? marked("clue", cluesOf(hint)) : marksAt(stopsOf(hint.steps), stage - stages.why);
  return [...marked("wrong-flag", hint.wrong_flags), ...lit];
}

/** With the answer shown throughout. "Suppose this were a mine" then frames a safe cell, and leaves its tick. */
export function spoiledMarksOf(hint: Advice, stage: number): Mark[] {
  const answer = safeCells(hint);
  const ticked = new Set(answer.map(String));
  const marks = marksOf(hint, stage).flatMap((mark): Mark[] => {
    if (!ticked.has(String(mark.cell)) || (mark.kind !== "mine" && mark.kind !== "safe")) return [mark];
    return mark.kind === "mine" ? marked("focus", [mark.cell]) : [];
  });
  return [...marked("safe", answer), ...marks];
}

export const cluesOf = (hint: Advice): Cell[] => hint.steps.flatMap((step) => step.clues);

/** The cells to bring into view at this stage, the most wanted first. */
export function focusOf(hint: Advice, stage: number): Cell[] {
  const stop = stopsOf(hint.steps)[stage - stages.why];
  const lit = marksOf({ ...hint, wrong_flags: [] }, stage).map(({ cell }) => cell);
  const wrongFlags = lit.length > 0 ? hint.wrong_flags : [];
  return [...(stop ? subjectOf(stop) : []), ...lit, ...wrongFlags];
}
