import { expect, file, hasRealData, realData, test } from "./support.js";
import { parseCsv } from "./tables.js";

test("a table of labels gets confusion matrices and the label models", async ({ tool }) => {
  await tool.example("Crowd labels");
  // The example's first rater pays attention most often, and its fourth least.
  await expect(tool.rows("Table of methods").first()).toContainText("Rater 1");
  await expect(tool.rows("Table of methods").last()).toContainText(/Rater [48]/);
  const [{ z: inferred }] = await tool.traces("Inferred confusion matrix");
  for (const [c, row] of inferred.entries()) expect(row[c]).toBeGreaterThan(0.75);
  const [{ z: counts }] = await tool.traces("Confusion matrix");
  expect(counts.flat().reduce((sum, cell) => sum + cell)).toBeCloseTo(400);

  await tool.tab("Compare");
  await expect(tool.rows("Rules side by side")).toHaveText([
    /Dawid–Skene0\.[89]/,
    /Majority vote0\.[78]/,
  ]);
});

test("class probabilities get SUMMA for each class, the pools and Dempster's rule", async ({
  tool,
}) => {
  await tool.example("Three classes");
  await expect(tool.rows("Verdicts")).toHaveText([/^first/, /^second/, /^third/]);
  await tool.chart("Inferred AUCs by class");
  await tool.tab("Compare");
  await expect(tool.rows("Rules side by side")).toHaveText(
    ["SUMMA", "Linear pool", "Logarithmic pool", "Bayesian product", "Dempster’s rule"].map(
      (title) => new RegExp(`${title}0\\.[89]`),
    ),
  );

  await tool.open(
    file("two.csv", "id,a:cat,a:dog,b:cat,b:dog\nx,0.9,0.1,0.5,0.5\ny,0.2,0.8,0.4,0.6\n"),
  );
  await tool.button("Options").click();
  await tool.choose("Rule", "Linear pool");
  await expect(tool.rows("Table of samples")).toHaveText([
    "xcat0.7000.7000.300",
    "ydog0.7000.3000.700",
  ]);
});

test("ballots get a winner under each rule, the rounds and the pairwise table", async ({
  tool,
  page,
}) => {
  await page
    .getByLabel("Your table")
    .fill("42: A > B > C > D\n26: B > C > D > A\n15: C > D > B > A\n17: D > C > B > A");
  await expect(tool.rows("Winners")).toContainText([
    "Instant runoffD wins",
    "PluralityA wins",
    "Super-majorityNo one wins",
    "BordaB wins",
    "PairwiseB wins",
    "CopelandB wins",
    "SchulzeB wins",
  ]);
  await expect(tool.region("Runoff rounds")).toContainText(
    "C goes out, and those ballots move: 15 to D.",
  );
  await expect(tool.region("Runoff rounds")).toContainText("D wins with 58.");
  await expect(tool.region("One against one")).toContainText("B beats every rival");
  const contests = parseCsv(
    await tool.downloadText("Download CSV", tool.region("One against one")),
  );
  expect(contests[1]).toEqual({ preferred: "B", A: "58", B: "0", C: "68", D: "68" });

  await tool.button("Use Borda").click();
  await expect(tool.region("Answer")).toContainText("Borda: B wins");
  expect((await tool.traces("Count"))[0].x[0]).toBe(42 * 2 + 26 * 3 + 15 + 17);
});

test("a table of scores can be counted as ballots", async ({ tool }) => {
  await tool.open(
    file("jury.csv", "id,a,b,c\nred,9.5,8.1,1.5\ngreen,5.5,6.2,9.1\nblue,1.5,2.2,5.5\n"),
  );
  await tool.tab("Data");
  await tool.choose("The data are", "Ballots");
  await tool.tab("Result");
  await expect(tool.row("Winners", "Plurality")).toContainText("red wins");
});

test("Burlington's three winners", async ({ tool }) => {
  test.skip(!hasRealData, "The real data are not here.");
  await tool.open(realData("ballots/burlington_2009.toi"));
  await expect(tool.row("Winners", "Plurality")).toContainText("Kurt Wright");
  await expect(tool.region("Runoff rounds")).toContainText("Bob Kiss wins with 4,313");
  await expect(tool.region("One against one")).toContainText("Andy Montroll beats every rival");
});
