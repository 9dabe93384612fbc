import { callCore } from "./engine/core.js";
import { toColumns } from "./input.js";
import type { Classification } from "./labels.js";
import type { Input, Note, PerMethod } from "./types.js";

type ColumnInput = Exclude<Input, unknown[]>;

/** Options of {@link pool}. */
export interface PoolOptions {
  /**
   * The weighted arithmetic mean (`"linear"`, the default), the normalised weighted geometric mean
   * (`"logarithmic"`), or the product of the sources over the prior to the power M - 1.
   */
  rule?: "linear" | "logarithmic" | "bayesian";
  /** For the linear and logarithmic pools. Not negative; only their ratios matter. Default 1. */
  weights?: PerMethod<number>;
  /** For `"bayesian"`: the prior that the sources share, one number a class. Default: uniform. */
  prior?: ArrayLike<number>;
  /** Raises smaller probabilities to this, so that no source can veto a class. Default 0. */
  floor?: number;
}

/** The pool of some distributions over the same classes. */
export interface PooledDistribution {
  /** One for each class. */
  probabilities: Float64Array;
  /** The index of the most probable class; -1 if several tie. */
  label: number;
  /** One for each source; they sum to 1. */
  weights: Float64Array;
  /** For each source, KL(pool ‖ source) in nats; Infinity if it rules out what the pool allows. */
  divergences: Float64Array;
  /** The weighted mean of `divergences`, which the logarithmic pool minimises. */
  meanDivergence: number;
  notes: Note[];
}

/** A pooled distribution for each sample. */
export interface PooledTable extends Classification {
  methods: string[];
  /** One for each method; they sum to 1. */
  weights: Float64Array;
  /** For each method, its own most probable class for each sample: -1 for a tie, NaN for a gap. */
  methodLabels: Float64Array[];
}

/** Pools distributions over the same classes, one for each source. */
export function pool(
  distributions: ArrayLike<number>[],
  options?: PoolOptions,
): Promise<PooledDistribution>;
/**
 * Pools each sample of a table whose columns are named `method:class`. Where no name has a colon,
 * each column is a method's probability of the class "1" against the class "0".
 */
export function pool(table: ColumnInput, options?: PoolOptions): Promise<PooledTable>;
export async function pool(input: Input, options: PoolOptions = {}): Promise<unknown> {
  const { ids, ...table } = await toColumns(input);
  if (Array.isArray(input)) return callCore("poolDistributions", table.columns, options);
  return { ids, ...(await callCore<Omit<PooledTable, "ids">>("poolTable", table, options)) };
}

/** The mass that a source puts on "the class is one of these". */
export interface Mass {
  classes: string[];
  mass: number;
}

/**
 * A mass function, whose unassigned mass goes to "any class"; or a one-versus-all classifier,
 * which puts `probability` on its class and the rest on all the others together.
 */
export type BeliefSource = Mass[] | { class: string; probability: number };

/** Options of {@link combineBeliefs}. */
export interface BeliefOptions {
  /** Every possible class. Default: those that the sources name. */
  classes?: string[];
  /** The share of a source's mass that is kept; the rest goes to "any class". Default 1. */
  reliability?: PerMethod<number>;
}

/** Sources combined by Dempster's rule. The three lists have an entry for each class. */
export interface Beliefs {
  classes: string[];
  /** The combined mass function, largest first. */
  masses: (Mass & { belief: number; plausibility: number })[];
  /** The mass that fell on contradictions, and was divided out. */
  conflict: number;
  /** The mass that implies the class. */
  belief: Float64Array;
  /** The mass that allows the class. */
  plausibility: Float64Array;
  /** Each mass shared equally among its classes: the probabilities to bet on. */
  pignistic: Float64Array;
  /** The index of the class with the highest pignistic probability; -1 if several tie. */
  label: number;
  notes: Note[];
}

/** Dempster's rule for each sample. `probabilities` holds the pignistic probabilities. */
export interface BeliefTable extends Classification {
  /** `belief[class][sample]`. */
  belief: Float64Array[];
  plausibility: Float64Array[];
  /** One for each sample. */
  conflict: Float64Array;
}

/** Combines sources that need not divide the classes in the same way, by Dempster's rule. */
export function combineBeliefs(sources: BeliefSource[], options?: BeliefOptions): Promise<Beliefs>;
/** Takes each column, named `method:class` or just `class`, as a one-versus-all classifier. */
export function combineBeliefs(table: ColumnInput, options?: BeliefOptions): Promise<BeliefTable>;
export async function combineBeliefs(
  input: BeliefSource[] | ColumnInput,
  options: BeliefOptions = {},
): Promise<unknown> {
  if (Array.isArray(input)) return callCore("combineBeliefs", input, options);
  const { ids, ...table } = await toColumns(input);
  return {
    ids,
    ...(await callCore<Omit<BeliefTable, "ids">>("combineOneVersusAll", table, options)),
  };
}
