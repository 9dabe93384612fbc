import { dawidSkene, evaluateLabels, majorityVote, readTable, sml } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose, expectError, fixture, noteCodes, realData, realDataTest } from "./support.js";

const sensitivities = [0.9, 0.7, 0.6];
const specificities = [0.8, 0.9, 0.7];

/** Rows in exactly the proportions of independent methods, with a prevalence of 1/4. */
function population() {
  const rows = [];
  for (let pattern = 0; pattern < 8; pattern++) {
    const row = [0, 1, 2].map((i) => (pattern >> i) & 1);
    const chance = (rates, right) =>
      row.reduce((p, label, i) => p * (label === right ? rates[i] : 1 - rates[i]), 1);
    const count = Math.round(1000 * chance(sensitivities, 1) + 3000 * chance(specificities, 0));
    rows.push(...Array(count).fill(row));
  }
  return rows;
}

describe("majorityVote", () => {
  const rows = [
    ["cat", "cat", "dog"],
    ["dog", "owl", null],
    [null, null, null],
    ["owl", "cat", "cat"],
  ];

  test("orders numerals as it does numbers", async () => {
    expect((await majorityVote([["10", "2", "1"]])).classes).toEqual(["1", "2", "10"]);
  });

  test("takes words, and leaves a tie undecided", async () => {
    const result = await majorityVote(rows);
    expect([result.classes, [...result.labels]]).toEqual([
      ["cat", "dog", "owl"],
      [0, -1, -1, 0],
    ]);
    expectClose(result.probabilities[1], [1 / 3, 1 / 2, 1 / 3, 0]);
    expectClose(result.priors, [2 / 3, 1 / 6, 1 / 6]);
    expectClose(result.answered, [3, 3, 2]);
    expectClose(result.agreement, [1.5 / 3, 2.5 / 3, 1 / 2]);
    expect([...(await majorityVote(rows, { weights: { m1: 3 } })).labels]).toEqual([0, 1, -1, 2]);
  });

  test("takes any whole numbers as classes", async () => {
    const result = await majorityVote([
      [10, 10, -1],
      [2, -1, -1],
    ]);
    expect([result.classes, [...result.labels]]).toEqual([
      ["-1", "2", "10"],
      [2, 0],
    ]);
    expect([...(await majorityVote([[1, 1]])).labels]).toEqual([1]);
  });

  test("cuts scores where it is told, or else says where it did", async () => {
    const scores = [
      [0.9, -9.5],
      [0.6, -7],
      [0.55, -8],
      [0.1, -3],
    ];
    const automatic = await majorityVote(scores, { direction: { m2: "lower" } });
    expect([[...automatic.thresholds], [...automatic.labels]]).toEqual([
      [0.5, -8],
      [1, -1, 1, 0],
    ]);
    expect(noteCodes(automatic)).toContain("scores-cut");
    const given = await majorityVote(scores, { threshold: ["median", -7] });
    expect([...given.labels]).toEqual([-1, 1, 0, -1]);
    expect(noteCodes(given)).not.toContain("scores-cut");
  });

  test("refuses cells that are not among the classes", async () => {
    await expectError(majorityVote({ columns: [[0, 2]], classes: ["a", "b"] }), "not-labels");
    await expectError(majorityVote([[0.25, "NA"]]), "invalid-input", /0\.25/);
    await expectError(majorityVote([[null]]), "empty-input");
    await expectError(majorityVote(rows, { threshold: 1 }), "invalid-option", /threshold/);
  });
});

describe("sml", () => {
  test("recovers an exact population, and votes by skill", async () => {
    const rows = population();
    const result = await sml(rows);
    expect(result.prevalence).toBeCloseTo(0.25, 8);
    expectClose(result.sensitivities, sensitivities, 1e-8);
    expectClose(result.specificities, specificities, 1e-8);
    expectClose(result.balancedAccuracies, [0.85, 0.8, 0.65], 1e-8);
    expectClose(
      result.scores,
      rows.map(([a, b, c]) => (14 * a + 12 * b + 6 * c - 16) / Math.sqrt(94)),
      1e-8,
    );
    expect(result.labels.every((label, k) => label === Number(result.scores[k] > 0))).toBe(true);
  });

  test("gives a constant method no weight", async () => {
    const result = await sml(population().map((row) => [...row, 1]));
    expectClose(result.balancedAccuracies, [0.85, 0.8, 0.65, 0.5], 1e-8);
    expect(noteCodes(result)).toEqual(["constant-method"]);
  });

  test("says why it cannot run", async () => {
    await expectError(sml([[0, 1, 2]]), "too-many-classes", /dawidSkene/);
    await expectError(
      sml([
        [0, 1],
        [1, 0],
      ]),
      "too-few-methods",
    );
    await expectError(
      sml([
        [0, 0, 0],
        [0, 1, 1],
        [1, 0, 1],
        [1, 1, 0],
      ]),
      "no-signal",
    );
  });
});

describe("dawidSkene", () => {
  test("recovers an exact population", async () => {
    const result = await dawidSkene(population(), {
      smoothing: 1e-9,
      tolerance: 1e-10,
      maxIterations: 5000,
    });
    expect(result.convergence.converged).toBe(true);
    expectClose(result.priors, [0.75, 0.25], 1e-6);
    expectClose(
      result.confusion.map((matrix) => matrix[1][1]),
      sensitivities,
      1e-6,
    );
    expectClose(result.accuracies, [0.825, 0.85, 0.675], 1e-6);
  });

  test("matches NumPy on three classes with gaps", async () => {
    const { withGaps, dawidSkene: expected } = JSON.parse(
      fixture("other-methods/expected.json"),
    ).crowd;
    const rows = withGaps.map((row) => row.map((label) => (label < 0 ? null : label)));
    const result = await dawidSkene([...rows, [null, null, null, null]], { maxIterations: 8 });
    expectClose(result.probabilities[0], [...expected.firstClass, result.priors[0]], 1e-8);
    expectClose(
      result.confusion[0].flatMap((row) => [...row]),
      expected.confusion.flat(),
      1e-8,
    );
    expect(result.logLikelihood).toBeCloseTo(expected.logLikelihood, 7);
    expect(result.labels.at(-1)).toBe(-1);
    expect(noteCodes(result)).toContain("not-converged");
  });

  test("can be cancelled", async () => {
    const control = new AbortController();
    const options = { signal: control.signal, onProgress: () => control.abort() };
    await expect(dawidSkene(population(), options)).rejects.toMatchObject({ name: "AbortError" });
  });
});

test("evaluateLabels shares a tie among the tied classes", async () => {
  const result = await majorityVote([
    [0, 0],
    [1, 2],
    [2, 2],
    [0, 0],
  ]);
  const evaluation = await evaluateLabels(result, [0, 1, 0, null]);
  expect(evaluation).toMatchObject({
    accuracy: 0.5,
    balancedAccuracy: 0.5,
    samples: 3,
    undecided: 1,
  });
  expect(evaluation.confusion.map((row) => [...row])).toEqual([
    [1, 0, 1],
    [0, 0.5, 0.5],
    [0, 0, 0],
  ]);
  expect((await evaluateLabels([1, null, -1], [1, 0, 0])).accuracy).toBe(0.75);
  await expectError(evaluateLabels(result, [0, 1, 3, 0]), "invalid-input", /indexes/);
});

realDataTest.each([
  ["bluebird", false, [0.759, 0.898, 0.861]],
  ["rte", true, [0.897, 0.927]],
  ["dog", true, [0.822, 0.843]],
  ["magic_block1", false, [0.821, 0.821, 0.823]],
])("%s reaches its known accuracies", async (name, long, expected) => {
  const table = await readTable(
    realData(`labels/${name}.csv`),
    long ? { truth: realData(`labels/${name}.truth.csv`) } : {},
  );
  const models = [majorityVote, dawidSkene, sml].slice(0, expected.length);
  const accuracies = models.map(
    async (model) => (await evaluateLabels(await model(table), table.truth)).accuracy,
  );
  expectClose(await Promise.all(accuracies), expected, 0.005);
});
