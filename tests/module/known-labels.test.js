import { predict, simulate, suggestLabels, summa } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import {
  aucOf,
  distance,
  inside,
  labelsAt,
  mark,
  markWithLabels,
  mean,
  overSeeds,
  randomLabels,
  trueAucs,
} from "../accuracy/measures.js";
import { expectClose, expectError, noteCodes } from "./support.js";

const shared = { methods: 10, aucRange: [0.6, 0.8], prevalence: 0.15, difficulty: 0.4 };
const table = await simulate(shared);
const { truth } = table;
const unlabelled = await summa(table);
const byRank = [...truth.keys()].sort((a, b) => unlabelled.ranks[a] - unlabelled.ranks[b]);
const inClass = (label) => [...truth.keys()].filter((k) => truth[k] === label);
const upsideDown = { ...table, columns: table.columns.map((column) => column.map((x) => -x)) };

describe("known labels", () => {
  test("correct the prevalence and the probabilities, with intervals that cover", async () => {
    const figures = await overSeeds(15, async (seed) => {
      const drawn = await simulate({ ...shared, seed });
      const marked = await mark(drawn);
      const { random, suggested } = await markWithLabels(drawn, marked, 3);
      return { ...random, before: marked.robust.brier, suggested: suggested.prevalenceError };
    });
    expect(figures.prevalenceError).toBeLessThan(0.05);
    expect(figures.suggested).toBeLessThan(0.05);
    expect(figures.aucError).toBeLessThan(0.06);
    expect(figures.brier).toBeLessThan(0.8 * figures.before);
    expect(figures.covered).toBeGreaterThan(0.9);
  });

  test.each([{}, { levels: 3, gaps: 0.6 }])(
    "give the empirical results when complete (%o)",
    async (rough) => {
      const drawn = await simulate({ ...shared, ...rough });
      const fit = await summa(drawn, { known: drawn.truth });
      expectClose(fit.auc, await trueAucs(drawn, fit));
      expect(fit.prevalence).toBeCloseTo(0.15, 12);
      expectClose(fit.probabilities, drawn.truth, 0);
      expect(fit.trust.aucLevel.level).toBe("trust");
    },
  );

  test("reveal methods that are nearly perfect", async () => {
    const sharp = await simulate({
      ...shared,
      aucRange: [0.99, 0.999],
      difficulty: 0.8,
      prevalence: 0.3,
    });
    const fit = await summa(sharp, { known: randomLabels(sharp.truth, 40, 1) });
    expect(Math.min(...fit.auc)).toBeGreaterThan(0.95);
  });

  test("settle the sign, in the saved model too", async () => {
    const fit = await summa(upsideDown, { known: randomLabels(truth, 150, 1) });
    expect(fit.known.flipped).toBe(true);
    expect(noteCodes(fit)).toContain("sign-flipped");
    expect(Math.max(...fit.auc)).toBeLessThan(0.5);
    expect(
      await aucOf((await predict(fit.model, upsideDown)).probabilities, truth),
    ).toBeGreaterThan(0.7);
  });

  test("settle a close call", async () => {
    const split = await simulate({ aucs: [0.8, 0.8, 0.8, 0.2, 0.2, 0.2] });
    for (const labels of [split.truth, split.truth.map((label) => 1 - label)]) {
      const fit = await summa(split, { known: randomLabels(labels, 12, 1) });
      expect(await aucOf(fit.scores, labels)).toBeGreaterThan(0.95);
      expect(noteCodes(fit)).not.toContain("sign-close-call");
    }
  });

  test.each([
    ["positives", inClass(1).slice(0, 40)],
    ["positives and one negative", [...inClass(1).slice(0, 40), inClass(0)[0]]],
    ["negatives from the bottom", byRank.filter((k) => truth[k] === 0).slice(-40)],
  ])("that are curated %s leave the level alone, and say so", async (_, places) => {
    const fit = await summa(table, { known: labelsAt(truth, places) });
    expect(fit.known).toMatchObject({ calibrated: false, flipped: false });
    expect(noteCodes(fit)).toContain("labels-one-sided");
    expect(fit.prevalence).toBe(unlabelled.prevalence);
    expectClose(fit.auc, unlabelled.auc, 1e-3);
    expect(fit.trust.prevalence.level).toBe("doubt");
    expect(inside(0.15, fit.intervals.prevalence)).toBe(true);
  });

  test("that are curated positives still settle the sign", async () => {
    const fit = await summa(upsideDown, { known: labelsAt(truth, inClass(1).slice(0, 40)) });
    expect(await aucOf(fit.scores, truth)).toBeGreaterThan(0.7);
  });

  test("from the top of the list are not taken for a random draw", async () => {
    const known = labelsAt(truth, byRank.slice(0, 40));
    const fit = await summa(table, { known });
    expect(mean(known.filter((label) => label >= 0))).toBeGreaterThan(0.45);
    expect(fit.prevalence).toBeLessThan(0.25);
    expect(inside(0.15, fit.intervals.prevalence)).toBe(true);
    expect(noteCodes(fit)).toContain("labels-unrepresentative");
    expect(fit.trust.prevalence.level).toBe("caution");
  });

  test("leave a given prevalence as it is", async () => {
    const fit = await summa(table, { known: randomLabels(truth, 40, 1), prevalence: 0.15 });
    expect(fit.prevalence).toBe(0.15);
    expect(fit.intervals.prevalence).toEqual([0.15, 0.15]);
    expect(mean(fit.probabilities)).toBeCloseTo(0.15, 1);
  });

  test("in equal numbers from a rare class keep the AUCs right, given the prevalence", async () => {
    const { error } = await overSeeds(5, async (seed) => {
      const drawn = await simulate({
        samples: 3000,
        methods: 10,
        aucRange: [0.6, 0.85],
        prevalence: 0.03,
        seed,
      });
      const seen = [0, 0];
      const known = drawn.truth.map((label) => (seen[label]++ < 40 ? label : Number.NaN));
      const fit = await summa(drawn, { known, prevalence: 0.03 });
      return { error: distance(fit.auc, await trueAucs(drawn, fit)) };
    });
    expect(error).toBeLessThan(0.05);
  });

  test("that are all the negatives of a rare class do not rule the class out", async () => {
    const rare = await simulate({ ...shared, prevalence: 0.03 });
    const fit = await summa(rare, { known: rare.truth.map((label) => (label ? Number.NaN : 0)) });
    expect(noteCodes(fit)).toContain("labels-one-sided");
    expect(inside(0.03, fit.intervals.prevalence)).toBe(true);
  });

  test("from the lower half of the ranking count, though they are mostly negative", async () => {
    const fit = await summa(table, { known: labelsAt(truth, byRank.slice(500)) });
    expect(fit.known.negatives).toBeGreaterThan(9 * fit.known.positives);
    expect(Math.abs(fit.prevalence - 0.15)).toBeLessThan(0.08);
    expect(noteCodes(fit)).toContain("labels-unrepresentative");
  });

  test("give intervals that do not depend on the order of the columns", async () => {
    const known = randomLabels(truth, 40, 1);
    const forwards = await summa(table, { known });
    const backwards = await summa({ columns: table.columns.toReversed() }, { known });
    expectClose(backwards.intervals.auc.toReversed().flat(), forwards.intervals.auc.flat(), 1e-6);
  });

  test("may come by id, whatever the ids are, or be absent altogether", async () => {
    const ids = ["__proto__", "length", "constructor", ...table.ids.slice(3)];
    const places = [0, 1, ...inClass(1).slice(0, 5), ...inClass(0).slice(0, 20)];
    const byId = Object.fromEntries(places.map((k) => [ids[k], truth[k]]));
    expect(await summa({ ...table, ids }, { known: byId })).toEqual(
      await summa({ ...table, ids }, { known: [...labelsAt(truth, places)] }),
    );
    expectClose((await summa(table, { known: {} })).auc, unlabelled.auc, 0);
  });

  test.each([
    [{ known: [1, 0] }, /known.*1000 samples/],
    [{ known: { nobody: 1 } }, /"nobody"/],
    [{ known: { s1: 2 } }, /known.*not 2/],
    [{ known: { s1: "yes" } }, /string at "s1"/],
    [{ known: "s1" }, /known must be a list/],
    [{ known: new Map([["s1", 1]]) }, /known must be a list/],
    [{ known: truth.map(() => 1) }, /same label/],
    [{ known: truth, estimator: "paper" }, /robust estimator/],
  ])("are refused by name when wrong (%#)", (options, message) =>
    expectError(summa(table, options), "invalid-option", message),
  );
});

describe("suggestLabels", () => {
  const ranksOf = (ids) => ids.map((id) => unlabelled.ranks[table.ids.indexOf(id)]);

  test("spreads its picks over the ranking, and its first few too", async () => {
    const ranks = ranksOf(await suggestLabels(unlabelled, 40));
    expect(new Set(ranks).size).toBe(40);
    const fifths = (some) => new Set(some.map((rank) => Math.floor((rank - 1) / 200))).size;
    expect(fifths(ranks.slice(0, 10))).toBe(5);
    expect(mean(ranks)).toBeCloseTo(500, -1);
  });

  test("leaves out known samples, and stops when none is left", async () => {
    const fit = await summa(table, { known: labelsAt(truth, [...truth.keys()].slice(3)) });
    expect((await suggestLabels(fit, 40)).sort()).toEqual(["s1", "s2", "s3"]);
    expect(await suggestLabels(fit, 0)).toEqual([]);
  });

  test("refuses a bad count or result", async () => {
    await expectError(suggestLabels(unlabelled, 2.5), "invalid-input", /count/);
    await expectError(suggestLabels(table, 5), "invalid-input", /result of summa/);
  });
});
