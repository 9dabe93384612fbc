// Rankings that are not a SUMMA fit: by another rule, or by a saved model.
import {
  type Classification,
  type Combination,
  combine,
  type Model,
  type Note,
  predict,
  SummaError,
  type Table,
} from "summa-ensemble";
import { ANALYSIS_FORMAT } from "../formats.js";
import type { DataFile } from "../job.js";
import type { Rule } from "../rules.js";
import {
  type Analysis,
  apply,
  BINARY_CLASSES,
  type Context,
  orientation,
  tableOf,
} from "./analysis.js";
import { Code, literal } from "./recipe.js";
import { classColumn, column, keptColumns, Sheet } from "./sheet.js";

export interface RankingSummary {
  view: "ranking";
  title: string;
  fromModel: boolean;
  notes: Note[];
}

export type Ranking = Analysis<RankingSummary> & { scores: Float64Array };

interface Scored {
  scores: Float64Array;
  ranks?: Float64Array;
  probabilities?: Float64Array;
  labels?: Int32Array;
}

async function sheetOf(table: Table, scored: Scored, classes = BINARY_CLASSES): Promise<Sheet> {
  const { scores, probabilities, labels } = scored;
  // The mean rank of one column is that column's own ranking.
  const ranks = scored.ranks ?? (await combine({ columns: [scores] })).ranks;
  return new Sheet(scores.length, [
    column("rank", "rank", ranks),
    column("id", "id", table.ids),
    column("score", "number", scores),
    ...(probabilities ? [column("probability", "probability", probabilities)] : []),
    ...(labels ? [classColumn("call", labels, classes)] : []),
    ...keptColumns(table, table.classes ?? BINARY_CLASSES),
  ]);
}

/** Any rule for a table of scores, with its result as one score for each sample. */
export async function scoreByRule(rule: Rule, context: Context) {
  const oriented = orientation(context);
  if (rule.call === "pool" && (oriented.direction || oriented.missing)) {
    const reason = "A pool takes each score as the probability of the positive class";
    throw new SummaError("invalid-input", `${reason}, so no direction or gap may be changed.`);
  }
  const { ties, seed, estimator } = context.settings.fit;
  const extras: Record<string, object> = {
    summa: context.settings.fit,
    meanRank: { ties, seed },
    summaWeights: { estimator },
  };
  const options = { ...oriented, ...extras[rule.id], bootstrap: undefined };
  const { result, step } = await apply<Combination | Classification>(rule, context, options);
  if (!("classes" in result)) return { result, step, scored: result as Scored };

  const [, positive, third] = result.probabilities;
  if (!positive || third) {
    const reason = `${rule.title} finds ${result.classes.length} classes in these whole numbers`;
    throw new SummaError("invalid-input", `${reason}. Read the table as labels to use it.`);
  }
  const scores = (result as Partial<Scored>).scores ?? positive;
  return { result, step, scored: { scores, probabilities: positive, labels: result.labels } };
}

export async function rankByRule(rule: Rule, context: Context): Promise<Ranking> {
  context.task.stage(rule.title);
  const { result, step, scored } = await scoreByRule(rule, context);
  return {
    summary: { view: "ranking", title: rule.title, fromModel: false, notes: result.notes },
    sheet: await sheetOf(tableOf(context), scored),
    result,
    steps: [step],
    scores: scored.scores,
  };
}

/** A model's own file, or an exported analysis, which holds its model. */
async function openModel(file: DataFile): Promise<{ model: Model | string; code: Code }> {
  const text = await file.content.text();
  const code = `await readFile(${literal(file.name)}, "utf8")`;
  if (!text.slice(0, 200).includes(ANALYSIS_FORMAT.format)) return { model: text, code: new Code(code) };
  const refuse = (message: string) => new SummaError("invalid-model", message);
  const { version, result } = await new Response(text).json().catch(() => {
    throw refuse("The saved analysis is damaged: it is not complete JSON.");
  });
  if (version > ANALYSIS_FORMAT.version) throw refuse("A newer release saved this analysis.");
  if (!result?.model) throw refuse("The saved analysis holds no model; only a SUMMA fit has one.");
  return { model: result.model, code: new Code(`JSON.parse(${code}).result.model`) };
}

export async function rankByModel(file: DataFile, context: Context): Promise<Ranking> {
  const table = tableOf(context);
  context.task.stage("Scoring");
  const { model, code } = await openModel(file);
  const result = await predict(model, table);
  const { classes = [] } = result as Partial<Classification>;
  return {
    summary: { view: "ranking", title: `The model ${file.name}`, fromModel: true, notes: [] },
    sheet: await sheetOf(table, result, table.classes || classes.length > 2 ? classes : undefined),
    result,
    steps: [{ name: "result", call: "predict", inputs: [code, new Code("table")] }],
    scores: result.scores,
  };
}
