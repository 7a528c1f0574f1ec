// The worker's calls `analyze` and `move`.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasShared, shared } from "../support/program";
import { positionOf, studyModule } from "../support/wasm";
import { playedHints } from "./played";

const module = await studyModule();

function call(name: string, position: { mines: number; rows: string[] }, more = {}) {
  return module.call(name, { position: { ...positionOf(position), ...more } });
}

function analyze(position, more = {}) {
  const odds = call("analyze", position, more);
  return { ...odds, probabilities: [...odds.probabilities] };
}

const oneTwoOne = { mines: 2, rows: ["01..", "02..", "01.."] };

test("analyze gives a double for each cell, and NaN for an open one", () => {
  expect(analyze({ mines: 1, rows: ["1.", ".."] })).toEqual({
    status: "exact",
    safe: [],
    mined: [],
    conflict: [],
    probabilities: [Number.NaN, ...Array(3).fill(expect.closeTo(1 / 3, 12))],
  });
});

test("a refused or impossible position does not spoil the next answer", () => {
  const right = analyze(oneTwoOne);
  expect(right.mined).toEqual([
    [2, 0],
    [2, 2],
  ]);
  expect(() => call("analyze", oneTwoOne, { width: 5 })).toThrow(/tiles/);
  expect(analyze({ mines: 2, rows: ["3.", "1."] })).toMatchObject({
    status: "impossible",
    conflict: [[0, 0]],
  });
  expect(analyze(oneTwoOne)).toEqual(right);
});

test("no cell is both safe and given a chance of a mine", async () => {
  let safeCells = 0;
  for (const { tiles } of await playedHints(20, { width: 9, height: 9, mines: 18 })) {
    const odds = module.call("analyze", { position: { width: 9, height: 9, mines: 18, tiles } });
    const zeros = [...odds.probabilities].flatMap((chance, at) =>
      chance === 0 ? [[at % 9, Math.floor(at / 9)]] : [],
    );
    expect(zeros).toEqual(odds.safe);
    safeCells += zeros.length;
  }
  expect(safeCells).toBeGreaterThan(100);
});

test.skipIf(!hasShared)("the overlay's odds are exact on the reference positions", () => {
  const lines = readFileSync(join(shared, "solver/positions.jsonl"), "utf8").trim().split("\n");
  for (const position of lines.map((line) => JSON.parse(line))) {
    const { status, probabilities } = analyze(position);
    const errors = position.probabilities.map((chance, at) =>
      chance === null ? 0 : Math.abs(chance - probabilities[at]),
    );
    expect(status, position.name).toBe("exact");
    expect(Math.max(...errors), position.name).toBeLessThan(1e-9);
  }
});

test("move opens what is safe, and flags the proven mines that have no flag", () => {
  const { open, flag, risk } = call("move", { mines: 2, rows: ["01F.", "02..", "01.."] });
  expect(open).toContainEqual([2, 1]);
  expect([flag, risk]).toEqual([[[2, 2]], null]);
});

test("move gives one guess with its risk, and nothing on a finished board", () => {
  expect(call("move", { mines: 1, rows: ["01.", "01."] })).toMatchObject({
    open: [[2, expect.any(Number)]],
    risk: 0.5,
  });
  expect(call("move", { mines: 1, rows: ["1."] })).toEqual({
    guess: false,
    open: [],
    flag: [[1, 0]],
    risk: null,
  });
});
