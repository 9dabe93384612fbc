import { expect, test } from "./support.js";
import { countAuc, drawScores, parseCsv } from "./tables.js";

const scores = drawScores({ samples: 1000 });
const { id, truth, ...methods } = scores;
const rowSums = (columns) => id.map((_, k) => columns.reduce((sum, cells) => sum + cells[k], 0));

test("with a truth, the fit stands beside mean rank and the best method", async ({ tool }) => {
  await tool.openScores(scores);
  await tool.tab("Compare");
  const midranks = (cells) =>
    cells.map((x) => cells.reduce((rank, y) => rank + Math.sign(x - y), 0));
  const meanRankAuc = countAuc(rowSums(Object.values(methods).map(midranks)), truth);
  const card = tool.region("Against the truth");
  await expect(card).toContainText(`Mean rank’s AUC${meanRankAuc.toFixed(3)}`);
  await expect(card).toContainText(`Best method’s AUC${countAuc(scores.alpha, truth).toFixed(3)}`);
  await expect(card).toContainText(
    /SUMMA beats mean rank\. \+0\.\d+ in AUC, paired 95% interval \+0/,
  );

  for (const title of ["ROC curves", "Precision and recall", "Precision at k"]) {
    const names = (await tool.traces(title)).map(({ name }) => name);
    expect(names.slice(0, 3)).toEqual(["SUMMA", "Mean rank", "alpha"]);
  }
  const [, points] = await tool.traces("Inferred against true AUC");
  expect(points.x[4]).toBeCloseTo(countAuc(scores.echo, truth), 10);
  const [growing] = await tool.traces("AUC against ensemble size");
  expect(growing.y[0]).toBeCloseTo(countAuc(scores.alpha, truth), 10);
});

test("a loss is said as plainly as a win", async ({ tool }) => {
  // One all but perfect method, which weak ones cannot vouch for.
  await tool.openScores(drawScores({ separations: { oracle: 9, b: 0.9, c: 0.9, d: 0.9, e: 0.9 } }));
  await tool.button("Options").click();
  await tool.choose("Estimator", "As in the paper");
  await expect(tool.region("Against the truth")).toContainText("SUMMA loses to oracle");
});

test("the other rules run side by side, and any of them can give the result", async ({
  tool,
  page,
}) => {
  await tool.openScores(scores);
  await tool.tab("Compare");
  const meanAuc = countAuc(rowSums(Object.values(methods)), truth).toFixed(3);
  await expect(tool.row("Rules side by side", "Arithmetic mean")).toContainText(meanAuc);
  for (const title of [
    "k-means",
    "Dawid–Skene",
    "Majority vote",
    "Spectral Meta-Learner",
    "SUMMA on z-scores",
  ]) {
    await expect(tool.row("Rules side by side", title)).toContainText(/0\.[89]\d\d/);
  }
  await page.getByText(/rules do not fit/).click();
  await expect(page.getByText("Geometric mean.")).toBeVisible();
  const [{ z }] = await tool.traces("How far the rules agree");
  expect(z[0][1]).toBeGreaterThan(0.9);

  const [first] = parseCsv(await tool.downloadText("Download CSV", tool.region("Rules")));
  expect(Number(first["Arithmetic mean"])).toBeCloseTo(rowSums(Object.values(methods))[0] / 5, 10);

  await tool.button("Use Arithmetic mean").click();
  await tool.tab("Result");
  await expect(tool.region("Answer")).toContainText(`against the truth is ${meanAuc}`);

  await tool.button("Options").click();
  await tool.choose("Rule", "Geometric mean");
  await tool.button("Go back to SUMMA").click();
  await expect(tool.region("Verdict")).toBeVisible();
});

test("stacking is judged on held-out samples, with each learner", async ({ tool }) => {
  await tool.openScores(scores);
  await tool.tab("Compare");
  const heldOut = tool.row("Performance of the second stage", "held-out");
  let previous = "";
  for (const learner of ["Logistic regression", "Naive Bayes", "Full joint table"]) {
    await tool.choose("Learner", learner);
    await expect(heldOut).toContainText(/samples0\.[89]/);
    expect(await heldOut.textContent()).not.toBe(previous);
    previous = await heldOut.textContent();
  }
  await tool.choose("Validation", "Leave one out");
  await expect(heldOut).toContainText("samples–");
});
