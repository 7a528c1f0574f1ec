import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, sapper, sapperJson } from "../support/program";
import { studyModule } from "../support/wasm";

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
  expect(whole.ci95).toBeCloseTo(1.96 * Math.sqrt((whole.rate * (1 - whole.rate)) / 300), 9);
  expect(whole.slowest_game_ms).toBeLessThanOrEqual(1000 * whole.cpu_seconds);
});

test("the start and the first cell are heeded", () => {
  expect(simulate(1, 50, "--board", "3x3/8").rate).toBe(1);
  expect(simulate(1, 50, "--board", "3x3/8", "--start", "any").rate).toBeLessThan(0.5);
  expect(simulate(1, 1, "--first", "7,2").first).toEqual([7, 2]);
  expect(sapper(["simulate", "--first", "30,0"]).status).toBe(1);
  expect(sapper(["simulate", "--games", "0"]).status).toBe(2);
});

// After a change that is meant to alter the moves, run: sapper bench --json
test("the strategy's signature is the recorded one, natively and in WebAssembly", async () => {
  const recorded = JSON.parse(readFileSync(join(root, "tests/fixtures/signature.json"), "utf8"));
  expect(sapperJson(["bench", "--json"])[0]).toMatchObject(recorded);
  expect((await studyModule()).call("signature", {})).toEqual(recorded);
});
