import { afterEach, expect, test, vi } from "vitest";

// Vitest gives each test file a process of its own, and these tests run in order.
const instantiate = vi.spyOn(WebAssembly, "instantiate");
const { simulate, summa } = await import("summa-ensemble");

afterEach(() => vi.unstubAllGlobals());

test("importing loads nothing", () => {
  expect(instantiate).not.toHaveBeenCalled();
});

test("a platform without the needed features is named", async () => {
  vi.stubGlobal("WebAssembly", { validate: () => false });
  await expect(simulate()).rejects.toMatchObject({ code: "unsupported-platform" });
});

test("a failed load is named, and concurrent calls then try again, once", async () => {
  instantiate.mockRejectedValueOnce(new Error("refused by policy"));
  const failure = { code: "load-failed", message: expect.stringContaining("refused by policy") };
  await expect(simulate()).rejects.toMatchObject(failure);
  const tables = await Promise.all([simulate(), simulate(), simulate()]);
  expect(tables[2].columns).toHaveLength(30);
  expect(instantiate).toHaveBeenCalledTimes(2);
});

test("many calls, half of them failing, leave memory flat", async () => {
  const { instance } = await instantiate.mock.results.at(-1).value;
  const memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
  const table = await simulate({ samples: 2000, methods: 4 });
  const flat = { columns: [table.columns[0], table.columns[1], new Float64Array(2000)] };
  await summa(table);
  const before = memory.buffer.byteLength;
  // Each call holds over 40 KB, so a leak would outgrow the memory that the module starts with.
  for (let call = 0; call < 600; call++) {
    await summa(table, { estimator: "paper" });
    await expect(summa(flat)).rejects.toMatchObject({ code: "too-few-methods" });
  }
  expect(memory.buffer.byteLength).toBe(before);
});

test("an early result is intact after memory has grown", async () => {
  const early = await summa(await simulate({ samples: 100, methods: 5 }));
  const copy = structuredClone(early);
  await summa(await simulate({ samples: 400_000, methods: 10 }));
  expect(early).toEqual(copy);
});
