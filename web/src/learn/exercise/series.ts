import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../engine/types";

export interface Series {
  /** The previous one stays until the next is there, so that the board never blinks. */
  puzzle?: Puzzle;
  /** Of `puzzle`, from 0. */
  index: number;
  error?: unknown;
  next(): void;
}

/** Puzzles one after another. Each is made while the player thinks about the one before. */
export function useSeries(make: (index: number) => Promise<Puzzle>): Series {
  const [shown, setShown] = useState<Omit<Series, "next">>({ index: -1 });
  const latest = useRef(make);
  latest.current = make;
  const coming = useRef<Promise<Puzzle>>(null);
  const next = (): void => {
    const index = shown.index + 1;
    const making = coming.current ?? latest.current(index);
    coming.current = making;
    const settle = (outcome: { puzzle?: Puzzle; error?: unknown }): void => {
      if (coming.current !== making) return;
      setShown({ ...shown, error: undefined, ...outcome, index });
      coming.current = latest.current(index + 1);
      // Its failure is told when its turn comes.
      coming.current.catch(() => {});
    };
    making.then(
      (puzzle) => settle({ puzzle }),
      (error: unknown) => settle({ error }),
    );
  };
  useLayoutEffect(next, []);
  return { ...shown, next };
}
