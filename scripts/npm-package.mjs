// Lays out the npm package in a folder, ready for `npm pack`.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "./generated/files.mjs";

const folder = resolve(process.argv[2]);
execFileSync("npx", ["tsc", "--project", "packaging/npm", "--outDir", folder], {
  cwd: root,
  stdio: "inherit",
});

// Node and browsers need the endings that a bundler does without.
for (const name of readdirSync(folder, { recursive: true }).filter((file) => /\.[jt]s$/.test(file))) {
  const file = join(folder, name);
  writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=(?:from |import\()"\.[^"]+)(?=")/g, ".js"));
}

for (const [name, module] of Object.entries({ study: "study", play: "package", picture: "picture" })) {
  const text = readFileSync(join(root, `build/wasm/${module}.wasm`)).toString("base64url");
  writeFileSync(join(folder, `packaging/npm/${name}-wasm.js`), `export default "${text}";\n`);
}
for (const file of ["packaging/npm/package.json", "packaging/npm/README.md", "LICENSE"]) {
  cpSync(join(root, file), join(folder, file.split("/").at(-1)));
}
