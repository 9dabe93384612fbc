import fc from "fast-check";
import { evaluate, simulate, summa } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose } from "./support.js";

const SAMPLES = 150;
const METHODS = 6;
const check = (arbitraries, property) =>
  fc.assert(fc.asyncProperty(fc.nat(1e6), ...arbitraries, property), { seed: 1, numRuns: 15 });
const permutation = (length) =>
  fc.shuffledSubarray([...Array(length).keys()], { minLength: length });
const pick = (values, order) => order.map((k) => values[k]);

/** Scores with ties and gaps, where order could most easily leak in. */
async function roughColumns(seed) {
  const { columns } = await simulate({
    samples: SAMPLES,
    methods: METHODS,
    aucRange: [0.65, 0.9],
    prevalence: 0.3,
    seed,
  });
  return columns.map((column, i) =>
    column.map((score, k) => ((k * (i + 3)) % 11 === 1 ? Number.NaN : Math.round(score * (i + 1)))),
  );
}

function expectSameFit(actual, expected, { rows, methods } = {}) {
  for (const field of ["auc", "weights"]) {
    expectClose(actual[field], methods ? pick(expected[field], methods) : expected[field], 1e-7);
  }
  for (const field of ["scores", "probabilities"]) {
    expectClose(actual[field], rows ? pick(expected[field], rows) : expected[field], 1e-7);
  }
  expect(actual.prevalence).toBeCloseTo(expected.prevalence, 7);
}

describe.each(["paper", "robust"])("the %s estimator", (estimator) => {
  const run = (columns, options) => summa({ columns }, { estimator, ...options });

  test("ignores the order of the rows", () =>
    check([permutation(SAMPLES)], async (seed, rows) => {
      const columns = await roughColumns(seed);
      expectSameFit(await run(columns.map((column) => pick(column, rows))), await run(columns), {
        rows,
      });
    }));

  test("ignores the order of the columns", () =>
    check([permutation(METHODS)], async (seed, methods) => {
      const columns = await roughColumns(seed);
      expectSameFit(await run(pick(columns, methods)), await run(columns), { methods });
    }));

  test("ignores a monotone rescaling, and a reversal that it is told of", () =>
    check([fc.nat(METHODS - 1)], async (seed, changed) => {
      const columns = await roughColumns(seed);
      const rescaled = columns.map((column, i) =>
        column.map((x) => (i === changed ? -Math.exp(x) : x ** 3)),
      );
      expectSameFit(
        await run(rescaled, { direction: { [`m${changed + 1}`]: "lower" } }),
        await run(columns),
      );
    }));

  test("never reads the truth, and leaves its input alone", () =>
    check([], async (seed) => {
      const table = await simulate({ samples: SAMPLES, methods: METHODS, seed });
      const before = structuredClone(table);
      const flipped = { ...table, truth: table.truth.map((label) => 1 - label) };
      expect(await summa(flipped, { estimator })).toEqual(await summa(table, { estimator }));
      expect(table).toEqual(before);
    }));

  test("is not biased by gaps that several columns share", async () => {
    for (const seed of [1, 2, 3]) {
      const aucs = [0.85, 0.8, 0.75, 0.7, 0.85, 0.8, 0.75, 0.7];
      const { columns, truth } = await simulate({ samples: 20_000, prevalence: 0.3, aucs, seed });
      const gappy = columns.map((column, i) =>
        column.map((x, k) => (i < 4 && k % 5 < 3 ? Number.NaN : x)),
      );
      const actual = await Promise.all(
        gappy.map(async (column) => (await evaluate(column, truth)).auc),
      );
      const result = await run(gappy);
      expectClose(result.auc, actual, 0.025);
      expect(Math.abs(result.prevalence - 0.3)).toBeLessThan(0.03);
    }
  });

  test("repeats from the options that it returns", async () => {
    const columns = await roughColumns(1);
    const first = await run(columns, { ties: "random", seed: 9, missing: { m2: "last" } });
    expect(await summa({ columns }, first.options)).toEqual(first);
  });
});
