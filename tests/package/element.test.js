import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { chromium, expect as expectPage } from "@playwright/test";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { findChromium } from "../../wasm/toolchain/browsers.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { serveFolder } from "../static-server.js";

const server = await serveFolder(root);
const browser = await chromium.launch({ executablePath: findChromium() });
afterAll(() => Promise.all([browser.close(), server.close()]));

const RARE = "tests/module/fixtures/reference/rare.csv";
const csv = readFileSync(`${root}/${RARE}`, "utf8");

/** A page with this body, which records the element's events and then defines it. */
async function open(body) {
  const page = await (await browser.newContext()).newPage();
  onTestFinished(() => page.close());
  const html = `<!doctype html><html lang="en"><title>Blog</title><main><h1>Blog</h1>${body}</main>`;
  await page.route(`${server.origin}/`, (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.goto(server.origin);
  await page.evaluate(() => {
    window.heard = [];
    const tool = document.querySelector("summa-tool");
    document.addEventListener("result", ({ detail }) =>
      window.heard.push(detail.options.estimator),
    );
    tool.addEventListener("error", ({ detail }) => window.heard.push(detail.code));
  });
  await page.addScriptTag({ url: "/dist/element.js", type: "module" });
  return page;
}

const expectHeard = (page, events) =>
  expect.poll(() => page.evaluate(() => window.heard), { timeout: 30_000 }).toEqual(events);

test("attributes give the data and the estimator", async () => {
  const page = await open(`<summa-tool src="${RARE}" estimator="paper"></summa-tool>`);
  await expectHeard(page, ["paper"]);
  // The reference's prevalence is 0.217.
  await expectPage(page.getByRole("region", { name: "Prevalence" })).toContainText("22%");
  await expectPage(page.getByPlaceholder(`Showing ${RARE}`)).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id)).toEqual([]);
  await page.locator("summa-tool").evaluate((tool) => tool.setAttribute("src", "absent.csv"));
  await expectHeard(page, ["paper", "fetch-failed"]);
});

test("a property set before the definition counts, and only the newest data is shown", async () => {
  const early = "document.querySelector('summa-tool').data = [[1, 2], [3, 4]]";
  const page = await open(`<summa-tool></summa-tool><script>${early}</script>`);
  await expectHeard(page, ["too-few-methods"]);
  await page.locator("summa-tool").evaluate((tool, text) => {
    tool.data = "a,b\n1";
    tool.data = text;
  }, csv);
  await expectHeard(page, ["too-few-methods", "robust"]);
  expect(await page.locator("summa-tool").evaluate((tool) => tool.result.methods.length)).toBe(12);
});

test("pasted text is kept after an error, and names stay text", async () => {
  const page = await open("<summa-tool></summa-tool>");
  const box = page.getByRole("textbox");
  await box.fill("a,b,c\n1,2,3\n4,5\n6,7,8");
  await expectPage(page.getByRole("alert")).toContainText(/line 3/i, { timeout: 30_000 });
  await expectPage(box).toHaveValue("a,b,c\n1,2,3\n4,5\n6,7,8");
  await box.fill(csv.slice(0, csv.indexOf("s200,")).replace("m2,", "<img src=x>,"));
  await expectHeard(page, ["ragged-rows", "robust"]);
  await expectPage(page.getByRole("rowheader", { name: "<img src=x>" })).toBeVisible();
  await expectPage(page.locator("img")).toHaveCount(0);
});

test("styles stay on their own side", async () => {
  const style = "<style>main { color: red } strong { display: none }</style>";
  const page = await open(`${style}<p class="card">Text</p><summa-tool></summa-tool>`);
  await expectPage(page.getByText("Text", { exact: true })).toHaveCSS("padding", "0px");
  await expectPage(page.locator("strong")).toBeVisible();
  await expectPage(page.locator("strong")).not.toHaveCSS("color", "rgb(255, 0, 0)");
});
