import { callCore } from "../engine/core.js";
import { SummaError } from "../error.js";
import type { SummaResult } from "./types.js";

/**
 * The ids of up to `count` samples that are worth labelling and passing back as `known`. They are
 * spread over the whole ranking, and so are the first few, should you stop early. Samples that the
 * fit already knew are left out.
 */
export async function suggestLabels(result: SummaResult, count: number): Promise<string[]> {
  if (!Array.isArray(result?.ids) || result.ids.length !== result.scores?.length) {
    throw new SummaError("invalid-input", "suggestLabels takes a result of summa.");
  }
  const { ids, scores, labels, options } = result;
  const candidates = { scores, labels, known: options?.known };
  const picks = await callCore<Int32Array>("suggestLabels", candidates, count);
  return Array.from(picks, (k) => ids[k] as string);
}
