import { histogram } from "summa-ensemble";
import { expect, test } from "vitest";
import { expectClose, expectError } from "./support.js";

test("a histogram counts a plain list, gaps aside", async () => {
  const { edges, counts } = await histogram([0.1, 0.5, null, 0.9, 1, 2], {
    bins: 2,
    range: [0, 1],
  });
  expectClose(edges, [0, 0.5, 1]);
  expectClose(counts, [1, 3]);
  expect((await histogram([1, 2, 3])).counts).toHaveLength(40);
});

test("a histogram names a bad option", async () => {
  await expectError(histogram([1], { bins: 0 }), "invalid-option", /bins/);
  await expectError(histogram([1], { range: [0, Infinity] }), "invalid-option", /range/);
});
