// Drops a large file on the built site, as a user would, and exports its ranking.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findChromium } from "../../wasm/toolchain/browsers.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { serveFolder } from "../static-server.js";
import { makeCsv } from "./data.js";
import { withScratchFolder } from "./runners.js";

/** The page loads its charting library while a file is dragged over it. */
const HOVER_MILLISECONDS = 1000;

/** Runs in the page. */
function watch() {
  window.log = { tasks: [] };
  new PerformanceObserver((list) => log.tasks.push(...list.getEntries())).observe({
    type: "longtask",
  });
  addEventListener("drop", () => Object.assign(log, { drop: performance.now() }), true);
  new MutationObserver(() => {
    if (document.querySelector(".long-table td")) log.result ??= performance.now();
  }).observe(document.body, { subtree: true, childList: true });
}

/** Runs in the page. */
function summarise() {
  return {
    seconds: (log.result - log.drop) / 1000,
    longestTask: Math.max(0, ...log.tasks.map(({ duration }) => duration)),
  };
}

async function drop(page, path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const drag = (type) => devtools.send("Input.dispatchDragEvent", { type, x: 50, y: 200, data });
  await drag("dragEnter");
  await drag("dragOver");
  await page.waitForTimeout(HOVER_MILLISECONDS);
  await drag("drop");
  const bothChartsDrawn = () => document.querySelectorAll(".plot-container").length === 2;
  await page.waitForFunction(bothChartsDrawn, null, { polling: 500 });
}

async function exportRanking(page) {
  const started = performance.now();
  const download = page.waitForEvent("download");
  await page.locator('[aria-label="Ranked samples"] .card-actions button').click();
  const path = await (await download).path();
  const exportSeconds = (performance.now() - started) / 1000;
  const lines = (await readFile(path, "utf8")).trimEnd().split("\n");
  return { exportSeconds, exportedRows: lines.length - 1 };
}

export function dropOnSite(size) {
  return withScratchFolder(async (folder) => {
    const path = join(folder, "scores.csv");
    await writeFile(path, makeCsv(size).stream());
    const server = await serveFolder(join(root, "web", "dist"));
    // A profile on disk stores the file as a user's browser would.
    const browser = await chromium.launchPersistentContext(join(folder, "profile"), {
      executablePath: findChromium(),
      viewport: { width: 1280, height: 2000 },
    });
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(server.origin);
      await page.getByLabel("Your table").waitFor();
      await page.evaluate(watch);
      await drop(page, path);
      return { ...(await exportRanking(page)), ...(await page.evaluate(summarise)) };
    } finally {
      await browser.close();
      server.close();
    }
  });
}
