import { expect } from "@playwright/test";
import { test } from "./support.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const MANGLED = {
  ranks: "auc=NaN&samples=-1e9&prevalence=&seed=%E0%A4%A&scale=__proto__&constructor=1",
  voting: `ballots=${"1:a>b%0A".repeat(400)}`,
};

for (const [name, query] of Object.entries(MANGLED)) {
  test(`${name}: a mangled or oversized link shows the defaults`, async ({ demo, page }) => {
    await demo.open(name);
    const { controls, words } = await demo.snapshot();
    await demo.open(name, `?${query}`);
    expect(await demo.snapshot()).toMatchObject({ controls, words });
    await expect(page.getByRole("alert")).toContainText(`value for “${query.split("=")[0]}”`);
  });
}

test("a link keeps its good settings when another is too large", async ({ demo, page }) => {
  await demo.open("weights", "?samples=100000000&methods=7.2");
  await expect(page.getByLabel("Samples")).toHaveValue("1000");
  await expect(page.getByLabel("Methods, M")).toHaveValue("7");
  await demo.press("Reset");
  await expect(page.getByLabel("Methods, M")).toHaveValue("30");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

const HANDOFFS = [
  ["dependence", "?copies=3", "14 methods"],
  ["voting", "", "Date wins"],
  ["averages", "?part=speed&power=-1", "58.33"],
  ["pooling", "", "Storm"],
  ["pooling", "?part=beliefs", "Dempster"],
];

test("a lesson's data opens in the tool, with a result", async ({ demo, page }) => {
  for (const [name, query, shown] of HANDOFFS) {
    await demo.open(name, query);
    await page.getByRole("button", { name: "Open this data in the tool" }).click();
    await expect(page.getByRole("tab", { name: "Result", selected: true })).toBeVisible();
    await expect(page.getByRole("tabpanel")).toContainText(shown);
  }
});

test("the embed code shows the demo alone, with its settings", async ({ demo, page }) => {
  await demo.open("ranks", "?samples=50");
  const gap = await demo.text("Gap, Δ");
  await demo.press("Copy embed code");
  await expect(page.getByText("Embed code copied.")).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());

  const slide = new URL("slide", page.url()).href;
  await page.route(slide, (route) => route.fulfill({ contentType: "text/html", body: code }));
  await page.goto(slide);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".finding")).toContainText(`${gap}/50`);
  await expect(frame.locator("nav, .prose, details")).toHaveCount(0);
  await frame.getByLabel("Samples").fill("60");
  await expect.poll(() => page.frames()[1].url()).toMatch(/samples=60.*&embed$/);
});
