import { callCore } from "./engine/core.js";
import { SummaError } from "./error.js";
import { toColumns } from "./input.js";
import { type LabelColumns, toLabelColumns } from "./label-input.js";
import type { LabelInput } from "./labels.js";
import { type ModelEnvelope, openModel } from "./model-file.js";
import type { StackModel } from "./stack.js";
import type { Input } from "./types.js";

/** A SUMMA fit, reduced to what scores new samples. */
export interface SummaModel extends ModelEnvelope<"summa"> {
  weights: number[];
  prevalence: number;
  /** The log odds that a sample is positive are `intercept + slope * score`. */
  calibration: { intercept: number; slope: number };
  decision: "likelihood" | "posterior";
  /** For each method, at most 257 of its training scores, evenly spaced in rank. */
  scales: {
    direction: "higher" | "lower";
    missing: "unknown" | "last";
    samples: number;
    scored: number;
    quantiles: number[];
  }[];
}

/** Any model that {@link predict} accepts. */
export type Model = SummaModel | StackModel;

/** Options of {@link predict}. */
export interface PredictOptions {
  /** Also return each method's term in each sample's score. */
  contributions?: boolean;
}

/** One entry for each new sample, in input order. */
export interface Prediction {
  ids: string[];
  /** On the scale of the fit's own scores. */
  scores: Float64Array;
  probabilities: Float64Array;
  /** 1, 0, or -1 where no method with a weight scored the sample. */
  labels: Int32Array;
  /** For each of the model's methods, its term in each sample's score. */
  contributions?: Float64Array[];
  /** From a model of `stack`, whose `labels` index into them. */
  classes?: string[];
  /** From a model of `stack`: `classProbabilities[class][sample]`. */
  classProbabilities?: Float64Array[];
}

/** The core's function for each kind of model. */
const PREDICTORS = new Map<unknown, string>([
  ["summa", "predict"],
  ["stack", "predictStack"],
]);

function listNames(names: string[]): string {
  const shown = names.slice(0, 6).map((name) => `"${name}"`);
  return (
    shown.join(", ") +
    (names.length > shown.length ? ` and ${names.length - shown.length} more` : "")
  );
}

function matchByName(wanted: string[], given: string[], columns: Float64Array[]): Float64Array[] {
  const byName = new Map(given.map((name, i) => [name, columns[i] as Float64Array]));
  const known = new Set(wanted);
  const missing = wanted.filter((name) => !byName.has(name));
  const unknown = given.filter((name) => !known.has(name));
  const surplus = unknown.length > 0 ? `The model does not know ${listNames(unknown)}. ` : "";
  if (missing.length > 0) {
    const advice = "If a method gave no scores, add an empty column for it.";
    throw new SummaError(
      "missing-column",
      `The input lacks ${listNames(missing)}. ${surplus}${advice}`,
    );
  }
  if (surplus)
    throw new SummaError("unknown-column", `${surplus}Leave out what it was not fitted to.`);
  return wanted.map((name) => byName.get(name) as Float64Array);
}

/**
 * Scores unseen samples with a model, or with its JSON text. Columns are matched by name; an
 * input without names must have them in the model's order.
 */
export async function predict(
  model: Model | string,
  input: Input | LabelInput,
  options: PredictOptions = {},
): Promise<Prediction> {
  const { kind, body } = openModel(model);
  const predictor = PREDICTORS.get(kind);
  if (!predictor) {
    throw new SummaError(
      "invalid-model",
      `The model is of an unknown kind, ${JSON.stringify(kind)}.`,
    );
  }
  const { ids, methods, columns, classes }: LabelColumns = await ((body as Partial<StackModel>)
    .takesLabels
    ? toLabelColumns(input)
    : toColumns(input as Input));
  const named = !Array.isArray(input) && input.methods !== undefined;
  const matched = named ? matchByName(body.methods, methods, columns) : columns;
  return {
    ids,
    ...(await callCore<Omit<Prediction, "ids">>(predictor, body, matched, options, classes)),
  };
}
