import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/browsers";
import { freePort } from "./tests/support/server";

// Workers read this file again, and inherit these choices through the environment.
process.env.SAPPER_TEST_PORT ??= String(await freePort());
process.env.SAPPER_TEST_DATA ??= mkdtempSync(join(tmpdir(), "sapper-browser-"));
const port = process.env.SAPPER_TEST_PORT;
const database = join(process.env.SAPPER_TEST_DATA, "sapper.db");
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/browser-results",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL,
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath() },
  },
  webServer: {
    command: `build/native/sapper serve --port ${port} --db "${database}"`,
    url: baseURL,
  },
});
