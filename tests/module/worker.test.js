import * as direct from "summa-ensemble";
import * as worker from "summa-ensemble/worker";
import { expect, test } from "vitest";
import { expectError } from "./support.js";

const table = await direct.simulate({ samples: 300, methods: 6 });

test("the worker offers every export of the module", () => {
  expect(Object.keys(worker).sort()).toEqual(Object.keys(direct).sort());
  expect(worker.SummaError).toBe(direct.SummaError);
});

test("results and progress are those of a direct call, and the input stays whole", async () => {
  const [there, here] = [[], []];
  const result = await worker.summa(table, { top: 4, onProgress: (done) => there.push(done) });
  expect(result).toEqual(
    await direct.summa(table, { top: 4, onProgress: (done) => here.push(done) }),
  );
  expect(there).toEqual(here);
  expect(table.columns[0]).toHaveLength(300);
});

test("an error keeps its class and its fields", async () => {
  const error = await expectError(worker.readTable("a,b,c\n1,2,3\n4,5\n6,7,8\n"), "ragged-rows");
  expect(error.line).toBe(3);
  await expectError(worker.summa(table, { top: () => 1 }), "invalid-input", /plain data/);
});

test("cancelling a running or a waiting call spares the others", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = Promise.allSettled([
    worker.summa(table, { signal: running.signal, onProgress: () => running.abort("enough") }),
    worker.combine(table, { signal: waiting.signal }),
    worker.combine(table),
  ]);
  waiting.abort("never mind");
  expect(await calls).toEqual([
    { status: "rejected", reason: "enough" },
    { status: "rejected", reason: "never mind" },
    { status: "fulfilled", value: await direct.combine(table) },
  ]);
});
