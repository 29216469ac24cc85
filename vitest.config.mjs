import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["server/test/**/*.test.ts"],
    setupFiles: ["server/test/support/setup.ts"],
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
