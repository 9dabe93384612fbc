// Checks the shape of what callers pass, and brings it into the one form that the core takes.
import { callCore } from "./engine/core.js";
import { SummaError } from "./error.js";
import type { Input, Note, Table } from "./types.js";

export interface NamedColumns {
  ids: string[];
  methods: string[];
  columns: Float64Array[];
}

function invalid(message: string): never {
  throw new SummaError("invalid-input", message);
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === "object" && Number.isInteger((value as ArrayLike<unknown>)?.length);
}

/** A Float64Array is passed through, not copied. `null` and `undefined` are gaps, as NaN is. */
export function toNumbers(values: unknown, name: string): Float64Array {
  if (values instanceof Float64Array) return values;
  if (!isList(values)) invalid(`${name} must be a list of numbers.`);
  const numbers = new Float64Array(values.length);
  for (let k = 0; k < numbers.length; k++) numbers[k] = toNumber(values[k], name, k);
  return numbers;
}

function toNumber(value: unknown, list: string, place: number): number {
  if (typeof value === "number") return value;
  if (value === null || value === undefined) return Number.NaN;
  const found =
    typeof value === "string" ? `the text "${value.slice(0, 60)}"` : `of type ${typeof value}`;
  invalid(`${list}[${place}] is ${found}, not a number. Use NaN for a gap, or readTable for text.`);
}

export function numbered(count: number, prefix = ""): string[] {
  const names = new Array<string>(count);
  for (let k = 0; k < count; k++) names[k] = `${prefix}${k + 1}`;
  return names;
}

function toNames(names: unknown, count: number, field: string, prefix: string): string[] {
  if (names === undefined) return numbered(count, prefix);
  if (!Array.isArray(names) || !names.every((name) => typeof name === "string")) {
    invalid(`input.${field} must be a list of strings.`);
  }
  if (names.length !== count)
    invalid(`input.${field} has ${names.length} names, but ${count} are needed.`);
  return names.slice();
}

/** The length that all the lists share, once it is known to be within the limit. */
async function sharedLength(lists: unknown[], kind: "row" | "column"): Promise<number> {
  const length = isList(lists[0]) ? lists[0].length : 0;
  for (const [k, list] of lists.entries()) {
    if (!isList(list)) invalid(`The input's ${kind} ${k + 1} is not a list of numbers.`);
    if (list.length !== length) {
      throw new SummaError(
        "ragged-rows",
        `The input's ${kind} ${k + 1} has ${list.length} cells, but its first has ${length}. Use NaN for a gap.`,
      );
    }
  }
  if (length === 0) throw new SummaError("empty-input", "The input has no samples, or no methods.");
  const size = kind === "row" ? [lists.length, length] : [length, lists.length];
  await callCore("requireWithinCellLimit", ...size);
  return length;
}

async function columnsOfRows(rows: ArrayLike<unknown>[]): Promise<Float64Array[]> {
  const width = await sharedLength(rows, "row");
  const columns = Array.from({ length: width }, () => new Float64Array(rows.length));
  for (const [k, row] of rows.entries()) {
    columns.forEach((column, i) => {
      const cell = row[i];
      column[k] = typeof cell === "number" ? cell : toNumber(cell, `input[${k}]`, i);
    });
  }
  return columns;
}

/** Equal columns with distinct names, and an id for each sample. It never reads `truth`. */
export async function toColumns(input: Input): Promise<NamedColumns> {
  const table = Array.isArray(input) ? { columns: await columnsOfRows(input) } : input;
  if (!Array.isArray(table?.columns)) {
    invalid("The input must be a table from readTable, { columns }, or an array of rows.");
  }
  const samples = await sharedLength(table.columns, "column");
  const methods = toNames(table.methods, table.columns.length, "methods", "m");
  const seen = new Set<string>();
  for (const name of methods) {
    if (seen.has(name)) invalid(`Two methods are named "${name}". Give each a name of its own.`);
    seen.add(name);
  }
  return {
    ids: toNames(table.ids, samples, "ids", ""),
    methods,
    columns: table.columns.map((column, i) => toNumbers(column, `input.columns[${i}]`)),
  };
}

/** A warning if a table that is about to be ranked holds classes, whose order means nothing. */
export function notesOnClasses(input: Input): Note[] {
  const { classes = [], methods = [] } = input as Partial<Table>;
  const byClass = classes.length > 0 && methods.every((name) => name.includes(":"));
  if (classes.length <= 2 && !byClass) return [];
  const message = byClass
    ? "The table has a column for each method and class, and each was taken as a method. Use summaMulticlass or pool."
    : `The table holds labels of ${classes.length} classes, and their indexes were taken as scores. Use dawidSkene or, if they are grades, read them as scores.`;
  return [{ code: "classes-as-scores", severity: "warning", message }];
}
