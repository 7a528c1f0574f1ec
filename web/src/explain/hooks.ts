import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { watchCovers } from "../board/covers";
import type { BoardView, Decorations } from "../board/types";
import type { Game } from "../engine/game";
import type { Cell } from "../engine/types";
import { type Scene, sameScene, sceneNear } from "./scene";

/** Draws on one layer of the view for as long as the component is mounted. Memoize `decorations`. */
export function useLayer(view: BoardView, layer: string, decorations: Decorations | null): void {
  useLayoutEffect(() => view.decorate(layer, decorations), [view, layer, decorations]);
  useLayoutEffect(() => () => view.decorate(layer, null), [view, layer]);
}

/** Brings cells into view, and again when the phone is turned or a card grows over them. Memoize `cells`. */
export function useInView(view: BoardView, cells: readonly Cell[]): void {
  useLayoutEffect(() => {
    const show = (): void => view.bringIntoView(cells);
    let width = innerWidth;
    let frame = 0;
    const follow = (): void => {
      // The height alone also changes with a browser's bars.
      if (width === innerWidth) return;
      width = innerWidth;
      // The board takes its new size in the coming frame.
      frame = requestAnimationFrame(() => {
        frame = requestAnimationFrame(show);
      });
    };
    show();
    addEventListener("resize", follow);
    const unwatch = watchCovers(show);
    return () => {
      unwatch();
      removeEventListener("resize", follow);
      cancelAnimationFrame(frame);
    };
  }, [view, cells]);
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
