import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/program";
import { scratchFolder, shell } from "../support/scratch";

const scratch = scratchFolder();

/** Runs ./run on a machine that has only a shell's basics and the given stand-ins. */
function runWith(name, programs, ...args) {
  const bin = join(scratch, name);
  mkdirSync(bin);
  for (const tool of ["bash", "dirname", "grep", "cat", "env"]) {
    symlinkSync(shell(root, "bash", "-c", `type -P ${tool}`).trim(), join(bin, tool));
  }
  for (const [program, script] of Object.entries(programs)) {
    writeFileSync(join(bin, program), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return spawnSync(join(root, "run"), args, { env: { PATH: bin }, encoding: "utf8" });
}

test("without Node it names the version to install", () => {
  const { status, stderr } = runWith("bare", {}, "build");
  expect(stderr).toContain("Node.js 20.19 or a later 20, or 22.12 or later");
  expect(status).toBe(1);
});

test.each([
  ["20.18.3", false],
  ["20.19.0", true],
  ["21.7.3", false],
  ["22.11.0", false],
  ["22.12.0", true],
  ["24.0.0", true],
])("Node %s is taken as Vite takes it", (version, taken) => {
  const posing = `Object.defineProperty(process.versions, 'node', { value: '${version}' });`;
  const node = `exec "${process.execPath}" -e "${posing} $2"`;
  expect(runWith(version, { node, npm: "" }, "build").stderr.includes("needs Node.js")).toBe(!taken);
});

test("without apt it goes on if the tools are there", () => {
  const tools = Object.fromEntries(
    ["node", "ninja", "c++", "pkg-config", "clang++-19"].map((tool) => [tool, ""]),
  );
  const { status } = runWith("tools", { ...tools, npm: "exit 7", cmp: "exit 1", cmake: "" }, "build");
  expect(status).toBe(7);
});

test("without apt it lists the packages, and names the missing tools", () => {
  const { status, stderr } = runWith("no-apt", { node: "", npm: "" }, "build");
  expect(stderr).toMatch(/no apt.*\n.*cmake .*wasi-libc/);
  expect(stderr).toMatch(/missing: cmake ninja/);
  expect(status).toBe(1);
});

test("it says what it installs first, and a build needs nothing that only tests do", () => {
  const apt = {
    node: "",
    npm: "",
    sudo: 'exec "$@"',
    "dpkg-query": "exit 1",
    "apt-get": "echo apt >&2; exit 7",
  };
  const build = runWith("build", apt, "build").stderr;
  expect(build).toMatch(/Installing Debian packages.* clang-19 .*\napt\n$/);
  expect(build).not.toMatch(/chromium|gtest|postgresql|clang-tidy/);
  expect(runWith("test", apt, "test").stderr).toMatch(/chromium/);
});

test("an unknown command is wrong usage", () => {
  const { status, stderr } = runWith("usage", {}, "frobnicate");
  expect(stderr).toContain("./run test");
  expect(status).toBe(2);
});
