import fc from "fast-check";
import {
  assessFit,
  combine,
  evaluate,
  rankProfile,
  simulate,
  simulationTrials,
  subsetTrials,
  summa,
  traceSumma,
} from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose, expectError } from "./support.js";

const estimator = "paper";

/** By the definition: the share of (positive, negative) pairs in the right order. */
function pairwiseAuc(scores, truth) {
  const [negatives, positives] = [0, 1].map((y) => [...scores].filter((_, k) => truth[k] === y));
  const wins = positives.flatMap((p) => negatives.map((n) => (p > n) + (p === n) / 2));
  return wins.reduce((a, b) => a + b) / wins.length;
}

describe("rankProfile", () => {
  test("Theorem 4 holds for any scores, ties included", async () => {
    const sample = fc.tuple(fc.integer({ min: 0, max: 6 }), fc.constantFrom(0, 1, Number.NaN));
    const property = fc.asyncProperty(fc.array(sample, { maxLength: 30 }), async (samples) => {
      const scores = [3, 3, ...samples.map(([score]) => score)];
      const truth = [0, 1, ...samples.map(([, label]) => label)];
      expect((await rankProfile(scores, truth)).auc).toBeCloseTo(pairwiseAuc(scores, truth), 12);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("Lemma 6 predicts the share of positives along a weak method's ranking", async () => {
    const { columns, truth } = await simulate({ samples: 100_000, aucs: [0.6], prevalence: 0.3 });
    const { bins } = await rankProfile(columns[0], truth, { bins: 10 });
    expectClose(bins.predicted, bins.observed, 0.025);
    expect(bins.predicted[0] - bins.predicted[9]).toBeGreaterThan(0.2);
  });

  test("bad input is refused", async () => {
    await expectError(rankProfile([1, 2], [1, 1]), "one-class");
    await expectError(rankProfile([], []), "one-class");
    await expectError(rankProfile([1, 2], [1]), "invalid-labels");
    await expectError(rankProfile([1, 2], [1, 0], { bins: 0 }), "invalid-option", /bins/);
  });
});

describe("traceSumma", () => {
  test("starts from a unit diagonal and ends at the paper's fit", async () => {
    const table = await simulate({ methods: 8, prevalence: 0.3 });
    const { steps, prevalence } = await traceSumma(table, { steps: 5000 });
    const fit = await summa(table, { estimator });
    expectClose(steps[0].diagonal, Array(8).fill(1));
    expect(steps).toHaveLength(fit.convergence.iterations);
    expectClose(steps.at(-1).weights, fit.weights);
    expectClose(steps.at(-1).auc, fit.auc);
    expect(prevalence).toBe(fit.prevalence);
  });

  test.each([0.1, 0.5, 0.8])("the skew follows Corollary 8 at a prevalence of %f", async (rho) => {
    const table = await simulate({ samples: 20_000, aucs: Array(10).fill(0.85), prevalence: rho });
    const { skew } = await traceSumma(table);
    expect(Math.abs(skew - (2 * rho - 1) / Math.sqrt(rho * (1 - rho)))).toBeLessThan(0.1);
  });

  test("a constant method has no weight at any step", async () => {
    const { columns } = await simulate({ methods: 4, samples: 200, aucRange: [0.7, 0.9] });
    const { steps } = await traceSumma({ columns: [...columns, Array(200).fill(1)] });
    for (const { diagonal, auc } of steps) expectClose([diagonal[4], auc[4]], [0, 0.5], 1e-6);
  });

  test("bad input is refused", async () => {
    const table = await simulate({ methods: 3, samples: 50 });
    await expectError(traceSumma({ columns: table.columns.slice(1) }), "too-few-methods");
    await expectError(traceSumma(table, { steps: 0 }), "invalid-option", /steps/);
    await expectError(traceSumma(table, { prevalence: 1 }), "invalid-option", /prevalence/);
  });
});

describe("assessFit", () => {
  test("measures each method as the fit saw it, and both ensembles", async () => {
    const table = await simulate({ methods: 5, samples: 80, aucRange: [0.6, 0.9] });
    const { truth } = table;
    const aucs = table.columns.map((column) => pairwiseAuc(column, truth));
    const turned = {
      columns: table.columns.with(
        0,
        table.columns[0].map((score) => -score),
      ),
    };
    const fit = await summa(turned, { estimator, direction: { m1: "lower" } });
    const marks = await assessFit(turned, fit, truth);
    expectClose(marks.auc, aucs);
    expect(marks.best).toBeCloseTo(Math.max(...aucs), 12);
    expect(marks.summa).toBeCloseTo(pairwiseAuc(fit.scores, truth), 12);
    expect(marks.meanRank).toBeCloseTo(pairwiseAuc((await combine(table)).scores, truth), 12);
  });

  test("bad input is refused", async () => {
    const table = await simulate({ methods: 4, samples: 50 });
    const fit = await summa(table, { estimator });
    const fewer = { columns: table.columns.slice(1) };
    await expectError(assessFit(fewer, fit, table.truth), "invalid-input", /4 methods/);
    await expectError(assessFit(table, fit, Array(50).fill(0)), "one-class");
    await expectError(assessFit(table, undefined, table.truth), "invalid-input");
  });
});

describe("trials", () => {
  const small = { methods: 6, samples: 100, aucRange: [0.6, 0.8] };

  test("the mean and its error match the closed forms for an AUC", async () => {
    // The other methods are far worse, so the best is always the first. By Hanley and McNeil an
    // AUC of 0.8 on 100 + 100 samples has a standard deviation of 0.031.
    const simulation = { aucs: [0.8, ...Array(9).fill(0.62)], samples: 200 };
    const { best } = await simulationTrials(simulation, { estimator, repeats: 400 });
    expect(Math.abs(best.mean - 0.8)).toBeLessThan(0.005);
    expect(best.standardError * 20).toBeCloseTo(0.031, 2);
  });

  test("a seed repeats a run, and the next seed shares nothing with it", async () => {
    const run = (seed) => simulationTrials(small, { estimator, repeats: 2, seed });
    const [first, again, next] = [await run(7), await run(7), await run(8)];
    expect(again).toEqual(first);
    const ends = [first, next].flatMap(({ aucError }) => [aucError.lowest, aucError.highest]);
    expect(new Set(ends).size).toBe(4);
  });

  test("the only subset of full size is the table itself", async () => {
    const table = await simulate(small);
    const { auc } = await evaluate((await summa(table, { estimator })).scores, table.truth);
    const trials = await subsetTrials(table, table.truth, 6, { estimator, repeats: 2 });
    expectClose([trials.summa.lowest, trials.summa.highest], [auc, auc]);
    const fewer = await subsetTrials(table, table.truth, 3, { estimator });
    expect(fewer.beatenByAtMost).toHaveLength(4);
    expect(fewer.best.lowest).toBeLessThan(fewer.best.highest);
  });

  test("progress ends at 1, and a signal stops the work", async () => {
    const seen = [];
    await simulationTrials(small, { repeats: 4, onProgress: (fraction) => seen.push(fraction) });
    expect(seen).toEqual([0.25, 0.5, 0.75, 1]);
    const stop = new AbortController();
    const run = simulationTrials(small, {
      signal: stop.signal,
      onProgress: () => stop.abort("no"),
    });
    await expect(run).rejects.toBe("no");
  });

  test("bad input is refused", async () => {
    const table = await simulate(small);
    await expectError(simulationTrials(small, { repeats: 1 }), "invalid-option", /repeats/);
    await expectError(simulationTrials(small, { repeats: 1e9 }), "invalid-option", /repeats/);
    await expectError(simulationTrials(small, { repeat: 5 }), "invalid-option", /repeat/);
    await expectError(simulationTrials({ seed: 3 }), "invalid-option", /seed/);
    await expectError(subsetTrials(table, table.truth, 7), "invalid-input", /7 methods/);
    await expectError(subsetTrials(table, table.truth, 2), "too-few-methods");
  });
});
