import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    name: "act",
    include: ["test/act/*.scenario.ts"],
    globalSetup: "test/support/bundle-setup.ts",
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
