import { callCore } from "./engine/core.js";
import { toColumns, toNumbers } from "./input.js";
import type { Input, RankingOptions } from "./types.js";

/** Options of {@link evaluate}. */
export interface EvaluateOptions {
  /** Which end of the scores means positive. Default `"higher"`. */
  direction?: "higher" | "lower";
  /** A sample without a score is left out (the default, `"unknown"`) or ranked last. */
  missing?: "unknown" | "last";
  /**
   * Scores from here to the positive end are called positive. Default: 0.5 for probabilities and
   * labels, and otherwise 0.
   */
  threshold?: number;
  /** Longer curves are thinned to this many points; the areas stay exact. Default 2000. */
  maxPoints?: number;
}

/** How well scores match the truth, over the samples that have both. */
export interface Evaluation {
  /** The chance that a positive outscores a negative; a tie counts half. */
  auc: number;
  /** The area under the precision-recall curve, as a step function. */
  averagePrecision: number;
  /** Where the next three figures cut the scores. */
  threshold: number;
  sensitivity: number;
  specificity: number;
  balancedAccuracy: number;
  positives: number;
  negatives: number;
  prevalence: number;
  roc: { falsePositiveRate: Float64Array; truePositiveRate: Float64Array };
  /** `precision[i]` is the precision among the top `selected[i]` samples. */
  precisionRecall: { selected: Float64Array; precision: Float64Array; recall: Float64Array };
}

/** Measures scores against the truth: 1, 0, or NaN where it is unknown. */
export async function evaluate(
  scores: ArrayLike<number>,
  truth: ArrayLike<number>,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  return callCore("evaluate", toNumbers(scores, "scores"), toNumbers(truth, "truth"), options);
}

/** The difference between two AUCs on the same samples. */
export interface AucComparison {
  auc: [number, number];
  /** The first less the second. */
  difference: number;
  standardError: number;
  /** 95%, for the difference. */
  interval: [number, number];
  /** How many samples have a label and both scores; the others are left out. */
  samples: number;
}

/** Compares two sets of scores by DeLong's paired method. Higher scores must mean positive. */
export async function compareAucs(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  truth: ArrayLike<number>,
): Promise<AucComparison> {
  const lists = Object.entries({ first, second, truth }).map(([name, list]) =>
    toNumbers(list, name),
  );
  return callCore("compareAucs", ...lists);
}

/** Spearman's rank correlation between every two columns, as rows of a symmetric matrix. */
export async function agreement(
  input: Input,
  options: RankingOptions = {},
): Promise<Float64Array[]> {
  const { methods, columns } = await toColumns(input);
  return callCore("agreement", { methods, columns }, options);
}

/** Pearson's correlation where both lists have a number, such as inferred against true AUCs. */
export async function correlate(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
): Promise<number> {
  return callCore("correlate", toNumbers(first, "first"), toNumbers(second, "second"));
}
