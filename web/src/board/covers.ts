import type { Rect } from "../engine/types";
import { bounds, clipped, isEmpty } from "./rect";

const covers = document.getElementsByClassName("covers-board");

/** Calls `listener` when one of the present covers grows or shrinks. Returns how to stop. */
export function watchCovers(listener: () => void): () => void {
  const observer = new ResizeObserver(listener);
  for (const cover of covers) observer.observe(cover);
  return () => observer.disconnect();
}

/** What lies over a board's surface just now, such as a hint's card on a phone, in the surface's device pixels. */
export function coversOver(surface: HTMLElement, ratio: number): Rect[] {
  if (covers.length === 0) return [];
  const { x, y, width, height } = surface.getBoundingClientRect();
  const screen = bounds({ width: width * ratio, height: height * ratio });
  return [...covers]
    .map((cover) => {
      const { left, top, right, bottom } = cover.getBoundingClientRect();
      return {
        left: (left - x) * ratio,
        top: (top - y) * ratio,
        right: (right - x) * ratio,
        bottom: (bottom - y) * ratio,
      };
    })
    .map((cover) => clipped(cover, screen))
    .filter((cover) => !isEmpty(cover));
}
