// What the paper states, beside what the experiments give.
import type { Trials } from "summa-ensemble";
import { decimal, percent } from "../../shared/format.js";
import type { Measure, Results, Sweep } from "./experiments.js";

export interface Claim {
  where: string;
  what: string;
  paper: string;
  ours: string;
  verdict: "agrees" | "within noise" | "differs" | "other data";
}

/** The paper gives two digits, and often says "about". */
const TOLERANCE = 0.02;

export const RULE = `Ours are means ± their standard errors. A figure agrees within ${TOLERANCE} of ours, and is within noise up to two standard errors. A run is upside down when the fit takes the wrong end for the positive one.`;

const two = (value: number | undefined) => decimal(value, 2);
const verdict = (agrees: boolean) => (agrees ? "agrees" : "differs");
const at = (sweep: Sweep, value: number) =>
  sweep.find((point) => point.at === value) as Sweep[number];

function figure(where: string, what: string, stated: number, trials: Trials, key: Measure): Claim {
  const { mean, standardError } = trials[key];
  const distance = Math.abs(stated - mean);
  const noisy = distance > TOLERANCE && distance <= 2 * standardError;
  const flips =
    trials.upsideDown > 0 ? `; ${percent(trials.upsideDown, 0)} of runs upside down` : "";
  return {
    where,
    what,
    paper: two(stated),
    ours: `${decimal(mean)} ± ${decimal(standardError)}${flips}`,
    verdict: noisy ? "within noise" : verdict(distance <= TOLERANCE),
  };
}

/** Figure 1 is a single draw, so it is also set beside the range of ours. */
function singleDraw(what: string, stated: number, trials: Trials, key: Measure): Claim {
  const claim = figure("Figure 1a", what, stated, trials, key);
  const { lowest, highest } = trials[key];
  return { ...claim, ours: `${claim.ours}; runs from ${two(lowest)} to ${two(highest)}` };
}

function aboutFigureOne({ repeated, curve }: NonNullable<Results["single"]>): Claim[] {
  const [half, all] = [15, 30].map((size) => curve.summa[curve.sizes.indexOf(size)] as number);
  return [
    singleDraw("SUMMA’s AUC", 0.95, repeated, "summa"),
    singleDraw("Mean rank’s AUC", 0.89, repeated, "meanRank"),
    singleDraw("Best method’s AUC", 0.74, repeated, "best"),
    singleDraw("Correlation of inferred and true AUCs", 0.95, repeated, "correlation"),
    {
      where: "Figure 1b",
      what: "SUMMA’s AUC from the best 15 methods, and from all 30",
      paper: "close",
      ours: `${decimal(half)} and ${decimal(all)}`,
      verdict: verdict(Math.abs((all as number) - (half as number)) <= TOLERANCE),
    },
  ];
}

function leads(where: string, what: string, sweep: Sweep, rivals: Measure[]): Claim {
  const ahead = sweep.filter((point) => rivals.every((r) => point.summa.mean > point[r].mean));
  const ours = `at ${ahead.length} of ${sweep.length} sizes`;
  return { where, what, paper: "yes", ours, verdict: verdict(ahead.length === sweep.length) };
}

function aboutMethods(sweep: Sweep): Claim[] {
  return [
    figure("Figure 2a", "Correlation with 5 methods", 0.87, at(sweep, 5), "correlation"),
    figure("Figure 2a", "Correlation with 15 methods", 0.97, at(sweep, 15), "correlation"),
    leads("Figure 2b", "SUMMA beats mean rank and the best method", sweep, ["meanRank", "best"]),
  ];
}

function aboutSamples(sweep: Sweep): Claim[] {
  const { summa, meanRank } = at(sweep, 30);
  const larger = sweep.filter((point) => point.at > 50);
  return [
    figure("Figure 3a", "Correlation with 30 samples", 0.57, at(sweep, 30), "correlation"),
    figure("Figure 3a", "Correlation with 4,000 samples", 1, at(sweep, 4000), "correlation"),
    {
      where: "Figure 3b",
      what: "With 30 samples, SUMMA loses its lead over mean rank",
      paper: "yes",
      ours: `${decimal(summa.mean)} against ${decimal(meanRank.mean)}`,
      verdict: verdict(summa.mean - meanRank.mean <= TOLERANCE),
    },
    leads("Figure 3b", "SUMMA beats mean rank above 50 samples", larger, ["meanRank"]),
  ];
}

function aboutPrevalence(sweep: Sweep): Claim[] {
  const dips = (where: string, what: string, key: Measure): Claim => {
    const means = [0.1, 0.5, 0.9].map((prevalence) => at(sweep, prevalence)[key].mean);
    return {
      where,
      what: `${what} at ρ = 0.1, 0.5 and 0.9`,
      paper: "lower at both ends",
      ours: means.map((mean) => decimal(mean)).join(", "),
      verdict: verdict(means[1] === Math.max(...means)),
    };
  };
  return [
    dips("Figure 4a", "Correlation", "correlation"),
    dips("Figure 4b", "SUMMA’s AUC", "summa"),
  ];
}

/** Table 5, by the number of methods. */
const BEATS_MEAN_RANK: Record<number, [bank: number, yeast: number]> = {
  5: [90, 69],
  10: [99, 68],
  15: [100, 63],
  20: [100, 68],
};

function aboutSubsets(sweep: Sweep): Claim[] {
  const share = (where: string, what: string, [bank, yeast]: number[], ours?: number): Claim => {
    const paper = `${bank}% (Bank), ${yeast}% (Yeast)`;
    return { where, what, paper, ours: `${percent(ours, 0)} (digits)`, verdict: "other data" };
  };
  return [
    share("Figure 7", "SUMMA is first among 15 methods", [98, 80], at(sweep, 15).beatenByAtMost[0]),
    ...Object.entries(BEATS_MEAN_RANK).map(([size, stated]) => {
      const what = `SUMMA beats the mean rank of ${size} methods`;
      return share("Table 5", what, stated, at(sweep, Number(size)).beatsMeanRank);
    }),
  ];
}

/** The claims that the experiments so far can speak to. */
export function claims({ single, methods, samples, prevalence, subsets }: Results): Claim[] {
  return [
    ...(single ? aboutFigureOne(single) : []),
    ...(methods ? aboutMethods(methods) : []),
    ...(samples ? aboutSamples(samples) : []),
    ...(prevalence ? aboutPrevalence(prevalence) : []),
    ...(subsets ? aboutSubsets(subsets) : []),
  ];
}

export const COLUMNS: Record<keyof Claim, string> = {
  where: "Where",
  what: "What",
  paper: "The paper",
  ours: "Ours",
  verdict: "Verdict",
};
