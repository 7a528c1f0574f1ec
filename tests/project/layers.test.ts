import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/program";

const engine = [
  "board",
  "game",
  "match",
  "solver",
  "umpire",
  "generator",
  "strategy",
  "analysis",
  "formats",
  "training",
  "picture",
];
const layers = [
  ...engine.map((folder) => `sapper/${folder}`),
  "json",
  "api",
  "wasm",
  "python",
  "server",
  "cli",
];
const layerOf = (path) => layers.findIndex((layer) => `${dirname(path)}/`.startsWith(`${layer}/`));

const includes = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
  .filter((file) => /\.[ch]pp$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join(root, "src", file), "utf8").matchAll(/^#include (["<])(.+)[">]/gm)].map(
      ([, quote, header]) => ({ file, header, own: quote === '"' }),
    ),
  );

test("a folder includes only from those below it", () => {
  const own = includes.filter((include) => include.own);
  expect(own.length).toBeGreaterThan(100);
  expect(own.filter(({ file, header }) => layerOf(header) < 0 || layerOf(header) > layerOf(file))).toEqual(
    [],
  );
  expect(own.filter(({ file, header }) => header.startsWith("wasm/") && !file.startsWith("wasm/"))).toEqual(
    [],
  );
});

test("the engine uses only the standard library, and no I/O, clock, threads or library randomness", () => {
  const barred = /[./]|stream|^(cstdio|filesystem|ctime|thread|mutex|future|random|stdexcept)$/;
  const inEngine = includes.filter(({ file, own }) => file.startsWith("sapper/") && !own);
  expect(inEngine.length).toBeGreaterThan(50);
  expect(inEngine.filter(({ header }) => barred.test(header))).toEqual([]);
  // <chrono> also holds the calendar, which is allowed.
  expect(
    inEngine.filter(({ file }) => /_clock\b/.test(readFileSync(join(root, "src", file), "utf8"))),
  ).toEqual([]);
});

test("the solver is never shown where the mines are", () => {
  const reaches = (file, target) =>
    file === target || includes.some((include) => include.file === file && reaches(include.header, target));
  const solver = [...new Set(includes.map(({ file }) => file))].filter((file) =>
    file.startsWith("sapper/solver/"),
  );
  expect(reaches("sapper/game/game.hpp", "sapper/board/layout.hpp")).toBe(true);
  expect(solver.filter((file) => reaches(file, "sapper/board/layout.hpp"))).toEqual([]);
});
