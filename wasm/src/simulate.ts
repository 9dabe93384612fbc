import { callCore } from "./engine/core.js";
import { numbered } from "./input.js";
import type { Table } from "./types.js";

/** Options of {@link simulate}. The defaults are the setting of the paper's figure 1. */
export interface SimulateOptions {
  /** Default 1000. */
  samples?: number;
  /** The share of positives. Default 0.5. */
  prevalence?: number;
  /** Each method's AUC. Default: `methods` of them, drawn uniformly from `aucRange`. */
  aucs?: ArrayLike<number>;
  /** Default 30. */
  methods?: number;
  /** Default [0.4, 0.74]. */
  aucRange?: [number, number];
  /**
   * Families of methods, taken in order from the first column. `correlation` is the share of
   * their own noise that the members have in common, from 0 to 1 for copies.
   */
  blocks?: { size: number; correlation: number }[];
  /** The share of every method's noise that comes from the sample itself, from 0 (the default) to 1. */
  difficulty?: number;
  /** Rounds each method's scores to this many values, which makes ties and lowers its AUC a little. */
  levels?: number;
  /** The share of cells to leave empty, at random. Default 0. */
  gaps?: number;
  /** The default is fixed, so runs repeat. */
  seed?: number;
}

/** A simulated table. */
export interface Simulation extends Table {
  truth: Float64Array;
  /** The AUCs of the distributions that the scores were drawn from. */
  aucs: Float64Array;
}

/** Draws Gaussian scores from methods of known skill, as in section 7.1 of the paper. */
export async function simulate(options: SimulateOptions = {}): Promise<Simulation> {
  const drawn = await callCore<Omit<Simulation, "ids" | "notes">>("simulate", options);
  return { ids: numbered(drawn.truth.length, "s"), ...drawn, notes: [] };
}
