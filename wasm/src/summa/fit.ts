import { withCoreObject } from "../engine/core.js";
import { paced, stepToEnd } from "../engine/pace.js";
import { notesOnClasses, toColumns } from "../input.js";
import { sealModel } from "../model-file.js";
import type { Input } from "../types.js";
import { bySample } from "./sample-options.js";
import type { SummaOptions, SummaResult } from "./types.js";

/** Infers each method's AUC, the prevalence and a combined ranking from the scores alone. */
export async function summa(input: Input, options: SummaOptions = {}): Promise<SummaResult> {
  const [pace, settings] = paced(options);
  const { ids, methods, columns } = await toColumns(input);
  return withCoreObject(
    "SummaFitter",
    [methods, ids.length, bySample(settings, ids)],
    async (fitter) => {
      for (const column of columns) await pace(fitter.call<number>("addColumn", column));
      await stepToEnd(fitter, pace);
      const fit = fitter.call<Omit<SummaResult, "ids">>("finish");
      if (settings.groups) fit.options.groups = Array.from(settings.groups);
      fit.notes.unshift(...notesOnClasses(input));
      return { ...fit, ids, model: sealModel("summa", fit.model) };
    },
  );
}
