import { combine, ensembleCurve, readTable, simulate, summa } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { aucOf, overSeeds, randomLabels } from "../accuracy/measures.js";
import { expectClose, noteCodes } from "./support.js";

const fair = { samples: 2000, methods: 10, aucRange: [0.6, 0.85], prevalence: 0.3 };
const table = await simulate(fair);

function topTwenty(column) {
  const cut = column.toSorted().at(-20);
  return column.map((score) => (score >= cut ? score : Number.NaN));
}

test.each([
  ["a very rare class", 0.01, (column) => column],
  ["short top lists", 0.3, topTwenty],
])("the faint agreement of %s ranks no worse than mean rank", async (_, prevalence, cut) => {
  const { loss } = await overSeeds(12, async (seed) => {
    const { columns, truth } = await simulate({ ...fair, prevalence, seed });
    const aucBy = async (rule) =>
      aucOf((await rule({ columns: columns.map(cut) }, { missing: "last" })).scores, truth);
    return { loss: (await aucBy(combine)) - (await aucBy(summa)) };
  });
  expect(loss).toBeLessThan(0.01);
});

test("faint agreement gives the same ranks in any order of the columns", async () => {
  const { columns } = await simulate({ samples: 400, methods: 7, aucRange: [0.5, 0.55] });
  const { ranks } = await summa({ columns });
  expect((await summa({ columns: columns.toReversed() })).ranks).toEqual(ranks);
});

test("a method with four scores is named, and leaves the others' AUCs alone", async () => {
  const sparse = table.truth.map((_, k) => [1, 4, 3, 2][k]);
  const fit = await summa({ columns: [...table.columns, sparse] });
  expectClose(fit.auc.slice(0, 10), (await summa(table)).auc, 0.005);
  expect(fit.notes).toMatchObject([{ code: "few-scores", method: "m11" }]);
});

describe("top", () => {
  const aucs = [0.1, 0.55, 0.6, 0.65, 0.7, 0.8];
  const kept = ({ weights }) => [...weights.keys()].filter((i) => weights[i] !== 0);

  test("keeps a strong method that runs backwards, unlike the paper's", async () => {
    const drawn = await simulate({ samples: 3000, aucs });
    const fit = await summa(drawn, { top: 2 });
    expect(kept(fit)).toEqual([0, 5]);
    expect(fit.trust.ranking.level).not.toBe("trust");
    expect(kept(await summa(drawn, { top: 2, estimator: "paper" }))).toEqual([4, 5]);
    const curve = await ensembleCurve(drawn, await summa(drawn), drawn.truth);
    expect(curve.summa[1]).toBeCloseTo(await aucOf(fit.scores, drawn.truth), 9);
  });

  test("keeps the strongest methods when labels turn the ranking over", async () => {
    const drawn = await simulate({ samples: 3000, aucs: [0.1, 0.4, 0.35, 0.3, 0.2] });
    const fit = await summa(drawn, { top: 2, known: randomLabels(drawn.truth, 100, 1) });
    expect(kept(fit)).toEqual([0, 4]);
  });
});

test.each([
  [0.02, "doubt"],
  [0.7, "doubt"],
  [0.28, "trust"],
])("a given prevalence of %d, where 0.3 is true, earns %s", async (prevalence, level) => {
  const fit = await summa(await simulate({ ...fair, samples: 5000 }), { prevalence });
  expect([fit.trust.aucLevel.level, fit.trust.prevalence.level]).toEqual([level, level]);
  expect(noteCodes(fit).includes("prevalence-contradicted")).toBe(level === "doubt");
});

test("a bootstrap of few resamples or few groups says that it covers too little", async () => {
  const small = await simulate({ ...fair, samples: 200 });
  const warns = async (bootstrap, count) => {
    const groups = small.ids.map((_, k) => k % count);
    return noteCodes(await summa(small, { bootstrap, groups })).includes("intervals-too-narrow");
  };
  expect([await warns(5, 50), await warns(50, 3), await warns(50, 50)]).toEqual([
    true,
    true,
    false,
  ]);
});

test.each([summa, combine])(
  "classes that are taken for scores get a warning (%#)",
  async (rule) => {
    const warns = async (input) => noteCodes(await rule(input)).includes("classes-as-scores");
    const words = "a,b,c\ncat,cat,dog\ndog,dog,dog\nowl,owl,cat\ncat,cat,cat\nowl,dog,owl";
    expect(await warns(await readTable(words))).toBe(true);
    const methods = table.methods.map((_, i) => `net${i >> 1}:${"xy"[i % 2]}`);
    expect(await warns({ ...table, methods, classes: ["x", "y"] })).toBe(true);
    expect(await warns(await readTable(words.replace(/cat/g, "0").replace(/dog|owl/g, "1")))).toBe(
      false,
    );
  },
);
