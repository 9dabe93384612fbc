import { expect, file, test } from "./support.js";
import { countAuc, drawScores } from "./tables.js";

const scores = drawScores();
const aucOf = (cells) => countAuc(cells, scores.truth).toFixed(3);

test("the preview shows each column's role, and a change takes effect at once", async ({
  tool,
  page,
}) => {
  const { truth, ...rest } = scores;
  await tool.openScores({
    ...rest,
    sick: truth.map((label) => (label ? "ill" : "well")),
    cured: truth.map((label) => (label ? "no" : "yes")),
  });
  await tool.tab("Data");
  const chosen = (label) => page.getByLabel(label).locator("option:checked");
  await expect(chosen("Separator")).toHaveText("Auto: Comma");
  await expect(chosen("Role: id")).toHaveText("Id");
  await expect(chosen("Role: alpha")).toHaveText("Method");
  await expect(tool.rows("Roles in scores.csv").nth(1)).toContainText(String(scores.alpha[0]));

  await tool.choose("Role: alpha", "Ignored");
  await tool.choose("Role: sick", "Truth");
  await tool.choose("In the truth, positive is", "ill");
  await tool.choose("Role: cured", "Truth");
  await expect(chosen("In the truth, positive is")).toHaveText("Auto: yes");
  await tool.choose("In the truth, positive is", "no");
  await tool.tab("Result");
  await expect(tool.region("Ranking")).toContainText("from 4 methods");
  await expect(tool.row("Table of methods", "bravo")).toContainText(aucOf(scores.bravo));
});

test("methods can be picked one by one after all are set aside", async ({ tool, page }) => {
  await tool.openScores(scores);
  await tool.tab("Data");
  await tool.button("Set all methods aside").click();
  await expect(page.getByRole("alert")).toBeVisible();
  for (const name of ["bravo", "charlie", "delta"]) await tool.choose(`Role: ${name}`, "Method");
  await tool.tab("Result");
  await expect(tool.rows("Table of methods")).toHaveText([/bravo/, /charlie/, /delta/]);
});

test("a method's direction and the meaning of its gaps can be changed", async ({ tool }) => {
  const negated = scores.bravo.map((score) => -score);
  const cutOff = (gap) => scores.alpha.map((score) => (score > 1 ? score : gap));
  await tool.openScores({ ...scores, bravo: negated, alpha: cutOff("") });
  await expect(tool.row("Table of methods", "bravo")).toContainText(aucOf(negated));

  await tool.tab("Data");
  await tool.choose("Positive end: bravo", "Low scores");
  await tool.choose("A gap means: alpha", "Ranked last");
  await tool.tab("Result");
  await expect(tool.row("Table of methods", "bravo")).toContainText(aucOf(scores.bravo));
  await expect(tool.row("Table of methods", "alpha")).toContainText(aucOf(cutOff(-99)));
});

test("one click turns round a backwards method, or an upside-down table", async ({ tool }) => {
  const negated = (name) => ({ [name]: scores[name].map((score) => -score) });
  await tool.openScores({
    ...scores,
    ...negated("alpha"),
    ...negated("bravo"),
    ...negated("delta"),
    ...negated("echo"),
  });
  await expect(tool.region("Ranking")).toContainText(/Doubtful.*upside down/);
  await tool.button("Turn every method round").click();
  await tool.button("Turn it round").click();
  for (const name of ["alpha", "charlie"]) {
    await expect(tool.row("Table of methods", name)).toContainText(aucOf(scores[name]));
  }
});

test("a table with a row for each method is read once the layout says so", async ({
  tool,
  page,
}) => {
  const { truth, ...columns } = drawScores({ samples: 60 });
  const rows = Object.entries(columns).map(([name, cells]) => [name, ...cells].join(","));
  await tool.open(file("turned.csv", rows.join("\n")));
  await tool.tab("Data");
  await tool.choose("Layout", "Methods in rows");
  await expect(page.getByText("60 samples × 5 methods")).toBeVisible();
});
