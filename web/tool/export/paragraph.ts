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

/** Settings may name columns that are no longer methods; only those that took effect are told. */
function aboutOrientation({ kind, table }: Reading, settings: Settings): string[] {
  const methods = (kind === "scores" && table?.methods) || [];
  const tell = (chosen: string[], start: string) => {
    const names = methods.filter((name) => chosen.includes(name));
    if (names.length === 0) return [];
    return [`${start} for ${names.length === methods.length ? "all methods" : listed(names, 12)}.`];
  };
  return [
    ...tell(settings.lower, "Low scores were taken as positive"),
    ...tell(settings.gapsLast, "Missing scores were ranked last"),
  ];
}

function aboutFit(summary: FitSummary, reading: Reading, settings: Settings) {
  const { methods, samples, options, known, intervals, trust, coverage } = summary;
  const last = options.missing.includes("last");
  const unknown = methods.some(
    (_, i) => options.missing[i] === "unknown" && (coverage[i] as number) < 1,
  );
  const groupBy = reading.annotations.find((name) => name === settings.groupBy);
  const grouped = groupBy === undefined ? "" : `, drawn by ${groupBy},`;
  return [
    `We combined the scores of ${counted(methods.length, "method")} on ${counted(samples, "sample")} with SUMMA (${PAPER}), using ${estimatorOf(summary)}.`,
    `Scores were turned into ranks, with ties ${options.ties === "random" ? `broken at random (seed ${options.seed})` : "given their midrank"}.`,
    ...aboutOrientation(reading, settings),
    unknown && `${last ? "Other missing" : "Missing"} scores were treated as unknown.`,
    options.top !== undefined &&
      options.top < methods.length &&
      `Only the best ${options.top} methods by inferred AUC were combined.`,
    options.prevalence !== undefined && `The prevalence was fixed at ${options.prevalence}.`,
    known
      ? `The fit was given ${counted(known.positives, "known positive")} and ${counted(known.negatives, "known negative")}.`
      : "No labels were used in the fit.",
    !!intervals?.resamples &&
      `The 95% intervals rest on ${count(intervals.resamples)} bootstrap resamples${grouped} and cover sampling noise, not bias from dependence between methods.`,
    `The check that the methods are independent given the class returned “${trust.verdict}”.`,
    trust.summary,
  ];
}

function sentences(summary: Summary, reading: Reading, settings: Settings) {
  const { kind, size } = reading;
  const [rows, columns] = size;
  if (summary.view === "fit") return aboutFit(summary, reading, settings);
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
    ...aboutOrientation(reading, settings),
    kind === "ballots" &&
      "Candidates left off a ballot tied for last, and ties were reported, not broken.",
  ];
}

export function methodsParagraph(summary: Summary, reading: Reading, settings: Settings): string {
  return sentences(summary, reading, settings).filter(Boolean).join(" ");
}
