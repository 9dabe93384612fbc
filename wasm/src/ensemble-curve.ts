import { callCore } from "./engine/core.js";
import { SummaError } from "./error.js";
import { toColumns, toNumbers } from "./input.js";
import type { SummaResult } from "./summa/index.js";
import type { Input } from "./types.js";

/** Options of {@link ensembleCurve}. */
export interface EnsembleCurveOptions {
  /** Random choices of methods for each mean-rank point. Default 30. */
  repeats?: number;
  /** With more methods than this, the sizes are spaced out. Default 30. */
  maxPoints?: number;
}

/** True AUCs of ensembles, by their number of methods. */
export interface EnsembleCurve {
  sizes: Float64Array;
  /** The ensemble of the best methods by inferred AUC, as the option `top` makes it. */
  summa: Float64Array;
  /** The mean over random choices of methods, combined by mean rank. */
  meanRank: Float64Array;
  /** That mean's standard error. */
  meanRankError: Float64Array;
}

/** How good a fit's ensemble is as its best methods join it, one by one: the paper's figure 1b. */
export async function ensembleCurve(
  input: Input,
  result: Pick<SummaResult, "auc" | "weights" | "options">,
  truth: ArrayLike<number>,
  options: EnsembleCurveOptions = {},
): Promise<EnsembleCurve> {
  if (!result?.options)
    throw new SummaError("invalid-input", "ensembleCurve needs a result of summa.");
  const { methods, columns } = await toColumns(input);
  const { estimator, direction, missing, ties, seed } = result.options;
  const fit = {
    auc: result.auc,
    weights: result.weights,
    estimator,
    direction,
    missing,
    ties,
    seed,
  };
  return callCore("ensembleCurve", { methods, columns }, fit, toNumbers(truth, "truth"), options);
}
