import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./program";

/** The file of `./run package` whose name fits. */
export function packaged(pattern: RegExp): string {
  const folder = join(root, "build/package");
  const name = readdirSync(folder).find((file) => pattern.test(file));
  if (!name) throw new Error(`./run package has left nothing like ${pattern}.`);
  return join(folder, name);
}

/** Makes the folder a project that depends on the packed npm package. */
export function installNpmPackage(folder: string) {
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  execFileSync("npm", ["install", "--offline", "--no-audit", packaged(/\.tgz$/)], {
    cwd: folder,
    stdio: "pipe",
  });
}
