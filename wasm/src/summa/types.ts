import type { SummaModel } from "../predict.js";
import type { Control, Convergence, Note, RankingOptions } from "../types.js";
import type { Dependence, Intervals, KnownLabels, Trust } from "./trust.js";

/** Options of {@link summa}. */
export interface SummaOptions extends RankingOptions, Control {
  /**
   * `"robust"` (the default) allows for dependent methods and may grow more accurate between
   * releases. `"paper"` is exactly the paper's, and is implied by asking for one of its other solvers.
   */
  estimator?: "robust" | "paper";
  /** The paper's rank-one step: Algorithm 1 (the default) or the semidefinite program. */
  solver?: "iterative" | "sdp";
  /** The paper's third-moment step: least squares along the weights (the default) or Algorithm 2. */
  tensorSolver?: "projection" | "iterative";
  /** The share of positives, when you know it. */
  prevalence?: number;
  /** Labels that you know: 1, 0 or NaN for each sample, or by id. For the robust estimator. */
  known?: ArrayLike<number> | Record<string, 0 | 1>;
  /**
   * `"likelihood"` labels a sample 1 from a score of 0, and is the paper's default; `"posterior"`
   * does so from a probability of 0.5, and is the robust estimator's.
   */
  decision?: "likelihood" | "posterior";
  /**
   * Combine only this many methods: those whose inferred AUCs lie farthest from 0.5 or, for the
   * paper's estimator, the highest.
   */
  top?: number;
  /** How many resamples to draw for `intervals`, up to 10,000. Default 0; 200 is enough for most uses. */
  bootstrap?: number;
  /** A key for each sample. Samples with the same key, such as a gene's variants, are resampled together. */
  groups?: ArrayLike<string | number>;
}

/** The options of a fit with every default filled in. They repeat the fit if passed again. */
export interface ResolvedOptions extends Omit<SummaOptions, keyof Control> {
  estimator: NonNullable<SummaOptions["estimator"]>;
  solver: NonNullable<SummaOptions["solver"]>;
  tensorSolver: NonNullable<SummaOptions["tensorSolver"]>;
  decision: NonNullable<SummaOptions["decision"]>;
  direction: ("higher" | "lower")[];
  missing: ("unknown" | "last")[];
  ties: "average" | "random";
  seed: number;
  bootstrap: number;
  /** 1, 0 or NaN for each sample. */
  known?: Float64Array;
}

/** A fit. Entries for methods are in input order, and so are those for samples. */
export interface SummaResult {
  methods: string[];
  /** Each method's inferred AUC, after `direction` and `missing` are applied. */
  auc: Float64Array;
  /** Unit length. */
  weights: Float64Array;
  /** The share of positives. */
  prevalence: number;
  ids: string[];
  /** Minus the weighted sum of centred ranks, over N: higher is more positive. */
  scores: Float64Array;
  /** From 1 for the top, with midranks for ties. */
  ranks: Float64Array;
  /** A rising function of the score, except that a `known` sample has its label. */
  probabilities: Float64Array;
  /** 1, 0, or -1 where no method with a weight scored the sample. */
  labels: Int32Array;
  /** The share of cells that hold a score. */
  coverage: { methods: Float64Array; samples: Float64Array };
  trust: Trust;
  dependence: Dependence;
  /** With `bootstrap` or `known`. */
  intervals?: Intervals;
  /** With `known`. */
  known?: KnownLabels;
  /** Between the methods' ranks, as rows of a symmetric matrix. */
  correlations: Float64Array[];
  /** What the fit leaves of the correlations unexplained; 0 on the diagonal. */
  residuals: Float64Array[];
  convergence: Convergence;
  /** For the paper's estimator: λc and λt, and the semidefinite program's relative duality gap. */
  spectral?: { lambdaC: number; lambdaT: number; dualityGap?: number };
  notes: Note[];
  /** For {@link predict}. */
  model: SummaModel;
  options: ResolvedOptions;
  /** Rises whenever a release changes this estimator's numbers. */
  estimatorVersion: number;
}
