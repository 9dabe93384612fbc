import { existsSync, readFileSync } from "node:fs";
import { SummaError } from "summa-ensemble";
import { expect, test } from "vitest";

const shared = new URL("../../../shared/", import.meta.url);

/** A test on real data, which is not part of the project: skipped where that folder is absent. */
export const realDataTest = test.skipIf(!existsSync(shared));
export const realData = (path) => readFileSync(new URL(`data/${path}`, shared));

export const fixture = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url));

export function expectClose(actual, expected, tolerance = 1e-12) {
  expect(actual.length).toBe(expected.length);
  const wrong = Array.from(expected).findIndex(
    (value, k) => !(Object.is(actual[k], value) || Math.abs(actual[k] - value) <= tolerance),
  );
  expect(wrong, `at ${wrong}: ${actual[wrong]} should be ${expected[wrong]}`).toBe(-1);
}

export async function expectError(call, code, message = /./) {
  const error = await call.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SummaError);
  expect(error.code, error.message).toBe(code);
  expect(error.message).toMatch(message);
  return error;
}

export const noteCodes = ({ notes }) => notes.map((note) => note.code);
