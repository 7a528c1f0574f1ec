// The npm package, installed from its archive. tests/browser/npm.spec.ts tries it in a browser.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { installNpmPackage } from "../support/packages";
import { root, sapper as runProgram, sapperJson } from "../support/program";
import { scratchFolder, shell } from "../support/scratch";

const scratch = scratchFolder();
const installed = (name) => readFileSync(join(scratch, "node_modules/sapper-minesweeper", name), "utf8");
const example = () => installed("README.md").match(/```js\n([^`]+)```/)[1];
let sapper = null;
let SapperError = null;

beforeAll(async () => {
  installNpmPackage(scratch);
  const module = await import(createRequire(join(scratch, "main.js")).resolve("sapper-minesweeper"));
  sapper = await module.load();
  SapperError = module.SapperError;
});

const program = (command, input?) => sapperJson(command.split(" "), JSON.stringify(input))[0];

test("the README's example runs in plain Node, and the version is the program's", () => {
  writeFileSync(join(scratch, "example.js"), example());
  expect(shell(scratch, "node", "example.js")).toMatch(/^exact \[.*\]\nwon \d+\n$/);
  expect(runProgram(["--version"]).stdout).toContain(` ${JSON.parse(installed("package.json")).version}\n`);
});

test("a program that follows the README of release c814b70 runs", () => {
  copyFileSync(join(root, "tests/fixtures/release-c814b70/package.js"), join(scratch, "released.js"));
  expect(shell(scratch, "node", "released.js")).toBe("");
});

test("the types resolve as Node's do, and catch a misspelt field", () => {
  writeFileSync(join(scratch, "typed.ts"), `${example()}// @ts-expect-error\nodds.probability;\n`);
  const tsc = join(root, "node_modules/.bin/tsc");
  expect(
    shell(scratch, tsc, "--strict", "--noEmit", "--skipDefaultLibCheck", "--module", "nodenext", "typed.ts"),
  ).toBe("");
});

test.each([
  [2, "01.. 01F. 01.."],
  [3, "1... .... ...2"],
  [2, "3. 1."],
  [2, "01HH 02HH 01HH"],
])("the odds of %i mines in %s are the program's", (mines, text) => {
  const position = { mines, rows: text.split(" ") };
  expect(sapper.analyze(position)).toEqual({
    ...program("analyze --json -", position),
    micros: expect.any(Number),
  });
});

test("hints and boards are the program's", () => {
  const position = { mines: 2, rows: ["01..", "02..", "01.."] };
  expect(sapper.hint(position)).toEqual(program("hint --json -", position));
  expect(sapper.readPosition("4x3x2\n01HH\n02HH\n01HH\n")).toEqual(position);
  expect(sapper.generate({ seed: 7 })).toEqual(program("generate --json --seed 7"));
  expect(sapper.generate({ board: "9x8/15", grade: "pair", seed: 2n ** 63n, first: [0, 1] })).toEqual(
    program(`generate --json --board 9x8/15 --grade pair --seed ${2n ** 63n} --first 0,1`),
  );
});

test("a part with no count is answered as the program does, and is read back whole", () => {
  const position = { mines: null, rows: ["01..", "01..", "02.."], cut: ["right", "bottom"] };
  const odds = sapper.analyze(position);
  expect(odds).toEqual({ ...program("analyze --json -", position), micros: expect.any(Number) });
  expect(odds.estimated).toBe(true);
  expect(sapper.readPosition(JSON.stringify(position))).toEqual(position);
});

test("the chance to win is the published one", () => {
  const position = { mines: 5, rows: [".....", ".1...", ".3...", "....."] };
  const { exact, win, moves } = sapper.evaluate(position);
  expect([exact, win, moves[0].cell]).toEqual([true, 285 / 360, [2, 0]]);
  expect(sapper.explainOdds(position, [2, 0])).toEqual(
    sapper.call("explain_odds", {
      cell: [2, 0],
      position: sapper.call("read_position", { text: JSON.stringify(position) }),
    }),
  );
});

test("a game under a cap says so in its positions, and a refused first click leaves it ready", async () => {
  expect((await sapper.newGame({ max_number: 5 })).position().max_number).toBe(5);
  const game = await sapper.newGame({ board: "4x4/12", start: "opening" });
  expect(() => game.open([1, 1])).toThrow("At most 7");
  game.open([0, 0]);
  expect(game.phase).toBe("won");
});

test("every call that the reference offers is known", () => {
  const reference = readFileSync(join(root, "docs/calls.md"), "utf8").split("## A game in progress")[0];
  const offered = Array.from(reference.matchAll(/^\| `(\w+)` \|(?!.*JavaScript)/gm), ([, name]) => name);
  expect(offered).toContain("kind");
  for (const name of offered) {
    // A request that is no object is refused before any work is done.
    expect(() => sapper.call(name, 0), name).toThrow(expect.objectContaining({ code: "bad-field" }));
  }
});

test("a cell off the board is refused, before the deal and after it", async () => {
  const game = await sapper.newGame({ board: "8x8/20", seed: 1 });
  for (const phase of ["ready", "playing"]) {
    for (const cell of [[8, 0], [0, -1], [0.5, 0], [1], "ab"])
      expect(() => game.open(cell), String(cell)).toThrow(expect.objectContaining({ code: "bad-field" }));
    expect(game.phase).toBe(phase);
    game.open([0, 0]);
  }
});

test("a fair game is won by the strategy, converted and reviewed", async () => {
  const game = await sapper.newGame({ board: "8x8/20", guesses: "fair", seed: 1 });
  while (!game.over) for (const cell of sapper.chooseMove(game.position()).open) game.open(cell);
  expect(game.phase).toBe("won");
  expect(sapper.readReplay(game.save()).header.forgiven.length).toBeGreaterThan(0);
  expect(sapper.review(game.save()).moves.length).toBeGreaterThan(5);
  expect(sapper.review(game.save(), { grade: false }).left_out).toContain("chances");
  expect(sapper.readReplay(sapper.convert(game.save(), "mbf"))).toMatchObject({ kind: "board", mines: 20 });
});

test.each([
  ["bad-position-row", () => sapper.analyze({ mines: 1, rows: ["1..", ".."] })],
  ["bad-position-character", () => sapper.analyze({ mines: 1, rows: ["1.", ".§"] })],
  ["bad-field", () => sapper.analyze({ mines: 1.5, rows: ["1.", ".."] })],
  ["bad-field", () => sapper.analyze({ mines: 2 ** 32 + 1, rows: ["1.", ".."] })],
  ["bad-field", () => sapper.analyze({ mines: 1, rows: [] })],
  ["bad-field", () => sapper.generate({ level: "legend" })],
  ["bad-seed", () => sapper.generate({ seed: 2 ** 60 })],
])("%s is thrown, and spoils nothing", (code, call) => {
  expect(call).toThrow(SapperError);
  expect(call).toThrow(expect.objectContaining({ code }));
  expect(sapper.analyze({ mines: 1, rows: ["1."] }).mined).toEqual([[1, 0]]);
});
