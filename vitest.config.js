import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The tests load the built package as Node itself would.
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 120_000,
  },
});
