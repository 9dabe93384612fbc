import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { manual, numberIn, test } from "./support.js";

const script = fileURLToPath(new URL("../../../web/learn/paper/run.mjs", import.meta.url));
const command = (...args) => promisify(execFile)(process.execPath, [script, ...args]);

const tableAsMarkdown = (page) =>
  page
    .locator(".claims tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => `| ${[...row.cells].map((cell) => cell.textContent).join(" | ")} |`),
    );

test("the full run reproduces the paper, and the manual's table", async ({ demo, page }) => {
  test.slow();
  await demo.open("paper");
  const rows = await tableAsMarkdown(page);
  const cells = (what) => rows.find((row) => row.includes(`| ${what} |`)).split(" | ");
  const ours = (what) => numberIn(cells(what)[3]);

  // With independent Gaussian scores, the best linear ensemble has an AUC of Φ(√Σ Φ⁻¹(AUC)²) and
  // their mean one of Φ(Σ Φ⁻¹(AUC)/√M): 0.96 and 0.84 here. Ranks lose a little of each.
  expect(Math.abs(ours("SUMMA’s AUC") - 0.96)).toBeLessThan(0.015);
  expect(Math.abs(ours("Mean rank’s AUC") - 0.84)).toBeLessThan(0.015);
  await expect(demo.finding).toContainText("These differ: Mean rank’s AUC (figure 1a)");
  expect(manual).toContain(rows.join("\n"));

  await demo.drawCharts();
  await expect(page.locator(".chart")).toHaveCount(11);
  await expect(page.locator(".errorbar").first()).toBeAttached();
});

test("a run can be stopped, and Node prints what the page shows", async ({ demo, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("learn/paper.html?repeats=100&seed=5&skills=random");
  await expect(page.getByRole("progressbar")).not.toHaveJSProperty("value", 0);
  expect(page.workers()).toHaveLength(1);
  await demo.press("Stop");
  await expect(page.getByText(/Stopped at \d/)).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(0);

  await demo.set("Repeats", 2);
  await expect(page.getByText("Done", { exact: true })).toBeVisible();
  const rows = await tableAsMarkdown(page);
  expect(rows).toHaveLength(19);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const { stdout } = await command("--repeats", "2", "--seed", "5", "--skills", "random");
  expect(stdout).toContain(rows.join("\n"));
  await expect(command("--repeats", "1000000")).rejects.toThrow("--repeats from 2 to 100");
});
