// The chance to win, which sharpens while one watches.

import { useLayoutEffect, useState } from "preact/hooks";
import { Study, study } from "../engine/study";
import type { Advice, Cell, Evaluation, Position } from "../engine/types";

/** Each has a worker of its own, so that a deep search holds up neither the other nor a hint. */
const searches = {
  position: { worker: new Study(), deepest: 4 },
  cell: { worker: new Study(), deepest: 2 },
};

/** With a cell, that one is weighed too. Undefined at first, and wherever nothing can be said. */
export function useEvaluation(position: Position | undefined, cell?: Cell): Evaluation | undefined {
  const [latest, setLatest] = useState<{ position: Position; cell?: Cell; evaluation: Evaluation }>();
  useLayoutEffect(() => {
    if (!position) return;
    const asking = new AbortController();
    const { worker, deepest } = searches[cell ? "cell" : "position"];
    const deepen = async (depth: number): Promise<void> => {
      // The odds beside it take a first click as unprotected too.
      const request = { position, depth, cells: cell ? [cell] : [], start: "any" as const };
      // The common worker is awake already.
      const evaluation = await (depth === 0 ? study : worker).call("evaluate", request, {
        signal: asking.signal,
      });
      setLatest({ position, cell, evaluation });
      // Where a move is safe, the figure is only an aside.
      if (!evaluation.final && depth < (evaluation.status === "guess" ? deepest : 1)) await deepen(depth + 1);
    };
    // The answer stands without this, and the last figure stays true.
    deepen(0).catch(() => {});
    return () => asking.abort();
  }, [position, cell]);
  const current = latest && latest.position === position && latest.cell === cell;
  return current && latest.evaluation.win !== null ? latest.evaluation : undefined;
}

/** The same hint, with the guess that the search now likes best. */
export function withBestGuess(hint: Advice, evaluation: Evaluation | undefined): Advice {
  const [best] = evaluation?.status === "guess" ? evaluation.moves : [];
  return best && hint.guess ? { ...hint, guess: { cell: best.cell, probability: best.risk } } : hint;
}
