// Playwright drives only its own patched Firefox, so the system's is driven by Puppeteer.
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../wasm/toolchain/browsers.mjs";
import { countAuc, drawScores, toCsv } from "./tables.js";

test("the main path works in Firefox", async ({ baseURL }) => {
  const executablePath = findFirefox();
  test.skip(!executablePath, "Skipped: Firefox is not installed.");
  const scores = drawScores();
  const path = test.info().outputPath("scores.csv");
  writeFileSync(path, toCsv(scores));

  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const textOf = (label) =>
      page.$eval(`[aria-label="${label}"]`, (element) => element.textContent).catch(() => "");
    const expectText = (label, text) => expect.poll(() => textOf(label)).toContain(text);

    await page.setViewport({ width: 1280, height: 2000 });
    await page.goto(baseURL);
    await (await page.waitForSelector("input[type=file]")).uploadFile(path);
    await expectText("Best method", "alpha");
    await expectText("Table of methods", countAuc(scores.bravo, scores.truth).toFixed(3));
    await expectText("Inferred AUCs", "charlie");

    await page.$eval(".long-table", (table) => table.scrollTo(0, table.scrollHeight));
    await expect
      .poll(() => page.$eval(".long-table tbody tr:last-child td", (cell) => cell.textContent))
      .toBe("400");

    await page.reload();
    await expectText("Ranking", "400 samples");
    await page.evaluate(() => {
      URL.createObjectURL = (blob) => {
        window.saved = blob;
        return "#saved";
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.locator('[aria-label="Ranked samples"] .card-actions button').click();
    await expect
      .poll(() => page.evaluate(async () => (await window.saved?.text())?.split("\n").length))
      .toBe(402);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
