// What a fit says about itself.

/** How far to believe one part of a result, and why. */
export interface Advice {
  level: "trust" | "caution" | "doubt";
  message: string;
}

/** Whether the methods are independent given the class, as SUMMA assumes, and what follows. */
export interface Trust {
  /** `"consistent"` needs evidence against harmful dependence, not just a lack of evidence for it. */
  verdict: "consistent" | "dependent" | "inconclusive";
  /** The reason for the verdict. */
  summary: string;
  /** The order of the samples. */
  ranking: Advice;
  /** Which methods are better than which. */
  methodOrder: Advice;
  /** The size of the AUCs. */
  aucLevel: Advice;
  /** The prevalence, and the probabilities that rest on it. */
  prevalence: Advice;
  /** What to do next, the most useful first. */
  nextSteps: string[];
  evidence: TrustEvidence;
}

/** The figures behind a verdict. Both tests need four methods that overlap. */
export interface TrustEvidence {
  /**
   * The test for a factor that all methods share. The excess is 0 if they share only a two-valued
   * class and near 1 or 2 for a continuous factor; below `tolerance` it does little harm.
   */
  excess?: { value: number; standardError: number; tolerance: number };
  /**
   * The test for methods that go together: how many standard errors the unexplained correlations
   * lie above chance (`z`), and their root mean square beyond chance (`size`).
   */
  residual?: { z: number; size: number };
  /** The vote on which end is positive, from 0 for a draw to 1 if all methods point one way. */
  signMargin: number;
}

/** How the methods relate to each other. */
export interface Dependence {
  /** Sets of methods that agree more than the shared signal explains, the largest first. */
  groups: string[][];
  /** For each method, how many methods make its mistakes, itself included: 3 for one of triplets. */
  redundancy: Float64Array;
  /** How many methods there are when near-copies count once. */
  effectiveMethods: number;
  /** The methods whose inferred AUC is clearly below 0.5. */
  backwards: string[];
}

/** 95% intervals. Those of a bootstrap cover sampling noise, not the bias from dependence. */
export interface Intervals {
  auc: [number, number][];
  prevalence: [number, number];
  /** Each method's chance of having the highest AUC. */
  best: Float64Array;
  /** How many bootstrap resamples they rest on; 0 if they come from known labels alone. */
  resamples: number;
}

/** What the `known` labels did. */
export interface KnownLabels {
  positives: number;
  negatives: number;
  /** Whether they set the AUCs and the prevalence. Labels that look picked by class do not. */
  calibrated: boolean;
  /** Whether they turned the ranking upside down. */
  flipped: boolean;
}
