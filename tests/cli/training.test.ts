import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import golden from "../fixtures/golden-daily.json";
import { hasShared, program, root, sapper, sapperJson, shared } from "../support/program";

const puzzles = (...args) => sapperJson(["puzzle", "--json", ...args]);
const asInput = (list) => list.map(({ mines, rows }) => JSON.stringify({ mines, rows })).join("\n");

test("puzzle i uses seed N + i, on any number of threads", () => {
  const three = puzzles("--seed", "7", "--count", "3", "--threads", "3");
  expect(puzzles("--seed", "9", "--threads", "1")).toEqual([three[2]]);
});

test.each(["1-1", "1-2", "1-2-1", "1-2-2-1"])("a hint on a %s puzzle names that pattern", (pattern) => {
  const list = puzzles("--pattern", pattern, "--seed", "1", "--count", "2");
  const hints = sapperJson(["hint", "--json", "-"], asInput(list));
  expect(hints.map(({ steps }) => steps.at(-1).pattern)).toEqual([pattern, pattern]);
  expect(list[0]).toMatchObject({ pattern, grade: "pair", difficulty: 2 });
});

test.skipIf(!hasShared)("the answers are the reference oracle's", () => {
  const input = sapper(["puzzle", "--json", "--seed", "1", "--count", "60"]).stdout;
  const check = [join(root, "bench/check_puzzles.py"), join(shared, "solver")];
  expect(spawnSync("python3", check, { input, encoding: "utf8" }).stdout).toContain("60 checked, 0 wrong");
});

test("a drawn puzzle keeps its answers until asked", () => {
  const drawn = (...args) =>
    sapper(["puzzle", "--seed", "1", ...args])
      .stdout.split("\n")
      .slice(1, 9)
      .join("");
  expect(drawn()).not.toContain("S");
  expect(drawn("--answers").replaceAll("S", ".")).toBe(drawn());
  expect(drawn("--answers")).toContain("S");
});

test("a drawn position is spelled as its rows are", () => {
  const [{ rows, mines }] = puzzles("--seed", "1");
  expect(rows.join("")).toMatch(/0.*\.|\..*0/);
  const spelled = (lines, from) =>
    lines.map((line) =>
      line
        .slice(from)
        .replace(/[ [\]]/g, "")
        .replace(/[FS*]/g, "."),
    );
  const puzzle = sapper(["puzzle", "--seed", "1"]).stdout.split("\n");
  expect(spelled(puzzle.slice(1, 1 + rows.length), 0)).toEqual(rows);
  const hint = sapper(["hint", "-"], JSON.stringify({ mines, rows })).stdout.split("\n");
  expect(spelled(hint.slice(2, 2 + rows.length), 5)).toEqual(rows);
});

test.each([
  [["puzzle", "--pattern", "1-1", "--difficulty", "4"], 1, "has a difficulty of 2"],
  [["puzzle", "--difficulty", "6"], 2, "1 to 5"],
  [["puzzle", "--pattern", "50-50"], 2, "1-2-1"],
  [["daily", "--date", "2027-02-29"], 1, "YYYY-MM-DD"],
])("%j is refused", (args, status, cause) => {
  expect(sapper(args)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
});

test.each(golden)("the board of $date is frozen, and is its seed's", ({ date, ...board }) => {
  const [daily] = sapperJson(["daily", "--json", "--date", date]);
  expect(daily).toMatchObject(board);
  const { width, height, mines, seed, first, grade } = daily;
  const options = ["--board", `${width}x${height}/${mines}`, "--seed", seed, "--first", first.join(",")];
  const [generated] = sapperJson(["generate", "--json", "--grade", grade, ...options]);
  expect(daily).toEqual({ ...generated, date });
});

test("today is the local date", () => {
  const today = (TZ) =>
    JSON.parse(spawnSync(program, ["daily", "--json"], { env: { TZ } }).stdout.toString()).date;
  expect(today("WEST+12") < today("EAST-14")).toBe(true);
});
