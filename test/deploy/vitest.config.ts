import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/deploy/*.test.ts"],
    env: { HALFWAY_ENCODER: "off" },
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 120_000,
  },
});
