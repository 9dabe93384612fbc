import { correlate, simulate } from "summa-ensemble";
import { expect, test } from "vitest";
import { aucOf, mean } from "../accuracy/measures.js";
import { expectError } from "./support.js";

const setting = { samples: 20_000, aucs: [0.6, 0.7, 0.8, 0.9, 0.75] };

test("blocks and difficulty correlate the methods within a class, and keep their AUCs", async () => {
  const blocks = [
    { size: 2, correlation: 0.5 },
    { size: 2, correlation: 1 },
  ];
  const { columns, truth } = await simulate({ ...setting, blocks, difficulty: 0.2 });
  const negatives = columns.map((column) => column.filter((_, k) => truth[k] === 0));
  for (const [i, j, expected] of [
    [0, 1, 0.2 + 0.8 * 0.5],
    [2, 3, 1],
    [1, 2, 0.2],
    [3, 4, 0.2],
  ]) {
    expect(Math.abs((await correlate(negatives[i], negatives[j])) - expected)).toBeLessThan(0.03);
  }
  for (const [i, auc] of setting.aucs.entries()) {
    expect(Math.abs((await aucOf(columns[i], truth)) - auc)).toBeLessThan(0.012);
  }
});

test("levels make ties, and gaps only empty cells", async () => {
  const full = await simulate({ ...setting, levels: 4 });
  expect([...new Set(full.columns[3])].sort()).toEqual([1, 2, 3, 4]);
  const [column] = (await simulate({ ...setting, levels: 4, gaps: 0.3 })).columns;
  expect(mean([...column].map(Number.isNaN))).toBeCloseTo(0.3, 1);
  expect(column.every((score, k) => Number.isNaN(score) || score === full.columns[0][k])).toBe(
    true,
  );
});

test.each([
  { blocks: [{ size: 6, correlation: 0.5 }] },
  { blocks: [{ size: 2, correlation: 1.5 }] },
  { blocks: [{ correlation: 0.5 }] },
  { difficulty: -0.1 },
  { levels: 1 },
  { gaps: 1 },
])("%j is refused by name", (options) =>
  expectError(
    simulate({ ...setting, ...options }),
    "invalid-option",
    RegExp(Object.keys(options)[0]),
  ),
);
