import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export const LESSONS = [
  "ranks",
  "agreement",
  "skew",
  "weights",
  "dependence",
  "voting",
  "averages",
  "pooling",
  "stacking",
];

const manualPath = new URL("../../../docs/lessons.md", import.meta.url);

/** Without the padding that aligns its tables. */
export const manual = readFileSync(manualPath, "utf8").replace(/ +/g, " ");

/** The first number in a text, with the pages' minus sign and thousands. */
export const numberIn = (text) =>
  Number.parseFloat(
    text
      .replaceAll(",", "")
      .replace("−", "-")
      .match(/-?[\d.]+/)?.[0],
  );

/** A lesson's demo, as a student works it. Every action waits for the picture to follow. */
class Demo {
  constructor(page) {
    this.page = page;
    this.picture = page.locator(".picture");
    this.finding = page.locator(".finding");
  }

  settled() {
    return this.page.locator(".picture[aria-busy=false]").waitFor();
  }

  async open(name, query = "") {
    await this.page.goto(`learn/${name}.html${query}`);
    await this.settled();
  }

  async set(label, value) {
    await this.page.getByLabel(label).fill(String(value));
    await this.settled();
  }

  async press(name, role = "button") {
    await this.page.getByRole(role, { name }).click();
    await this.settled();
  }

  text(label) {
    return this.page.locator(`.readouts dt:text-is("${label}") + dd`).innerText();
  }

  async number(label) {
    return numberIn(await this.text(label));
  }

  /** The cells of the table row that has this title. */
  row(title) {
    const header = this.page.getByRole("rowheader", { name: title });
    return this.picture.getByRole("row").filter({ has: header }).locator("td").allInnerTexts();
  }

  /** Charts draw when they come into view. */
  async drawCharts() {
    for (const chart of await this.page.locator(".chart").all()) {
      await chart.scrollIntoViewIfNeeded();
      await chart.locator(".main-svg").first().waitFor();
    }
  }

  /** Everything that is on show: the controls' values, the words and the charts' points. */
  snapshot() {
    return this.page.locator(".demo").evaluate((demo) => ({
      controls: [...demo.querySelectorAll("input, textarea")].map((c) => [c.value, c.checked]),
      words: [...demo.querySelectorAll("dd, td, .finding")].map((part) => part.textContent),
      points: [...demo.querySelectorAll(".chart")].map((c) => c.data?.map(({ x, y }) => [x, y])),
    }));
  }
}

/** Any test fails if its page throws, or logs an error such as a breach of the security policy. */
export const test = base.extend({
  demo: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Demo(page));
    expect(errors).toEqual([]);
  },
});
