// Each test moves a control and checks the lesson's point in the numbers on the page.
import { expect } from "@playwright/test";
import { numberIn, test } from "./support.js";

test("the gap between the mean ranks is the AUC, on any scale", async ({ demo }) => {
  await demo.open("ranks");
  const areas = [];
  for (const skill of [0.3, 0.95]) {
    await demo.set("Skill", skill);
    const gap =
      (await demo.number("Negatives’ mean rank")) - (await demo.number("Positives’ mean rank"));
    areas.push(await demo.number("Area under the curve"));
    expect(areas.at(-1)).toBeCloseTo(gap / 30 + 0.5, 2);
  }
  expect(areas[0]).toBeLessThan(0.5);
  expect(areas[1]).toBeGreaterThan(0.9);
  await demo.press("Stretched", "radio");
  expect(await demo.number("Area under the curve")).toBe(areas[1]);
});

test("Algorithm 1 repairs the diagonal, and one dominant method fools the SDP", async ({
  demo,
}) => {
  const errors = async () => [
    await demo.number("Algorithm 1’s mean error in AUC"),
    await demo.number("The SDP’s mean error in AUC"),
  ];
  await demo.open("agreement");
  expect((await demo.row("A"))[0]).toBe("1.00");
  const [first] = await errors();
  await demo.press("Next step");
  expect((await errors())[0]).toBeLessThan(first / 2);

  await demo.set("Algorithm 1, step", 20);
  expect(Math.max(...(await errors()))).toBeLessThan(0.015);
  // At ρ = ½ a method's share of variance is 3·(AUC − ½)², and A's AUC is 0.85.
  expect(numberIn((await demo.row("A"))[0])).toBeCloseTo(3 * 0.35 ** 2, 1);

  await demo.set("Methods", 3);
  await demo.set("A’s skill", 0.98);
  const [iterative, sdp] = await errors();
  expect(sdp).toBeGreaterThan(1.5 * iterative);
  await expect(demo.finding).toContainText("Method A outweighs");
});

test("the skew follows the prevalence, and gives it away", async ({ demo }) => {
  await demo.open("skew");
  for (const rho of [0.1, 0.5, 0.8]) {
    await demo.set("Positives", rho);
    const theory = (2 * rho - 1) / Math.sqrt(rho * (1 - rho));
    expect(Math.abs((await demo.number("Skew of the ranks")) - theory)).toBeLessThan(0.25);
    expect(Math.abs((await demo.number("Positives, inferred")) - 100 * rho)).toBeLessThan(3);
  }
  await expect(demo.finding).toContainText("the negatives are the rare class");
});

test("weighting pays when skill varies, and not when it does not", async ({ demo }) => {
  const lead = async () =>
    (await demo.number("SUMMA’s AUC")) - (await demo.number("Mean rank’s AUC"));
  await demo.open("weights");
  expect(await demo.number("SUMMA’s AUC")).toBeCloseTo(0.95, 1);
  expect(await lead()).toBeGreaterThan(0.08);
  await demo.set("Skills", 0);
  expect(await lead()).toBeLessThan(0);
  await expect(demo.finding).toContainText("Equal votes lead");
});

test("dependence fools the paper's estimator, the verdict notices, labels help", async ({
  demo,
}) => {
  const marks = async (estimator) => {
    const [auc, error] = (await demo.row(estimator)).map(numberIn);
    return { auc, error };
  };
  const verdict = demo.finding.locator(".badge");
  await demo.open("dependence");
  expect((await marks("The paper’s")).error).toBeLessThan(0.02);
  await expect(verdict).not.toHaveText("dependent");

  await demo.set("Near-copies", 2);
  expect((await marks("The paper’s")).auc).toBeLessThan((await marks("Mean rank")).auc - 0.1);
  expect((await marks("Robust")).auc).toBeGreaterThan((await marks("Mean rank")).auc);
  await expect(verdict).toHaveText("dependent");

  await demo.set("Near-copies", 0);
  await demo.set("Shared difficulty", 0.4);
  await expect(verdict).toHaveText("dependent");
  expect((await marks("The paper’s")).error).toBeGreaterThan(0.12);
  await demo.set("Known labels", 100);
  expect((await marks("100 labels")).error).toBeLessThan((await marks(/^Robust$/)).error);
});
