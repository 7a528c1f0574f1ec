// Lays out the npm package in a folder, ready for `npm pack`.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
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
  // The alphabet for addresses would have to be translated at each load.
  const text = readFileSync(join(root, `build/wasm/${module}.wasm`)).toString("base64");
  writeFileSync(join(folder, `packaging/npm/${name}-wasm.js`), `export default "${text}";\n`);
}
for (const file of ["packaging/npm/README.md", "LICENSE"]) {
  cpSync(join(root, file), join(folder, basename(file)));
}

/** npm's provenance needs the address that the package is published from, so it is not written down anywhere. */
function repositoryUrl() {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
  return server && name ? `git+${server}/${name}.git` : undefined;
}

const read = (file) => readFileSync(join(root, file), "utf8");
const url = repositoryUrl();
const manifest = {
  ...JSON.parse(read("packaging/npm/package.json")),
  version: read("CMakeLists.txt").match(/project\(sapper VERSION ([\d.]+)/)[1],
  repository: url && { type: "git", url, directory: "packaging/npm" },
};
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
