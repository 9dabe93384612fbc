// Rankings that are not a SUMMA fit: by another rule, or by a saved model.
import {
  type Classification,
  type Combination,
  combine,
  type Note,
  predict,
  SummaError,
  type Table,
} from "summa-ensemble";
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
import { openModel } from "./model.js";
import { Code } from "./recipe.js";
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
  const options = { ...oriented, bootstrap: undefined };
  const { result, step } = await apply<Combination | Classification>(rule, context, options);
  if (!("classes" in result)) return { result, step, scored: result as Scored };

  const [, positive, third] = result.probabilities;
  if (!positive || third) {
    const reason = `${rule.title} finds ${result.classes.length} classes in the columns’ names`;
    throw new SummaError("invalid-input", `${reason}. Read the table as class probabilities.`);
  }
  const scores = (result as { scores?: Float64Array }).scores ?? positive;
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

export async function rankByModel(file: DataFile, context: Context): Promise<Ranking> {
  const table = tableOf(context);
  context.task.stage("Scoring");
  const { model, code } = await openModel(file);
  const result = await predict(model, table);
  return {
    summary: { view: "ranking", title: `The model ${file.name}`, fromModel: true, notes: [] },
    sheet: await sheetOf(table, result, table.classes ? result.classes : undefined),
    result,
    steps: [{ name: "result", call: "predict", inputs: [code, new Code("table")] }],
    scores: result.scores,
  };
}
