import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    name: "live",
    include: ["test/live/*.scenario.ts"],
    globalSetup: "test/support/bundle-setup.ts",
    reporters: "verbose",
    testTimeout: 1_200_000,
    hookTimeout: 120_000,
  },
});
