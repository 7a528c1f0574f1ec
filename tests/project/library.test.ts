import { execFile, execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../support/program";
import { repositoryOf } from "../support/repository";
import { scratchFolder, shell } from "../support/scratch";

const scratch = scratchFolder();
const buildTimeMs = 600_000;

async function runExample(name, ...options) {
  const run = promisify(execFile);
  const build = join(scratch, name);
  await run("cmake", ["-S", join(root, "examples/first_game"), "-B", build, "-G", "Ninja", ...options]);
  await run("cmake", ["--build", build]);
  return shell(scratch, join(build, "first_game"));
}

const played = /^([0-8.]{9}\n){9}[1-9]\d* cells are proven safe.*\nThe game is won\n$/;

test("an installed engine has all that was released, and is found by find_package", {
  timeout: buildTimeMs,
}, async () => {
  const prefix = join(scratch, "prefix");
  shell(root, "cmake", "--install", "build/native", "--prefix", prefix);
  const released = join(root, "tests/fixtures/release-18f2788/headers.cpp");
  shell(scratch, "g++", "-std=c++23", "-fsyntax-only", `-I${prefix}/include`, released);
  expect(await runExample("found", `-DCMAKE_PREFIX_PATH=${prefix}`, "-DCMAKE_CXX_COMPILER=g++")).toMatch(
    played,
  );
  expect(existsSync(join(prefix, "include/sapper/training/cutout.hpp"))).toBe(false);

  const input = readFileSync(join(root, "tests/fixtures/replay-v1.sapper"), "utf8");
  const { events, layout } = JSON.parse(input);
  const written = execFileSync(join(scratch, "found/anonymize"), { input, encoding: "utf8" });
  expect(JSON.parse(written)).toMatchObject({ format: "sapper", events, layout, player: "" });
});

test("the engine is built by FetchContent from a git URL, with clang", { timeout: buildTimeMs }, async () => {
  const url = `-DSAPPER_GIT_URL=${repositoryOf(join(scratch, "sapper"), ["CMakeLists.txt", "cmake", "src"])}`;
  const alone = "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON";
  expect(await runExample("fetched", url, alone, "-DCMAKE_CXX_COMPILER=clang++-19")).toMatch(played);
});
