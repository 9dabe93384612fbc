// A result's long table. It stays in the worker, which sorts and searches it and hands out rows.
import type { Table } from "summa-ensemble";

export type Cell = string | number;

export interface Heading {
  name: string;
  type: "id" | "text" | "rank" | "number" | "probability";
}

export interface Column extends Heading {
  at(row: number): Cell;
}

export interface Selection {
  sort?: { column: number; descending: boolean };
  /** Keeps the rows with this in an id or a text cell, whatever the case. */
  search?: string;
  /** Keeps the rows whose rank is at most this. */
  top?: number;
  /** Keeps the rows whose probability is at least this. */
  probability?: number;
}

export interface Rows {
  /** How many rows the selection has. */
  total: number;
  from: number;
  /** `index` is the sample's place in the input. */
  rows: { index: number; cells: Cell[] }[];
}

export function column(name: string, type: Heading["type"], values: ArrayLike<Cell>): Column {
  return { name, type, at: (row) => values[row] as Cell };
}

/** A column of class indexes, by name. */
export function classColumn(name: string, indexes: ArrayLike<number>, classes: string[]): Column {
  const nameOf = (index = Number.NaN) => (index === -1 ? "undecided" : (classes[index] ?? ""));
  return { name, type: "text", at: (row) => nameOf(indexes[row]) };
}

/** The truth and the annotations, which follow a result's own columns. */
export function keptColumns({ truth, annotations = {} }: Table, classes: string[]): Column[] {
  const kept = Object.entries(annotations).map(([name, cells]) => column(name, "text", cells));
  return truth ? [classColumn("truth", truth, classes), ...kept] : kept;
}

/** Ranks run from 1 to the number of rows, so counting sorts them, with no comparisons. */
function orderByRank({ at }: Column, size: number): Uint32Array {
  const slotOf = (row: number) => Math.floor(at(row) as number) || size + 1;
  const starts = new Uint32Array(size + 3);
  for (let row = 0; row < size; row++) (starts[slotOf(row) + 1] as number)++;
  for (let slot = 1; slot < starts.length; slot++) {
    (starts[slot] as number) += starts[slot - 1] as number;
  }
  const order = new Uint32Array(size);
  for (let row = 0; row < size; row++) order[(starts[slotOf(row)] as number)++] = row;
  return order;
}

/** Puts s9 before s10, whatever the case. Intl.Collator would be too slow for a million ids. */
function naturalKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
}

/** Numbers, also those kept as text, come before words; gaps come last in either direction. */
function sorted(rows: Uint32Array, { at }: Column, descending: boolean): Uint32Array {
  const cells = Array.from({ length: rows.length }, (_, row) => at(row));
  const numbers = Float64Array.from(cells, (cell) => (cell === "" ? Number.NaN : Number(cell)));
  const isGap = (row: number) => cells[row] === "" || Number.isNaN(cells[row]);
  const isWord = (row: number) => !isGap(row) && Number.isNaN(numbers[row]);
  const sign = descending ? -1 : 1;
  const keys = cells.map((cell, row) => (isWord(row) ? naturalKey(cell as string) : ""));
  const compareKeys = (a = "", b = "") => (a < b ? -1 : Number(a > b));
  const numeric = rows
    .filter((row) => !Number.isNaN(numbers[row]))
    .sort((a, b) => sign * ((numbers[a] as number) - (numbers[b] as number)));
  const words = rows.filter(isWord).sort((a, b) => sign * compareKeys(keys[a], keys[b]));
  const order = new Uint32Array(rows.length);
  order.set(numeric);
  order.set(words, numeric.length);
  order.set(rows.filter(isGap), numeric.length + words.length);
  return order;
}

function lastResult<Input, Result>(compute: (input: Input) => Result) {
  let last: { key: string | undefined; result: Result } | undefined;
  return (input: Input) => {
    const key = JSON.stringify(input);
    if (!last || last.key !== key) last = { key, result: compute(input) };
    return last.result;
  };
}

export class Sheet {
  readonly headings: Heading[];

  /** Rows come in the order of the first column of ranks, or else as in the input. */
  constructor(
    readonly size: number,
    readonly columns: Column[],
  ) {
    const taken = new Set<string>();
    this.headings = columns.map(({ name, type }) => {
      let unique = name;
      for (let copy = 2; taken.has(unique); copy++) unique = `${name} (${copy})`;
      taken.add(unique);
      return { name: unique, type };
    });
  }

  #first(wanted: Heading["type"]): Column | undefined {
    return this.columns.find(({ type }) => type === wanted);
  }

  readonly #ordered = lastResult((sort: Selection["sort"]) => {
    const rank = this.#first("rank");
    const rows = rank ? orderByRank(rank, this.size) : new Uint32Array(this.size).map((_, k) => k);
    const key = sort && this.columns[sort.column];
    return key ? sorted(rows, key, sort.descending) : rows;
  });

  /** The rows' indexes. */
  readonly select = lastResult(({ sort, search, top, probability }: Selection) => {
    let rows = this.#ordered(sort);
    const [rank, chance] = [this.#first("rank"), this.#first("probability")];
    if (rank && top !== undefined) rows = rows.filter((row) => (rank.at(row) as number) <= top);
    if (chance && probability !== undefined) {
      rows = rows.filter((row) => (chance.at(row) as number) >= probability);
    }
    if (!search) return rows;
    const wanted = search.toLowerCase();
    const texts = this.columns.filter(({ type }) => type === "id" || type === "text");
    return rows.filter((row) =>
      texts.some(({ at }) => `${at(row)}`.toLowerCase().includes(wanted)),
    );
  });

  cells(row: number): Cell[] {
    return this.columns.map(({ at }) => at(row));
  }

  rows(selection: Selection, start: number, count: number): Rows {
    const selected = this.select(selection);
    const from = Math.max(0, Math.min(start, selected.length - count));
    const rows = Array.from(selected.subarray(from, from + count), (index) => ({
      index,
      cells: this.cells(index),
    }));
    return { total: selected.length, from, rows };
  }
}
