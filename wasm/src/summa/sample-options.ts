// Brings the options that describe samples into the lists of numbers that the core takes.
import { SummaError } from "../error.js";
import type { SummaOptions } from "./types.js";

function invalid(message: string): never {
  throw new SummaError("invalid-option", message);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function toLabel(value: unknown, place: string | number): number {
  if (value === null || value === undefined) return Number.NaN;
  if (typeof value === "number") return value;
  invalid(`The option known must be made of 1, 0 and NaN, but has a ${typeof value} at ${place}.`);
}

function labelsBySample(known: unknown, ids: string[]): Float64Array {
  if (known instanceof Float64Array) return known;
  if (isList(known)) return Float64Array.from(known, toLabel);
  if (Object.prototype.toString.call(known) !== "[object Object]") {
    invalid(
      "The option known must be a list with a label for each sample, or an object of labels by id.",
    );
  }
  const byId = new Map(Object.entries(known as object));
  const unused = new Set(byId.keys());
  const labels = Float64Array.from(ids, (id) => {
    if (!byId.has(id)) return Number.NaN;
    if (!unused.delete(id))
      invalid(`The option known names "${id}", the id of several samples. Give a list instead.`);
    return toLabel(byId.get(id), `"${id}"`);
  });
  for (const id of unused)
    invalid(`The option known names "${id}", which is not the id of a sample.`);
  return labels;
}

/** Numbers the groups from 0, in the order in which they first appear. */
export function numberedGroups(groups: unknown): Int32Array {
  if (!isList(groups)) invalid("The option groups must be a list with a key for each sample.");
  const numbers = new Map<unknown, number>();
  return Int32Array.from(groups, (key, k) => {
    if (typeof key !== "string" && typeof key !== "number") {
      invalid(`The option groups must be made of strings or numbers, but groups[${k}] is neither.`);
    }
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  });
}

/** The options with `known` in the order of `ids`, and with `groups` numbered from 0. */
export function bySample(options: SummaOptions, ids: string[]): SummaOptions {
  const { known, groups } = options;
  return {
    ...options,
    known: known === undefined ? undefined : labelsBySample(known, ids),
    groups: groups === undefined ? undefined : numberedGroups(groups),
  };
}
