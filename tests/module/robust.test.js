import { readTable, simulate, summa } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { aucOf, distance, mark, meanOfEach, overSeeds } from "../accuracy/measures.js";
import { expectClose, expectError, noteCodes, realData, realDataTest } from "./support.js";

const fair = { samples: 2000, methods: 12, aucRange: [0.65, 0.85], prevalence: 0.3 };
const reversed = (column) => column.map((score) => -score);
const verdictOf = async (options) => (await summa(await simulate(options))).trust.verdict;

describe("the choice of estimator", () => {
  test("is robust, with the posterior decision, unless a solver of the paper's is named", async () => {
    const table = await simulate({ ...fair, samples: 200 });
    expect((await summa(table)).options).toMatchObject({
      estimator: "robust",
      decision: "posterior",
    });
    expect((await summa(table, { solver: "sdp" })).options.estimator).toBe("paper");
    await expectError(
      summa(table, { estimator: "robust", solver: "sdp" }),
      "invalid-option",
      /solver/,
    );
  });
});

describe("on independent methods", () => {
  test("the ranking is as good as the paper's", async () => {
    const { loss } = await overSeeds(10, async (seed) => {
      const { paper, robust } = await mark(await simulate({ seed }));
      return { loss: paper.ensemble - robust.ensemble };
    });
    expect(loss).toBeLessThan(0.002);
  });

  test("a rare class's prevalence is found from weak methods", async () => {
    const { error } = await overSeeds(40, async (seed) => {
      const { prevalence } = await summa(await simulate({ prevalence: 0.1, seed }));
      return { error: Math.abs(prevalence - 0.1) };
    });
    expect(error).toBeLessThan(0.04);
  });

  test("probabilities are calibrated", async () => {
    const table = await simulate({ ...fair, samples: 20_000, aucRange: [0.55, 0.7] });
    const { probabilities } = await summa(table);
    for (const low of [0, 0.25, 0.5, 0.75]) {
      const inBand = (_, k) => probabilities[k] >= low && probabilities[k] < low + 0.25;
      const [stated, actual] = [probabilities, table.truth].map((values) =>
        values.filter(inBand).reduce((sum, value, _, band) => sum + value / band.length, 0),
      );
      expect(Math.abs(stated - actual)).toBeLessThan(0.05);
    }
  });

  test("nearly perfect methods keep their order below 1", async () => {
    const aucs = [0.9, 0.93, 0.96, 0.98, 0.999];
    const { auc } = await summa(await simulate({ samples: 5000, prevalence: 0.2, aucs }));
    expectClose(auc, aucs, 0.015);
    expect([...new Set(auc)]).toEqual([...auc].sort());
    expect(auc[4]).toBeLessThan(1);
  });

  test("a prevalence that is far too low does not push the AUCs past 1 or together", async () => {
    const { auc, prevalence } = await summa(await simulate(fair), { prevalence: 0.01 });
    expect(prevalence).toBe(0.01);
    expect(Math.max(...auc)).toBeLessThan(1);
    expect(new Set(auc).size).toBe(auc.length);
  });

  test("the top methods alone get probabilities of their own", async () => {
    const table = await simulate(fair);
    const { weights, probabilities } = await summa(table, { top: 3 });
    expect(weights.filter(Boolean)).toHaveLength(3);
    expect(probabilities.reduce((sum, p) => sum + p) / 2000).toBeCloseTo(0.3, 1);
  });
});

describe("a family of near-copies", () => {
  const aucs = [...Array(8).fill(0.6), 0.8, 0.8, 0.75, 0.75, 0.7, 0.7];
  const family = { ...fair, aucs, blocks: [{ size: 8, correlation: 0.85 }] };

  test("captures the paper's estimator but not the robust one", async () => {
    const { meanRank, paper, robust } = await mark(await simulate(family));
    // Six independent methods separate the classes by √Σd² = 2.40 standard deviations: AUC 0.955.
    expect(robust.ensemble).toBeGreaterThan(0.94);
    expect(Math.max(meanRank, paper.ensemble)).toBeLessThan(0.85);
    expect(robust.aucError).toBeLessThan(0.05);
  });

  test.each(["robust", "paper"])("is named by the %s estimator", async (estimator) => {
    const table = await simulate(family);
    const { dependence, trust } = await summa(table, { estimator });
    expect(dependence.groups).toEqual([table.methods.slice(0, 8)]);
    expect(Math.min(...dependence.redundancy.slice(0, 8))).toBeGreaterThan(5);
    expect(Math.max(...dependence.redundancy.slice(8))).toBeLessThan(1.1);
    expect(dependence.effectiveMethods).toBeCloseTo(7.3, 0);
    expect(trust.verdict).toBe("dependent");
    expect(trust.nextSteps.some((step) => /robust/.test(step))).toBe(estimator === "paper");
  });

  test("of exact copies weighs as much as one method", async () => {
    const { columns } = await simulate(fair);
    const alone = await summa({ columns });
    const copied = await summa({ columns: [...columns, ...Array(9).fill(columns[0])] });
    const share = (10 * copied.weights[0]) / copied.weights[1];
    expect(share / (alone.weights[0] / alone.weights[1])).toBeCloseTo(1, 0);
    expect(copied.dependence.redundancy[0]).toBeCloseTo(10, 0);
  });
});

test("a factor that all methods share is found, and the AUCs are tempered for it", async () => {
  const { fit, paper, robust } = await mark(await simulate({ ...fair, difficulty: 0.4 }));
  expect(fit.trust).toMatchObject({ verdict: "dependent", aucLevel: { level: "doubt" } });
  expect(fit.trust.evidence.excess.value).toBeGreaterThan(0.8);
  expect(fit.dependence.groups).toEqual([]);
  expect(robust.aucError).toBeLessThan(paper.aucError / 2);
  expect(robust.brier).toBeLessThan(paper.brier);
});

describe("the sign", () => {
  test("a reversed method is named, and used in reverse", async () => {
    const table = await simulate(fair);
    table.columns[3] = reversed(table.columns[3]);
    const fit = await summa(table);
    expect(fit.dependence.backwards).toEqual(["m4"]);
    expect(fit.auc[3]).toBeCloseTo(1 - table.aucs[3], 1);
    expect(fit.weights[3]).toBeLessThan(0);
    expect(fit.notes).toMatchObject([{ code: "backwards-method", method: "m4" }]);
  });

  test("is not turned by a reversed family that outnumbers the rest", async () => {
    const aucs = [...Array(8).fill(0.3), ...Array(5).fill(0.75)];
    const table = await simulate({ ...fair, aucs, blocks: [{ size: 8, correlation: 0.9 }] });
    expect(await aucOf((await summa(table)).scores, table.truth)).toBeGreaterThan(0.9);
  });

  test("does not flip on weak data", async () => {
    for (let seed = 1; seed <= 30; seed++) {
      const table = await simulate({ samples: 150, methods: 8, aucRange: [0.55, 0.65], seed });
      expect(await aucOf((await summa(table)).scores, table.truth)).toBeGreaterThan(0.5);
    }
  });

  test("is a close call when half the methods are reversed", async () => {
    const fit = await summa(await simulate({ aucs: [0.8, 0.8, 0.8, 0.2, 0.2, 0.2] }));
    expect(noteCodes(fit)).toContain("sign-close-call");
    expect(fit.trust.ranking.level).toBe("doubt");
    const forwards = fit.auc[0] > 0.5 ? fit.auc : fit.auc.map((auc) => 1 - auc);
    expect(distance(forwards, [0.8, 0.8, 0.8, 0.2, 0.2, 0.2])).toBeLessThan(0.03);
  });
});

describe("the verdict", () => {
  test("passes large independent tables", async () => {
    const large = { samples: 5000, methods: 15, aucRange: [0.6, 0.85] };
    for (const prevalence of [0.2, 0.3, 0.5, 0.7]) {
      const { passed } = await overSeeds(10, async (seed) => ({
        passed: (await verdictOf({ ...large, prevalence, seed })) === "consistent",
      }));
      expect(passed).toBeGreaterThanOrEqual(0.9);
    }
  });

  test("does not take ties or sparse overlap for dependence", async () => {
    expect(await verdictOf({ ...fair, levels: 2 })).not.toBe("dependent");
    expect(await verdictOf({ ...fair, samples: 1000, methods: 40, gaps: 0.9 })).toBe(
      "inconclusive",
    );
  });

  test("cannot pass three methods", async () => {
    const { trust } = await summa(await simulate({ ...fair, samples: 50_000, methods: 3 }));
    expect(trust.verdict).toBe("inconclusive");
    expect(trust.summary).toMatch(/Three methods/);
    expect(trust.evidence).toEqual({ signMargin: 1 });
  });

  test.each(["robust", "paper"])("points to mean rank at 50 samples (%s)", async (estimator) => {
    const fitOf = async (samples) =>
      summa(await simulate({ ...fair, aucRange: [0.9, 0.99], samples }), { estimator });
    const few = await fitOf(50);
    expect(few.trust.verdict).toBe("inconclusive");
    expect(few.trust.ranking.message).toMatch(/mean rank may serve better/);
    expect(noteCodes(few)).toContain("few-samples");
    expect(noteCodes(await fitOf(51))).not.toContain("few-samples");
  });

  test("doubts everything about pure noise", async () => {
    const { trust } = await summa(await simulate({ aucs: Array(8).fill(0.5) }));
    for (const aspect of ["ranking", "methodOrder", "aucLevel", "prevalence"]) {
      expect(trust[aspect].level).toBe("doubt");
    }
  });
});

realDataTest("on real tables it beats mean rank and the paper's estimator", async () => {
  const marks = [];
  for (const name of ["dream2_bcl6", "frank_factuality", "nab_machine_temperature", "uci_yeast"]) {
    const { fit, meanRank, paper, robust } = await mark(
      await readTable(realData(`scores/${name}.csv`)),
    );
    expect(robust.ensemble).toBeGreaterThan(Math.max(meanRank, paper.ensemble) - 0.005);
    expect(fit.trust.verdict).toBe("dependent");
    marks.push({ ...robust, gain: robust.ensemble - meanRank });
  }
  const means = meanOfEach(marks);
  expect(means.gain).toBeGreaterThan(0.05);
  expect(means.aucError).toBeLessThan(0.1);
  expect(means.correlation).toBeGreaterThan(0.75);
});

test("a fit that does not settle says so, and no other does", async () => {
  const fits = [];
  for (let seed = 1; seed <= 400; seed++) {
    fits.push(await summa(await simulate({ samples: 30, aucs: Array(6).fill(0.5), seed })));
  }
  const unsettled = fits.map(({ convergence }) => !convergence.converged);
  expect(unsettled).toContain(true);
  expect(fits.map((fit) => noteCodes(fit).includes("not-converged"))).toEqual(unsettled);
});
