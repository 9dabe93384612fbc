import { evaluateLabels, readTable, simulate, summa, summaMulticlass } from "summa-ensemble";
import { expect, test } from "vitest";
import { expectClose, expectError, realData, realDataTest } from "./support.js";

const classes = ["cat", "dog", "owl"];
const skills = [2, 1.5, 1, 0.3];
const noise = (await simulate({ samples: 600, aucs: Array(12).fill(0.5) })).columns;
const methods = skills.flatMap((_, i) => classes.map((name) => `net${i}:${name}`));
// Sample k belongs to class k % 3, and no method scored the first.
const columns = noise.map((column, j) =>
  column.map((x, k) => (k === 0 ? Number.NaN : x + (k % 3 === j % 3) * skills[Math.floor(j / 3)])),
);

test("under the paper's decision, each sample goes to the class whose own fit scores it highest", async () => {
  const result = await summaMulticlass({ methods, columns }, { decision: "likelihood" });
  expect(result.classes).toEqual(classes);
  const alone = await Promise.all(
    classes.map((_, label) => summa({ columns: columns.filter((_, j) => j % 3 === label) })),
  );
  const highest = result.ids.map((_, k) => {
    const scores = alone.map((fit) => fit.scores[k]);
    return scores.indexOf(Math.max(...scores));
  });
  expectClose(result.labels, highest.with(0, -1));
  expect(result.labels.filter((label, k) => label === k % 3).length / 600).toBeGreaterThan(0.9);
  expect(result.probabilities.reduce((total, column) => total + column[7], 0)).toBeCloseTo(1, 12);
});

test("by default each sample goes to its most probable class, so rare classes stay rare", async () => {
  const truth = Array.from(noise[0], (_, k) => [1, 1, 1, 2][k % 20] ?? 0);
  const uneven = noise.map((column, j) => column.map((x, k) => x + (truth[k] === j % 3) * 2));
  const result = await summaMulticlass({ methods, columns: uneven });
  const likeliest = truth.map((_, k) => {
    const chances = result.probabilities.map((column) => column[k]);
    return chances.indexOf(Math.max(...chances));
  });
  expectClose(result.labels, likeliest);
  // Four methods put two classes 4·√2 standard deviations apart, which leaves under 1% of errors.
  expect((await evaluateLabels(result, truth)).accuracy).toBeGreaterThan(0.97);
});

test("a fault names its column or its class", async () => {
  await expectError(summaMulticlass({ columns }), "not-class-columns", /"m1"/);
  const flat = columns.map((column, j) => (j % 3 === 1 ? column.map(() => 0) : column));
  await expectError(summaMulticlass({ methods, columns: flat }), "too-few-methods", /Class "dog"/);
  await expectError(
    summaMulticlass({ methods, columns }, { prevalence: 0.3 }),
    "invalid-option",
    /prevalence/,
  );
});

realDataTest(
  "four CIFAR-10 networks reach the accuracy of an independent calculation",
  async () => {
    const table = await readTable(realData("cifar10_networks.csv"));
    const result = await summaMulticlass(table, { estimator: "paper" });
    expect((await evaluateLabels(result, table.truth)).accuracy).toBeCloseTo(0.948, 2);
  },
);
