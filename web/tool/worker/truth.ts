// Marks finished results against the truth column. Nothing here feeds back into an estimate.
import {
  combine,
  compareAucs,
  correlate,
  ensembleCurve,
  evaluate,
  type StackOptions,
  type SummaResult,
  stack,
} from "summa-ensemble";
import { type Context, groupsOf, orientation, tableOf } from "./analysis.js";
import { attempt } from "./task.js";

const CURVE = { maxPoints: 400 };

const truthOf = (context: Context) => tableOf(context).truth ?? [];

export function evaluateScores(context: Context, scores: Float64Array) {
  return evaluate(scores, truthOf(context), CURVE);
}

/** A method's scores as the fit saw them: higher is positive, and a gap may be last. */
function asFitted(cells: Float64Array, { options }: SummaResult, method: number): Float64Array {
  const sign = options.direction[method] === "lower" ? -1 : 1;
  const gap = options.missing[method] === "last" ? Number.NEGATIVE_INFINITY : Number.NaN;
  return cells.map((cell) => (Number.isNaN(cell) ? gap : sign * cell));
}

/** Each method's true AUC, and the fit beside mean rank and the best method. */
export async function judge(context: Context, fit: SummaResult) {
  const table = tableOf(context);
  const truth = truthOf(context);
  const summa = await evaluateScores(context, fit.scores);
  const aucs = await context.task.map(
    "Checking against the truth",
    table.columns,
    async (cells, i) => {
      const { value } = await attempt(evaluate(asFitted(cells, fit, i), truth, CURVE));
      return value?.auc ?? Number.NaN;
    },
  );
  const best = aucs.indexOf(Math.max(...aucs.filter(Number.isFinite)));

  const rival = async (name: string, scores: Float64Array) => ({
    name,
    evaluation: await evaluateScores(context, scores),
    comparison: (await attempt(compareAucs(fit.scores, scores, truth))).value,
  });
  const { direction, missing, ties, seed } = fit.options;
  const meanRank = await combine(table, { direction, missing, ties, seed });
  const bestCells = table.columns[best];
  return {
    methods: fit.methods,
    aucs,
    correlation: await correlate(fit.auc, aucs),
    summa,
    meanRank: await rival("Mean rank", meanRank.scores),
    best: bestCells && (await rival(fit.methods[best] as string, asFitted(bestCells, fit, best))),
  };
}

export function sizeCurve(context: Context, fit: SummaResult) {
  context.task.stage("Growing the ensemble");
  return ensembleCurve(tableOf(context), fit, truthOf(context));
}

export type StackChoice = Pick<StackOptions, "learner" | "folds">;

export function runStack(context: Context, choice: StackChoice) {
  const groups = choice.folds === "leaveOneOut" ? undefined : groupsOf(context);
  const options = { ...orientation(context), ...choice, groups };
  return stack(tableOf(context), { ...options, ...context.task.stage("Stacking") });
}

export type Judgement = Awaited<ReturnType<typeof judge>>;
export type Rival = Judgement["meanRank"];
