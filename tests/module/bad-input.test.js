import { simulate, summa } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose, expectError, noteCodes } from "./support.js";

const { columns } = await simulate({ samples: 300, aucs: [0.85, 0.8, 0.75, 0.7] });
const filled = (value) => new Float64Array(300).fill(value);

function expectFinite({ auc, weights, prevalence, scores, ranks, probabilities }) {
  const numbers = [...auc, ...weights, prevalence, ...scores, ...ranks, ...probabilities];
  expect(numbers.every(Number.isFinite)).toBe(true);
}

describe.each(["paper", "robust"])("the %s estimator", (estimator) => {
  const run = (given, options) => summa({ columns: given }, { estimator, ...options });

  test("points to mean rank with fewer than three usable methods", async () => {
    await expectError(run(columns.slice(0, 2)), "too-few-methods", /mean rank/);
    await expectError(run([...columns.slice(0, 2), filled(1)]), "too-few-methods", /constant/);
  });

  test("refuses too few samples", () =>
    expectError(run(columns.map((c) => c.slice(0, 3))), "too-few-samples", /has 3/));

  test("refuses methods that share nothing, and warns of noise", async () => {
    const orthogonal = [0, 1, 2].map((bit) => Array.from({ length: 64 }, (_, k) => (k >> bit) & 1));
    await expectError(run(orthogonal), "no-signal", /uncorrelated/);
    const apart = columns.map((column, i) => column.map((x, k) => (k % 4 === i ? x : Number.NaN)));
    await expectError(run(apart), "no-signal", /same samples/);
    const noise = await run((await simulate({ aucs: Array(6).fill(0.5) })).columns);
    expect(noteCodes(noise)).toContain("weak-signal");
    expectFinite(noise);
  });

  test.each([0, 1, -0.2, 30, Number.NaN, "0.3"])("refuses the prevalence %s", (prevalence) =>
    expectError(run(columns, { prevalence }), "invalid-option", /prevalence/),
  );

  test("gives constant and empty columns no weight, and the rest their usual one", async () => {
    const result = await run([filled(2), ...columns, filled(Number.NaN)]);
    const plain = await run(columns);
    expectClose(result.weights, [0, ...plain.weights, 0]);
    expectClose(result.auc, [0.5, ...plain.auc, 0.5]);
    expect(result.notes).toContainEqual(
      expect.objectContaining({ code: "constant-method", method: "m1" }),
    );
    expect(result.notes).toContainEqual(
      expect.objectContaining({ code: "empty-method", method: "m6" }),
    );
  });

  test.each([
    ["duplicate-method", [...columns, columns[0]]],
    ["duplicate-method", [columns[0], columns[0], columns[0]]],
    ["mirrored-method", [...columns, columns[0].map((x) => -x)]],
    [
      "mirrored-method",
      [columns[0], columns[0].map((x) => -x), columns[1], columns[1].map((x) => -x)],
    ],
    ["infinite-scores", [...columns, columns[0].map((x) => (Math.abs(x) > 1 ? x / 0 : x))]],
  ])("stays finite and notes %s", async (code, given) => {
    const result = await run(given);
    expectFinite(result);
    expect(noteCodes(result)).toContain(code);
  });

  test("leaves a sample that no method scored undecided", async () => {
    const result = await run(columns.map((column) => column.with(5, Number.NaN)));
    expect([result.scores[5], result.probabilities[5], result.labels[5]]).toEqual([
      0,
      result.prevalence,
      -1,
    ]);
    expectClose(result.coverage.samples.slice(4, 7), [1, 0, 1]);
    expectClose(result.coverage.methods, Array(4).fill(299 / 300));
  });

  test("gives a finite result or a named error for tiny, tied and gappy tables", async () => {
    const outcomes = new Set();
    for (let seed = 0; seed < 300; seed++) {
      const table = await simulate({ samples: 4 + (seed % 9), methods: 3 + (seed % 4), seed });
      const rough = table.columns.map((column) =>
        column.map((x) => (x < -1 ? Number.NaN : Math.round(x))),
      );
      const outcome = await run(rough).catch((error) => error);
      if (!outcome.code) expectFinite(outcome);
      outcomes.add(outcome.code ?? "finite");
    }
    for (const code of ["too-few-methods", "no-signal"]) outcomes.delete(code);
    expect([...outcomes]).toEqual(["finite"]);
  });
});

test.each([
  [
    [
      [1, 2, 3],
      [1, 2],
    ],
    "ragged-rows",
    /row 2 has 2 cells/,
  ],
  [{ columns: [[1, 2], [1]] }, "ragged-rows", /column 2/],
  [[[1, "2", 3]], "invalid-input", /input\[0\]\[1\] is the text "2"/],
  [{ columns, methods: ["a", "b"] }, "invalid-input", /methods has 2 names/],
  [{ columns, methods: ["a", "b", "a", "c"] }, "invalid-input", /named "a"/],
  [[], "empty-input", /no samples/],
  ["a,b,c", "invalid-input", /readTable/],
  [null, "invalid-input", /readTable/],
  [{ columns: Array(101).fill({ length: 1e6 }) }, "too-large", /100 million/],
  [{ columns: Array(2001).fill(columns[0]) }, "too-many-methods", /2000/],
])("a malformed input is named (%#)", (input, code, message) =>
  expectError(summa(input), code, message),
);

test("progress rises to 1, and a signal stops the work", async () => {
  const fractions = [];
  await summa({ columns }, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);

  const controller = new AbortController();
  const stopped = summa(
    { columns },
    { signal: controller.signal, onProgress: () => controller.abort() },
  );
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
});
