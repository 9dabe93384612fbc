import { expect, test } from "./support.js";
import { drawScores, parseCsv, toCsv } from "./tables.js";

const { truth, ...scores } = drawScores();
const answers = {
  ...scores,
  note: truth.map((label, k) => `${label ? "ill" : "well"} (case ${k})`),
};

test("proposed samples are marked by key or click, and the estimates move", async ({
  tool,
  page,
}) => {
  await tool.openScores(answers);
  await tool.button("Label samples").click();
  await expect(page.getByRole("tab", { name: "Label" })).toBeFocused();
  const proposal = page.locator(".proposal");
  const estimate = () => tool.region("Prevalence").locator(".finding-value").textContent();
  const before = await estimate();

  const marked = [];
  for (let turn = 0; turn < 12; turn++) {
    await expect(proposal).toContainText("case");
    const id = await proposal.locator(".lead").textContent();
    const isPositive = (await proposal.textContent()).includes("ill");
    marked.push({ id, label: isPositive ? "1" : "0" });
    if (turn < 2)
      await page.getByRole("button", { name: isPositive ? "Positive" : "Negative" }).click();
    else await page.keyboard.press(isPositive ? "p" : "n");
    await expect(proposal.locator(".lead")).not.toHaveText(id);
  }
  await expect.poll(estimate).not.toBe(before);

  await page.keyboard.press("u");
  await expect(proposal.locator(".lead")).toHaveText(marked.at(-1).id);
  await page.keyboard.press("s");
  await expect(proposal.locator(".lead")).not.toHaveText(marked.pop().id);
  await tool.button(`Remove the label of ${marked.shift().id}`).click();
  expect(parseCsv(await tool.downloadText("Download CSV", tool.region("Your labels")))).toEqual(
    marked,
  );

  await tool.tab("Export");
  await expect(tool.region("Methods paragraph")).toContainText(/given \d+ known positive/);
});

test("the truth stays out of the fit until it is handed over", async ({ tool }) => {
  await tool.openScores({ ...scores, truth });
  await tool.tab("Export");
  await expect(tool.region("Methods paragraph")).toContainText("No labels were used");
  await tool.button("Options").click();
  await tool.choose("The truth column", "Corrects the estimates");
  await expect(tool.region("Methods paragraph")).toContainText(
    "120 known positives and 280 known negatives",
  );
  await tool.tab("Result");
  await expect(tool.region("Against the truth")).toContainText("flatters");
});

test("repeated ids cannot be labelled until the rows are numbered", async ({ tool, page }) => {
  await tool.openScores({ ...scores, id: scores.id.map((_, k) => `gene-${k % 100}`) });
  await tool.tab("Label");
  await expect(page.getByText("Labels need distinct ids")).toBeVisible();
  await tool.tab("Data");
  await tool.choose("Role: id", "Annotation");
  await tool.tab("Label");
  await expect(page.locator(".proposal")).toContainText(/^Sample\d+idgene-/);
});

test("a label never passes to another sample when the ids change", async ({ tool, page }) => {
  // Each of these ids is also the number of another row.
  await tool.openScores({ ...scores, id: scores.id.map((_, k) => 400 - k) });
  await tool.tab("Label");
  await expect(page.locator(".proposal")).toContainText(/\d/);
  await page.keyboard.press("p");
  await tool.tab("Data");
  await tool.choose("Role: id", "Annotation");
  await tool.tab("Export");
  await expect(tool.region("Methods paragraph")).toContainText("No labels were used");

  await tool.tab("Result");
  await expect(page.getByText("Set aside: 1 label")).toBeVisible();
  await tool.button("They still fit").click();
  await tool.tab("Export");
  await expect(tool.region("Methods paragraph")).toContainText("given 1 known positive and");
});

test("labels are set aside when typed rows without ids change places", async ({ tool, page }) => {
  const { id: _, ...withoutIds } = scores;
  const [header, ...rows] = toCsv(withoutIds).trim().split("\n");
  await page.getByLabel("Your table").fill([header, ...rows].join("\n"));
  await tool.tab("Label");
  await expect(page.locator(".proposal")).toContainText(/\d/);
  await tool.button("Positive P").click();
  await page.getByLabel("Your table").fill([header, ...rows.reverse()].join("\n"));
  await expect(page.getByText("Set aside: 1 label")).toBeVisible();
});
