import { runScript } from "./script.js";
import { expect, file, test } from "./support.js";
import { drawScores, SEPARATIONS } from "./tables.js";

const NAMES = ["<img src=x onerror=1>", "__proto__", '=1+"2"', "<b>bold</b> &amp;", "`$0\\\"');//"];
const IDS = [
  "=SUM(A1)",
  "+1+1",
  "-2+3",
  "@cell",
  "</td><script>1</script>",
  "constructor",
  "a;=1",
  "-7",
  "größe",
];

const separations = Object.fromEntries(
  Object.values(SEPARATIONS).map((shift, i) => [NAMES[i], shift]),
);
const drawn = drawScores({ separations });
const table = {
  ...drawn,
  id: drawn.id.map((id, k) => IDS[k] ?? id),
  "<i>note</i>": drawn.id.map(() => "=cmd"),
};
const input = file("<u>scores.csv", table);

test("names stay text in the page, the charts, the report and the script", async ({
  tool,
  page,
  context,
}) => {
  await tool.open(input);
  await expect(tool.rows("Table of methods")).toContainText(NAMES);
  await expect((await tool.chart("Inferred AUCs")).locator(".ytick")).toHaveText(NAMES);
  await page.getByLabel("Search samples").fill("script");
  await expect(tool.rows("Table of samples")).toContainText([IDS[4]]);
  await tool.tab("Compare");
  await expect(await tool.chart("ROC curves")).toContainText(NAMES[0]);
  await expect(page.locator("main").locator("img, b, i, u, script")).toHaveCount(0);

  await tool.tab("Data");
  for (const name of [NAMES[1], NAMES[4]]) await tool.choose(`Positive end: ${name}`, "Low scores");
  await tool.tab("Export");
  await expect(tool.region("Script")).toContainText("//");
  const { options } = await runScript(tool, input);
  expect(options.direction).toEqual(["higher", "lower", "higher", "higher", "lower"]);

  const report = await context.newPage();
  await report.setContent(await tool.downloadText("Report"));
  await expect(report.getByRole("heading", { level: 1 })).toHaveText(input.name);
  await expect(report.getByRole("rowheader", { name: NAMES[0] })).toBeVisible();
  await expect(report.locator("b, i, u, script, img[src=x]")).toHaveCount(0);
});

test("no exported cell is a formula, and numbers and accents survive", async ({ tool }) => {
  await tool.open(input);
  await tool.tab("Export");
  const samples = await tool.downloadText("Table of samples (CSV)");
  for (const cell of ["'=SUM(A1)", "'+1+1", "'-2+3", "'@cell", `"a;'=1"`, "-7", "größe"]) {
    expect(samples).toContain(`,${cell},`);
  }
  expect(samples).toMatch(/^\uFEFFrank,.*,'=cmd\n/s);
  expect(await tool.downloadText("Table of methods (CSV)")).toContain(`\n"'=1+""2""",`);
});
