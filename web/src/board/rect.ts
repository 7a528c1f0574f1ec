import type { Cell, Rect } from "../engine/types";

export interface Size {
  width: number;
  height: number;
}

export type Point = readonly [x: number, y: number];

export const bounds = ({ width, height }: Size): Rect => ({ left: 0, top: 0, right: width, bottom: height });

export const rectOf = ([col, row]: Cell): Rect => ({ left: col, top: row, right: col + 1, bottom: row + 1 });

export const sizeOf = (rect: Rect): Size => ({
  width: rect.right - rect.left,
  height: rect.bottom - rect.top,
});

export const isEmpty = (rect: Rect): boolean => rect.right <= rect.left || rect.bottom <= rect.top;

export const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;

export const holds = (rect: Rect, part: Rect): boolean => same(clipped(part, rect), part);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const powerOfTwoFrom = (least: number): number => 2 ** Math.ceil(Math.log2(least));

/** The cell of the board that holds a point, or is nearest to it. */
export const cellNear = ([x, y]: Point, { width, height }: Size): Cell => [
  clamp(Math.floor(x), 0, width - 1),
  clamp(Math.floor(y), 0, height - 1),
];

/** The smallest rectangle that holds both. */
export function joined(rect: Rect | null, other: Rect): Rect {
  if (!rect) return other;
  return {
    left: Math.min(rect.left, other.left),
    top: Math.min(rect.top, other.top),
    right: Math.max(rect.right, other.right),
    bottom: Math.max(rect.bottom, other.bottom),
  };
}

export function grown(rect: Rect, by: number): Rect {
  return { left: rect.left - by, top: rect.top - by, right: rect.right + by, bottom: rect.bottom + by };
}

export function clipped(rect: Rect, to: Rect): Rect {
  return {
    left: Math.max(rect.left, to.left),
    top: Math.max(rect.top, to.top),
    right: Math.min(rect.right, to.right),
    bottom: Math.min(rect.bottom, to.bottom),
  };
}

/** The blocks, each `side` cells square, that these cells touch. */
export function blocksOf(cells: Rect, side: number): Rect {
  return {
    left: Math.floor(cells.left / side),
    top: Math.floor(cells.top / side),
    right: Math.ceil(cells.right / side),
    bottom: Math.ceil(cells.bottom / side),
  };
}

/** What is left of `rect` without `hole`, as up to four rectangles. */
export function without(rect: Rect, hole: Rect): Rect[] {
  const shared = clipped(rect, hole);
  const parts = isEmpty(shared)
    ? [rect]
    : [
        { ...rect, bottom: shared.top },
        { ...rect, top: shared.bottom },
        { ...shared, left: rect.left, right: shared.left },
        { ...shared, left: shared.right, right: rect.right },
      ];
  return parts.filter((part) => !isEmpty(part));
}

/** For flat objects, such as rectangles. */
export const same = <T extends object>(a: T | null | undefined, b: T | null | undefined): boolean =>
  a && b ? Object.keys(a).every((key) => a[key as keyof T] === b[key as keyof T]) : !a && !b;

export function forEachCell(rect: Rect, visit: (col: number, row: number) => void): void {
  for (let row = rect.top; row < rect.bottom; row++) {
    for (let col = rect.left; col < rect.right; col++) visit(col, row);
  }
}
