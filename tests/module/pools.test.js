import fc from "fast-check";
import { evaluateLabels, pool, readTable } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose, expectError, noteCodes, realData, realDataTest } from "./support.js";

const pooled = async (sources, options) => (await pool(sources, options)).probabilities;
const normalised = (values) =>
  Array.from(values, (value) => value / values.reduce((a, b) => a + b));
const two = [
  [0.8, 0.2],
  [0.5, 0.5],
];

test("the three pools give their closed forms", async () => {
  expectClose(await pooled(two, { weights: [2, 1] }), [0.7, 0.3]);
  expectClose(await pooled(two, { rule: "logarithmic" }), [2 / 3, 1 / 3]);
  // Odds of 4 and 1, over prior odds of 1/3.
  expectClose(await pooled(two, { rule: "bayesian", prior: [0.25, 0.75] }), [12 / 13, 1 / 13]);
});

describe("the slides' axioms", () => {
  const positives = (length) =>
    fc.array(fc.double({ min: 0.01, max: 1, noNaN: true }), {
      minLength: length,
      maxLength: length,
    });
  const distribution = positives(4).map(normalised);
  const opinions = fc.record({
    sources: fc.tuple(distribution, distribution, distribution),
    weights: positives(3).map(normalised),
    other: distribution,
  });
  const forAll = (check) => fc.assert(fc.asyncProperty(opinions, check), { seed: 1, numRuns: 50 });
  const logarithmic = { rule: "logarithmic" };

  test("weak set-wise function: an event's linear pool depends only on its own probabilities", () =>
    forAll(async ({ sources, weights, other: [share] }) => {
      const moved = sources.map(([a, b, c, d]) => [(a + b) * share, (a + b) * (1 - share), d, c]);
      const [before, after] = await Promise.all(
        [sources, moved].map((p) => pooled(p, { weights })),
      );
      expect(after[0] + after[1]).toBeCloseTo(before[0] + before[1], 12);
    }));

  test("strong set-wise function: and by the same function for every event", () =>
    forAll(async ({ sources, weights }) => {
      const recast = sources.map(([a, b, c, d]) => [c / 2, c / 2, d, a + b]);
      const [before, after] = await Promise.all(
        [sources, recast].map((p) => pooled(p, { weights })),
      );
      expect(after[3]).toBeCloseTo(before[0] + before[1], 12);
    }));

  test("the logarithmic pool has neither property", async () => {
    const [agreed] = await pooled(
      [
        [0.5, 0.4, 0.1],
        [0.5, 0.4, 0.1],
      ],
      logarithmic,
    );
    const [disputed] = await pooled(
      [
        [0.5, 0.4, 0.1],
        [0.5, 0.1, 0.4],
      ],
      logarithmic,
    );
    expectClose([agreed, disputed], [0.5, 5 / 9]);
  });

  test("unanimity holds for the linear and the logarithmic pool, and not for the product", async () => {
    await forAll(async ({ other, weights }) => {
      for (const rule of ["linear", "logarithmic"])
        expectClose(await pooled([other, other, other], { rule, weights }), other);
    });
    expectClose(await pooled([two[0], two[0]], { rule: "bayesian" }), [16 / 17, 1 / 17]);
  });

  test("external Bayesianity: updating commutes with the logarithmic pool, not the linear", async () => {
    const update = (p, likelihood) => normalised(p.map((value, c) => value * likelihood[c]));
    await forAll(async ({ sources, weights, other }) => {
      const options = { ...logarithmic, weights };
      expectClose(
        await pooled(
          sources.map((p) => update(p, other)),
          options,
        ),
        update(await pooled(sources, options), other),
      );
    });
    const updatedFirst = await pooled(two.map((p) => update(p, [1, 4])));
    expectClose([updatedFirst[0], update(await pooled(two), [1, 4])[0]], [0.35, 13 / 41]);
  });

  test("the logarithmic pool is the Kullback-Leibler barycentre", () =>
    forAll(async ({ sources, weights, other }) => {
      const cost = (p) =>
        sources.reduce(
          (sum, q, m) =>
            sum + weights[m] * p.reduce((kl, pc, c) => kl + pc * Math.log(pc / q[c]), 0),
          0,
        );
      const { probabilities, meanDivergence } = await pool(sources, { ...logarithmic, weights });
      expect(meanDivergence).toBeCloseTo(cost(probabilities), 12);
      for (const step of [1, 0.01]) {
        const rival = probabilities.map((p, c) => p + step * (other[c] - p));
        expect(cost(rival)).toBeGreaterThan(meanDivergence - 1e-12);
      }
    }));

  test("the linear pool makes independent events covary, unless one source dictates", () =>
    forAll(async ({ sources: [[a1, b1], [a2, b2]], other: [w] }) => {
      const independent = (a, b) => [a * b, a * (1 - b), (1 - a) * b, (1 - a) * (1 - b)];
      for (const weight of [w, 1]) {
        const p = await pooled([independent(a1, b1), independent(a2, b2)], {
          weights: [weight, 1 - weight],
        });
        expect(p[0] - (p[0] + p[1]) * (p[0] + p[2])).toBeCloseTo(
          weight * (1 - weight) * (a1 - a2) * (b1 - b2),
          12,
        );
      }
    }));
});

test("a product of a thousand sources does not underflow", async () => {
  const sources = Array.from({ length: 1000 }, (_, m) =>
    m % 2 ? [1e-9, 1 - 1e-9] : [1 - 1e-9, 1e-9],
  );
  expectClose(await pooled([...sources, [0.75, 0.25]], { rule: "bayesian" }), [0.75, 0.25], 1e-9);
});

test("a zero vetoes a class unless there is a floor, and a deadlock is reported", async () => {
  const veto = [
    [0, 1],
    [0.99, 0.01],
  ];
  expectClose(await pooled(veto, { rule: "logarithmic" }), [0, 1]);
  expectClose(await pooled(veto, { rule: "logarithmic", weights: [0, 1] }), veto[1]);
  expectClose(await pooled(veto, { rule: "bayesian", floor: 0.01 }), [0.99 / 1.99, 1 / 1.99]);
  const deadlock = await pool(
    [
      [0, 1],
      [1, 0],
      [1, 0],
    ],
    { rule: "logarithmic" },
  );
  expectClose(deadlock.probabilities, [1, 0]);
  expect(noteCodes(deadlock)).toEqual(["total-conflict"]);
});

test("a table is pooled sample by sample, around its gaps", async () => {
  const result = await pool({
    methods: ["x:cat", "x:dog", "y:dog", "y:cat"],
    columns: [
      [0.8, 0.3, null],
      [0.2, 0.7, null],
      [0.6, null, null],
      [0.4, null, null],
    ],
  });
  expect([result.methods, result.classes, [...result.labels]]).toEqual([
    ["x", "y"],
    ["cat", "dog"],
    [0, 1, -1],
  ]);
  expectClose(result.probabilities[0], [0.6, 0.3, 0.5]);
  expectClose(result.methodLabels[1], [1, Number.NaN, Number.NaN]);
  expectClose((await pool({ columns: [[0.8], [0.5]] }, { rule: "logarithmic" })).probabilities[1], [
    2 / 3,
  ]);
});

test("percentages pass, other sums are noted, and what is no probability is refused", async () => {
  expect(await pool([[80, 20]])).toMatchObject({ label: 0, notes: [] });
  expect(
    noteCodes(
      await pool([
        [0.9, 0.9],
        [0.5, 0.5],
      ]),
    ),
  ).toEqual(["rescaled-probabilities"]);
  await expectError(
    pool([
      [0.5, 0.5],
      [1.2, -0.2],
    ]),
    "outside-domain",
    /"m2" gives 1.2/,
  );
  await expectError(pool(two, { rule: "bayesian", weights: [1, 2] }), "invalid-option", /cancel/);
  await expectError(pool(two, { rule: "bayesian", prior: [1, 0] }), "invalid-option", /prior/);
});

realDataTest("four networks on CIFAR-10 pool to their known accuracies", async () => {
  const table = await readTable(realData("cifar10_networks.csv"));
  const accuracy = async (labels) => (await evaluateLabels(labels, table.truth)).accuracy;
  const linear = await pool(table);
  const accuracies = [linear, await pool(table, { rule: "logarithmic" })].map(accuracy);
  expectClose(await Promise.all(accuracies), [0.957, 0.959], 0.001);
  expectClose(
    (await Promise.all(linear.methodLabels.map(accuracy))).sort(),
    [0.89, 0.929, 0.95, 0.968],
    0.001,
  );
});
