import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support.js";
import { drawScores } from "./tables.js";

async function expectAccessible(page, view) {
  await expect(page.getByText("Working…")).toHaveCount(0);
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    view,
  ).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `${view} is wider than the screen`).toBeLessThanOrEqual(0);
}

for (const [device, settings] of Object.entries({
  "a desktop in light": { colorScheme: "light" },
  "a phone in dark": { colorScheme: "dark", viewport: { width: 360, height: 740 } },
})) {
  test.describe(`on ${device}`, () => {
    test.use(settings);

    test("axe finds nothing serious in the views of scores", async ({ tool, page }) => {
      await expect(tool.button("Choose files")).toBeVisible();
      await expectAccessible(page, "the first screen");
      await tool.openScores(drawScores());
      await tool.chart("Inferred AUCs");
      for (const view of ["Result", "Data", "Diagnostics", "Compare", "Label", "Export"]) {
        if (view === "Export") await tool.button("Options").click();
        await tool.tab(view);
        await expectAccessible(page, view);
      }
    });

    test("axe finds nothing serious in the views of other data", async ({ tool, page }) => {
      for (const example of ["Crowd labels", "Three classes", "An election"]) {
        await tool.example(example);
        await expect(tool.region("Answer")).toBeVisible();
        await expectAccessible(page, example);
        await tool.button("Clear data").click();
      }
    });
  });
}

test("the keyboard alone opens an example, changes the view and scrolls the samples", async ({
  tool,
  page,
}) => {
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 40 && !(await hasFocus()); presses++)
      await page.keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  await tabTo(page.getByRole("button", { name: "Twenty classifiers" }));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "digits.csv" })).toBeFocused();
  await tabTo(page.getByRole("tab", { name: "Result" }));
  await page.keyboard.press("ArrowLeft");
  await expect(tool.region("Methods paragraph")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(tool.rows("Table of samples")).toHaveCount(15);
  await tabTo(tool.region("Table of samples"));
  await page.keyboard.press("End");
  await expect(tool.rows("Table of samples").last()).toContainText("1,797");
});
