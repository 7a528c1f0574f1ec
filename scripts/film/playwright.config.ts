import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";
import { root } from "../../tests/support/program";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "game.ts",
  outputDir: "../../build/film",
  timeout: 180_000,
  use: { ...tests.use, viewport: { width: 960, height: 600 }, actionTimeout: 10_000 },
  webServer: { ...tests.webServer, cwd: root },
});
