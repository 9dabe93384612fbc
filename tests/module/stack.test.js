import { evaluate, predict, simulate, stack } from "summa-ensemble";
import { describe, expect, test } from "vitest";
import { expectClose, expectError, fixture, noteCodes } from "./support.js";

const LEARNERS = ["logistic", "naiveBayes", "joint"];
const reference = JSON.parse(fixture("other-methods/expected.json"));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const repeated = (items, times) => Array(times).fill(items).flat();

describe("the learners", () => {
  test.each(["binary", "threeClasses"])(
    "logistic regression matches scikit-learn: %s",
    async (name) => {
      const { rows, truth, ...expected } = reference[name];
      const result = await stack(rows, { truth, penalty: 2, folds: "leaveOneOut" });
      expectClose((await predict(result.model, rows)).classProbabilities[1], expected.fitted, 1e-6);
      expectClose(result.classProbabilities[1], expected.leftOut, 1e-6);
      if (name === "binary") expectClose(result.coefficients, expected.coefficients, 1e-6);
      expect(result.inSample.auc).toBeCloseTo(expected.inSampleAuc, 8);
      expect(result.outOfFold.logLoss).toBeCloseTo(expected.leftOutLogLoss, 6);
      expect(result.outOfFold.auc).toBeUndefined();
    },
  );

  test("naive Bayes on labels matches scikit-learn", async () => {
    const { rows, truth, naiveBayes } = reference.crowd;
    const { model } = await stack(rows, { truth, learner: "naiveBayes" });
    expectClose((await predict(model, rows)).classProbabilities[0], naiveBayes, 1e-8);
  });

  test("only the joint table learns exclusive or, and it sums over a gap", async () => {
    const rows = repeated(
      [
        [0, 0],
        [0, 1],
        [1, 0],
        [1, 1],
      ],
      10,
    );
    const truth = rows.map(([a, b]) => a ^ b);
    const joint = await stack(rows, { truth, learner: "joint" });
    expect(joint.outOfFold.accuracy).toBe(1);
    expectClose(
      (
        await predict(joint.model, [
          [0, 1],
          [1, 1],
          [1, null],
        ])
      ).probabilities,
      [11 / 12, 1 / 12, 0.5],
    );
    expect((await stack(rows, { truth, learner: "naiveBayes" })).inSample.auc).toBe(0.5);
  });

  test.each([1, 1e-6])("separable data converges under a penalty of %s", async (penalty) => {
    const rows = Array.from({ length: 40 }, (_, k) => [k + 100 * (k >= 20), k % 3, 7]);
    const result = await stack(rows, { truth: rows.map(([x]) => Number(x > 50)), penalty });
    expect(noteCodes(result)).toEqual(["scores-must-be-held-out"]);
    expect(result.outOfFold).toMatchObject({ auc: 1, accuracy: 1 });
    expect(result.scores.every(Number.isFinite)).toBe(true);
  });

  test("on ranks, a monotone change of the scores changes nothing", async () => {
    const table = await simulate({ samples: 100, aucs: [0.8, 0.7] });
    const stretched = {
      ...table,
      columns: table.columns.map((column) => column.map((x) => Math.exp(9 * x))),
    };
    const [plain, changed] = await Promise.all(
      [table, stretched].map((input) => stack(input, { features: "ranks" })),
    );
    expectClose(changed.scores, plain.scores, 1e-9);
  });
});

describe("cross-validation", () => {
  test.each(LEARNERS)(
    "%s scores at chance on shuffled labels, though not in sample",
    async (learner) => {
      const results = [];
      for (let seed = 1; seed <= 20; seed++) {
        const table = await simulate({ samples: 100, aucs: Array(8).fill(0.8), seed });
        const { truth } = await simulate({ samples: 100, aucs: [0.5], seed: 100 + seed });
        results.push(await stack(table, { truth, learner }));
      }
      expect(Math.abs(mean(results.map(({ outOfFold }) => outOfFold.auc)) - 0.5)).toBeLessThan(
        0.05,
      );
      expect(mean(results.map(({ inSample }) => inSample.auc))).toBeGreaterThan(0.62);
    },
  );

  test("folds are stratified, and each AUC is that of its own fold", async () => {
    const table = await simulate({ samples: 103, aucs: [0.8, 0.7], prevalence: 0.2 });
    const { folds, scores, outOfFold } = await stack(table);
    const positives = table.truth.reduce((a, b) => a + b);
    for (let fold = 0; fold < 5; fold++) {
      const truth = table.truth.map((label, k) => (folds[k] === fold ? label : Number.NaN));
      const evaluation = await evaluate(scores, truth);
      expect(Math.abs(evaluation.positives - positives / 5)).toBeLessThan(1);
      expect(Math.abs(evaluation.negatives - (103 - positives) / 5)).toBeLessThan(1);
      expect(outOfFold.foldAucs[fold]).toBeCloseTo(evaluation.auc, 12);
    }
  });

  test("groups stay together, so copies of a sample cannot flatter the result", async () => {
    const noise = await simulate({ samples: 60, aucs: Array(12).fill(0.5) });
    const table = {
      columns: noise.columns.map((column) => repeated([...column], 4)),
      truth: repeated([...noise.truth], 4),
    };
    const grouped = await stack(table, { learner: "joint", groups: repeated(noise.ids, 4) });
    expect([...grouped.folds]).toEqual(repeated([...grouped.folds.slice(0, 60)], 4));
    expect(grouped.outOfFold.auc).toBeLessThan(0.65);
    expect((await stack(table, { learner: "joint" })).outOfFold.auc).toBeGreaterThan(0.95);
  });

  test.each(LEARNERS)(
    "%s scores unlabelled samples, with gaps and infinities, by its model",
    async (learner) => {
      const table = await simulate({ samples: 80, aucs: [0.9, 0.8, 0.7] });
      table.truth.fill(Number.NaN, 60);
      table.columns[0].set([Number.NaN, Infinity, -Infinity, Number.NaN], 58);
      const result = await stack(table, { learner, missing: { m1: "last" } });
      expect(result.folds.slice(60).every((fold) => fold === -1)).toBe(true);
      expect(result.scores.every(Number.isFinite)).toBe(true);
      expectClose(
        (await predict(JSON.stringify(result.model), table)).scores.slice(60),
        result.scores.slice(60),
        0,
      );
    },
  );
});

describe("saved models", () => {
  const saved = JSON.parse(fixture("other-methods/stack-model-v1.json"));

  test("those of version 1 still open", async () => {
    // The log odds are −1 + 2·(a − 1)/4, and a is held within [−3, 9].
    const logistic = await predict(saved.logistic, [[5], [100], [null]], { contributions: true });
    expectClose([...logistic.scores, ...logistic.contributions[0]], [1, 3, -1, 2, 4, 0]);
    // (3 + 1)/(4 + 2) of those who said "yes" were right; labels are matched by name.
    const joint = await predict(saved.joint, { classes: ["yes"], columns: [[0]] });
    expectClose(joint.probabilities, [2 / 3]);
  });

  test("damage and unknown labels are named", async () => {
    await expectError(
      predict({ ...saved.logistic, parameters: [[0, 1]] }, [[1]]),
      "invalid-model",
      /parameters/,
    );
    await expectError(
      predict({ ...saved.logistic, encoders: undefined }, [[1]]),
      "invalid-model",
      /encoders/,
    );
    await expectError(predict(saved.logistic, [["5"]]), "invalid-input", /text/);
    await expectError(predict(saved.joint, [["maybe"]]), "not-labels", /"maybe"/);
  });
});

test("a truth coded 1 and 2 gets a warning about the class 0", async () => {
  const table = await simulate({ samples: 40, aucs: [0.9, 0.8] });
  const result = await stack(table, { truth: table.truth.map((label) => label + 1) });
  expect(noteCodes(result)).toEqual(["rare-class", "scores-must-be-held-out"]);
});

test("what cannot be stacked is refused with the reason", async () => {
  const table = await simulate({ samples: 2001, methods: 17 });
  await expectError(stack(table, { learner: "joint" }), "too-large", /naiveBayes/);
  await expectError(stack(table, { folds: "leaveOneOut" }), "too-large", /2000/);
  await expectError(stack(table, { folds: 1 }), "invalid-option", /folds/);
  await expectError(
    stack(table, { groups: table.ids.map(() => "one") }),
    "too-few-labels",
    /1 labelled group/,
  );
  await expectError(stack(table, { truth: table.truth.map(() => 1) }), "too-few-labels");
  await expectError(stack(table, { truth: [1, 0] }), "invalid-input", /2 labels/);
  await expectError(stack({ columns: table.columns }), "too-few-labels", /truth/);
});
