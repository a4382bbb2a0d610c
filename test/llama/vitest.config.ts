import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/llama/*.test.ts"],
    env: { HALFWAY_ENCODER: "off" },
    testTimeout: 900_000,
    hookTimeout: 300_000,
  },
});
