// How a fit is marked against the truth, for the accuracy commands and the tests.
import { combine, correlate, evaluate, suggestLabels, summa } from "summa-ensemble";

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const distance = (a, b) => mean(Array.from(a, (value, i) => Math.abs(value - b[i])));
export const inside = (value, [low, high]) => value >= low && value <= high;
export const aucOf = async (scores, truth) => (await evaluate(scores, truth)).auc;

/** The mean of each figure that `measure` returns for the seeds 1 to `count`. */
export async function overSeeds(count, measure) {
  const runs = [];
  for (let seed = 1; seed <= count; seed++) runs.push(await measure(seed));
  return meanOfEach(runs);
}

export function meanOfEach(runs) {
  const names = Object.keys(runs[0]).filter((name) => typeof runs[0][name] !== "string");
  return Object.fromEntries(names.map((name) => [name, mean(runs.map((run) => run[name]))]));
}

/** The truth at the given places, and NaN elsewhere. */
export function labelsAt(truth, places) {
  const known = new Float64Array(truth.length).fill(Number.NaN);
  for (const k of places) known[k] = truth[k];
  return known;
}

export function randomLabels(truth, count, seed) {
  const places = new Set();
  for (let state = seed; places.size < count; ) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    state = Math.imul(state ^ (state >>> 15), 2246822519) >>> 0;
    places.add(Math.floor((state / 2 ** 32) * truth.length));
  }
  return labelsAt(truth, places);
}

async function suggestedLabels(fit, truth, count) {
  const ids = await suggestLabels(fit, count);
  return labelsAt(
    truth,
    ids.map((id) => fit.ids.indexOf(id)),
  );
}

/** Each method's AUC against the truth, in the direction that a fit resolved. */
export function trueAucs({ columns, truth }, fit) {
  return Promise.all(
    columns.map(async (column, i) => {
      const auc = await aucOf(column, truth);
      return fit.options.direction[i] === "lower" ? 1 - auc : auc;
    }),
  );
}

function errorsOf(fit, aucs, truth) {
  return {
    aucError: distance(fit.auc, aucs),
    prevalenceError: Math.abs(fit.prevalence - mean(truth)),
    brier: mean(truth.map((label, k) => (fit.probabilities[k] - label) ** 2)),
  };
}

/** Both estimators and mean rank on a table that has its truth. */
export async function mark(table, options = {}) {
  const { truth } = table;
  const fit = await summa(table, options);
  const paper = await summa(table, { ...options, estimator: "paper" });
  const aucs = await trueAucs(table, fit);
  const marks = async (result) => ({
    ensemble: await aucOf(result.scores, truth),
    correlation: await correlate(result.auc, aucs),
    ...errorsOf(result, aucs, truth),
  });
  const meanRank = await aucOf((await combine(table, options)).scores, truth);
  return { fit, aucs, meanRank, robust: await marks(fit), paper: await marks(paper) };
}

/** The errors with 40 labels: the mean of `draws` random sets, and the suggested set. */
export async function markWithLabels(table, { fit, aucs }, draws, options = {}) {
  const { truth } = table;
  const errorsWith = async (known) => {
    const result = await summa(table, { ...options, known });
    const covered = mean(aucs.map((auc, i) => inside(auc, result.intervals.auc[i])));
    return { ...errorsOf(result, aucs, truth), covered };
  };
  return {
    random: await overSeeds(draws, (seed) => errorsWith(randomLabels(truth, 40, seed))),
    suggested: await errorsWith(await suggestedLabels(fit, truth, 40)),
  };
}

/** Prints named rows of figures as a Markdown table. */
export function printTable(heading, rows) {
  const names = Object.keys(Object.values(rows)[0]);
  const cell = (value) => (typeof value === "number" ? value.toFixed(3) : (value ?? ""));
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  print([heading, ...names]);
  print([heading, ...names].map(() => "---"));
  for (const [label, row] of Object.entries(rows))
    print([label, ...names.map((name) => cell(row[name]))]);
  console.log();
}
