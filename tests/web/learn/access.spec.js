import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { LESSONS, manual, test } from "./support.js";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .exclude(".chart *")
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

/** By keyboard: moves each slider a step, draws again where the lesson can, and copies the link. */
async function changeEverythingAndShare(demo) {
  const { page } = demo;
  for (const slider of await page.getByRole("slider").all()) await slider.press("ArrowRight");
  for (const button of await page.locator("button[name=seed]").all()) await button.press("Enter");
  await demo.settled();
  await page.getByRole("button", { name: "Copy link" }).press("Enter");
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.waitForURL(link);
  return new URL(link);
}

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("the index leads to every page", async ({ page }) => {
    await page.goto("learn/");
    const entries = page.getByRole("listitem").getByRole("link");
    await expect(entries).toHaveCount(10);
    const targets = await entries.evaluateAll((links) => links.map((a) => a.getAttribute("href")));
    expect(targets.sort()).toEqual([...LESSONS, "paper"].map((name) => `${name}.html`).sort());
    await expectAccessible(page);
  });

  for (const [i, name] of LESSONS.entries()) {
    const colorScheme = i % 2 ? "dark" : "light";
    test(`${name} is accessible in ${colorScheme}, and its link restores it`, async ({
      demo,
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await demo.open(name);
      await expect(page).toHaveTitle(`${await page.locator("h1").innerText()} · SUMMA`);
      const initial = await demo.snapshot();
      const link = await changeEverythingAndShare(demo);
      await demo.drawCharts();
      const changed = await demo.snapshot();
      expect(changed.words).not.toEqual(initial.words);

      await demo.open(name, link.search);
      await demo.drawCharts();
      expect(await demo.snapshot()).toEqual(changed);
      const documented = manual.split("\n").find((line) => line.includes(`\`${name}.html\``));
      for (const key of link.searchParams.keys()) expect(documented).toContain(`\`${key}\``);

      expect(requests.join()).not.toMatch(/typeset|katex/i);
      for (const summary of await page.locator("summary").all()) await summary.tap();
      await expect(page.locator(".formula .katex").first()).toBeVisible();
      await expect(page.locator(".formula:not(:has(.katex))")).toHaveCount(0);
      expect(requests.join()).toMatch(/typeset/);
      await expectAccessible(page);
    });
  }
});

test("a lesson can be worked from start to end by keyboard", async ({ demo, page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 20; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await demo.open("ranks");
  await tabTo(page.getByLabel("Skill"));
  await page.keyboard.press("Home");
  await demo.settled();
  expect(await demo.number("Area under the curve")).toBeLessThan(0.5);
  await tabTo(page.getByRole("radio", { name: "Plain" }));
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Stretched" })).toBeChecked();
  await tabTo(page.getByText("Show the answer"));
  await page.keyboard.press("Enter");
  await expect(page.getByText("None moves")).toBeVisible();
  await tabTo(page.getByRole("link", { name: "Agreement reveals skill" }));
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/agreement.html$/);
});

test("a name keeps the focus as the keyboard moves it along a ballot", async ({ demo, page }) => {
  await demo.open("voting");
  await page.getByRole("button", { name: "Cherry, place 3 in group 1" }).focus();
  for (const place of [2, 1, 4]) {
    await page.keyboard.press("Enter");
    const moved = page.getByRole("button", { name: `Cherry, place ${place} in group 1` });
    await expect(moved).toBeFocused();
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("pages never opened before work after one visit", async ({ demo, page, context }) => {
    await page.goto("learn/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);

    await demo.open("stacking", "?methods=real");
    expect(await demo.number("Stack, on fresh samples")).toBeGreaterThan(0.9);
    await demo.drawCharts();
    await page.getByText("Show the formulas").click();
    await expect(page.locator(".katex").first()).toBeVisible();

    await demo.open("paper", "?repeats=2");
    await expect(demo.finding).toContainText("statements about simulations");
  });
});
