// The module's rules for each kind of data. The first of each list is the default.
import type { Kind, Settings } from "./job.js";

export interface Rule {
  id: string;
  title: string;
  /** The module's function, and the options that make it this rule. */
  call:
    | "summa"
    | "summaMulticlass"
    | "combine"
    | "majorityVote"
    | "sml"
    | "dawidSkene"
    | "pool"
    | "combineBeliefs"
    | "vote";
  options?: object;
  /** The option that the user may tune. */
  takes?: keyof Settings["tuning"];
  /** The options of a SUMMA fit that apply to it. */
  shares?: FitOption[];
}

export type FitOption = keyof Settings["fit"];

const FOR_ANY_CLASSES: FitOption[] = ["estimator", "solver", "tensorSolver", "top", "ties", "seed"];

const named = (call: Rule["call"], id: string, title: string, more: Partial<Rule> = {}): Rule => ({
  id,
  title,
  call,
  ...more,
  options: { rule: id, ...more.options },
});

const LABEL_MODELS: Rule[] = [
  { id: "dawidSkene", title: "Dawid–Skene", call: "dawidSkene" },
  { id: "majorityVote", title: "Majority vote", call: "majorityVote" },
  { id: "sml", title: "Spectral Meta-Learner", call: "sml" },
];

const POOLS: Rule[] = [
  named("pool", "linear", "Linear pool"),
  named("pool", "logarithmic", "Logarithmic pool", { takes: "floor" }),
  named("pool", "bayesian", "Bayesian product", { takes: "floor" }),
];

export const RULES: Record<Kind, Rule[]> = {
  scores: [
    {
      id: "summa",
      title: "SUMMA",
      call: "summa",
      shares: [...FOR_ANY_CLASSES, "prevalence", "decision", "bootstrap"],
    },
    named("combine", "meanRank", "Mean rank", { shares: ["ties", "seed"] }),
    named("combine", "summaWeights", "SUMMA on z-scores", {
      options: { standardise: true },
      shares: ["estimator"],
    }),
    named("combine", "arithmetic", "Mean z-score", { id: "z", options: { standardise: true } }),
    named("combine", "arithmetic", "Arithmetic mean"),
    named("combine", "geometric", "Geometric mean"),
    named("combine", "harmonic", "Harmonic mean"),
    named("combine", "power", "Power mean", { options: { power: 2 }, takes: "power" }),
    named("combine", "kMeans", "k-means", { options: { standardise: true } }),
    ...LABEL_MODELS.map(
      (rule): Rule => ({ ...rule, options: { threshold: "auto" }, takes: "threshold" }),
    ),
    ...POOLS,
  ],
  labels: LABEL_MODELS,
  probabilities: [
    {
      id: "summa",
      title: "One-versus-rest SUMMA",
      call: "summaMulticlass",
      shares: FOR_ANY_CLASSES,
    },
    ...POOLS,
    { id: "beliefs", title: "Dempster’s rule", call: "combineBeliefs" },
  ],
  ballots: [
    named("vote", "instantRunoff", "Instant runoff"),
    named("vote", "plurality", "Plurality"),
    named("vote", "superMajority", "Super-majority", { takes: "quota" }),
    named("vote", "approval", "Approval", { takes: "approvals" }),
    named("vote", "borda", "Borda"),
    named("vote", "pairwise", "Pairwise"),
    named("vote", "copeland", "Copeland"),
    named("vote", "schulze", "Schulze"),
  ],
};

export function chosenRule(kind: Kind, { rule }: Settings): Rule {
  return RULES[kind].find(({ id }) => id === rule) ?? (RULES[kind][0] as Rule);
}

/** The rule's own options, and those of the user's that apply to it. */
export function ruleOptions(
  { options, takes, shares = [] }: Rule,
  { tuning, fit }: Settings,
): object {
  const chosen = [...shares.map((name) => [name, fit[name]]), [takes, takes && tuning[takes]]];
  return { ...options, ...Object.fromEntries(chosen.filter(([, value]) => value !== undefined)) };
}
