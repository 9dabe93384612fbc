import { gzipSync } from "node:zlib";
import { expect, file, test } from "./support.js";
import { drawScores, toCsv } from "./tables.js";

const scores = drawScores();

test("the first screen loads under 100 KB of gzipped script", async ({ page, request }) => {
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.getByLabel("Your table")).toBeVisible();
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  let bytes = 0;
  for (const url of urls.filter((name) => name.endsWith(".js"))) {
    bytes += gzipSync(await (await request.get(url)).body()).length;
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(100_000);
  expect(page.workers()).toEqual([]);
});

test("a paste gives the result with no click, and a long one becomes a file", async ({
  tool,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.getByLabel("Your table").press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+v");
  };
  // As a spreadsheet copies it: tabs, and an empty corner cell.
  const cells = toCsv(scores).replaceAll(",", "\t").replace("id", "");
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), cells);
  await page.getByRole("heading", { level: 1 }).click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(tool.region("Verdict")).toBeVisible();
  await tool.button("Clear data").click();

  await paste(cells);
  await expect(tool.region("Best method")).toContainText("alpha");
  await expect(page.getByLabel("Your table")).toHaveValue(cells);
  await expect(page.getByLabel("Your table")).toBeFocused();

  await paste(toCsv(drawScores({ samples: 6000 })));
  await expect(tool.region("Ranking")).toContainText("6,000 samples");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("pasted.txt");
});

test("a file can be dropped anywhere", async ({ tool, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.csv"));
    return transfer;
  }, toCsv(scores));
  await expect(async () => {
    await page.getByRole("banner").dispatchEvent("dragover", { dataTransfer });
    await expect(page.getByText("Drop to open")).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.getByRole("banner").dispatchEvent("drop", { dataTransfer });
  await expect(tool.region("Ranking")).toContainText("400 samples");
});

test("a file for each method is joined by id, and the truth may follow", async ({ tool }) => {
  const { id, truth, ...methods } = scores;
  await tool.pick(
    "Choose files",
    ...Object.entries(methods).map(([name, score]) =>
      file(`${name}.csv`, { id, score, ...(name === "echo" && { remark: id }) }),
    ),
  );
  await expect(tool.region("Best method")).toContainText("alpha");
  await expect(tool.region("Against the truth")).toBeHidden();

  await tool.tab("Data");
  await tool.pick("Add a truth file", file("answers.csv", { id, truth }));
  await tool.choose("Role: remark", "Ignored");
  await tool.button("Remove echo.csv").click();
  await tool.tab("Result");
  await expect(tool.region("Ranking")).toContainText("from 4 methods");
  await expect(tool.region("Against the truth")).toContainText("True prevalence30%");
});

test("a file named as the truth is not taken for a method", async ({ tool, page }) => {
  const { truth, ...unlabelled } = scores;
  await tool.open(
    file("scores.csv", unlabelled),
    file("ground_truth.csv", { id: scores.id, x: truth }),
  );
  await expect(
    page.getByText("5 methods · scores · with truth from ground_truth.csv"),
  ).toBeVisible();
});

test("each example opens, and says whether it is simulated", async ({ tool, page }) => {
  const examples = [
    ["Twenty classifiers", "Real data", "Verdict", "Dependent"],
    ["The ideal case", "Simulated", "Verdict", "Consistent"],
    ["A failed assumption", "Simulated", "Verdict", "Dependent"],
    ["Crowd labels", "Simulated", "Answer", "3 classes"],
    ["Three classes", "Real data", "Answer", "178 samples"],
    ["An election", "Simulated", "Answer", "Summit wins"],
  ];
  for (const [title, origin, region, finding] of examples) {
    await tool.example(`${title} ${origin}`);
    await expect(tool.region(region)).toContainText(finding);
    await expect(page.getByText(`${origin}.`, { exact: true })).toBeVisible();
    await tool.button("Clear data").click();
  }
});

test("a bad line is named, the text is kept, and mending it brings the result", async ({
  tool,
  page,
}) => {
  const lines = toCsv(scores).split("\n");
  const broken = lines.with(41, "s41,0.5,0.1").join("\n");
  await page.getByLabel("Your table").fill(broken);
  await expect(page.getByRole("alert")).toContainText(/line 42/i);
  await expect(page.getByLabel("Your table")).toHaveValue(broken);

  await page.getByLabel("Your table").fill(lines.join("\n"));
  await expect(tool.region("Verdict")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a picture, an empty file and a bad option are refused, and work goes on", async ({
  tool,
  page,
}) => {
  await tool.open(file("photo.png", await page.screenshot()));
  await expect(page.getByRole("alert")).toContainText(/binary|image|not text/i);
  await tool.open(file("empty.csv", ""));
  await expect(page.getByRole("alert")).toContainText("no rows");

  await tool.openScores(scores);
  await tool.tab("Data");
  await tool.choose("Role: echo", "Ignored");
  await tool.tab("Result");
  await tool.button("Options").click();
  await tool.enter("Known prevalence", 30);
  await expect(page.getByRole("alert")).toContainText(/prevalence.*30/);
  await tool.button("Reset the options").click();
  await expect(tool.region("Ranking")).toContainText("from 4 methods");
  await tool.enter("Known prevalence", 0.25);
  await expect(tool.region("Prevalence")).toContainText("25%");
});

test("two methods are too few, and mean rank is one click away", async ({ tool, page }) => {
  await tool.open(file("two.csv", "id,a,b\nlow,0.1,0.2\nhigh,0.9,0.8\nmiddle,0.5,0.4\n"));
  await expect(page.getByRole("alert")).toContainText(/three|3/);
  await tool.button("Combine by mean rank").click();
  await expect(tool.rows("Table of samples")).toHaveText([/^1high/, /^2middle/, /^3low/]);
});
