// Writes the types that other languages have of src/api, and its reference. With --check, fails instead if one is
// out of date.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, writeGenerated } from "./generated/files.mjs";
import { markdownOf } from "./generated/markdown.mjs";
import { pythonOf } from "./generated/python.mjs";
import { typescriptOf } from "./generated/typescript.mjs";

/** See src/api/schema.hpp. */
async function readSchema() {
  execFileSync("cmake", ["--build", "build/wasm", "--target", "describe"], { cwd: root, stdio: "inherit" });
  const code = readFileSync(join(root, "build/wasm/describe.wasm"));
  const unsupported = new Proxy({}, { get: () => () => 52 });
  const { exports } = (await WebAssembly.instantiate(code, { wasi_snapshot_preview1: unsupported })).instance;
  exports._initialize();
  const address = exports.describe();
  const bytes = new Uint8Array(exports.memory.buffer, address);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
}

const schema = await readSchema();
writeGenerated("web/src/engine/generated/api.ts", typescriptOf(schema));
writeGenerated("src/python/sapper/types.py", pythonOf(schema));
writeGenerated("docs/calls.md", markdownOf(schema));
