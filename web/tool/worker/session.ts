// One analysis of one reading, and every question that the page may ask about it.
import { ANALYSIS_FORMAT } from "../formats.js";
import { filesOf, type Job } from "../job.js";
import { chosenRule } from "../rules.js";
import type { Context } from "./analysis.js";
import { type Classes, classify } from "./classes.js";
import { compare } from "./compare.js";
import { type Election, elect } from "./election.js";
import { asJson, sheetAsCsv } from "./files.js";
import { contributions, diagnostics, type Fit, fitTable, suggestions } from "./fit.js";
import { type Ranking, rankByModel, rankByRule } from "./ranking.js";
import { script } from "./recipe.js";
import type { Heading, Selection } from "./sheet.js";
import { attempt } from "./task.js";
import { evaluateScores, judge, runStack, type StackChoice, sizeCurve } from "./truth.js";

type AnyAnalysis = Fit | Ranking | Classes | Election;

export type Summary = AnyAnalysis["summary"] & {
  headings: Heading[];
  /** The module calls that repeat the result. */
  script: string;
};

function analyse({ data, settings }: Job, context: Context): Promise<AnyAnalysis> {
  const { kind } = context.source.reading;
  const rule = chosenRule(kind, settings);
  if (kind === "ballots") return elect(rule, context);
  if (data.model) return rankByModel(data.model, context);
  if (kind !== "scores") return classify(rule, context);
  return rule.call === "summa" ? fitTable(context) : rankByRule(rule, context);
}

function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= compute();
    return result;
  };
}

export async function openSession(job: Job, context: Context) {
  const analysis = await analyse(job, context);
  const { sheet, result } = analysis;
  const { source, task } = context;
  const summary: Summary = {
    ...analysis.summary,
    headings: sheet.headings,
    script: script([...source.steps, ...analysis.steps]),
  };

  const theFit = summary.view === "fit" ? (analysis as Fit) : undefined;
  const requireFit = () => {
    if (!theFit) throw new DOMException("The result is no longer a SUMMA fit.", "AbortError");
    return theFit;
  };
  const judged = once(() => judge(context, requireFit().result));
  const compared = once(() => compare(context, theFit?.result.scores));

  const questions = {
    rows: async (selection: Selection, from: number, count: number) =>
      sheet.rows(selection, from, count),
    contributions: (sample: number) => contributions(context, requireFit(), sample),
    diagnostics: once(() => diagnostics(context, requireFit())),
    suggestions: (count: number) => suggestions(context, requireFit(), count),
    judgement: judged,
    evaluation: () => evaluateScores(context, (analysis as Ranking).scores),
    sizeCurve: once(() => sizeCurve(context, requireFit().result)),
    comparison: async () => (await compared()).comparison,
    async stack(choice: StackChoice) {
      const { outOfFold, inSample, baseline, notes, model } = await runStack(context, choice);
      return { ...choice, outOfFold, inSample, baseline, notes, model: asJson(model) };
    },

    csv: (selection: Selection) => sheetAsCsv(sheet, selection, task),
    comparisonCsv: async () => sheetAsCsv((await compared()).sheet, {}, task),
    model: async () => asJson(requireFit().result.model),
    async json() {
      const { truth, annotations, notes } = source.table ?? {};
      const againstTruth = theFit && truth && (await attempt(judged())).value;
      task.stage("Writing");
      const files = filesOf(job.data).map(({ name }) => name);
      const input = { files, kind: source.reading.kind, notes, truth, annotations };
      return asJson({ ...ANALYSIS_FORMAT, settings: job.settings, input, result, againstTruth });
    },
  };
  return { summary, questions };
}

export type Questions = Awaited<ReturnType<typeof openSession>>["questions"];
