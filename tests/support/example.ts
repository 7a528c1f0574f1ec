import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "./program";
import { shell } from "./scratch";

export const playedExample = /^([0-8.]{9}\n){9}[1-9]\d* cells are proven safe.*\nThe game is won\n$/;

/** Builds the library's example in the folder `build`, and gives what it prints. The options are CMake's. */
export async function runExample(build: string, ...options: string[]) {
  const run = promisify(execFile);
  await run("cmake", ["-S", join(root, "examples/first_game"), "-B", build, "-G", "Ninja", ...options]);
  await run("cmake", ["--build", build]);
  return shell(build, join(build, "first_game"));
}
