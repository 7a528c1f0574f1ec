import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { hasShared, program, sapper, sapperJson, shared } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { positionOf, studyModule } from "../support/wasm";

const scratch = scratchFolder();
const clean = "4x3x2\n01HH\n01FH\n01HH\n";

function saved(text: string | Buffer) {
  const path = join(scratch, "position.mine");
  writeFileSync(path, text);
  return path;
}

const odds = (text, ...options) =>
  sapperJson(["analyze", "--json", saved(text), ...options])[0].probabilities;

test("analyze gives every field of its answer", () => {
  const third = expect.closeTo(1 / 3, 12);
  expect(sapperJson(["analyze", "--json", saved(clean)])[0]).toMatchObject({
    status: "exact",
    probabilities: [null, null, 0, third, null, null, 1, third, null, null, 0, third],
    safe: [
      [2, 0],
      [2, 2],
    ],
    mined: [[2, 1]],
    micros: expect.any(Number),
  });
});

test.each([
  "\uFEFF4x3x2\r\n01HH\r\n01FH\r\n01HH",
  "\n4X3X2  \n\n01hh \n01fh\n01hh\n\n",
  "4 × 3 × 2\n0 1 H H\n0 1 F H\n0 1 H H\n",
  '{"name": "x", "mines": 2, "rows": ["01..", "01..", "01.."]}',
])("%j reads as the clean file does", (text) => expect(odds(text)).toEqual(odds(clean)));

test("bare rows take a count of mines, and without one only the numbers prove", () => {
  expect(odds("01..\n01..\n01..\n", "--mines", "2")).toEqual(odds(clean));
  expect(sapperJson(["analyze", "--json", saved("1..\n...\n"), "--mines", "1"])[0].safe).toHaveLength(2);
  expect(sapperJson(["analyze", "--json", saved("1..\n...\n")])[0]).toMatchObject({
    safe: [],
    estimated: true,
  });
});

test("a part's edge numbers prove what they can, by its JSON, by --cut and in what is printed", () => {
  const rows = ["01..", "01..", "01.."];
  const safeIn = (text, ...options) => sapperJson(["analyze", "--json", saved(text), ...options])[0].safe;
  const proven = [[2, 0]];
  expect(safeIn(JSON.stringify({ rows, cut: ["left", "top"] }))).toEqual(proven);
  expect(safeIn(JSON.stringify({ rows, mines: 99, cut: ["left", "top"] }))).toEqual(proven);
  expect(safeIn(rows.join("\n"), "--cut", "left,top")).toEqual(proven);
  expect(safeIn(rows.join("\n"), "--cut", "top,bottom")).toEqual([]);
  for (const command of ["analyze", "hint"]) {
    const { stdout } = sapper([command, saved(rows.join("\n")), "--cut", "top,bottom"]);
    expect(sapperJson(["analyze", "--json", saved(stdout)])[0]).toMatchObject({ safe: [], estimated: true });
  }
});

test.each([
  ["4x3x2\n01HH\n01F\n01HH\n", /line 3, column 4/i],
  ["4x3x2\n01HH\n01FH\n0ZHH\n", /line 4, column 2/i],
  ["4x3x2\n01HH\n", /3 rows/],
  [Buffer.from(`\uFEFF${clean}`, "utf16le"), /UTF-16/],
])("%j is refused with its place", (text, place) => {
  const { status, stderr } = sapper(["analyze", saved(text)]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(place)]);
});

test("impossible and partial are answers, and a bad line spoils no other", () => {
  const wide = { mines: 15, rows: [".........", ".3.3.3.3.", ".........", ".3.3.3.3.", "........."] };
  const lines = [{ mines: 1, rows: ["2."] }, "oops", wide].map((line) => JSON.stringify(line)).join("\n");
  const { status, stdout, stderr } = sapper(["analyze", "--json", "--steps", "20", "-"], lines);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).status),
  ).toEqual(["impossible", "partial"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/line 2/i)]);
});

test("hint gives steps, or else a guess", () => {
  const hint = (position) => sapperJson(["hint", "--json", "-"], JSON.stringify(position))[0];
  expect(hint({ mines: 2, rows: ["01..", "01..", "01.."] }).steps.at(-1)).toMatchObject({
    grade: "pair",
    text: expect.stringContaining("safe"),
  });
  expect(hint({ mines: 1, rows: [".1."] })).toMatchObject({ steps: [], guess: { probability: 0.5 } });
});

test("bot answers each position before the next is sent", async () => {
  const bot = spawn(program, ["bot"]);
  const answers = createInterface(bot.stdout)[Symbol.asyncIterator]();
  const ask = async (position) => {
    bot.stdin.write(`${JSON.stringify(position)}\n`);
    return JSON.parse((await answers.next()).value).open;
  };
  expect(await ask({ mines: 2, rows: ["....", "....", "...."] })).toEqual([[0, 0]]);
  expect(await ask({ mines: 2, rows: ["01..", "01..", "01.."] })).toEqual([
    [2, 0],
    [2, 2],
  ]);
  bot.stdin.end();
  expect((await once(bot, "close"))[0]).toBe(0);
});

test.skipIf(!hasShared)("the reference positions are exact in WebAssembly", async () => {
  const study = await studyModule();
  for (const line of readFileSync(join(shared, "solver/positions.jsonl"), "utf8").trim().split("\n")) {
    const position = JSON.parse(line);
    const { status, probabilities: found } = study.call("analyze", { position: positionOf(position) });
    const errors = position.probabilities.map((exact, index) =>
      exact === null ? 0 : Math.abs(found[index] - exact),
    );
    expect([status, Math.max(...errors) <= 1e-9], position.name).toEqual(["exact", true]);
  }
});
