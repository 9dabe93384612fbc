import { expect, file, hasRealData, realData, test } from "./support.js";
import { countAuc, drawScores, parseCsv } from "./tables.js";

const scores = drawScores({ samples: 2000 });
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("the methods come best first, with AUCs near the true ones and intervals", async ({
  tool,
}) => {
  const { truth, ...unlabelled } = scores;
  await tool.openScores(unlabelled);
  await expect(tool.rows("Table of methods")).toHaveText(
    ["alpha", "bravo", "charlie", "delta", "echo"].map(
      (name) => new RegExp(`${name}.*0\\.\\d\\d to 0\\.\\d\\d`),
    ),
  );
  const [, inferred] = await tool.traces("Inferred AUCs");
  for (const [i, name] of inferred.text.entries()) {
    expect(Math.abs(inferred.x[i] - countAuc(scores[name], truth))).toBeLessThan(0.04);
  }
  await expect(tool.region("Prevalence")).toContainText(/(2[5-9]|3[0-5])%/);
});

test("a doubtful prevalence says so beside the number, and groups are shown", async ({ tool }) => {
  await tool.example("A failed assumption");
  await expect(tool.region("Prevalence")).toContainText(/Doubtful\d+%\?/);
  await expect(tool.row("Table of methods", "group 1")).toHaveCount(6);
  await tool.tab("Label");
  await expect(tool.region("Prevalence")).toContainText(/Doubtful[\d.]+%\?/);
  await expect(tool.region("Is this sample positive?")).toContainText(/its truth: (posi|nega)tive/);
});

test("the samples sort, search and shortlist, with annotations and contributions", async ({
  tool,
  page,
}) => {
  const tissue = scores.id.map((_, k) => (k % 100 === 0 ? "Liver" : "lung"));
  await tool.openScores({ ...scores, tissue });
  const card = tool.region("Ranked samples");
  const rows = tool.rows("Table of samples");
  const saved = async () => parseCsv(await tool.downloadText("Download CSV", card));
  const all = await saved();
  expect(all.map(({ score }) => Number(score))).toEqual(
    all.map(({ score }) => Number(score)).sort((a, b) => b - a),
  );

  await tool.button(all[3].id).click();
  await expect(tool.region("Contributions")).toContainText(`score of ${all[3].id}.`);
  await expect
    .poll(async () => sum((await tool.traces("Contributions"))[0].x))
    .toBeCloseTo(Number(all[3].score), 1);

  await tool.button("id", card).click();
  await expect(rows.nth(9)).toContainText("s10");
  await tool.button("id", card).click();
  await expect(rows.first()).toContainText("s2000");

  await page.getByLabel("Search samples").fill("liver");
  await expect(card.getByRole("status")).toHaveText("20 samples");
  await page.getByLabel("Search samples").fill("");
  await expect(card.getByRole("status")).toHaveText("2,000 samples");

  await tool.choose("Shortlist", "The top");
  await page.getByLabel("How many").fill("7");
  await expect(rows).toHaveCount(7);
  expect((await saved()).map(({ id }) => id).sort()).toEqual(
    all
      .slice(0, 7)
      .map(({ id }) => id)
      .sort(),
  );

  await tool.choose("Shortlist", "Probability from");
  const likely = all.filter(({ probability }) => probability >= 0.9).length;
  await expect(card.getByRole("status")).toHaveText(`${likely} samples`);
});

test("the diagnostics show the distribution, both heat maps and the convergence", async ({
  tool,
}) => {
  await tool.openScores(scores);
  await tool.tab("Diagnostics");
  const [all, positives] = await tool.traces("Score distribution");
  expect([sum(all.y), sum(positives.y)]).toEqual([2000, 600]);
  const [{ z: correlations }] = await tool.traces("Correlations");
  for (const [i, row] of correlations.entries()) expect(row[i]).toBeCloseTo(1);
  const [{ z: residuals }] = await tool.traces("Residuals");
  expect(Math.max(...residuals.flat().map(Math.abs))).toBeLessThan(0.08);
  const [{ y: changes }] = await tool.traces("Convergence");
  expect(changes.at(-1)).toBeLessThan(changes[0]);

  await (await tool.chart("Correlations")).locator(".nsewdrag").hover({ force: true });
  await expect(tool.region("Correlations")).toContainText(/(\w+) · \1: 1\.00/);
});

test("a million rows scroll to their end and export", async ({ tool }) => {
  const table = drawScores({ samples: 1_000_000, separations: { a: 2, b: 1.5, c: 1 } });
  const lines = table.id.map((id, k) => `${id},${table.a[k]},${table.b[k]},${table.c[k]}`);
  await tool.open(file("million.csv", ["id,a,b,c", ...lines.slice(1), "last,-9,-9,-9"].join("\n")));
  await expect(tool.region("Ranked samples").getByRole("status")).toHaveText("1,000,000 samples");

  await tool.region("Table of samples").press("End");
  await expect(tool.rows("Table of samples").last()).toContainText("1,000,000last");
  await expect(tool.rows("Table of samples").last()).toBeInViewport();

  const saved = (await tool.downloadText("Download CSV", tool.region("Ranked samples"))).split(
    "\n",
  );
  expect(saved).toHaveLength(1_000_002);
  expect(saved.at(-2)).toMatch(/^1000000,last,/);
});

test("the BCL6 challenge, as saved, gives the paper's figures", async ({ tool }) => {
  test.skip(!hasRealData, "The real data are not here.");
  await tool.open(realData("as-saved/dream_2_bcl6_challenge.csv"));
  await tool.button("Options").click();
  await tool.choose("Estimator", "As in the paper");
  const figures = async () =>
    (await tool.region("Against the truth").locator("dd").allTextContents())
      .slice(0, 4)
      .map((text) => Number(text.replace("r = ", "")).toFixed(2));
  await expect.poll(figures).toEqual(["0.93", "0.82", "0.85", "0.96"]);
});
