import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playedExample, runExample } from "../support/example";
import { root } from "../support/program";
import { scratchFolder, shell } from "../support/scratch";

const scratch = scratchFolder();
const buildTimeMs = 600_000;

test("an installed engine is found by find_package", {
  timeout: buildTimeMs,
}, async () => {
  const prefix = join(scratch, "prefix");
  shell(root, "cmake", "--install", "build/native", "--prefix", prefix);
  const options = [`-DCMAKE_PREFIX_PATH=${prefix}`, "-DCMAKE_CXX_COMPILER=g++"];
  expect(await runExample(join(scratch, "found"), ...options)).toMatch(playedExample);
  expect(existsSync(join(prefix, "include/sapper/training/cutout.hpp"))).toBe(false);

  const input = readFileSync(join(root, "tests/fixtures/replay-v1.sapper"), "utf8");
  const { events, layout } = JSON.parse(input);
  const written = execFileSync(join(scratch, "found/anonymize"), { input, encoding: "utf8" });
  expect(JSON.parse(written)).toMatchObject({ format: "sapper", events, layout, player: "" });
});
