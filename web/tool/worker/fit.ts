// A SUMMA fit of a table of scores, and the closer looks that the page takes at it.
import {
  histogram,
  predict,
  type ResolvedOptions,
  SummaError,
  type SummaResult,
  suggestLabels,
} from "summa-ensemble";
import { marksAreAstray } from "../job.js";
import { RULES, type Rule } from "../rules.js";
import {
  type Analysis,
  apply,
  BINARY_CLASSES,
  type Context,
  groupsOf,
  orientation,
  tableOf,
} from "./analysis.js";
import { Code, literal } from "./recipe.js";
import { classColumn, column, keptColumns, Sheet } from "./sheet.js";

const MOST_METHODS_IN_HEAT_MAP = 200;
const MOST_CONTRIBUTIONS = 20;

export interface FitSummary
  extends Pick<
    SummaResult,
    | "methods"
    | "auc"
    | "weights"
    | "prevalence"
    | "trust"
    | "dependence"
    | "intervals"
    | "known"
    | "convergence"
    | "spectral"
    | "notes"
    | "estimatorVersion"
  > {
  view: "fit";
  samples: number;
  /** For each method. */
  coverage: Float64Array;
  options: Omit<ResolvedOptions, "known" | "groups">;
}

export type Fit = Analysis<FitSummary, SummaResult>;

/** Nothing if an id repeats, since a label is kept by its sample's id. */
function distinctIds(ids: string[]): Set<string> | undefined {
  const distinct = new Set(ids);
  return distinct.size === ids.length ? distinct : undefined;
}

/** The typed labels, and the truth column if the user has handed it over. */
function knownLabels(context: Context) {
  const { ids, truth } = tableOf(context);
  const { settings, source } = context;
  const { marks, truthIsKnown, fit } = settings;
  if (fit.estimator === "paper") return {};
  const usable = marks.length > 0 && !marksAreAstray(settings, source.reading.idSource);
  const present = usable ? distinctIds(ids) : undefined;
  const typed = new Map(marks.filter(([id]) => present?.has(id)));
  if (!truthIsKnown || !truth) return typed.size > 0 ? { known: Object.fromEntries(typed) } : {};
  if (typed.size === 0) return { known: truth, code: new Code("table.truth") };
  return {
    known: truth.map((label, k) => typed.get(ids[k] as string) ?? label),
    code: new Code(`table.truth.map((label, k) => typed.get(table.ids[k]) ?? label)`),
    preamble: `const typed = new Map(${literal([...typed])});`,
  };
}

export async function fitTable(context: Context): Promise<Fit> {
  const table = tableOf(context);
  const { settings } = context;
  const { known, code, preamble } = knownLabels(context);
  const groups = settings.fit.bootstrap ? groupsOf(context) : undefined;
  const summa = RULES.scores[0] as Rule;
  const { result, step } = await apply<SummaResult>(
    { ...summa, title: settings.fit.bootstrap ? "Fitting and resampling" : "Fitting" },
    context,
    { ...orientation(context), known, groups },
    { known: code, groups: groups && new Code(`table.annotations[${literal(settings.groupBy)}]`) },
  );

  const { ids, scores, ranks, probabilities, labels, coverage, ...rest } = result;
  const { correlations, residuals, model, options, ...small } = rest;
  const { known: given, groups: _, ...plainOptions } = options;
  const sheet = new Sheet(ids.length, [
    column("rank", "rank", ranks),
    column("id", "id", ids),
    column("score", "number", scores),
    column("probability", "probability", probabilities),
    classColumn("call", labels, BINARY_CLASSES),
    ...(given ? [classColumn("known", given, BINARY_CLASSES)] : []),
    ...keptColumns(table, BINARY_CLASSES),
  ]);
  const summary: FitSummary = {
    ...small,
    view: "fit",
    samples: ids.length,
    coverage: coverage.methods,
    options: plainOptions,
  };
  return { summary, sheet, result, steps: [{ ...step, preamble }] };
}

/** Each method's term in one sample's score: the largest ones, from the most positive down. */
export async function contributions(context: Context, { result }: Fit, sample: number) {
  const { methods, columns, ids } = tableOf(context);
  const row = { methods, columns: columns.map((cells) => cells.slice(sample, sample + 1)) };
  const predicted = await predict(result.model, row, { contributions: true });
  const terms = methods
    .map((method, i) => ({
      method,
      score: row.columns[i]?.[0] as number,
      term: predicted.contributions?.[i]?.[0] as number,
    }))
    .sort((a, b) => Math.abs(b.term) - Math.abs(a.term))
    .slice(0, MOST_CONTRIBUTIONS)
    .sort((a, b) => b.term - a.term);
  return { id: ids[sample] as string, terms, omitted: methods.length - terms.length };
}

/** The weightiest methods, with the members of a group side by side. */
function heatMapOrder({ methods, weights, dependence }: SummaResult): number[] {
  const groupOf = new Map(dependence.groups.flatMap((names, g) => names.map((name) => [name, g])));
  const place = (i: number) => groupOf.get(methods[i] as string) ?? dependence.groups.length;
  return [...methods.keys()]
    .sort((a, b) => Math.abs(weights[b] as number) - Math.abs(weights[a] as number))
    .slice(0, MOST_METHODS_IN_HEAT_MAP)
    .sort((a, b) => place(a) - place(b));
}

export async function diagnostics(context: Context, { result }: Fit) {
  const { truth } = tableOf(context);
  const { scores, methods } = result;
  const bins = scores.length < 1000 ? 20 : 40;
  const all = await histogram(scores, { bins });
  const range: [number, number] = [all.edges[0] as number, all.edges.at(-1) as number];
  const countsOf = async (label: number) => {
    const ofClass = scores.map((score, k) => (truth?.[k] === label ? score : Number.NaN));
    return (await histogram(ofClass, { bins, range })).counts;
  };
  const order = heatMapOrder(result);
  const arrange = (matrix: Float64Array[]) =>
    order.map((i) => order.map((j) => matrix[i]?.[j] as number));
  return {
    scores: all,
    byTruth: truth && { negative: await countsOf(0), positive: await countsOf(1) },
    methods: order.map((i) => methods[i] as string),
    correlations: arrange(result.correlations),
    residuals: arrange(result.residuals),
  };
}

/** Samples to label, with what may help to judge them. */
export async function suggestions(context: Context, { result }: Fit, count: number) {
  const { ids, truth, annotations = {} } = tableOf(context);
  if (!distinctIds(ids)) {
    const cure = "Under Data, make the id column an annotation, and the rows will be numbered.";
    throw new SummaError("invalid-input", `Labels need distinct ids, and some repeat. ${cure}`);
  }
  return (await suggestLabels(result, count)).map((id) => {
    const k = ids.indexOf(id);
    const details = Object.entries(annotations).map(([name, cells]) => ({ name, text: cells[k] }));
    return { id, details, truth: BINARY_CLASSES[truth?.[k] ?? -1] };
  });
}

export type Contributions = Awaited<ReturnType<typeof contributions>>;
export type Diagnostics = Awaited<ReturnType<typeof diagnostics>>;
export type Suggestion = Awaited<ReturnType<typeof suggestions>>[number];
