import { expect, test } from "vitest";
import { sapper, sapperJson } from "../support/program";
import { positionOf, studyModule } from "../support/wasm";

const puzzle = JSON.stringify({ mines: 5, rows: [".....", ".1...", ".3...", "....."] });
const expert = JSON.stringify({ mines: 99, rows: ["1".padEnd(30, "."), ...Array(15).fill(".".repeat(30))] });
const evaluate = (position, ...options) => sapperJson(["evaluate", "--json", ...options, "-"], position)[0];

test("a small position has its published value, and --all lists every covered cell", () => {
  const { win, exact, interval, moves } = evaluate(puzzle, "--all");
  expect([win, exact, interval]).toEqual([285 / 360, true, undefined]);
  expect(moves).toHaveLength(18);
  expect(moves[0]).toMatchObject({ cell: [2, 0], win, cost: 0, grade: "best" });
  expect(sapper(["evaluate", "-"], puzzle).stdout).toContain("79.2 %, exactly");
});

test("a large position has an interval, weighs a named cell, and does not depend on the threads", () => {
  const [one, two] = ["1", "2"].map((n) => evaluate(expert, "--depth", "1", "--cell", "1,0", "--threads", n));
  expect(two).toEqual(one);
  expect(one.exact).toBe(false);
  expect(one.interval[0]).toBeLessThan(one.win);
  expect(one.interval[1]).toBeGreaterThan(one.win);
  expect(one.moves.at(-1)).toMatchObject({ cell: [1, 0], grade: "mistake", reason: "riskier" });
  expect(evaluate(expert, "--seconds", "0")).toEqual(evaluate(expert, "--depth", "0"));
});

test("WebAssembly gives the program's answer, to the last bit", async () => {
  const study = await studyModule();
  for (const text of [puzzle, expert]) {
    const answer = study.call("evaluate", { position: positionOf(JSON.parse(text)), depth: 1 });
    expect(answer).toEqual(evaluate(text, "--depth", "1"));
  }
});

test("a position with unknowns is never exact", () => {
  const part = JSON.stringify({ rows: ["01..", "01..", "01.."], cut: ["top"] });
  expect(evaluate(part)).toMatchObject({ exact: false, estimated: true, interval: [0, 1] });
});

test("a cell that cannot be weighed is refused by name", () => {
  for (const cell of ["1,1", "9,9", "north"]) {
    const { status, stderr } = sapper(["evaluate", "--cell", cell, "-"], puzzle);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cell === "north" ? "COLUMN,ROW" : cell)]);
  }
});
