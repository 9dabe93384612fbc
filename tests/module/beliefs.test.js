import fc from "fast-check";
import { combineBeliefs } from "summa-ensemble";
import { expect, test } from "vitest";
import { expectClose, expectError, noteCodes } from "./support.js";

/** { ab: 0.6 } puts 0.6 on "a or b". */
const masses = (sets) => Object.entries(sets).map(([set, mass]) => ({ classes: [...set], mass }));

test("Dempster's rule gives a worked example", async () => {
  // The products: a with bc 0.3 (conflict), a 0.3, bc 0.2, abc 0.2.
  const result = await combineBeliefs([masses({ a: 0.6 }), masses({ bc: 0.5 })]);
  expect(result.conflict).toBeCloseTo(0.3, 12);
  expect(result.masses.map(({ classes }) => classes.join(""))).toEqual(["a", "bc", "abc"]);
  expectClose(
    result.masses.map(({ belief }) => belief),
    [3 / 7, 2 / 7, 1],
  );
  expectClose(result.belief, [3 / 7, 0, 0]);
  expectClose(result.plausibility, [5 / 7, 4 / 7, 4 / 7]);
  expectClose(result.pignistic, [11 / 21, 5 / 21, 5 / 21]);
  expect(result.label).toBe(0);
});

test("Zadeh's two doctors agree on what both doubt, with a warning, unless they may be wrong", async () => {
  const doctors = [masses({ a: 0.99, b: 0.01 }), masses({ c: 0.99, b: 0.01 })];
  const certain = await combineBeliefs(doctors);
  expectClose([...certain.belief, certain.conflict], [0, 1, 0, 0.9999]);
  expect(noteCodes(certain)).toEqual(["high-conflict"]);
  expect((await combineBeliefs(doctors, { reliability: [0.9, 0.8] })).label).toBe(0);
});

test("one-versus-all sources for every class give normalised odds", async () => {
  const sources = Object.entries({ a: 0.8, b: 0.5, c: 0.2 }).map(([name, probability]) => ({
    class: name,
    probability,
  }));
  expectClose((await combineBeliefs(sources)).pignistic, [16 / 21, 4 / 21, 1 / 21]);
  const alone = await combineBeliefs([sources[0]], { classes: [..."abc"] });
  expectClose([...alone.belief, ...alone.plausibility], [0.8, 0, 0, 0.8, 0.2, 0.2]);
});

test("the closed form for tables equals the general rule, in any order of the sources", () => {
  const classes = [..."abcde"];
  const share = fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100);
  const source = fc.record({
    name: fc.constantFrom(...classes),
    probability: share,
    reliability: fc.oneof(share, fc.constant(1)),
  });
  const agree = async (sources) => {
    const reliability = sources.map((entry) => entry.reliability);
    const general = await combineBeliefs(
      sources.map(({ name, probability }) => ({ class: name, probability })).reverse(),
      { classes, reliability: reliability.toReversed() },
    );
    const table = await combineBeliefs(
      {
        methods: sources.map(({ name }, m) => `m${m}:${name}`),
        columns: sources.map(({ probability }) => [probability]),
      },
      { classes, reliability },
    );
    const first = (columns) => columns.map((column) => column[0]);
    expectClose(first(table.belief), general.belief);
    expectClose(first(table.plausibility), general.plausibility);
    expectClose(first(table.probabilities), general.pignistic);
    expectClose(table.conflict, [general.conflict]);
  };
  return fc.assert(fc.asyncProperty(fc.array(source, { minLength: 1, maxLength: 9 }), agree), {
    seed: 1,
  });
});

test("total conflict is an error for one case, and an undecided sample in a table", async () => {
  await expectError(
    combineBeliefs([masses({ a: 1 }), masses({ b: 1 })]),
    "total-conflict",
    /Source 2/,
  );
  const table = await combineBeliefs({
    methods: ["a", "b"],
    columns: [
      [1, 0.9],
      [1, null],
    ],
  });
  expect([...table.labels]).toEqual([-1, 0]);
  expectClose([...table.conflict, ...table.probabilities[0]], [1, 0, 0.5, 0.9]);
  expect(noteCodes(table)).toContain("total-conflict");
});

test("bad masses and oversized combinations are refused", async () => {
  await expectError(combineBeliefs([masses({ a: 0.7, b: 0.7 })]), "outside-domain", /1\.4/);
  await expectError(combineBeliefs([masses({ a: -0.1, b: 0.7 })]), "outside-domain", /-0\.1/);
  await expectError(
    combineBeliefs([masses({ z: 1 })], { classes: ["a", "b"] }),
    "invalid-input",
    /"z"/,
  );
  const many = Array.from({ length: 30 }, (_, c) => ({ class: `c${c}`, probability: 0.1 }));
  await expectError(combineBeliefs(many, { reliability: 0.9 }), "too-large", /table/);
});
