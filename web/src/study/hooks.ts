import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardView, Decorations } from "../board/types";
import type { Game } from "../engine/game";
import { type Scene, sameScene, sceneNear } from "./scene";

export type Ask<T> = (signal: AbortSignal) => Promise<T>;

export interface Answer<T> {
  value?: T;
  error?: unknown;
  /** The latest question is not answered yet. */
  pending: boolean;
}

/** Most answers take a few milliseconds; blanking the last one for so short a time would only flicker. */
const patienceMs = 120;

/**
 * Asks again whenever `ask` changes, and drops the answer to any earlier question. While `pending`, the
 * previous answer stays for a moment; after that there is neither a value nor an error.
 */
export function useAnswer<T>(ask: Ask<T>): Answer<T> {
  const [latest, setLatest] = useState<{ ask: Ask<T>; value?: T; error?: unknown }>();
  const pending = latest?.ask !== ask;
  useLayoutEffect(() => {
    const asking = new AbortController();
    const settle = (outcome: { value?: T; error?: unknown }): void => {
      if (!asking.signal.aborted) setLatest({ ask, ...outcome });
    };
    ask(asking.signal).then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error }),
    );
    return () => asking.abort();
  }, [ask]);
  useLayoutEffect(() => {
    if (!pending) return;
    const timer = setTimeout(setLatest, patienceMs, undefined);
    return () => clearTimeout(timer);
  }, [pending]);
  return { value: latest?.value, error: latest?.error, pending };
}

/** Draws on one layer of the view for as long as the component is mounted. Memoize `decorations`. */
export function useLayer(view: BoardView, layer: string, decorations: Decorations | null): void {
  useLayoutEffect(() => view.decorate(layer, decorations), [view, layer, decorations]);
  useLayoutEffect(() => () => view.decorate(layer, null), [view, layer]);
}

/** The same object for as long as the scene is equal, so that nothing is asked twice. */
export function useSteadyScene(scene: Scene): Scene {
  const kept = useRef(scene);
  if (kept.current !== scene && !sameScene(kept.current, scene)) kept.current = scene;
  return kept.current;
}

/** A pan or a zoom asks nothing until it has rested this long. */
const restMs = 100;

/** The game's scene near the view. `revision` is any value that changes with the tiles. */
export function useScene(view: BoardView, game: Game, revision: unknown): Scene {
  const [pans, setPans] = useState(0);
  const scene = useMemo(() => sceneNear(view.visibleCells(), game), [view, game, revision, pans]);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const unsubscribe = view.onViewChange(() => {
      clearTimeout(timer);
      timer = setTimeout(() => setPans((count) => count + 1), restMs);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [view]);
  return useSteadyScene(scene);
}
