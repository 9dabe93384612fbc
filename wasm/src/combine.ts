import { callCore } from "./engine/core.js";
import { toColumns } from "./input.js";
import type { Input, Note, RankingOptions } from "./types.js";

/** Options of {@link combine}. */
export interface CombineOptions extends RankingOptions {
  /** Default `"meanRank"`, the paper's wisdom of crowds. */
  rule?: "meanRank";
}

/** One score for each sample, in input order. */
export interface Combination {
  ids: string[];
  /** Higher is more positive. */
  scores: Float64Array;
  /** From 1 for the top, with midranks for ties. */
  ranks: Float64Array;
  notes: Note[];
}

/** Combines the methods by a rule that needs no estimate of their skill. */
export async function combine(input: Input, options: CombineOptions = {}): Promise<Combination> {
  const { ids, ...table } = await toColumns(input);
  return { ids, ...(await callCore<Omit<Combination, "ids">>("combine", table, options)) };
}
