import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["server/test/**/*.test.ts", "client/test/*.test.{mjs,ts}", "scripts/*.test.mjs"],
    reporters: ["default", "./scripts/skipped-reporter.mjs"],
    setupFiles: ["server/test/support/setup.ts"],
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
