import { expect, test } from "vitest";
import { Tile } from "../../web/src/engine/types";
import { blank, cellsBetween, painted, resized, tileAt } from "../../web/src/study/analysis/edits";

const empty = blank({ width: 4, height: 3, mines: 9 });

test("a quick stroke leaves no gaps, and never wraps round the edge", () => {
  const position = painted(empty, cellsBetween([0, 0], [5, 0]), 1);
  expect([...position.tiles.slice(0, 5)]).toEqual([1, 1, 1, 1, Tile.covered]);
  expect(tileAt(empty, [0, 0])).toBe(Tile.covered);
  expect(painted(position, [[2, 0]], 1)).toBe(position);
});

test("resizing keeps the cells that fit, and no more mines than fit", () => {
  const position = painted(
    empty,
    [
      [1, 1],
      [3, 1],
    ],
    2,
  );
  const narrow = resized(position, { ...position, width: 2, height: 4 });
  expect([...narrow.tiles]).toEqual([9, 9, 9, 2, 9, 9, 9, 9]);
  expect(narrow.mines).toBe(7);
});
