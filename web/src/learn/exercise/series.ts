import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../engine/types";
import type { Place } from "../place";
import { type Attempt, begin } from "./attempt";

export interface InSeries {
  /** The previous one stays until the next is there, so that the board never blinks. */
  attempt: Attempt | null;
  /** Of `attempt`, from 0. */
  index: number;
}

export const seriesStart: InSeries = { attempt: null, index: -1 };

/** Puzzles one after another, from where `place` stands. Each is made while the player thinks about the one before. */
export function useSeries(
  place: Pick<Place<InSeries>, "peek" | "update">,
  make: (index: number) => Promise<Puzzle>,
): { error: unknown; next(): void } {
  const [error, setError] = useState<unknown>();
  const latest = useRef(make);
  latest.current = make;
  const coming = useRef<Promise<Puzzle>>(null);
  const prepare = (): Promise<Puzzle> => {
    coming.current = latest.current(place.peek().index + 1);
    // Its failure is told when its turn comes.
    coming.current.catch(() => {});
    return coming.current;
  };
  const next = (): void => {
    const making = coming.current ?? prepare();
    const settle = (attempt: Attempt | null, failure?: unknown): void => {
      if (coming.current !== making) return;
      place.update({ attempt, index: place.peek().index + 1 });
      setError(failure);
      void prepare();
    };
    making.then(
      (puzzle) => settle(begin(puzzle)),
      (failure: unknown) => settle(null, failure),
    );
  };
  useLayoutEffect(() => {
    const { attempt, index } = place.peek();
    if (attempt) {
      void prepare();
    } else {
      // A puzzle that could not be made is tried again.
      place.update({ index: Math.max(index - 1, -1) });
      next();
    }
    return () => {
      coming.current = null;
    };
  }, []);
  return { error, next };
}
