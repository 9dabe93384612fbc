import { withCoreObject } from "../engine/core.js";
import { paced } from "../engine/pace.js";
import { toColumns } from "../input.js";
import { sealModel } from "../model-file.js";
import type { Input } from "../types.js";
import type { SummaOptions, SummaResult } from "./types.js";

/** Infers each method's AUC, the prevalence and a combined ranking from the scores alone. */
export async function summa(input: Input, options: SummaOptions = {}): Promise<SummaResult> {
  const [pace, settings] = paced(options);
  const { ids, methods, columns } = await toColumns(input);
  return withCoreObject("SummaFitter", [methods, ids.length, settings], async (fitter) => {
    for (const column of columns) await pace(fitter.call<number>("addColumn", column));
    for (let done = 0; done < 1; ) {
      done = fitter.call<number>("step");
      await pace(done);
    }
    const fit = fitter.call<Omit<SummaResult, "ids">>("finish");
    return { ...fit, ids, model: sealModel("summa", fit.model) };
  });
}
