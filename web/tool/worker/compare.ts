// Every rule that fits a table, side by side.
import { agreement, evaluateLabels } from "summa-ensemble";
import { RULES, type Rule } from "../rules.js";
import { type Context, tableOf } from "./analysis.js";
import { classifyByRule } from "./classes.js";
import { scoreByRule } from "./ranking.js";
import { type Column, classColumn, column, Sheet } from "./sheet.js";
import { attempt } from "./task.js";
import { evaluateScores } from "./truth.js";

export interface Comparison {
  /** What `marks` holds, if there is a truth. */
  markTitles: string[];
  rules: { id: string; title: string; marks: number[] }[];
  /** Between every two rules: a rank correlation, or the share of samples given the same class. */
  agreement: ArrayLike<number>[];
  refusals: { title: string; reason: string }[];
}

interface Outcome {
  values: Float64Array;
  marks: number[];
  toColumn(): Column;
}

async function scoreOutcome(rule: Rule, context: Context, ready?: Float64Array): Promise<Outcome> {
  const values = ready ?? (await scoreByRule(rule, context)).scored.scores;
  const { value } = tableOf(context).truth ? await attempt(evaluateScores(context, values)) : {};
  const marks = value ? [value.auc, value.averagePrecision] : [];
  return { values, marks, toColumn: () => column(rule.title, "number", values) };
}

async function classOutcome(rule: Rule, context: Context): Promise<Outcome> {
  const { result } = await classifyByRule(rule, context);
  const { labels, classes } = result;
  const { truth } = tableOf(context);
  const { value } = truth ? await attempt(evaluateLabels(result, truth)) : {};
  return {
    values: Float64Array.from(labels, (label) => (label === -1 ? Number.NaN : label)),
    marks: value ? [value.accuracy, value.balancedAccuracy] : [],
    toColumn: () => classColumn(rule.title, labels, classes),
  };
}

/** One rule's accuracy against another's decided labels is the share on which they agree. */
function labelAgreement(columns: Float64Array[]): Promise<number[][]> {
  const share = async (a: Float64Array, b: Float64Array) =>
    (await attempt(evaluateLabels(a, b))).value?.accuracy ?? Number.NaN;
  return Promise.all(columns.map((a) => Promise.all(columns.map((b) => share(a, b)))));
}

/** `summaScores` are those of the fit on show, which may rest on known labels. */
export async function compare(context: Context, summaScores?: Float64Array) {
  const { kind } = context.source.reading;
  const ofScores = kind === "scores";
  const tried = await context.task.map("Comparing", RULES[kind], async (rule) => {
    const ready = rule.id === "summa" ? summaScores : undefined;
    const work = ofScores ? scoreOutcome(rule, context, ready) : classOutcome(rule, context);
    return { ...rule, ...(await attempt(work)) };
  });
  const done = tried.flatMap(({ id, title, value }) => (value ? [{ id, title, ...value }] : []));
  const columns = done.map(({ values }) => values);
  const titles = ofScores ? ["True AUC", "Average precision"] : ["Accuracy", "Balanced accuracy"];
  const comparison: Comparison = {
    markTitles: done.some(({ marks }) => marks.length > 0) ? titles : [],
    rules: done.map(({ id, title, marks }) => ({ id, title, marks })),
    agreement: await (ofScores ? agreement({ columns }) : labelAgreement(columns)),
    refusals: tried.flatMap(({ title, refusal }) => (refusal ? [{ title, reason: refusal }] : [])),
  };
  const { ids } = tableOf(context);
  const sheet = new Sheet(ids.length, [column("id", "id", ids), ...done.map((o) => o.toColumn())]);
  return { comparison, sheet };
}
