import { predict, simulate, summa } from "summa-ensemble";
import { expect, test } from "vitest";
import { expectClose, expectError, fixture } from "./support.js";

const aucs = [0.85, 0.8, 0.75, 0.7, 0.65];
const table = await simulate({ samples: 2000, prevalence: 0.3, aucs });
const fit = await summa(table);
const { model } = fit;

test("a small training set gets its own results back, with ties, gaps and infinities", async () => {
  const columns = table.columns.map((column) =>
    column.slice(0, 200).map((x) => (x < -1 ? Number.NaN : x > 2.5 ? x / 0 : Math.round(3 * x))),
  );
  const small = await summa({ columns }, { missing: { m2: "last" }, direction: { m5: "lower" } });
  const again = await predict(JSON.stringify(small.model), { columns });
  expectClose(again.scores, small.scores);
  expectClose(again.probabilities, small.probabilities);
  expect(again.labels).toEqual(small.labels);
});

test("a new sample scores as it would in a refit on N + 1 samples", async () => {
  const unseen = await simulate({ samples: 20, prevalence: 0.3, aucs, seed: 2 });
  const together = await predict(model, unseen);
  for (const k of unseen.ids.keys()) {
    const row = unseen.columns.map((column) => column[k]);
    const refit = await summa({ columns: table.columns.map((column, i) => [...column, row[i]]) });
    expect(Math.abs(together.scores[k] - refit.scores.at(-1))).toBeLessThan(0.005);
    expect((await predict(model, [row])).scores[0]).toBe(together.scores[k]);
  }
});

test("a model is small for large N, and unchanged by JSON", async () => {
  const large = (await summa(await simulate({ samples: 100_000, aucs }))).model;
  expect(JSON.stringify(large).length).toBeLessThan(30_000);
  expect(JSON.parse(JSON.stringify(large))).toEqual(large);
});

test("columns are matched by name, and contributions add up to the score", async () => {
  const reversed = { methods: table.methods.toReversed(), columns: table.columns.toReversed() };
  const { scores, contributions } = await predict(model, reversed, { contributions: true });
  expectClose(scores, fit.scores, 0.005);
  expectClose(
    scores,
    scores.map((_, k) => contributions.reduce((total, terms) => total + terms[k], 0)),
  );
});

test("a missing or unknown column is named", async () => {
  const { methods, columns } = table;
  await expectError(
    predict(model, { columns, methods: methods.with(1, "svm") }),
    "missing-column",
    /"m2".*"svm"/,
  );
  const extra = { columns: [...columns, columns[0]], methods: [...methods, "svm"] };
  await expectError(predict(model, extra), "unknown-column", /"svm"/);
  await expectError(predict(model, [[1, 2]]), "missing-column", /5 methods/);
});

test.each([
  [JSON.stringify(model).slice(0, 500), /not complete JSON/],
  [{ weights: [1] }, /not a saved model/],
  [{ ...model, version: undefined }, /no format version/],
  [{ ...model, kind: "forest" }, /"forest"/],
  [{ ...model, calibration: undefined }, /model\.calibration/],
  [{ ...model, weights: model.weights.with(1, null) }, /model\.weights\[1\]/],
  [{ ...model, weights: model.weights.slice(1) }, /weight/],
  [{ ...model, scales: model.scales.with(2, { ...model.scales[2], quantiles: [2, 1] }) }, /"m3"/],
])("a damaged model is named (%#)", (damaged, message) =>
  expectError(predict(damaged, table), "invalid-model", message),
);

test("a newer model is named", () =>
  expectError(predict({ ...model, version: 99 }, table), "newer-model", /99/));

test("a version 1 model still opens", async () => {
  // a = 3 has rank 2 of 4, or 1/8 above the middle. A gap in b ties for the last two places, 2/8 below.
  const rows = { methods: ["a", "b"], columns: [[3], [Number.NaN]] };
  const { scores, probabilities, labels } = await predict(
    String(fixture("models/summa-v1.json")),
    rows,
  );
  expectClose(scores, [0.8 / 8 - (0.6 * 2) / 8]);
  expectClose(probabilities, [1 / (1 + Math.exp(1 + 4 * 0.05))]);
  expectClose(labels, [0]);
});
