// Tests the production build in web/dist, served under a sub-path as a static host might.
import { defineConfig } from "@playwright/test";
import { findChromium } from "../../wasm/toolchain/browsers.mjs";

const port = Number(process.env.SUMMA_TEST_PORT ?? 4173);
const path = "/some/sub-path/";
const baseURL = `http://localhost:${port}${path}`;

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    // Drawing in plain software is quicker than emulating a graphics card.
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu"] },
    // Filling the offline cache in every test would be slow; the test of offline use allows it.
    serviceWorkers: "block",
  },
  webServer: {
    command: `npx vite preview web --base ${path} --port ${port} --strictPort`,
    cwd: "../..",
    url: baseURL,
  },
});
