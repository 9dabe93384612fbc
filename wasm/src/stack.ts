import { withCoreObject } from "./engine/core.js";
import { paced, stepToEnd } from "./engine/pace.js";
import { SummaError } from "./error.js";
import { toNumbers } from "./input.js";
import { toLabelColumns } from "./label-input.js";
import type { LabelInput } from "./labels.js";
import { type ModelEnvelope, sealModel } from "./model-file.js";
import { numberedGroups } from "./summa/sample-options.js";
import type { Control, Convergence, Note, RankingOptions } from "./types.js";

/** Options of {@link stack}. */
export interface StackOptions extends Omit<RankingOptions, "ties">, Control {
  /** Default `"logistic"`. `"joint"` counts each pattern of answers, so it takes few methods. */
  learner?: "logistic" | "naiveBayes" | "joint";
  /** 1, 0 or a class index for each sample; NaN where unknown. Default: the table's `truth`. */
  truth?: ArrayLike<number>;
  /** Default 5. With `groups`, `"leaveOneOut"` leaves out one group at a time. */
  folds?: number | "leaveOneOut";
  /** Samples of one group stay in one fold. */
  groups?: ArrayLike<string | number>;
  /** For `"logistic"`: the L2 penalty on the coefficients of the standardised inputs. Default 1. */
  penalty?: number;
  /** For `"logistic"`: what it sees of a column of scores. Default `"scores"`. */
  features?: "scores" | "ranks";
  /** For the other two: scores fall into this many equally full bins. Default 5; 2 for `"joint"`. */
  bins?: number;
  /** For the other two: added to every count. Default 1. */
  smoothing?: number;
}

/** How well a second stage fits the labelled samples. */
export interface StackPerformance {
  /** With more than two classes, the mean over classes of the AUC against the rest. */
  auc: number;
  /** The mean of -ln(the probability of the true class). */
  logLoss: number;
  accuracy: number;
}

/** A fitted second stage, as JSON for `predict`. */
export interface StackModel extends ModelEnvelope<"stack"> {
  classes: string[];
  learner: NonNullable<StackOptions["learner"]>;
  /** Whether it takes labels, not scores. */
  takesLabels: boolean;
  /** For each method, how its cells become standardised numbers or levels. */
  encoders: object[];
  /** A column for each class: coefficients and then the intercept, or counts for `"joint"`. */
  parameters: number[][];
  smoothing: number;
}

/** The result of {@link stack}. A labelled sample's entries come from the fit that left it out. */
export interface StackResult {
  ids: string[];
  methods: string[];
  classes: string[];
  /** The log odds of `probabilities`. */
  scores: Float64Array;
  /** Of the second class; with more than two classes, of the most probable one. */
  probabilities: Float64Array;
  /** `classProbabilities[class][sample]`. */
  classProbabilities: Float64Array[];
  /** Indexes into `classes`; -1 where the best classes tie. */
  labels: Int32Array;
  /** Each sample's fold, from 0; -1 if it has no label. */
  folds: Int32Array;
  /**
   * What to expect on new samples. `auc` is the mean of `foldAucs`, which covers the folds that
   * hold two classes. Folds of one sample give no `auc`, since their pooled AUC is biased.
   */
  outOfFold: Omit<StackPerformance, "auc"> & { auc?: number; foldAucs: Float64Array };
  /** The final fit on its own training samples, which flatters it. */
  inSample: StackPerformance;
  /** Always answering with the classes' shares. */
  baseline: StackPerformance;
  /** From `"logistic"` with two classes: the log odds per standard deviation of each method. */
  coefficients?: Float64Array;
  /** From `"logistic"`: how the final fit ended. */
  convergence?: Convergence;
  /** Fitted on all the labelled samples. */
  model: StackModel;
  notes: Note[];
}

/**
 * Learns from labels how to combine the methods, and cross-validates the result. The input's
 * scores must themselves come from samples that the methods were not trained on.
 */
export async function stack(
  input: LabelInput & { truth?: ArrayLike<number> },
  options: StackOptions = {},
): Promise<StackResult> {
  const [pace, { truth, groups, ...rest }] = paced(options);
  const { ids, ...table } = await toLabelColumns(input);
  const known = truth ?? input.truth;
  if (known === undefined) {
    throw new SummaError(
      "too-few-labels",
      "Stacking learns from labels: give a table with a truth, or the option truth. Without labels, use summa.",
    );
  }
  const settings = { ...rest, groups: groups === undefined ? undefined : numberedGroups(groups) };
  return withCoreObject(
    "Stacker",
    [table, toNumbers(known, "truth"), settings],
    async (stacker) => {
      await stepToEnd(stacker, pace);
      const result = stacker.call<Omit<StackResult, "ids">>("finish");
      return { ids, ...result, model: sealModel<StackModel>("stack", result.model) };
    },
  );
}
