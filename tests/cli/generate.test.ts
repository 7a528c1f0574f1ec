import { expect, test } from "vitest";
import { sapper, sapperJson } from "../support/program";

test("item i uses seed N + i, on any number of threads", () => {
  const run = (...args) => sapperJson(["generate", "--json", "--level", "beginner", ...args]);
  const boards = run("--seed", "18446744073709551614", "--count", "3", "--threads", "3");
  expect(boards.map(({ seed }) => seed)).toEqual(["18446744073709551614", "18446744073709551615", "0"]);
  expect(run("--seed", "0", "--threads", "1")).toEqual([boards[2]]);
  expect(boards[0]).toMatchObject({ width: 9, height: 9, mines: 10, first: [4, 4] });
});

test("without a seed each run differs", () => {
  const [one, other] = [0, 1].map(() => sapperJson(["generate", "--json"])[0].layout);
  expect(one).not.toEqual(other);
});

test("it draws a board with its numbers, without colour in a pipe", () => {
  const { stdout } = sapper(["generate", "--board", "3x3/8", "--seed", "1"]);
  expect(stdout).toMatch(/^3x3\/8 +seed 1 +first 1,1 +3BV 1\n\* \* \*\n\* 8 \*\n\* \* \*\n/);
});

test.each([
  [["--board", "10001x2/1"], "1 to 10000"],
  [["--board", "9x9/81"], "0 to 80"],
  [["--board", "nine"], "30x16/99"],
  [["--board", "5x5/17", "--start", "opening"], "At most 16"],
  [["--board", "9x9/79", "--no-guess"], "At most 72"],
  [["--first", "30,0"], "columns 0 to 29"],
  [["--first", "3"], "COLUMN,ROW"],
  [["--seed", "18446744073709551616"], "18446744073709551615"],
  [["--max-number", "9"], "0 to 8"],
  [["--stalls", "201"], "0 to 200"],
  [["--board", "4x3/1", "--stalls", "9"], "the best had"],
  [["--board", "10x10/40", "--max-number", "1"], "at most 1"],
])("%j is refused with its limit", (args, limit) => {
  const { status, stdout, stderr } = sapper(["generate", ...args]);
  expect(stderr).toContain(limit);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
});

test.each([
  [[]],
  [["dig"]],
  [["generate", "--no-guess", "--start", "any"]],
  [["generate", "--level", "hard"]],
  [["generate", "--level=expert", "--board=2x2/1"]],
])("%j is wrong usage", (args) => expect(sapper(args).status).toBe(2));

test("practice boards keep to their limits, and to their seeds", () => {
  const run = (...args) => sapperJson(["generate", "--json", "--seed", "1", "--count", "3", ...args]);
  for (const range of ["0-110", "-110", " 100 - 110"]) {
    expect(run("--bbbv", range).map(({ bbbv }) => bbbv)).toEqual([108, 104, 109]);
  }
  expect(run("--level", "beginner", "--bbbv", "30").map(({ bbbv }) => bbbv)).toEqual([30, 30, 30]);
  for (const board of run("--level", "beginner", "--no-guess", "--bbbv", "20-", "--efficiency", "150%")) {
    expect(board.method).toBe("uniform");
    expect(board.bbbv).toBeGreaterThanOrEqual(Math.max(20, 1.5 * board.zini));
  }
});

test.each([
  [["--bbbv", "low"], 2, "100-120"],
  [["--efficiency", "1.5"], 2, "such as 150"],
  [["--bbbv", "120-100"], 1, "lower limit of 3BV is above the upper one"],
  [["--bbbv", "400-500"], 1, "from 1 to 381"],
  [["--bbbv", "100-120", "--stalls", "0"], 1, "--stalls"],
])("practice refuses %j", (args, status, message) => {
  const run = sapper(["generate", ...args]);
  expect(run.status).toBe(status);
  expect(run.stderr).toContain(message);
});
