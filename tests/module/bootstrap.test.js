import { simulate, summa } from "summa-ensemble";
import { expect, test } from "vitest";
import { inside, mean, overSeeds, randomLabels } from "../accuracy/measures.js";
import { expectClose, expectError, noteCodes } from "./support.js";

const setting = { samples: 400, aucs: [0.9, 0.75, 0.75, 0.7, 0.7, 0.65, 0.8], prevalence: 0.3 };
const table = await simulate(setting);
const width = ({ intervals }) => mean(intervals.auc.map(([low, high]) => high - low));

test.each(["robust", "paper"])(
  "the %s estimator's intervals cover the truth",
  async (estimator) => {
    const figures = await overSeeds(20, async (seed) => {
      const fit = await summa(await simulate({ ...setting, seed }), { estimator, bootstrap: 80 });
      return {
        auc: mean(setting.aucs.map((auc, i) => inside(auc, fit.intervals.auc[i]))),
        prevalence: inside(0.3, fit.intervals.prevalence),
        width: width(fit),
        best: fit.intervals.best[0],
      };
    });
    expect(figures.auc).toBeGreaterThan(0.9);
    expect(figures.prevalence).toBeGreaterThanOrEqual(0.85);
    expect(figures.width).toBeLessThan(0.25);
    expect(figures.best).toBeGreaterThan(0.75);
  },
);

test("a bootstrap leaves the estimates alone, follows its seed and says what it covers", async () => {
  const [plain, first, again, other] = await Promise.all(
    [{}, { bootstrap: 40 }, { bootstrap: 40 }, { bootstrap: 40, seed: 2 }].map((options) =>
      summa(table, options),
    ),
  );
  expect(plain.intervals).toBeUndefined();
  expect(first.auc).toEqual(plain.auc);
  expect(again.intervals).toEqual(first.intervals);
  expect(other.intervals.auc).not.toEqual(first.intervals.auc);
  expect(first.intervals.resamples).toBe(40);
  expect(first.intervals.best.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
  expect(noteCodes(first)).toContain("intervals-sampling-only");
});

test("the order of the rows does not change the intervals", async () => {
  const groups = table.ids.map((_, k) => `gene ${k % 97}`);
  const known = randomLabels(table.truth, 30, 1);
  const backwards = (values) => values.slice().reverse();
  const first = await summa(table, { bootstrap: 30, groups, known });
  const second = await summa(
    { columns: table.columns.map(backwards) },
    { bootstrap: 30, groups: backwards(groups), known: backwards(known) },
  );
  expectClose(second.intervals.auc.flat(), first.intervals.auc.flat(), 1e-6);
  expect(first.options.groups).toEqual(groups);
});

test("nine copies of each row narrow the intervals threefold, unless they are grouped", async () => {
  const repeat = (values) => Array.from({ length: 3600 }, (_, k) => values[k % 400]);
  const copied = { columns: table.columns.map(repeat) };
  const options = { bootstrap: 200, estimator: "paper" };
  const original = width(await summa(table, options));
  expect(width(await summa(copied, options)) / original).toBeCloseTo(1 / 3, 1);
  const grouped = await summa(copied, { ...options, groups: repeat(table.ids) });
  expect(Math.abs(width(grouped) / original - 1)).toBeLessThan(0.1);
});

test.each(["robust", "paper"])(
  "%s resamples that lose a method's only scores stay finite",
  async (estimator) => {
    const { columns } = await simulate({ ...setting, samples: 12 });
    const spike = columns[0].map((_, k) => (k === 0 ? 1 : 0));
    const sparse = columns[0].map((score, k) => (k < 2 ? score : Number.NaN));
    const constant = columns[0].map(() => 1);
    const { intervals } = await summa(
      { columns: [constant, spike, sparse, ...columns] },
      { estimator, bootstrap: 100 },
    );
    expect(
      [...intervals.auc.flat(), ...intervals.prevalence, ...intervals.best].every(Number.isFinite),
    ).toBe(true);
    expect(intervals.auc[0]).toEqual([0.5, 0.5]);
  },
);

test("a bootstrap reports progress and can be stopped", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (fraction) => {
    seen.push(fraction);
    if (fraction > 0.1) controller.abort();
  };
  await expect(
    summa(table, { bootstrap: 1000, onProgress, signal: controller.signal }),
  ).rejects.toThrow();
  expect(seen).toEqual([...seen].sort((a, b) => a - b));
  expect(seen.at(-1)).toBeLessThan(0.11);
});

test.each([
  [{ bootstrap: 10_001 }, /bootstrap.*at most/],
  [{ bootstrap: -1 }, /bootstrap/],
  [{ groups: ["a", "b"] }, /groups.*400 samples/],
  [{ groups: Array(400).fill("a") }, /two groups/],
  [{ groups: Array(400).fill(null) }, /groups\[0\]/],
  [{ groups: "gene" }, /groups must be a list/],
])("bad options are refused by name (%#)", (options, message) =>
  expectError(summa(table, options), "invalid-option", message),
);
