import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./program";
import { shell } from "./scratch";

/** A git repository of these parts of the working tree, so that uncommitted changes are tested too. */
export function repositoryOf(folder: string, paths: string[]): URL {
  for (const path of paths) cpSync(join(root, path), join(folder, path), { recursive: true });
  shell(folder, "git", "init", "--initial-branch=main");
  shell(folder, "git", "add", ".");
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  shell(folder, "git", ...author, "commit", "--message=Add the engine");
  return pathToFileURL(folder);
}
