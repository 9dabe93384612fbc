// Times a large file from drop to result, on the built site: node tests/web/measure-drop.js
import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { simulate } from "summa-ensemble";
import { preview } from "vite";
import { findChromium } from "../../wasm/toolchain/browsers.mjs";

const [SAMPLES, METHODS, ROWS_PER_PIECE] = [1_000_000, 30, 10_000];
const HOVER_MILLISECONDS = 1000;

async function* pieces() {
  const { ids, methods, columns } = await simulate({ samples: SAMPLES, methods: METHODS });
  yield `id,${methods}\n`;
  const line = (k) => `${ids[k]},${columns.map((cells) => cells[k].toFixed(6))}\n`;
  for (let from = 0; from < SAMPLES; from += ROWS_PER_PIECE) {
    yield Array.from({ length: ROWS_PER_PIECE }, (_, k) => line(from + k)).join("");
  }
}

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

async function measure(page, path) {
  await page.getByLabel("Your table").waitFor();
  await page.evaluate(watch);
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  const drag = (type) => devtools.send("Input.dispatchDragEvent", { type, x: 50, y: 200, data });
  await drag("dragEnter");
  await drag("dragOver");
  await page.waitForTimeout(HOVER_MILLISECONDS);
  await drag("drop");
  await page.waitForFunction(
    () => document.querySelectorAll(".plot-container").length === 2,
    null,
    { polling: 500 },
  );

  const exportStart = performance.now();
  const download = page.waitForEvent("download");
  await page.locator('[aria-label="Ranked samples"] .card-actions button').click();
  await (await download).path();
  const exportTime = performance.now() - exportStart;

  const times = await page.evaluate(() => {
    const longest = (keep) =>
      Math.max(0, ...log.tasks.filter(keep).map(({ duration }) => duration));
    return {
      "drop to result": log.result - log.drop,
      "longest main-thread task after the drop": longest(({ startTime }) => startTime >= log.drop),
      "longest while the file hovered": longest(({ startTime }) => startTime < log.drop),
    };
  });
  return { ...times, "CSV export": exportTime };
}

const folder = await mkdtemp(join(tmpdir(), "summa-"));
const server = await preview({ root: fileURLToPath(new URL("../../web", import.meta.url)) });
// A profile on disk stores the file as a user's browser would.
const browser = await chromium.launchPersistentContext(join(folder, "profile"), {
  executablePath: findChromium(),
  viewport: { width: 1280, height: 2000 },
});
try {
  const path = join(folder, "scores.csv");
  await writeFile(path, pieces());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(server.resolvedUrls.local[0]);
  console.log(`${SAMPLES} × ${METHODS}, ${Math.round((await stat(path)).size / 1e6)} MB`);
  for (const [name, time] of Object.entries(await measure(page, path))) {
    console.log(`${name}: ${Math.round(time)} ms`);
  }
} finally {
  await browser.close();
  await server.close();
  await rm(folder, { recursive: true });
}
