import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";
import { root } from "../../tests/support/program";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "game.ts",
  outputDir: "../../build/film",
  timeout: 600_000,
  use: { ...tests.use, viewport: { width: 960, height: 600 } },
  webServer: { ...tests.webServer, cwd: root },
});
