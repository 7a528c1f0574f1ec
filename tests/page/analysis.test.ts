import { expect, test } from "vitest";
import { positionIn, resized } from "../../web/src/study/analysis/edits";
import { storedQuestion, storeQuestion } from "../../web/src/study/analysis/stored";

test("a position keeps its game's rules when it is stored, and when it is resized", () => {
  const rules = { cascade: true, max_number: 4 };
  storeQuestion({ position: positionIn(["1.", ".."], { mines: 1, ...rules }) });
  const { position } = storedQuestion();
  expect(position).toMatchObject(rules);
  expect(resized(position, { ...position, width: 3 })).toMatchObject(rules);
});
