// For studying SUMMA rather than using it: its working, and its marks against a known truth.
import { callCore } from "./engine/core.js";
import { paced } from "./engine/pace.js";
import { SummaError } from "./error.js";
import { toColumns, toNumbers } from "./input.js";
import { type SimulateOptions, simulate } from "./simulate.js";
import { type SummaOptions, type SummaResult, summa } from "./summa/index.js";
import type { Control, Input } from "./types.js";

/** Where the two classes lie in one ranking of the N samples that have a score and a label. */
export interface RankProfile {
  /** From 1 for the highest score, with midranks for ties; NaN for a sample that is left out. */
  ranks: Float64Array;
  meanPositiveRank: number;
  meanNegativeRank: number;
  /** The paper's Δ: the negatives' mean rank less the positives'. */
  delta: number;
  /** Δ/N + ½, which Theorem 4 shows to be the area under the ROC curve. */
  auc: number;
  /** Equal stretches of the ranking: their share of positives, and what Lemma 6 predicts. */
  bins: { meanRank: Float64Array; observed: Float64Array; predicted: Float64Array };
}

/** Describes one method's ranking by its classes. Higher scores must mean positive. */
export async function rankProfile(
  scores: ArrayLike<number>,
  truth: ArrayLike<number>,
  options: {
    /** How many stretches, at most: tied samples stay together. Default 20. */
    bins?: number;
  } = {},
): Promise<RankProfile> {
  return callCore("rankProfile", toNumbers(scores, "scores"), toNumbers(truth, "truth"), options);
}

/** The working of the paper's estimator. */
export interface SummaTrace {
  /** The iterations of Algorithm 1, until it settles. Each list has an entry for each method. */
  steps: {
    /** The diagonal that the iteration started from, as a share of the method's variance. */
    diagonal: Float64Array;
    weights: Float64Array;
    /** The AUCs if the algorithm stopped here. */
    auc: Float64Array;
  }[];
  /** The scaled third moment λt/λc^1.5, which estimates (2ρ - 1)/√(ρ(1 - ρ)). */
  skew: number;
  /** ρ, as given or as read from the skew. */
  prevalence: number;
}

/** Follows the paper's estimator step by step. */
export async function traceSumma(
  input: Input,
  options: Pick<SummaOptions, "prevalence"> & {
    /** Keep only this many iterations. Default 30. */
    steps?: number;
  } = {},
): Promise<SummaTrace> {
  const { methods, columns } = await toColumns(input);
  return callCore("traceSumma", { methods, columns }, options);
}

/** A fit, marked against the truth. */
export interface Assessment {
  /** Each method's true AUC; NaN if it scored only one class. */
  auc: Float64Array;
  /** Pearson's, between the inferred and the true AUCs. */
  correlation: number;
  /** The mean distance between them. */
  aucError: number;
  /** The true AUC of the fit's scores. */
  summa: number;
  /** That of the methods' mean rank. */
  meanRank: number;
  /** That of the best method. */
  best: number;
}

/** Marks a result of `summa` against the truth: 1, 0, or NaN where it is unknown. */
export async function assessFit(
  input: Input,
  result: Pick<SummaResult, "auc" | "scores" | "options">,
  truth: ArrayLike<number>,
): Promise<Assessment> {
  if (!result?.options) throw new SummaError("invalid-input", "assessFit needs a result of summa.");
  const { methods, columns } = await toColumns(input);
  const { direction, missing, ties, seed } = result.options;
  const auc = toNumbers(result.auc, "result.auc");
  const scores = toNumbers(result.scores, "result.scores");
  const fit = { auc, scores, direction, missing, ties, seed };
  return callCore("assessFit", { methods, columns }, fit, toNumbers(truth, "truth"));
}

/** Options of {@link simulationTrials} and {@link subsetTrials}. */
export interface TrialOptions extends Pick<SummaOptions, "estimator">, Control {
  /** From 2 to 10,000. Default 30. */
  repeats?: number;
  /** The default is fixed, so runs repeat. */
  seed?: number;
}

/** One figure of an {@link Assessment}, over the repeats. */
export interface TrialSummary {
  mean: number;
  /** Of the mean. */
  standardError: number;
  lowest: number;
  highest: number;
}

/** Many fits, each marked against the truth. */
export interface Trials extends Record<Exclude<keyof Assessment, "auc">, TrialSummary> {
  repeats: number;
  /** The share of repeats in which SUMMA's AUC is above mean rank's. */
  beatsMeanRank: number;
  /** The share in which it is below 0.5: the fit took the wrong end for the positive one. */
  upsideDown: number;
  /** At index k, the share of repeats in which at most k of the methods beat SUMMA. */
  beatenByAtMost: Float64Array;
}

type Trial = { columns: Float64Array[]; truth: Float64Array };

async function runTrials(draw: (seed: number) => Promise<Trial>, options: TrialOptions) {
  const [pace, { estimator, ...settings }] = paced(options);
  const seeds = await callCore<number[]>("trialSeeds", settings);
  const assessments: Assessment[] = [];
  for (const seed of seeds) {
    const { columns, truth } = await draw(seed);
    assessments.push(await assessFit({ columns }, await summa({ columns }, { estimator }), truth));
    await pace(assessments.length / seeds.length);
  }
  return callCore<Trials>("summariseTrials", assessments);
}

/** Simulates, fits and marks, again and again: one point of the paper's figures 2 to 4. */
export async function simulationTrials(
  simulation: Omit<SimulateOptions, "seed"> = {},
  options: TrialOptions = {},
): Promise<Trials> {
  if (typeof simulation !== "object" || simulation === null || "seed" in simulation) {
    throw new SummaError(
      "invalid-option",
      "simulationTrials takes the options of simulate without a seed; give that beside repeats.",
    );
  }
  return runTrials((seed) => simulate({ ...simulation, seed }), options);
}

/** Fits and marks random choices of `size` methods, as in the paper's figure 7 and table 5. */
export async function subsetTrials(
  input: Input,
  truth: ArrayLike<number>,
  size: number,
  options: TrialOptions = {},
): Promise<Trials> {
  const { columns } = await toColumns(input);
  const labels = toNumbers(truth, "truth");
  return runTrials(async (seed) => {
    const chosen = await callCore<number[]>("drawSubset", columns.length, size, seed);
    return { columns: chosen.map((i) => columns[i] as Float64Array), truth: labels };
  }, options);
}
