// The shape that every kind of result has in the worker, and the way a rule is applied.
import {
  combine,
  combineBeliefs,
  dawidSkene,
  majorityVote,
  pool,
  type RankingOptions,
  sml,
  summa,
  summaMulticlass,
  type Table,
  vote,
} from "summa-ensemble";
import type { Settings } from "../job.js";
import { type Rule, ruleOptions } from "../rules.js";
import { forMethods, type Source } from "./read.js";
import { Code, type Step } from "./recipe.js";
import type { Sheet } from "./sheet.js";
import type { Task } from "./task.js";

export interface Context {
  source: Source;
  settings: Settings;
  task: Task;
}

export interface Analysis<Summary, Result extends object = object> {
  /** Small enough for the page. */
  summary: Summary;
  sheet: Sheet;
  /** All that the module returned. */
  result: Result;
  /** The calls that follow the reading. */
  steps: Step[];
}

export const BINARY_CLASSES = ["negative", "positive"];

const CALLS = {
  combine,
  combineBeliefs,
  dawidSkene,
  majorityVote,
  pool,
  sml,
  summa,
  summaMulticlass,
  vote,
};
const REPORT_PROGRESS: Rule["call"][] = ["summa", "summaMulticlass", "dawidSkene"];

export function tableOf({ source }: Context): Table {
  if (!source.table) throw new DOMException("The data are no longer a table.", "AbortError");
  return source.table;
}

export function orientation(context: Context): Pick<RankingOptions, "direction" | "missing"> {
  if (context.source.reading.kind !== "scores") return {};
  const { methods } = tableOf(context);
  return {
    direction: forMethods(context.settings.lower, methods, "lower" as const),
    missing: forMethods(context.settings.gapsLast, methods, "last" as const),
  };
}

/** Calls the rule's function. `shown` replaces the options that a script would refer to by name. */
export async function apply<Result>(
  rule: Rule,
  { source, settings, task }: Context,
  more: object = {},
  shown: Record<string, Code | undefined> = {},
): Promise<{ result: Result; step: Step }> {
  const given = Object.entries({ ...ruleOptions(rule, settings), ...more });
  const options = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  const control = REPORT_PROGRESS.includes(rule.call) ? task.stage(rule.title) : {};
  const call = CALLS[rule.call] as (input: unknown, options: object) => Promise<Result>;
  const result = await call(source.table ?? source.profile, { ...options, ...control });

  for (const [name, code] of Object.entries(shown)) if (code) options[name] = code;
  const inputs = [new Code(source.table ? "table" : "ballots")];
  return { result, step: { name: "result", call: rule.call, inputs, options } };
}

/** The column whose equal values stay together in resamples and folds. */
export function groupsOf(context: Context): string[] | undefined {
  const { groupBy } = context.settings;
  const { annotations = {} } = tableOf(context);
  return groupBy !== undefined && Object.hasOwn(annotations, groupBy)
    ? annotations[groupBy]
    : undefined;
}
