import { callCore } from "./engine/core.js";
import { notesOnClasses, toColumns } from "./input.js";
import type { Input, Note, PerMethod, RankingOptions } from "./types.js";

/** Options of {@link combine}. */
export interface CombineOptions extends RankingOptions {
  /**
   * - `"meanRank"` (the default): the paper's wisdom of crowds.
   * - `"arithmetic"`, `"geometric"`, `"harmonic"`, `"power"`: a mean of each sample's scores.
   * - `"kMeans"`: two clusters of samples, of which the one with higher scores is positive.
   * - `"summaWeights"`: SUMMA's weights, applied to the scores in place of their ranks.
   */
  rule?: "meanRank" | "arithmetic" | "geometric" | "harmonic" | "power" | "kMeans" | "summaWeights";
  /** For mean rank and the means. Not negative; only their ratios matter. Default 1. */
  weights?: PerMethod<number>;
  /** The exponent of `"power"`: 1 is arithmetic, 0 geometric, -1 harmonic, Infinity the maximum. */
  power?: number;
  /** For `"arithmetic"`, `"kMeans"` and `"summaWeights"`: turn each column into z-scores first. */
  standardise?: boolean;
  /** For `"summaWeights"`: whose weights. The default is that of `summa`. */
  estimator?: "robust" | "paper";
  /** For a mean of finite power: also return `transformed`. */
  explain?: boolean;
}

/** One score for each sample, in input order. */
export interface Combination {
  ids: string[];
  /** Higher is more positive. */
  scores: Float64Array;
  /** From 1 for the top, with midranks for ties. */
  ranks: Float64Array;
  /** From `"kMeans"`: 1, 0, or -1 for a sample midway between the clusters. */
  labels?: Int32Array;
  /** From `"kMeans"`: the negative and the positive centre, after `direction` and `standardise`. */
  centres?: Float64Array[];
  /** One for each method, from every rule but `"kMeans"`. */
  weights?: Float64Array;
  /**
   * With `explain`, the steps of the f-mean f⁻¹(Σ w·f(x)), where f is x to the power, or the
   * logarithm for power 0: f of each column, and each sample's weighted average of those.
   */
  transformed?: { columns: Float64Array[]; means: Float64Array };
  notes: Note[];
}

/** Combines the methods' scores by one of the rules that SUMMA is compared with. */
export async function combine(input: Input, options: CombineOptions = {}): Promise<Combination> {
  const { ids, ...table } = await toColumns(input);
  const result = await callCore<Omit<Combination, "ids">>("combine", table, options);
  return { ids, ...result, notes: [...notesOnClasses(input), ...result.notes] };
}
