// WebAssembly's memory never shrinks, so the core hands a large table over while it reads, and the
// numbers go straight into the arrays that the caller will get.

/** Room beyond the expected length. Pages that are never written take no memory. */
const MARGIN = 1.05;
/** An array is copied to its true length only if more than this share of it is unused. */
const MOST_SLACK = 0.1;

interface Growing {
  values: Float64Array;
  length: number;
}

export class ColumnStore {
  private readonly columns = new Map<number | undefined, Growing>();

  /** `fraction` is about how much of the column has arrived with these numbers. */
  append(place: number, numbers: Float64Array, fraction: number): void {
    const column = this.columns.get(place) ?? { values: new Float64Array(), length: 0 };
    this.columns.set(place, column);
    extend(column, numbers, MARGIN / fraction);
  }

  /** What was stored of the file's column at `place`, followed by `rest`. */
  complete(place: number | undefined, rest: Float64Array): Float64Array {
    const column = this.columns.get(place);
    if (!column) return rest;
    this.columns.delete(place);
    extend(column, rest, 1);
    const { values, length } = column;
    const wasteful = length < (1 - MOST_SLACK) * values.length;
    return wasteful ? values.slice(0, length) : values.subarray(0, length);
  }
}

function extend(column: Growing, numbers: Float64Array, growth: number): void {
  const length = column.length + numbers.length;
  if (length > column.values.length) {
    const larger = new Float64Array(Math.ceil(length * growth));
    larger.set(column.values.subarray(0, column.length));
    column.values = larger;
  }
  column.values.set(numbers, column.length);
  column.length = length;
}
