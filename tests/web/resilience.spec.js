import { expect, file, fixture, test } from "./support.js";
import { drawScores } from "./tables.js";

const scores = drawScores();
const slowToResample = drawScores({ samples: 40_000 });

async function startLongWork(tool) {
  await tool.openScores(slowToResample);
  await tool.button("Options").click();
  await tool.enter("Resamples for intervals", 10_000);
  await expect(
    tool.page.getByRole("progressbar", { name: "Fitting and resampling" }),
  ).toHaveAttribute("value");
}

function storedKeys(page) {
  return page.evaluate(async () => {
    const outcome = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await outcome(indexedDB.open("summa"));
    return outcome(database.transaction("workspace").objectStore("workspace").getAllKeys());
  });
}

test("long work shows progress and can be cancelled, and the result so far stays of use", async ({
  tool,
  page,
}) => {
  await startLongWork(tool);
  await tool.button("Cancel").click();
  await expect(page.getByRole("alert")).toContainText("Cancelled");
  await expect(page.getByRole("progressbar")).toBeHidden();

  await page.getByLabel("Search samples").fill("s40000");
  await expect(tool.rows("Table of samples")).toHaveCount(1);
  await tool.enter("Resamples for intervals", 20);
  await expect(tool.region("Table of methods")).toContainText("95% interval");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("slow earlier work gives way to newer data", async ({ tool, page }) => {
  await startLongWork(tool);
  await tool.open(file("newer.csv", scores));
  await expect(tool.region("Ranking")).toContainText("400 samples");
  // Once no call is open, there is no earlier result left to arrive.
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(tool.region("Ranked samples").getByRole("status")).toHaveText("400 samples");
  await expect(tool.region("Ranking")).toContainText("400 samples");
});

test("a failed worker is replaced, and the input is kept", async ({ tool, page }) => {
  await startLongWork(tool);
  const [failing] = page.workers();
  await failing.evaluate(() => void setTimeout(() => reportError(new Error("planted by a test"))));
  await expect(page.getByRole("alert")).toContainText("Your input is kept");
  await tool.enter("Resamples for intervals", 20);
  await expect(tool.region("Table of methods")).toContainText("95% interval");
  await expect.poll(() => page.workers().includes(failing)).toBe(false);
});

test("work that crashed the tab does not start again unasked", async ({ tool, page }) => {
  await tool.openScores(scores);
  // A crash fires no pagehide, so it leaves this behind.
  await page.addInitScript(() => sessionStorage.setItem("summa-busy", ""));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await tool.button("Run again").click();
  await expect(tool.region("Verdict")).toBeVisible();
});

test("a reload keeps the data, settings and labels, and one button clears them", async ({
  tool,
  page,
}) => {
  await tool.openScores(scores);
  await tool.tab("Data");
  await tool.choose("Role: echo", "Ignored");
  await tool.tab("Label");
  await expect(page.locator(".proposal")).toContainText(/s\d+/);
  await page.keyboard.press("n");
  const marked = await tool.rows("Labelled samples").textContent();

  await page.reload();
  await expect(tool.region("Ranking")).toContainText("400 samplesfrom 4 methods");
  await tool.tab("Label");
  await expect(tool.rows("Labelled samples")).toHaveText([marked]);

  await tool.button("Clear data").click();
  await expect.poll(() => storedKeys(page)).toEqual([]);
  await page.reload();
  await expect(page.getByLabel("Your table")).toHaveValue("");
});

test("labels survive other data, whether opened here or in another tab", async ({
  tool,
  page,
  context,
}) => {
  await tool.openScores(scores);
  await tool.tab("Label");
  await expect(page.locator(".proposal")).toContainText(/s\d+/);
  await page.keyboard.press("n");
  await tool.open(file("other.csv", drawScores({ samples: 100 })));
  await tool.button("Go back to it").click();
  await expect(tool.region("Ranking")).toContainText("400 samples");

  const other = await context.newPage();
  await other.goto("./");
  await other
    .locator("input[type=file]")
    .first()
    .setInputFiles(file("other.csv", drawScores({ samples: 100 })));
  await expect(other.getByText("100 samples ×")).toBeVisible();
  await other.close();

  await tool.tab("Label");
  await expect(page.locator(".proposal")).toContainText(/s\d+/);
  await page.keyboard.press("p");
  await expect(tool.region("Prevalence")).toContainText("2 known labels");
  await page.reload();
  await expect(tool.region("Ranking")).toContainText("400 samples");
  await tool.tab("Label");
  await expect(tool.rows("Labelled samples")).toHaveCount(2);
});

test("a workspace stored in format version 1 still opens", async ({ tool, page }) => {
  await expect(page.getByLabel("Your table")).toBeVisible();
  await page.evaluate(
    async (records) => {
      for (const stored of records.data.value.files) stored.content = new Blob([stored.content]);
      const opening = indexedDB.open("summa");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction("workspace", "readwrite");
      for (const [key, record] of Object.entries(records))
        transaction.objectStore("workspace").put(record, key);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    JSON.parse(fixture("workspace-v1.json")),
  );
  await page.reload();
  await tool.tab("Export");
  await expect(tool.region("Methods paragraph")).toContainText(
    /3 methods on 40 samples.*positive for charlie.*1 known positives? and 1 known negative.* 50 bootstrap/,
  );
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to the first screen, everything works offline", async ({
    tool,
    page,
    context,
  }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await context.route("**/*", (route) => route.abort());
    await page.reload();
    await tool.example("Twenty classifiers");
    await tool.chart("Inferred AUCs");
    await tool.tab("Export");
    expect(await tool.downloadText("Report")).toContain("Neural network");
  });
});

test("the policy allows no other origin, and no inline script", async ({ tool, page }) => {
  await expect(tool.button("Choose files")).toBeVisible();
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  expect(policy).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self';/,
  );
  expect(policy).not.toMatch(/\*|https?:/);
});
