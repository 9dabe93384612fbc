// What was done, in words that can go into a paper's methods section.
import { version } from "../../../package.json";
import { count, counted, listed } from "../../shared/format.js";
import type { Settings } from "../job.js";
import { chosenRule, ruleOptions } from "../rules.js";
import type { FitSummary } from "../worker/fit.js";
import type { Reading } from "../worker/read.js";
import type { Summary } from "../worker/session.js";

const SOFTWARE = `summa-ensemble ${version}`;
const PAPER = "Ahsen, Vogel and Stolovitzky, Journal of Machine Learning Research 20, 2019";

function estimatorOf({
  options: { estimator, solver, tensorSolver },
  estimatorVersion,
}: FitSummary): string {
  if (estimator === "robust") {
    return `the robust estimator (version ${estimatorVersion}) of ${SOFTWARE}, which discounts methods that err together`;
  }
  const rankOne = solver === "sdp" ? "the semidefinite program" : "Algorithm 1";
  const thirdMoment = tensorSolver === "iterative" ? "Algorithm 2" : "a least-squares projection";
  return `the original estimator in ${SOFTWARE}, with ${rankOne} for the weights and ${thirdMoment} for the third moment`;
}

function aboutFit(summary: FitSummary, { groupBy }: Settings): (string | false | undefined)[] {
  const { methods, samples, options, known, intervals, trust, coverage } = summary;
  const some = (holds: (i: number) => boolean) => {
    const names = methods.filter((_, i) => holds(i));
    return names.length === methods.length ? "all methods" : listed(names, 12);
  };
  const lower = some((i) => options.direction[i] === "lower");
  const last = some((i) => options.missing[i] === "last");
  const unknown = methods.some(
    (_, i) => options.missing[i] === "unknown" && (coverage[i] as number) < 1,
  );
  const grouped = groupBy === undefined ? "" : `, drawn by ${groupBy},`;
  return [
    `We combined the scores of ${counted(methods.length, "method")} on ${counted(samples, "sample")} with SUMMA (${PAPER}), using ${estimatorOf(summary)}.`,
    `Scores were turned into ranks, with ties ${options.ties === "random" ? `broken at random (seed ${options.seed})` : "given their midrank"}.`,
    lower && `Low scores were taken as positive for ${lower}.`,
    last && `Missing scores were ranked last for ${last}.`,
    unknown && `${last ? "Other missing" : "Missing"} scores were treated as unknown.`,
    options.top !== undefined &&
      `Only the best ${options.top} methods by inferred AUC were combined.`,
    options.prevalence !== undefined && `The prevalence was fixed at ${options.prevalence}.`,
    known
      ? `The fit was given ${count(known.positives)} known positives and ${count(known.negatives)} known negatives.`
      : "No labels were used in the fit.",
    !!intervals?.resamples &&
      `The 95% intervals rest on ${count(intervals.resamples)} bootstrap resamples${grouped} and cover sampling noise, not bias from dependence between methods.`,
    `The check that the methods are independent given the class returned “${trust.verdict}”.`,
    trust.summary,
  ];
}

function sentences(summary: Summary, { kind, size: [rows, columns] }: Reading, settings: Settings) {
  if (summary.view === "fit") return aboutFit(summary, settings);
  if (summary.view === "ranking" && summary.fromModel) {
    return [`${summary.title}, fitted earlier, scored ${counted(rows, "sample")} in ${SOFTWARE}.`];
  }
  const tuning = Object.entries(ruleOptions(chosenRule(kind, settings), settings)).filter(
    ([name]) => name !== "rule",
  );
  const subject =
    kind === "ballots"
      ? `counted ${counted(rows, "ballot")} on ${counted(columns, "candidate")}`
      : `combined ${counted(columns, "column")} of ${kind} on ${counted(rows, "sample")}`;
  return [
    `We ${subject} in ${SOFTWARE} (rule: ${summary.title}).`,
    summary.title.includes("SUMMA") && `SUMMA is due to ${PAPER}.`,
    tuning.length > 0 &&
      `We set ${listed(tuning.map(([name, value]) => `“${name}” to ${value}`))}.`,
    kind === "scores" &&
      settings.lower.length > 0 &&
      `Low scores were taken as positive for ${listed(settings.lower, 12)}.`,
    kind === "ballots" &&
      "Candidates left off a ballot tied for last, and ties were reported, not broken.",
  ];
}

export function methodsParagraph(summary: Summary, reading: Reading, settings: Settings): string {
  return sentences(summary, reading, settings).filter(Boolean).join(" ");
}
