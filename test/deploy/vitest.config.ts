import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/deploy/*.test.ts"],
    // Under the test runner's own NODE_ENV, the package would be built with React's development code.
    env: { HALFWAY_ENCODER: "off", NODE_ENV: "production" },
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 120_000,
  },
});
