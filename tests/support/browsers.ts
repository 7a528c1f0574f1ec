import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`The browser tests need ${names.join(" or ")} on the PATH.`);
  return found;
}

/** The shell comes first: the whole browser draws a window of its own for each test, which costs as much as the page. */
export const chromiumPath = () =>
  onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
export const firefoxPath = () => onPath("firefox-esr", "firefox");
