import { runScript } from "./script.js";
import { expect, file, fixture, test } from "./support.js";
import { countAuc, drawScores, parseCsv } from "./tables.js";

const scores = drawScores();

test("the script repeats the exported result, and the tables agree with it", async ({
  tool,
  page,
}) => {
  const table = { ...scores, site: scores.id.map((_, k) => `site ${k % 40}`) };
  await tool.openScores(table);
  await tool.tab("Label");
  await expect(page.locator(".proposal")).toContainText("site");
  await page.keyboard.press("p");
  await tool.tab("Data");
  await tool.choose("Positive end: echo", "Low scores");
  await tool.choose("Role: delta", "Annotation");
  await tool.button("Options").click();
  await tool.choose("Samples belong together by", "site");
  await tool.tab("Export");
  await expect(tool.region("Methods paragraph")).toContainText(/positive for echo.*drawn by site/);

  const { format, version, result } = JSON.parse(await tool.download("Everything (JSON)"));
  expect([format, version]).toEqual(["summa-ensemble/analysis", 1]);
  expect(await runScript(tool, file("scores.csv", table))).toEqual(result);

  const [top] = parseCsv(await tool.downloadText("Table of samples (CSV)"));
  const k = result.ranks.indexOf(1);
  expect(top).toMatchObject({
    id: scores.id[k],
    score: String(result.scores[k]),
    site: table.site[k],
  });
  const [best] = parseCsv(await tool.downloadText("Table of methods (CSV)"));
  expect(best).toMatchObject({ method: "alpha", auc: String(result.auc[0]) });
  expect(Number(best.true_auc)).toBeCloseTo(countAuc(scores.alpha, scores.truth), 12);

  await tool.tab("Data");
  await tool.choose("Role: site", "Ignored");
  await tool.choose("Role: echo", "Ignored");
  await tool.tab("Export");
  await expect(tool.region("Methods paragraph")).toContainText("3 methods");
  await expect(tool.region("Methods paragraph")).not.toContainText(/echo|site/);

  // Leaving the field starts a new fit, which the report must wait for.
  await page.getByLabel("Known prevalence").fill("0.2");
  expect(await tool.downloadText("Report")).toContain("fixed at 0.2");
});

for (const [example, name] of [
  ["Crowd labels", "crowd.csv"],
  ["Three classes", "wine.csv"],
  ["An election", "ballots.txt"],
]) {
  test(`“${example}” has a script and a report too`, async ({ tool }) => {
    await tool.example(example);
    const answer = await tool.region("Answer").getByRole("heading").textContent();
    await tool.tab("Export");
    const { result } = JSON.parse(await tool.download("Everything (JSON)"));
    expect(await runScript(tool, file(name, await tool.download("Download the input")))).toEqual(
      result,
    );
    expect(await tool.downloadText("Report")).toContain(answer);
  });
}

test("a chart is saved as SVG and PNG, and the report stands alone", async ({
  tool,
  page,
  context,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  // A long name is cut short on the axis, and not in the middle of a letter.
  const { echo, ...others } = scores;
  await tool.openScores({ ...others, ["𝒙".repeat(40)]: echo });
  const svg = await tool.downloadText("Inferred AUCs as SVG");
  expect(svg).toMatch(/^<svg.*>alpha</s);
  expect(svg).toContain("rgb(255, 255, 255)");
  expect(String((await tool.download("Inferred AUCs as PNG")).subarray(1, 4))).toBe("PNG");

  await tool.tab("Export");
  const html = await tool.downloadText("Report");
  expect(html).not.toMatch(/<script|<link|(src|href)="(?!data:)/);
  const report = await context.newPage();
  await report.setContent(html);
  await expect(report.getByRole("region", { name: "Best method" })).toContainText("alpha");
  await expect(
    report.getByText("We combined the scores of 5 methods on 400 samples"),
  ).toBeVisible();
  await expect(report.locator("pre")).toContainText("await summa(table");
  const widths = await report
    .locator("img")
    .evaluateAll((all) => all.map((img) => img.naturalWidth));
  expect(widths).toEqual(Array(9).fill(720));
});

test("a saved model scores new samples, whatever their columns' order", async ({ tool, page }) => {
  await tool.openScores(scores);
  await tool.tab("Export");
  const model = file("model.json", await tool.download("Model (JSON)"));
  await tool.button("Clear data").click();

  await tool.open(model);
  await expect(page.getByText("Now bring the samples")).toBeVisible();
  await page
    .getByLabel("Your table")
    .fill("id,echo,delta,age,charlie,bravo,alpha\nlow,-3,-3,71,-3,-3,-3\nhigh,4,4,35,4,4,4");
  await expect(tool.rows("Table of samples")).toHaveText([/^1high.*positive/, /^2low.*negative/]);
  await expect(tool.button("Options")).toBeDisabled();
  await expect(page.getByRole("tab")).toHaveText(["Result", "Data", "Export"]);

  await page.getByLabel("Your table").fill("id,echo,delta,charlie,bravo\nlow,-3,-3,-3,-3");
  await expect(page.getByRole("alert")).toContainText('lacks "alpha"');
});

test("an analysis exported in format version 1 still opens, for its model", async ({
  tool,
  page,
}) => {
  const analysis = fixture("analysis-v1.json");
  const samples = file("new.csv", "id,alpha,bravo,charlie\nlow,-3,-3,-3\nhigh,4,4,4\n");
  await tool.open(file("analysis.json", analysis), samples);
  await expect(tool.rows("Table of samples")).toHaveText([/^1high.*positive/, /^2low.*negative/]);

  await tool.open(file("analysis.json", analysis.replace('"version":1', '"version":2')), samples);
  await expect(page.getByRole("alert")).toContainText("newer release");
});
