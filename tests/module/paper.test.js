import {
  combine,
  correlate,
  ensembleCurve,
  evaluate,
  readTable,
  simulate,
  summa,
} from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose, expectError, fixture, noteCodes, realData, realDataTest } from "./support.js";

const paper = (input, options) => summa(input, { estimator: "paper", ...options });
const aucOf = async (scores, truth) => (await evaluate(scores, truth)).auc;
const reference = JSON.parse(fixture("reference/expected.json"));

describe.each(Object.keys(reference))("the reference file %s", (name) => {
  const expected = reference[name];
  const read = () => readTable(fixture(`reference/${name}.csv`));

  test("matches the independent calculation to 1e-6", async () => {
    const table = await read();
    const result = await paper(table);
    expectClose(result.weights, expected.paper.weights, 1e-6);
    expectClose(result.auc, expected.paper.auc, 1e-6);
    expect(result.prevalence).toBeCloseTo(expected.paper.prevalence, 6);
    expect(result.spectral.lambdaC / expected.paper.lambdaC).toBeCloseTo(1, 6);
    expect(result.spectral.lambdaT / expected.paper.lambdaT).toBeCloseTo(1, 6);
    const undivided = result.scores.slice(0, 5).map((score) => score * table.ids.length);
    expectClose(undivided, expected.paper.firstScores, 1e-6);
    expect(await aucOf(result.scores, table.truth)).toBeCloseTo(expected.truth.summaAuc, 6);
  });

  test("agrees with pySUMMA, which divides by N - 1", async () => {
    const result = await paper(await read());
    expectClose(result.weights, expected.pysumma.weights, 1e-9);
    expectClose(result.auc, expected.pysumma.auc, 3e-4);
  });

  test("gets nearly the same weights from the semidefinite program", async () => {
    const result = await paper(await read(), { solver: "sdp" });
    expect(await correlate(result.weights, expected.paper.weights)).toBeGreaterThan(0.98);
    expect(result.spectral.dualityGap).toBeLessThan(1e-9);
  });

  test("gets the prevalence from Algorithm 2, less well near one half", async () => {
    const { prevalence } = await paper(await read(), { tensorSolver: "iterative" });
    const error = Math.abs(prevalence - expected.truth.prevalence);
    expect(error).toBeLessThan(name === "balanced" ? 0.14 : 0.02);
  });
});

realDataTest("BCL6 gives the figures of section 7.2", async () => {
  const table = await readTable(realData("as-saved/dream_2_bcl6_challenge.csv"));
  const result = await paper(table);
  const teams = await Promise.all(table.columns.map((column) => aucOf(column, table.truth)));
  expect(await aucOf(result.scores, table.truth)).toBeCloseTo(0.93, 2);
  expect(await aucOf((await combine(table)).scores, table.truth)).toBeCloseTo(0.82, 2);
  expect(Math.max(...teams)).toBeCloseTo(0.85, 2);
  expect(await correlate(result.auc, teams)).toBeCloseTo(0.96, 2);
});

const table = await simulate({ samples: 400, prevalence: 0.25, aucs: [0.9, 0.6, 0.8, 0.35, 0.7] });

test("probabilities are Lemma 6's terms plus the prior", async () => {
  const { auc, prevalence, probabilities } = await paper(table);
  const n = table.ids.length;
  const expected = table.ids.map((_, k) => {
    let logOdds = Math.log(prevalence / (1 - prevalence));
    for (const [i, column] of table.columns.entries()) {
      const centred = column.filter((score) => score > column[k]).length + 1 - (n + 1) / 2;
      logOdds -= (12 * n * (auc[i] - 0.5) * centred) / (n * n - 1);
    }
    return 1 / (1 + Math.exp(-logOdds));
  });
  expectClose(probabilities, expected);
});

test("labels follow Theorem 7, or the probabilities on request", async () => {
  const theorem = await paper(table);
  expectClose(
    theorem.labels,
    theorem.scores.map((score) => Number(score >= 0)),
  );
  const posterior = await paper(table, { decision: "posterior" });
  expectClose(
    posterior.labels,
    posterior.probabilities.map((p) => Number(p >= 0.5)),
  );
  expect(posterior.labels).not.toEqual(theorem.labels);
});

test("a given prevalence rescales the AUCs and leaves the ranking", async () => {
  const [half, tenth] = [
    await paper(table, { prevalence: 0.5 }),
    await paper(table, { prevalence: 0.1 }),
  ];
  expect(tenth.prevalence).toBe(0.1);
  // AUC − ½ is proportional to 1/√(ρ(1 − ρ)).
  expectClose(
    tenth.auc,
    half.auc.map((auc) => 0.5 + ((auc - 0.5) * 0.5) / 0.3),
  );
  expect(tenth.scores).toEqual(half.scores);
});

test("top combines the best methods, and ensembleCurve measures each such ensemble", async () => {
  const all = await paper(table);
  const two = await paper(table, { top: 2 });
  const length = Math.hypot(all.weights[0], all.weights[2]);
  expectClose(two.weights, [all.weights[0] / length, 0, all.weights[2] / length, 0, 0]);
  expect(two.auc).toEqual(all.auc);

  const curve = await ensembleCurve(table, all, table.truth);
  expectClose(curve.sizes, [1, 2, 3, 4, 5]);
  expect(curve.summa[0]).toBeCloseTo(await aucOf(table.columns[0], table.truth), 12);
  expect(curve.summa[1]).toBeCloseTo(await aucOf(two.scores, table.truth), 12);
  expect(curve.meanRank[4]).toBeCloseTo(
    await aucOf((await combine(table)).scores, table.truth),
    12,
  );
  expect(curve.meanRankError[0]).toBeGreaterThan(curve.meanRankError[4]);
});

test("an AUC above 1 is returned as computed, with a note", async () => {
  const result = await paper(table, { prevalence: 0.01 });
  expect(result.auc[0]).toBeGreaterThan(1);
  expect(noteCodes(result)).toContain("auc-out-of-range");
});

test("the semidefinite program says when one method dominates", async () => {
  const lopsided = await simulate({ samples: 20_000, aucs: [0.99, 0.58, 0.58, 0.58] });
  const { notes } = await paper(lopsided, { solver: "sdp" });
  expect(notes.find((note) => note.code === "dominant-method").method).toBe("m1");
  expect(noteCodes(await paper(await simulate(), { solver: "sdp" }))).not.toContain(
    "dominant-method",
  );
});

test("the semidefinite program refuses a pair that never overlaps", async () => {
  const columns = table.columns.map((column, i) =>
    column.map((score, k) => (i === k % 2 ? Number.NaN : score)),
  );
  await expectError(paper({ columns }, { solver: "sdp" }), "no-overlap", /"m1" and "m2"/);
});

test("a fit that cannot settle says so and stays finite", async () => {
  // No v has v1·v2 > 0, v1·v3 > 0 and v2·v3 < 0.
  const [a, b] = (await simulate({ aucs: [0.5, 0.5] })).columns;
  const result = await paper({
    columns: [a, a.map((x, k) => x + 2 * b[k]), a.map((x, k) => x - 2 * b[k])],
  });
  expect(noteCodes(result)).toContain("not-converged");
  expect([...result.auc, ...result.scores].every(Number.isFinite)).toBe(true);
});
