import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages/*,corpora,tools}/test/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
