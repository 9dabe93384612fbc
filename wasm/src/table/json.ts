// JSON and JSON Lines, in the shapes that pandas, R and people write, as rows.
import { callCore } from "../engine/core.js";
import { SummaError } from "../error.js";
import type { Rows } from "./rows.js";

/** Numbers are kept as their text, and objects as maps, which keep keys such as "7" in order. */
type Json = string | boolean | null | Json[] | Fields;
type Fields = Map<string, Json>;

export interface JsonTable {
  rows: Rows;
  /** Whether the first row was made from keys. */
  keyed: boolean;
}

const MAX_DEPTH = 64;
const LEAD_IN = /^(?:\s|```.*|\/\/.*|\/\*[\s\S]*?\*\/)*/;
const FILLER = /(?:\s+|```.*|\/\/.*|\/\*[\s\S]*?\*\/)?/y;
const BARE_VALUE = /-?(?:\d[\d.]*(?:[eE][+-]?\d+)?|Infinity)|NaN|true|false|null/y;
const LITERALS = new Map<string, Json>(Object.entries({ true: true, false: false, null: null }));

export function looksLikeJson(start: string): boolean {
  const text = start.replace(LEAD_IN, "");
  return /^(\{\s*["}/]|\[\s*([[\]{"/]|(-?[\d.e+-]+|true|false|null|NaN)\s*(,|\]\s*$)))/.test(text);
}

/**
 * JSON.parse will not do: it refuses the NaN that Python writes, rounds long ids, reorders numeric
 * keys and does not say in which line it failed. Comments and trailing commas are let through.
 */
class Parser {
  private at = 0;

  constructor(private readonly text: string) {}

  /** One value for JSON, and one for each line of JSON Lines. */
  values(): Json[] {
    const values: Json[] = [];
    while (this.peek()) {
      values.push(this.value(0));
      this.take(",");
    }
    return values;
  }

  private value(depth: number): Json {
    if (depth > MAX_DEPTH) this.fail("less nesting");
    if (this.take("[")) {
      const list: Json[] = [];
      this.items("]", () => list.push(this.value(depth + 1)));
      return list;
    }
    if (this.take("{")) {
      const fields: Fields = new Map();
      this.items("}", () => {
        const key = this.string();
        if (fields.has(key)) this.fail(`no second key "${key.slice(0, 60)}"`);
        if (!this.take(":")) this.fail("a colon");
        fields.set(key, this.value(depth + 1));
      });
      return fields;
    }
    if (this.peek() === '"') return this.string();
    const bare = this.match(BARE_VALUE) || this.fail("a value");
    return LITERALS.has(bare) ? (LITERALS.get(bare) as Json) : bare;
  }

  private items(closing: string, readItem: () => void): void {
    while (!this.take(closing)) {
      readItem();
      if (!this.take(",") && this.peek() !== closing) this.fail(`a comma or ${closing}`);
    }
  }

  private string(): string {
    if (this.peek() !== '"') this.fail("a key in double quotation marks");
    const { text, at: start } = this;
    let end = start + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === "\\" ? 2 : 1;
    try {
      const string: string = JSON.parse(text.slice(start, end + 1));
      this.at = end + 1;
      return string;
    } catch {
      return this.fail("a whole string with valid escapes");
    }
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0] ?? "";
    this.at += found.length;
    return found;
  }

  private peek(): string | undefined {
    const next = this.text[this.at];
    if (next !== undefined && next > " " && next !== "/" && next !== "`") return next;
    while (this.match(FILLER));
    return this.text[this.at];
  }

  private take(character: string): boolean {
    const found = this.peek() === character;
    if (found) this.at++;
    return found;
  }

  private fail(expected: string): never {
    const line = (this.text.slice(0, this.at).match(/\r\n?|\n/g)?.length ?? 0) + 1;
    const found = this.text.slice(this.at, this.at + 20).split(/[\r\n]/)[0];
    throw new SummaError(
      "invalid-json",
      `The JSON should have ${expected} in line ${line}, but ${found ? `has ${found}` : "ends"}.`,
      { line },
    );
  }
}

const isFields = (value: Json | undefined): value is Fields => value instanceof Map;
const isList = (value: Json | undefined): value is Json[] => Array.isArray(value);
const isScalar = (value: Json | undefined) => !isFields(value) && !isList(value);
const isRow = (value: Json): value is Json[] => isList(value) && value.every(isScalar);

/** { scores: { svm: 1 } } has the column "scores.svm", and { scores: [1] } has "scores.1". */
function flatten(value: Json, name: string, into: Fields): Fields {
  if (!isFields(value) && !isList(value)) return into.set(name, value);
  for (const [key, inner] of value.entries()) {
    const own = typeof key === "number" ? String(key + 1) : key;
    flatten(inner, name ? `${name}.${own}` : own, into);
  }
  return into;
}

async function ofRecords(records: Fields[], ids?: string[]): Promise<JsonTable> {
  const flat = records.map((record) =>
    [...record.values()].every(isScalar) ? record : flatten(record, "", new Map()),
  );
  const keys = new Set<string>();
  for (const record of flat) for (const key of record.keys()) keys.add(key);
  await callCore("requireWithinCellLimit", flat.length, keys.size);
  const names = [...keys];
  return withHeader(
    names,
    flat.map((record) => names.map((name) => record.get(name))),
    ids,
  );
}

/** A row of nothing would pass for a blank line. */
const visible = (row: unknown[]) => (row.every((cell) => cell == null) ? row.map(() => "NA") : row);

/** The ids go under an empty corner cell, where an index is expected. */
function withHeader(names: unknown[], rows: Rows, ids?: unknown[]): JsonTable {
  if (!ids) return { rows: [names, ...rows.map(visible)], keyed: true };
  return { rows: [["", ...names], ...rows.map((row, k) => [ids[k], ...row])], keyed: true };
}

function ofColumns(columns: [Json, Json[]][]): JsonTable {
  const [firstName, first] = columns[0] ?? ["", []];
  const other = columns.find(([, column]) => column.length !== first.length);
  if (other) {
    throw new SummaError(
      "ragged-rows",
      `"${other[0]}" has ${other[1].length} values, but "${firstName}" has ${first.length}. Write null for a missing one.`,
    );
  }
  const rows = first.map((_, k) => columns.map(([, column]) => column[k]));
  return withHeader(
    columns.map(([name]) => name),
    rows,
  );
}

/** A matrix, with the lists beside it that name its columns or add one. */
function ofMatrix(rows: Json[][], lists: [string, Json[]][]): JsonTable {
  const width = rows[0]?.length;
  const names = lists.find(
    ([key, list]) => /method|model|column|header|names/i.test(key) && list.length === width,
  );
  const beside = lists.filter((list) => list !== names && list[1].length === rows.length);
  if (!names && beside.length === 0) return { rows: rows.map(visible), keyed: false };
  return withHeader(
    [...beside.map(([key]) => key), ...(names?.[1] ?? Array(width).fill(""))],
    rows.map((row, k) => [...beside.map(([, list]) => list[k]), ...row]),
  );
}

/** The columns in { scores: { svm: [1, 2] } }. */
const nestedColumns = (fields: Fields) =>
  [...fields].flatMap(([key, inner]) =>
    (isFields(inner) ? [...inner] : []).flatMap(([name, list]): [string, Json[]][] =>
      isRow(list) ? [[`${key}.${name}`, list]] : [],
    ),
  );

const areNumbered = (fields: Map<string, unknown>) =>
  [...fields.keys()].every((key) => /\d$/.test(key));

/** { method: { id: value } } as pandas writes by default, unless the outer keys look like ids. */
async function ofNested(outer: Map<string, Fields>): Promise<JsonTable> {
  const byInnerKey = new Map<string, Fields>();
  for (const [name, inner] of outer) {
    for (const [id, value] of inner) {
      byInnerKey.set(id, (byInnerKey.get(id) ?? new Map()).set(name, value));
    }
  }
  const farMore = outer.size >= 8 && outer.size > 1.5 * byInnerKey.size;
  const numbered = outer.size > byInnerKey.size && areNumbered(outer) && !areNumbered(byInnerKey);
  const samples = farMore || numbered ? outer : byInnerKey;
  return ofRecords([...samples.values()], [...samples.keys()]);
}

async function ofObject(fields: Fields): Promise<JsonTable> {
  const list = (key: string) => (isList(fields.get(key)) ? (fields.get(key) as Json[]) : undefined);
  const [columns, data, methods] = [list("columns"), list("data"), list("methods")];
  if (columns && data?.every(isList)) {
    const names = columns.map((name) => (isList(name) ? name.filter(Boolean).join(":") : name));
    return withHeader(names, data, list("index"));
  }
  if (columns?.every(isList)) {
    const named = columns.map((column, i): [Json, Json[]] => [methods?.[i] ?? `m${i + 1}`, column]);
    const extra = (key: string): [Json, Json[]][] => (list(key) ? [[key, list(key) ?? []]] : []);
    return ofColumns([...extra("ids"), ...named, ...extra("truth")]);
  }
  const values = [...fields.values()];
  const lists = [...fields].filter((entry): entry is [string, Json[]] => isList(entry[1]));
  const tables = lists.filter(([, items]) => !items.every(isScalar));
  const plain = lists.filter(([, items]) => items.every(isScalar));
  const table = tables.length === 1 ? tables[0]?.[1] : undefined;
  if (table) return table.every(isRow) ? ofMatrix(table, plain) : ofValue(table);
  if (tables.length === 0 && plain.length > 0) {
    const nested = nestedColumns(fields).filter(([, list]) => list.length === plain[0]?.[1].length);
    return ofColumns([...plain, ...nested]);
  }
  if (values.every(isScalar)) return withHeader(["id", "value"], [...fields]);
  const objects = values.filter(isFields);
  if (objects.length === 1 && ![...(objects[0]?.values() ?? [])].every(isScalar)) {
    return ofValue(objects[0] ?? null);
  }
  return values.every(isFields) ? ofNested(fields as Map<string, Fields>) : notATable();
}

async function ofValue(value: Json): Promise<JsonTable> {
  if (isFields(value)) return ofObject(value);
  if (!isList(value)) return notATable();
  if (value.every(isFields)) return ofRecords(value);
  if (value.every(isScalar)) return { rows: value.map((cell) => [cell ?? "NA"]), keyed: false };
  return value.every(isRow) ? { rows: value.map(visible), keyed: false } : notATable();
}

function notATable(): never {
  throw new SummaError(
    "invalid-json",
    "The JSON is not a table. Give a list of rows, a list of records, or an object of columns.",
  );
}

export function readJson(text: string): Promise<JsonTable> {
  const values = new Parser(text).values();
  return ofValue(values.length === 1 ? (values[0] ?? null) : values);
}
