// Ballots, counted under every rule.
import {
  agreement,
  type Note,
  type PairwiseTable,
  type Round,
  type VoteResult,
} from "summa-ensemble";
import { RULES, type Rule } from "../rules.js";
import { type Analysis, apply, type Context } from "./analysis.js";
import { column, Sheet } from "./sheet.js";
import { attempt } from "./task.js";

/** Past this, rounds and pairwise contests are too many to read; the JSON export still has them. */
const MOST_CANDIDATES_IN_DETAIL = 30;

export interface ElectionSummary {
  view: "election";
  title: string;
  winners: string[];
  outcomes: { id: string; title: string; winners?: string[]; refusal?: string }[];
  /** The chosen rule's votes or points, if it has any. */
  tally?: Round["tally"];
  rounds?: Round[];
  contests?: { candidates: string[]; order: string[]; pairwise: PairwiseTable };
  agreement?: { titles: string[]; matrix: Float64Array[] };
  notes: Note[];
}

export type Election = Analysis<ElectionSummary, VoteResult>;

/** Each candidate's place; those who tie share the first of theirs. */
function places({ candidates, ranking }: VoteResult): Float64Array {
  const placeOf = new Map<string, number>();
  for (const tied of ranking) {
    const place = placeOf.size + 1;
    for (const name of tied) placeOf.set(name, place);
  }
  return Float64Array.from(candidates, (name) => placeOf.get(name) ?? Number.NaN);
}

export async function elect(chosen: Rule, context: Context): Promise<Election> {
  const counts = await context.task.map("Counting", RULES.ballots, async (rule) => ({
    rule,
    ...(await attempt(apply<VoteResult>(rule, context))),
  }));
  const done = counts.flatMap(({ rule, value }) => (value ? [{ rule, ...value }] : []));
  const own = done.find(({ rule }) => rule === chosen);
  // A rule that refused is run once more, for its error.
  const { result, step } = own ?? (await apply<VoteResult>(chosen, context));
  const { candidates, pairwise, winners, notes } = result;
  const inDetail = candidates.length <= MOST_CANDIDATES_IN_DETAIL;

  const titles = done.map(({ rule }) => rule.title);
  const columns = done.map((count) => places(count.result));
  const matrix = (await attempt(agreement({ columns }))).value;
  const runoff = done.find(({ rule }) => rule.id === "instantRunoff");
  const summary: ElectionSummary = {
    view: "election",
    title: chosen.title,
    winners,
    outcomes: counts.map(({ rule: { id, title }, value, refusal }) => ({
      id,
      title,
      winners: value?.result.winners,
      refusal,
    })),
    tally: result.scores && result.rounds[0]?.tally.slice(0, MOST_CANDIDATES_IN_DETAIL),
    rounds: inDetail ? runoff?.result.rounds : undefined,
    contests: inDetail
      ? pairwise && { candidates, order: result.ranking.flat(), pairwise }
      : undefined,
    agreement: matrix && { titles, matrix },
    notes,
  };
  const sheet = new Sheet(candidates.length, [
    column("candidate", "id", candidates),
    column(chosen.title, "rank", places(result)),
    ...done.flatMap(({ rule }, r) =>
      rule === chosen ? [] : column(rule.title, "rank", columns[r] ?? []),
    ),
  ]);
  return { summary, sheet, result, steps: [step] };
}
