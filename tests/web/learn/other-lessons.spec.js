// Each test moves a control and checks the lesson's point in the numbers on the page.
import { expect } from "@playwright/test";
import { test } from "./support.js";

const winners = (demo) =>
  Promise.all(["Plurality", "Instant runoff", "Pairwise"].map((rule) => demo.text(rule)));

test("one election has three winners, a lie pays, and majorities can cycle", async ({ demo }) => {
  await demo.open("voting");
  expect(await winners(demo)).toEqual(["Apple", "Date", "Banana"]);
  await expect(demo.picture).toContainText("Date wins with 58");

  await demo.press("Banana, place 2 in group 1");
  expect(await demo.text("Instant runoff")).toBe("Banana");
  await expect(demo.picture).toContainText("Banana wins with 68");

  await demo.press("Three winners");
  await demo.set("Voters in group 1", 59);
  expect(await winners(demo)).toEqual(["Apple", "Apple", "Apple"]);

  await demo.press("A cycle");
  await expect(demo.picture).toContainText("Cherry beats Apple");
  await expect(demo.finding).toContainText("weakest win: Cherry over Apple");
});

test("typed ballots stay text, and bad ones are explained", async ({ demo, page }) => {
  const ballots = page.getByRole("textbox", { name: "Ballots" });
  const type = async (text) => {
    await ballots.fill(text);
    await demo.settled();
  };
  await demo.open("voting");
  await type('3: __proto__ > "<i>x</i>"\n2: "<i>x</i>" > __proto__');
  expect(await demo.text("Plurality")).toBe("__proto__");
  await demo.set("Voters in group 2", 4);
  expect(await demo.text("Plurality")).toBe("<i>x</i>");

  await type("1: a > b > c > d > e > f > g > h");
  await expect(page.getByRole("alert")).toContainText("room for 7 candidates");
  await type("");
  await expect(page.getByRole("alert")).toContainText("the last one that worked");
  expect(await demo.text("Plurality")).toBe("<i>x</i>");
});

test("the geometric mean keeps a harvest, and the harmonic mean a trip", async ({ demo }) => {
  await demo.open("averages");
  expect(await demo.number("Oranges in year 3, at that mean")).toBeGreaterThan(310);
  await demo.set("Power", 0);
  expect(await demo.number("Your mean")).toBeCloseTo(3 ** (1 / 3), 3);
  await demo.set(/^Oranges in year 3/, 450);
  expect(await demo.number("Oranges in year 3, at that mean")).toBe(450);

  await demo.press("A car’s speed", "radio");
  await expect(demo.finding).toContainText("too low");
  await demo.set("Power", -1);
  expect(await demo.number("Your mean")).toBeCloseTo(2 / (1 / 50 + 1 / 70), 3);
  await expect(demo.finding).toContainText("comes out right");
});

test("each pool breaks an axiom, unless one source dictates", async ({ demo }) => {
  const holds = async (axiom) => (await demo.row(axiom)).map((cell) => cell.startsWith("holds"));
  await demo.open("pooling");
  // A gives a storm 0.9 × 0.8, and B 0.3 × 0.2.
  expect(await demo.number("Storm, by the linear pool")).toBe((72 + 6) / 2);
  expect(await holds("Unanimity")).toEqual([true, true, false]);
  expect(await holds("Event by event")).toEqual([true, false, false]);
  expect(await holds("Independence kept")).toEqual([false, true, true]);
  expect(await holds("News in any order")).toEqual([false, true, false]);

  await demo.set("Weight on A", 1);
  expect(await demo.number("Storm, by the logarithmic pool")).toBe(72);
  await expect(demo.finding).toContainText("Linear and Logarithmic: all four axioms hold");
});

test("one-versus-all detectors combine as beliefs, and their conflict shows", async ({ demo }) => {
  await demo.open("pooling", "?part=beliefs");
  await demo.set("Trust in each", 1);
  // Only "yes" from exactly one detector is free of contradiction.
  const free = 0.8 * 0.6 * 0.9 + 0.2 * 0.4 * 0.9 + 0.2 * 0.6 * 0.1;
  expect(await demo.number("Conflict")).toBeCloseTo(100 * (1 - free), 1);
  expect(await demo.text("Best bet")).toBe("cat");
  await demo.set("Dog detector", 0.99);
  expect(await demo.text("Best bet")).toBe("dog");
});

test("a stack flatters itself in sample, and labels buy accuracy", async ({ demo }) => {
  const mark = (how) => demo.number(`Stack, ${how}`);
  await demo.open("stacking");
  const withFew = await mark("on fresh samples");
  await demo.set(/^Labelled samples/, 800);
  expect(await mark("on fresh samples")).toBeGreaterThan(withFew + 0.05);
  await demo.press("Real", "radio");
  expect(await mark("on fresh samples")).toBeGreaterThan(await demo.number("SUMMA, no labels"));

  await demo.press("Pure noise", "radio");
  await demo.set(/^Labelled samples/, 60);
  expect(await mark("in sample")).toBeGreaterThan(0.75);
  expect(Math.abs((await mark("on fresh samples")) - 0.5)).toBeLessThan(0.05);
  expect(Math.abs((await mark("out of fold")) - 0.5)).toBeLessThan(0.1);
});
