import fc from "fast-check";
import { combine, simulate, summa } from "summa-ensemble";
import { expect, test } from "vitest";
import { expectClose, expectError, fixture, noteCodes } from "./support.js";

const rows = [
  [9, 1],
  [7, 3],
  [5, 2],
  [1, 0],
];

test("mean rank is minus the mean centred rank over N", async () => {
  // Ranks (1, 3), (2, 1), (3, 2) and (4, 4) around a middle of 2.5.
  const { ids, scores, ranks } = await combine(rows);
  expect(ids).toEqual(["1", "2", "3", "4"]);
  expectClose(scores, [0.5 / 4, 1 / 4, 0, -1.5 / 4]);
  expectClose(ranks, [2, 1, 3, 4]);
});

test("a direction can be given for all, by position or by name", async () => {
  expectClose((await combine(rows, { direction: "lower" })).ranks, [3, 4, 2, 1]);
  for (const direction of [["higher", "lower"], { m2: "lower" }]) {
    expectClose((await combine(rows, { direction })).ranks, [1, 3.5, 3.5, 2]);
  }
});

test("a bad option is named", async () => {
  await expectError(combine(rows, { drection: "lower" }), "invalid-option", /"drection"/);
  await expectError(
    combine(rows, { direction: ["up", "lower"] }),
    "invalid-option",
    /direction\[0\].*"up"/,
  );
  await expectError(combine(rows, { direction: { svm: "lower" } }), "invalid-option", /"svm"/);
  await expectError(combine(rows, { seed: 1.5 }), "invalid-option", /seed.*1\.5/);
});

const mean = async (values, options) => (await combine([values], options)).scores[0];

test("the slides' mean speeds and growth rate come out", async () => {
  expect(await mean([50, 70], { rule: "arithmetic" })).toBe(60);
  expect(await mean([50, 70], { rule: "geometric" })).toBeCloseTo(Math.sqrt(3500), 12);
  expect(await mean([50, 70], { rule: "harmonic" })).toBeCloseTo(175 / 3, 12);
  expect(await mean([180 / 100, 210 / 180, 300 / 210], { rule: "geometric" })).toBeCloseTo(
    Math.cbrt(3),
    12,
  );
});

test("weights apply to the means and to mean rank", async () => {
  expect(await mean([1, 16], { rule: "geometric", weights: [3, 1] })).toBeCloseTo(2, 12);
  expect(await mean([1, 5], { rule: "power", power: 2, weights: { m1: 2 } })).toBeCloseTo(3, 12);
  expectClose((await combine(rows, { weights: [0, 1] })).ranks, [3, 1, 2, 4]);
});

test("a power mean rises with its power, from the least value to the greatest", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.double({ min: 1e-90, max: 1e90, noNaN: true }), { minLength: 1 }),
      async (values) => {
        const powers = [-Infinity, -500, -1, -1e-13, 0, 1e-13, 1, 2, 500, Infinity];
        const means = await Promise.all(
          powers.map((power) => mean(values, { rule: "power", power })),
        );
        expect([means[0], means.at(-1)]).toEqual([Math.min(...values), Math.max(...values)]);
        for (let i = 1; i < means.length; i++)
          expect(means[i] / means[i - 1]).toBeGreaterThan(1 - 1e-11);
        expect(means[5] / means[4]).toBeCloseTo(1, 7);
      },
    ),
    { seed: 1, numRuns: 50 },
  ));

test("explain gives the steps of the f-mean", async () => {
  const { transformed } = await combine([[2, 4]], { rule: "harmonic", explain: true });
  expect(transformed.columns.map((column) => column[0])).toEqual([0.5, 0.25]);
  expectClose(transformed.means, [0.375]);
});

test("a value outside a mean's domain is named", async () => {
  await expectError(
    combine(
      [
        [1, 2],
        [3, -4],
      ],
      { rule: "geometric" },
    ),
    "outside-domain",
    /"m2" gives sample 2 the value -4/,
  );
  await expectError(combine(rows, { rule: "harmonic" }), "outside-domain", /sample 4 the value 0/);
  await expectError(combine([[Infinity, 1]], { rule: "arithmetic" }), "outside-domain", /Infinity/);
  const withZero = await combine(rows, { rule: "geometric" });
  expect([withZero.scores[3], ...noteCodes(withZero)]).toEqual([0, "zero-in-mean"]);
});

test("a mean skips gaps, or takes them as the least positive score", async () => {
  const gappy = [
    [8, null],
    [2, 4],
    [null, null],
    [0, 2],
  ];
  const skipped = await combine(gappy, { rule: "arithmetic" });
  expectClose(skipped.scores, [8, 3, 3, 1]);
  expect(noteCodes(skipped)).toEqual(["unscored-samples"]);
  expectClose((await combine(gappy, { rule: "arithmetic", missing: "last" })).scores, [5, 3, 1, 1]);
});

test("directions and standardising put unlike columns on one footing", async () => {
  const unlike = [
    [1, 300],
    [3, 100],
  ];
  const options = { rule: "arithmetic", direction: { m2: "lower" }, standardise: true };
  expectClose((await combine(unlike, options)).scores, [-1, 1]);
  expectClose(
    (
      await combine(
        [
          [0.1, 0.4],
          [0.9, 0.4],
        ],
        { rule: "geometric", direction: "lower" },
      )
    ).scores,
    [-0.2, -0.6],
  );
  await expectError(
    combine(unlike, { rule: "geometric", direction: options.direction }),
    "invalid-option",
    /direction/,
  );
});

test("k-means finds scikit-learn's clusters, in any order of the rows", async () => {
  const { binary, kMeans } = JSON.parse(fixture("other-methods/expected.json"));
  const result = await combine(binary.rows, { rule: "kMeans" });
  expect([...result.labels]).toEqual(kMeans.labels);
  for (const c of [0, 1]) expectClose(result.centres[c], kMeans.centres[c], 1e-8);
  expectClose(
    (await combine(binary.rows.toReversed(), { rule: "kMeans" })).scores.reverse(),
    result.scores,
    1e-9,
  );
  expectClose((await combine([[0], [2], [10]], { rule: "kMeans" })).scores, [-5.5, -3.5, 4.5]);
  await expectError(combine([[0.1], [0.1], [0.1]], { rule: "kMeans" }), "no-signal");
});

test("summaWeights applies SUMMA's weights to the scores themselves", async () => {
  const table = await simulate({ samples: 50, aucs: [0.9, 0.8, 0.7, 0.8] });
  const { weights } = await summa(table, { estimator: "paper" });
  const expected = table.ids.map((_, k) =>
    weights.reduce((sum, weight, i) => sum + weight * table.columns[i][k], 0),
  );
  expectClose(
    (await combine(table, { rule: "summaWeights", estimator: "paper" })).scores,
    expected,
  );
});

test("an option of another rule is refused", async () => {
  await expectError(combine(rows, { power: 2 }), "invalid-option", /"power"/);
  await expectError(combine(rows, { rule: "power" }), "invalid-option", /power/);
  await expectError(
    combine(rows, { rule: "kMeans", weights: [1, 2] }),
    "invalid-option",
    /weights/,
  );
  await expectError(combine(rows, { weights: [1, -1] }), "invalid-option", /-1/);
});
