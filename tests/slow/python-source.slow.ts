import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packaged } from "../support/packages";
import { root, sapperJson } from "../support/program";
import { repositoryOf } from "../support/repository";
import { scratchFolder } from "../support/scratch";

const scratch = scratchFolder();
const python = (args, env = {}) =>
  promisify(execFile)(join(root, "build/python-tools/bin/python"), args, {
    cwd: scratch,
    env: { ...process.env, ...env },
  });

const sources = ["CMakeLists.txt", "LICENSE", "cmake", "packaging", "pyproject.toml", "src"];
const barred = ["Boost", "CLI11", "fmt", "PkgConfig"].map(
  (name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`,
);

test.each([
  ["the sdist", () => packaged(/^sapper_minesweeper-.*\.tar\.gz$/)],
  ["a git URL", () => `git+${repositoryOf(join(scratch, "repository"), sources)}`],
])("pip installs from %s, without the program's libraries", async (name, source) => {
  const target = join(scratch, name);
  const offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"];
  await python(["-m", "pip", "install", ...offline, "--target", target, source()], {
    CMAKE_ARGS: barred.join(" "),
  });
  const script = "import sapper; print(sapper.generate(seed=7, no_guess=True).bbbv)";
  const { stdout } = await python(["-c", script], { PYTHONPATH: target });
  expect(Number(stdout)).toBe(sapperJson(["generate", "--json", "--seed", "7", "--no-guess"])[0].bbbv);
});
