// The benchmarks that need Node or a browser: npx playwright test -c bench [NAME]

import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";
import { root } from "../tests/support/program";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../build/bench-results",
  timeout: 200_000,
  webServer: { ...tests.webServer, cwd: root },
});
