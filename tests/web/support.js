import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { toCsv } from "./tables.js";

export { expect };

const shared = new URL("../../../shared/data/", import.meta.url);
export const hasRealData = existsSync(shared);
export const realData = (path) => fileURLToPath(new URL(path, shared));
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** A file for the picker, from its text, its bytes or a table of columns. */
export function file(name, content) {
  const isTable = typeof content === "object" && !ArrayBuffer.isView(content);
  return { name, mimeType: "text/plain", buffer: Buffer.from(isTable ? toCsv(content) : content) };
}

/** The page, as a user works it. */
class Tool {
  constructor(page) {
    this.page = page;
  }

  region = (name) => this.page.getByRole("region", { name, exact: true });
  button = (name, within = this.page) => within.getByRole("button", { name, exact: true });
  tab = (name) => this.page.getByRole("tab", { name }).click();
  choose = (label, option) =>
    this.page.getByLabel(label, { exact: true }).selectOption({ label: option });
  example = (title) => this.page.getByRole("button", { name: title }).click();
  rows = (label) => this.region(label).locator("tbody tr");
  row = (label, text) => this.rows(label).filter({ hasText: text });

  async pick(buttonName, ...files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByRole("button", { name: buttonName }).click();
    await (await chooser).setFiles(files);
  }

  /** Skips the dialog, which would load Plotly in tests that draw no chart. */
  open = (...files) => this.page.locator("input[type=file]").first().setInputFiles(files);

  async openScores(table) {
    await this.open(file("scores.csv", table));
    await expect(this.region("Verdict")).toBeVisible();
  }

  async enter(label, value) {
    await this.page.getByLabel(label).fill(String(value));
    await this.page.getByLabel(label).press("Enter");
  }

  /** The bytes that a button saves. */
  async download(name, within) {
    const download = this.page.waitForEvent("download");
    await this.button(name, within).click();
    return readFileSync(await (await download).path());
  }

  downloadText = async (name, within) => String(await this.download(name, within));

  /** A card's chart, once it is drawn. */
  async chart(title) {
    const chart = this.region(title).locator(".chart");
    await chart.scrollIntoViewIfNeeded();
    await expect(chart.locator(".main-svg").first()).toBeVisible();
    return chart;
  }

  /** What a chart plots. */
  async traces(title) {
    const list = (values) => values && Array.from(values);
    const traces = await (await this.chart(title)).evaluate((chart) => chart.data);
    return traces.map((trace) => ({ ...trace, x: list(trace.x), y: list(trace.y) }));
  }
}

/** Every test also fails on an uncaught error, a breach of the policy or a request to another origin. */
export const test = base.extend({
  tool: async ({ page, context, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", ({ message }) => message !== "planted by a test" && faults.push(message));
    page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(baseURL) && !/^(blob|data):/.test(url)) faults.push(`request to ${url}`);
    });
    await page.goto("./");
    await use(new Tool(page));
    expect(faults).toEqual([]);
  },
});
