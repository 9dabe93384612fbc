// The short tables as CSV, at full precision.
import type { Round } from "summa-ensemble";
import { CsvFile } from "../csv.js";
import { bestFirst, groupNumbers } from "../parts/MethodsTable.js";
import type { ClassesSummary } from "../worker/classes.js";
import type { ElectionSummary } from "../worker/election.js";
import type { FitSummary } from "../worker/fit.js";
import type { Cell } from "../worker/sheet.js";

const toCsv = (rows: Cell[][]) => new CsvFile().add(rows).toBlob();

export function methodsCsv(summary: FitSummary, trueAuc?: number[]): Blob {
  const { methods, auc, weights, intervals, dependence, coverage, options } = summary;
  const groupOf = groupNumbers(dependence);
  const columns = Object.entries<ArrayLike<Cell> | undefined>({
    method: methods,
    auc,
    auc_low: intervals?.auc.map(([low]) => low),
    auc_high: intervals?.auc.map(([, high]) => high),
    chance_best: intervals?.best,
    true_auc: trueAuc,
    weight: weights,
    group: methods.map((name) => groupOf.get(name) ?? ""),
    redundancy: dependence.redundancy,
    coverage,
    direction: options.direction,
  }).filter(([, cells]) => cells);
  const rows = bestFirst(auc).map((i) => columns.map(([, cells]) => cells?.[i] ?? ""));
  return toCsv([columns.map(([name]) => name), ...rows]);
}

export function measuresCsv({ methods, measures }: ClassesSummary): Blob {
  const rows = methods.map((name, i) => [name, ...measures.map(({ values }) => values[i] ?? "")]);
  return toCsv([["method", ...measures.map(({ title }) => title)], ...rows]);
}

export function roundsCsv(rounds: Round[]): Blob {
  const rows = rounds.flatMap(({ tally }, r) =>
    tally.map(({ candidate, votes }) => [r + 1, candidate, votes]),
  );
  return toCsv([["round", "candidate", "votes"], ...rows]);
}

export function pairwiseCsv({
  candidates,
  pairwise,
}: NonNullable<ElectionSummary["contests"]>): Blob {
  const rows = candidates.map((name, i) => [name, ...(pairwise.votes[i] ?? [])]);
  return toCsv([["preferred", ...candidates], ...rows]);
}
