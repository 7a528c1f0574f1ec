import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { playedExample, runExample } from "../support/example";
import { root } from "../support/program";
import { scratchFolder, shell } from "../support/scratch";

const scratch = scratchFolder();
const prefix = join(scratch, "prefix");
const timeout = 600_000;

beforeAll(() => {
  shell(root, "cmake", "--install", "build/native", "--prefix", prefix);
});

const installed = (folder) => readdirSync(join(prefix, folder), { recursive: true, encoding: "utf8" });

test("the headers that docs/library.md names are installed, and few others", () => {
  const headers = installed("include/sapper").filter((name) => name.endsWith(".hpp"));
  const named = readFileSync(join(root, "docs/library.md"), "utf8").match(/(?<=`)\w+\/\w+\.hpp(?=`)/g);
  expect(headers).toEqual(expect.arrayContaining(named));
  expect(headers.length).toBeLessThanOrEqual(50);
});

test.each(["18f2788", "c814b70"])(
  "a program that follows the docs of release %s runs",
  { timeout },
  (release) => {
    const source = join(root, `tests/fixtures/release-${release}/library.cpp`);
    const libraries = ["json", "engine"].map((part) =>
      join(
        prefix,
        installed("").find((name) => name.endsWith(`libsapper_${part}.a`)),
      ),
    );
    shell(scratch, "g++", "-std=c++23", `-I${prefix}/include`, source, ...libraries, "-o", release);
    expect(shell(scratch, join(scratch, release))).toBe("");
  },
);

test("the examples find the installed library by find_package", { timeout }, async () => {
  const options = [`-DCMAKE_PREFIX_PATH=${prefix}`, "-DCMAKE_CXX_COMPILER=g++"];
  expect(await runExample(join(scratch, "found"), ...options)).toMatch(playedExample);

  const input = readFileSync(join(root, "tests/fixtures/replay-v1.sapper"), "utf8");
  const { events, layout } = JSON.parse(input);
  const written = execFileSync(join(scratch, "found/anonymize"), { input, encoding: "utf8" });
  expect(JSON.parse(written)).toMatchObject({ format: "sapper", events, layout, player: "" });
});
