import { callCore, withCoreObject } from "./engine/core.js";
import { paced, stepToEnd } from "./engine/pace.js";
import { toNumbers } from "./input.js";
import { toLabelColumns } from "./label-input.js";
import type { Control, Convergence, Note, PerMethod, RankingOptions } from "./types.js";

/**
 * Columns of indexes into `classes` (a label `Table` is one), or a row of labels for each sample.
 * Without `classes`, the distinct values are the classes, in ascending order. A gap is NaN or null.
 */
export type LabelInput =
  | { columns: ArrayLike<number>[]; methods?: string[]; ids?: string[]; classes?: string[] }
  | ArrayLike<number | string | boolean | null>[];

/** How scores are cut into the labels 0 and 1. */
export interface CutOptions extends Pick<RankingOptions, "direction" | "missing"> {
  /**
   * Scores from here to the positive end become 1. `"auto"` is 0.5 for a column within [0, 1] and
   * otherwise the median. By default whole numbers are labels, and other tables are cut at `"auto"`.
   */
  threshold?: PerMethod<number | "median" | "auto">;
}

/** A class for each sample, in input order. */
export interface Classification {
  ids: string[];
  classes: string[];
  /** Indexes into `classes`; -1 where the best classes tie. */
  labels: Int32Array;
  /** A column for each class: `probabilities[class][sample]`. */
  probabilities: Float64Array[];
  notes: Note[];
}

/** What every label model gives. */
export interface LabelConsensus extends Classification {
  methods: string[];
  /** The estimated share of each class. */
  priors: Float64Array;
  /** For each method, how many samples it labelled. */
  answered: Float64Array;
  /** For each method, the share of its labels that match the consensus. */
  agreement: Float64Array;
  /** Where each method was cut, if the input was scores. */
  thresholds?: Float64Array;
}

/** Options of {@link majorityVote}. */
export interface MajorityVoteOptions extends CutOptions {
  /** Each method's number of votes. Default 1. */
  weights?: PerMethod<number>;
}

/** The label that most methods give. `probabilities` holds the shares of the vote. */
export async function majorityVote(
  input: LabelInput,
  options: MajorityVoteOptions = {},
): Promise<LabelConsensus> {
  const { ids, ...table } = await toLabelColumns(input);
  return { ids, ...(await callCore<Omit<LabelConsensus, "ids">>("majorityVote", table, options)) };
}

/** The result of {@link sml}. The second class is the positive one. */
export interface SmlResult extends LabelConsensus {
  /** One for each method, of unit length. */
  weights: Float64Array;
  balancedAccuracies: Float64Array;
  sensitivities: Float64Array;
  specificities: Float64Array;
  prevalence: number;
  /** The weighted vote, whose sign gives the label. */
  scores: Float64Array;
  convergence: Convergence;
}

/** The Spectral Meta-Learner of Parisi et al.: SUMMA's forerunner, for two classes. */
export async function sml(input: LabelInput, options: CutOptions = {}): Promise<SmlResult> {
  const { ids, ...table } = await toLabelColumns(input);
  return { ids, ...(await callCore<Omit<SmlResult, "ids">>("sml", table, options)) };
}

/** Options of {@link dawidSkene}. */
export interface DawidSkeneOptions extends CutOptions, Control {
  /** Added to every count, so that no answer is impossible. Default 0.01. */
  smoothing?: number;
  /** Stop once no probability moves by more than this. Default 1e-6. */
  tolerance?: number;
  /** Default 500. */
  maxIterations?: number;
}

/** The result of {@link dawidSkene}. */
export interface DawidSkeneResult extends LabelConsensus {
  /** `confusion[method][actual][given]`: the chance of that answer, for a sample of that class. */
  confusion: Float64Array[][];
  /** For each method, the estimated chance that its answer is right. */
  accuracies: Float64Array;
  logLikelihood: number;
  convergence: Convergence;
}

/** Dawid and Skene's model: a confusion matrix for each method, for any number of classes. */
export async function dawidSkene(
  input: LabelInput,
  options: DawidSkeneOptions = {},
): Promise<DawidSkeneResult> {
  const [pace, settings] = paced(options);
  const { ids, ...table } = await toLabelColumns(input);
  return withCoreObject("DawidSkene", [table, settings], async (fit) => {
    await stepToEnd(fit, pace);
    return { ids, ...fit.call<Omit<DawidSkeneResult, "ids">>("result") };
  });
}

/** How well labels match the truth, over the samples whose class is known. */
export interface LabelEvaluation {
  /** An undecided sample earns the chance that a guess among its tied classes is right. */
  accuracy: number;
  /** The mean recall of the classes that occur. */
  balancedAccuracy: number;
  /** `confusion[actual][given]` counts samples; an undecided one is shared among its classes. */
  confusion: Float64Array[];
  samples: number;
  undecided: number;
}

/**
 * Measures a result, or a list of class indexes such as one method's column, against the truth.
 * In a list, -1 is a tie of all classes and NaN leaves the sample out, as it does in `truth`.
 */
export async function evaluateLabels(
  predicted: { labels: ArrayLike<number> } | ArrayLike<number>,
  truth: ArrayLike<number>,
): Promise<LabelEvaluation> {
  const { labels = predicted, classProbabilities, probabilities } = Object(predicted);
  const byClass = [classProbabilities, probabilities].find(Array.isArray);
  return callCore(
    "evaluateLabels",
    toNumbers(labels, "labels"),
    toNumbers(truth, "truth"),
    byClass,
  );
}
