import { callCore } from "./engine/core.js";
import { toNumbers } from "./input.js";

/** Options of {@link histogram}. */
export interface HistogramOptions {
  /** Default 40. */
  bins?: number;
  /** Default: from the least finite value to the greatest. */
  range?: [number, number];
}

/** Bin i runs from `edges[i]` up to `edges[i + 1]`; only the last includes its upper edge. */
export interface Histogram {
  edges: Float64Array;
  counts: Float64Array;
}

/** Counts values in bins of equal width, so that a million scores can be drawn. Gaps are left out. */
export async function histogram(
  values: ArrayLike<number>,
  options: HistogramOptions = {},
): Promise<Histogram> {
  return callCore("histogram", toNumbers(values, "values"), options);
}
