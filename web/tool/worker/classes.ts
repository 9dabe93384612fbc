// A class for each sample, from a table of labels or of class probabilities.
import {
  type BeliefTable,
  type Classification,
  type DawidSkeneResult,
  evaluateLabels,
  histogram,
  type LabelEvaluation,
  type MulticlassResult,
  type Note,
  type PooledTable,
  pool,
  type SmlResult,
  type Table,
  type Trust,
} from "summa-ensemble";
import type { Rule } from "../rules.js";
import { type Analysis, apply, type Context, tableOf } from "./analysis.js";
import { type Column, classColumn, column, keptColumns, Sheet } from "./sheet.js";
import { attempt } from "./task.js";

const MOST_CLASS_COLUMNS = 50;

/** What the rules return, each a part of it. */
type Result = Classification &
  Partial<DawidSkeneResult & SmlResult & MulticlassResult & PooledTable & BeliefTable>;

/** One figure for each method. */
export interface Measure {
  title: string;
  type: "count" | "decimal";
  values: ArrayLike<number>;
}

export interface ClassesSummary {
  view: "classes";
  title: string;
  classes: string[];
  /** How many samples went to each class, and to none. */
  counts: number[];
  undecided: number;
  methods: string[];
  measures: Measure[];
  /** `confusion[method][actual][given]`, as Dawid and Skene's model estimates it. */
  confusion?: Float64Array[][];
  /** Each class's fit against the rest. */
  fits?: { auc: Float64Array; prevalence: number; trust: Trust }[];
  evaluation?: LabelEvaluation;
  notes: Note[];
}

export type Classes = Analysis<ClassesSummary, Result>;

export const classifyByRule = (rule: Rule, context: Context) => apply<Result>(rule, context);

/** Each method's own label for each sample. Any pool finds them in a table of probabilities. */
async function answersOf(result: Result, context: Context): Promise<Float64Array[] | undefined> {
  const table = tableOf(context);
  if (context.source.reading.kind === "labels") return table.columns;
  return (
    result.methodLabels ?? (result.methods && (await attempt(pool(table))).value?.methodLabels)
  );
}

async function measuresOf(result: Result, context: Context): Promise<Measure[]> {
  const { truth } = tableOf(context);
  const accuracyOf = async (labels: Float64Array) =>
    (await attempt(evaluateLabels(labels, truth ?? []))).value?.accuracy ?? Number.NaN;
  const answers = truth && (await answersOf(result, context));
  type Figure = [title: string, Measure["type"], values: ArrayLike<number> | undefined];
  const figures: Figure[] = [
    ["Inferred accuracy", "decimal", result.accuracies],
    ["Inferred balanced accuracy", "decimal", result.balancedAccuracies],
    ["True accuracy", "decimal", answers && (await Promise.all(answers.map(accuracyOf)))],
    ...(result.fits ?? []).map(
      ({ auc }, c): Figure => [`Inferred AUC: ${result.classes[c]}`, "decimal", auc],
    ),
    ["Sensitivity", "decimal", result.sensitivities],
    ["Specificity", "decimal", result.specificities],
    ["Agreement with the result", "decimal", result.agreement],
    ["Weight", "decimal", result.weights],
    ["Answers", "count", result.answered],
  ];
  return figures.flatMap(([title, type, values]) => (values ? [{ title, type, values }] : []));
}

function sheetOf(result: Result, table: Table): Sheet {
  const { ids, classes, labels, probabilities, conflict } = result;
  const perClass = (prefix: string, lists: Float64Array[] = []) =>
    classes.length > MOST_CLASS_COLUMNS
      ? []
      : lists.map((list, c) => column(`${prefix}(${classes[c]})`, "probability", list));
  const confidence: Column = {
    name: "probability",
    type: "probability",
    at: (row) => probabilities[labels[row] as number]?.[row] ?? Number.NaN,
  };
  return new Sheet(ids.length, [
    column("id", "id", ids),
    classColumn("class", labels, classes),
    confidence,
    ...keptColumns(table, table.classes ?? classes),
    ...perClass("p", probabilities),
    ...(conflict ? [column("conflict", "number", conflict)] : []),
    ...perClass("belief", result.belief),
    ...perClass("plausibility", result.plausibility),
  ]);
}

export async function classify(rule: Rule, context: Context): Promise<Classes> {
  const table = tableOf(context);
  context.task.stage(rule.title);
  const { result, step } = await classifyByRule(rule, context);
  const { classes, labels, methods = [], confusion, notes } = result;
  const tally = await histogram(labels, {
    bins: classes.length + 1,
    range: [-1.5, classes.length - 0.5],
  });
  const [undecided = 0, ...counts] = tally.counts;
  const summary: ClassesSummary = {
    view: "classes",
    title: rule.title,
    classes,
    counts,
    undecided,
    methods,
    measures: await measuresOf(result, context),
    confusion,
    fits: result.fits?.map(({ auc, prevalence, trust }) => ({ auc, prevalence, trust })),
    evaluation: table.truth && (await attempt(evaluateLabels(result, table.truth))).value,
    notes,
  };
  return { summary, sheet: sheetOf(result, table), result, steps: [step] };
}
