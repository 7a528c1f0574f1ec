import { expect, test } from "vitest";
import { topicNames } from "../../web/src/engine/types";
import { lessons } from "../../web/src/learn/lessons/course";
import { codeOf, readCode } from "../../web/src/learn/puzzles/code";
import golden from "../fixtures/golden-daily.json";
import { studyModule } from "../support/wasm";

const engine = await studyModule();

test("every topic that a hint can name has a lesson", () => {
  expect(lessons.map(({ topic }) => topic)).toEqual(topicNames);
});

test.each(lessons)("the first position of the lesson $topic is an example of it", ({ topic, first }) => {
  const puzzle = engine.call("pose_puzzle", first);
  expect(puzzle.topic).toBe(topic);
  if (["50-50", "guess"].includes(topic))
    expect(() => engine.call("pose_puzzle", { ...first, goal: "safe" })).toThrow();
});

test("a puzzle's link gives the puzzle back", () => {
  const puzzle = engine.call("find_puzzle", { seed: "1", difficulty: 3 });
  expect(engine.call("pose_puzzle", readCode(codeOf(puzzle)))).toEqual(puzzle);
  expect(readCode(" 3-XF1-x21 ")).toEqual({ mines: 3, rows: [".F1", ".21"] });
  for (const code of ["", "3", "3-xx-x", "-xx", "3-x9", "1e3-xx"])
    expect(() => readCode(code)).toThrow("damaged");
});

test.each(golden)("the page deals the frozen board of $date", ({ date, ...board }) => {
  expect(engine.call("daily", { date })).toMatchObject(board);
});
