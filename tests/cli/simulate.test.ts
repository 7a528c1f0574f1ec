import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { program, root, sapper, sapperJson } from "../support/program";
import { scratchFolder } from "../support/scratch";
import { studyModule } from "../support/wasm";

const scratch = scratchFolder();
const simulate = (seed, games, ...options) =>
  sapperJson([
    "simulate",
    "--json",
    "--effort",
    "fast",
    "--seed",
    `${seed}`,
    "--games",
    `${games}`,
    ...options,
  ])[0];

test("runs add up, on any number of threads", () => {
  const whole = simulate(5, 300, "--threads", "3");
  const parts = [simulate(5, 100, "--threads", "1"), simulate(105, 200, "--threads", "2")];
  expect([whole.wins, whole.guesses]).toEqual([
    parts[0].wins + parts[1].wins,
    parts[0].guesses + parts[1].guesses,
  ]);
  expect(whole.rate).toBe(whole.wins / 300);
  expect(whole.ci95).toBeCloseTo(1.96 * Math.sqrt((whole.rate * (1 - whole.rate)) / 300), 2);
  expect(whole.slowest_game_ms).toBeLessThanOrEqual(1000 * whole.cpu_seconds);
});

test("the start and the first cell are heeded", () => {
  expect(simulate(1, 50, "--board", "3x3/8").rate).toBe(1);
  expect(simulate(1, 50, "--board", "3x3/8", "--start", "any").rate).toBeLessThan(0.5);
  expect(simulate(1, 1, "--first", "7,2").first).toEqual([7, 2]);
  expect(sapper(["simulate", "--first", "30,0"]).status).toBe(1);
});

test("a count of games below one is refused as that", () => {
  for (const games of ["0", "-3", "many"]) {
    expect(sapper(["simulate", `--games=${games}`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--games: It must be a whole number from 1 to"),
    });
  }
});

test("the interval holds for a few games, all won", () => {
  const { interval, ci95 } = simulate(1, 5, "--board", "3x3/8");
  expect(interval).toEqual([expect.closeTo(0.5655, 4), 1]);
  expect(ci95).toBeCloseTo(0.4345, 4);
  expect(sapper("simulate --board 3x3/8 --games 5".split(" ")).stdout).toContain("56.55 to 100.00");
});

test("a guess rule is applied, within its limit", () => {
  const fair = simulate(1, 50, "--guesses", "fair");
  expect(fair).toMatchObject({ guess_rule: "fair", wins: 50 });
  expect(fair.rescues).toBeGreaterThan(10);
  expect(sapper("simulate --guesses strict --board 101x100/9".split(" ")).stderr).toContain("10000 cells");
});

const totalsOf = ({ seed, games, wins, guesses }) => ({ seed, games, wins, guesses });

test("an interrupted run goes on from its file, to the same result", async () => {
  const file = join(scratch, "long run.json");
  const options = ["simulate", "--json", "--effort", "fast", "--level", "beginner", "--save", file];
  const run = spawn(program, [...options, "--games", "1000000000", "--threads", "2"]);
  // It takes Ctrl-C in hand before it makes the file.
  await expect.poll(() => existsSync(file), { timeout: 20_000 }).toBe(true);
  run.kill("SIGINT");
  expect((await once(run, "exit"))[0]).toBe(1);
  const { seed, games } = JSON.parse(readFileSync(file, "utf8"));

  sapperJson([...options, "--games", `${games + 100}`]);
  const [resumed] = sapperJson([...options, "--games", `${games + 300}`]);
  expect(totalsOf(resumed)).toEqual(totalsOf(simulate(seed, games + 300, "--level", "beginner")));
  expect(sapperJson(options).map(totalsOf)).toEqual([totalsOf(resumed)]);

  const saved = readFileSync(file, "utf8");
  expect(sapper([...options, "--start", "any"]).stderr).toContain('start "safe", not "any"');
  expect(sapper([...options, "--seed", `${BigInt(seed) ^ 1n}`]).stderr).toContain(`from seed ${seed}`);
  expect(sapper([...options, "--games", "1"]).stderr).toContain("already holds");
  expect(readFileSync(file, "utf8")).toBe(saved);
});

test("--save leaves any other file alone", () => {
  const file = join(scratch, "notes.txt");
  writeFileSync(file, "my notes");
  expect(sapper(["simulate", "--games", "1", "--save", file]).status).toBe(1);
  expect(readFileSync(file, "utf8")).toBe("my notes");
});

test("runs are merged unless they differ or share a seed", () => {
  const fileOf = (name, run) => {
    writeFileSync(join(scratch, name), JSON.stringify(run));
    return join(scratch, name);
  };
  const merge = (...files) => ["simulate", "--json", "--merge", ...files];
  // Seeds 5 to 104.
  const early = join(root, "tests/fixtures/simulation-v1.json");
  const [stored] = sapperJson(merge(early));
  const late = { ...simulate(105, 20), program: stored.program };
  const [both] = sapperJson(merge(early, fileOf("late", late)));
  expect(both).toMatchObject({
    games: 120,
    wins: stored.wins + late.wins,
    guesses: stored.guesses + late.guesses,
  });

  const refusal = (run) => sapper(merge(fileOf("both", both), fileOf("other", { ...late, ...run }))).stderr;
  expect(refusal({ runs: [{ seed: "124", games: 20 }] })).toContain("overlap");
  expect(refusal({ runs: [{ seed: "18446744073709551610", games: 20 }] })).toContain("overlap");
  expect(refusal({ runs: [{ seed: "125", games: 20 }] })).toBe("");
  expect(refusal({ effort: "strong" })).toContain("effort");
  expect(refusal({ wins: 21 })).toContain("wins");
  expect(refusal({ version: 2 })).toContain("newer Sapper");
  expect(sapper([...merge(early), "--level", "beginner"]).status).toBe(2);
});

// After a change that is meant to alter the moves, run: sapper bench --json
test("the strategy's signature is the recorded one, natively and in WebAssembly", async () => {
  const recorded = JSON.parse(readFileSync(join(root, "tests/fixtures/signature.json"), "utf8"));
  expect(sapperJson(["bench", "--json"])[0]).toMatchObject(recorded);
  expect((await studyModule()).call("signature", {})).toEqual(recorded);
});
