import { defineConfig } from "vitest/config";

// What is too slow for `./run test`. `./run test-more` and `./run cross` each choose their file.
export default defineConfig({
  test: { include: ["tests/slow/*.slow.ts"], testTimeout: 1_800_000, hookTimeout: 600_000 },
});
