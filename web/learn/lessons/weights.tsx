import { assessFit, ensembleCurve, rankProfile, simulate, summa } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { decimal, percent } from "../../shared/format.js";
import { growingEnsembles, inferredAgainstTrue } from "../kit/figure-one.js";
import { startLesson } from "../kit/Lesson.js";
import { axis, dots, line, spaced } from "../kit/marks.js";
import { Finding, Plot, Readouts } from "../kit/parts.js";
import { seed, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";

/** The middle of the paper's range of AUCs, 0.40 to 0.74. */
const MIDDLE = 0.57;
const around = (spread: number): [number, number] => [MIDDLE - spread, MIDDLE + spread];
const printRange = (spread: number) =>
  around(spread)
    .map((auc) => decimal(auc, 2))
    .join("–");

const settings = {
  spread: slider("Skills", 0.17, [0, 0.3, 0.01], printRange),
  samples: slider("Samples, N", 1000, [30, 2000, 10]),
  methods: slider("Methods, M", 30, [3, 60]),
  prevalence: slider("Positives, ρ", 0.5, [0.05, 0.95, 0.05], percent),
  seed,
};

async function compute({ spread, methods, ...simulation }: Values<typeof settings>) {
  const table = await simulate({ ...simulation, aucs: spaced(...around(spread), methods) });
  const { truth } = table;
  const fit = await summa(table, { estimator: "paper" });
  const marks = await assessFit(table, fit, truth);
  const curve = await ensembleCurve(table, fit, truth, { repeats: 10, maxPoints: 12 });
  const best = table.columns[marks.auc.indexOf(marks.best)] as Float64Array;
  return { table, fit, marks, curve, profile: await rankProfile(best, truth) };
}

type Data = Awaited<ReturnType<typeof compute>>;

function lemmaFigure({ profile: { bins } }: Data): Figure {
  return ({ green, grey }) => ({
    data: [
      line("Lemma 6", bins.meanRank, bins.predicted, green),
      dots("Observed", bins.meanRank, bins.observed, grey),
    ],
    layout: {
      xaxis: axis("Rank given by the best method"),
      yaxis: axis("Positives", { range: [-0.05, 1.05], tickformat: ".0%" }),
    },
  });
}

function tell({ summa, meanRank }: Data["marks"]): string {
  const lead = decimal(Math.abs(summa - meanRank));
  if (Number(lead) === 0) return "Weighted and equal votes do equally well here.";
  return summa > meanRank
    ? `Weighted votes lead by ${lead} in AUC, and the weights were found without a label.`
    : `Equal votes lead by ${lead} in AUC: here the errors in the weights cost more than weighting gains.`;
}

function show(data: Data) {
  const { fit, marks, curve } = data;
  return (
    <>
      <Readouts
        items={[
          ["SUMMA’s AUC", decimal(marks.summa), "blue"],
          ["Mean rank’s AUC", decimal(marks.meanRank), "orange"],
          ["Best method’s AUC", decimal(marks.best), "grey"],
          ["Correlation with truth", decimal(marks.correlation, 2)],
        ]}
      />
      <div class="columns">
        <Plot title="The methods and both ensembles" figure={inferredAgainstTrue(fit.auc, marks)} />
        <Plot title="Adding methods one by one" figure={growingEnsembles(curve)} />
      </div>
      <Finding>{tell(marks)}</Finding>
      <Plot title="What one rank says about the class" figure={lemmaFigure(data)} height={220} />
    </>
  );
}

startLesson({
  name: "weights",
  settings,
  compute,
  show,
  handoff: ({ table }) => asHandoff("weights", table),
  text: (
    <>
      <p>
        The simplest ensemble gives every method one vote and takes each sample’s{" "}
        <strong>mean rank</strong>. It works, since independent mistakes cancel. But a method that
        guesses counts as much as the best, and one that is worse than guessing does harm.
      </p>
      <p>
        SUMMA weights each method by the skill that it inferred. A guesser gets nothing. A method
        that is reliably wrong gets a negative weight, and so becomes useful. The demo opens on the
        setting of the paper’s figure 1.
      </p>
      <p>
        Why these weights? In the last chart, the share of positives falls with rank along a
        logistic curve whose steepness is the method’s Δ (Lemma 6). Independent evidence adds up in
        log odds, and that sum is the ranks, weighted by Δ.
      </p>
    </>
  ),
  question:
    "Find two ways to make equal votes win. Draw again a few times, to be sure that it was not luck.",
  answer:
    "Narrow the skills until all are alike: the right weights are then equal, and estimating them only adds noise. Or cut the samples to about 30: the covariances are then so noisy that the weights are often worse than none.",
  formulas: [
    {
      says: "Lemma 6: a sample that method i puts at rank r is positive with the log odds",
      tex: String.raw`\log\frac{\rho}{1-\rho} + \frac{12\,\Delta_i}{N^2-1}\left(\frac{N+1}{2} - r\right)`,
    },
    {
      says: "Theorem 7 adds up the methods’ terms. With v proportional to Δ, sample k scores",
      tex: String.raw`\sum_{i=1}^{M} v_i \left(\frac{N+1}{2} - r_{ik}\right)`,
    },
    { says: "Mean rank is the same sum with", tex: String.raw`v_1 = v_2 = \dots = v_M` },
  ],
});
