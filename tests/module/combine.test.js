import { combine } from "summa-ensemble";
import { expect, test } from "vitest";
import { expectClose, expectError } from "./support.js";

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
