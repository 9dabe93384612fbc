import { assessFit, type SummaOptions, simulate, summa, type Trust } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { counted, decimal, percent } from "../../shared/format.js";
import { startLesson } from "../kit/Lesson.js";
import { revealLabels } from "../kit/labels.js";
import { axis, dots, guide, spaced } from "../kit/marks.js";
import { Finding, Grid, Plot } from "../kit/parts.js";
import { seed, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";

const settings = {
  copies: slider("Near-copies", 0, [0, 12]),
  difficulty: slider("Shared difficulty", 0, [0, 0.6, 0.05], percent),
  labels: slider("Known labels", 0, [0, 200, 10]),
  seed,
};

const SAMPLES = 2000;
const PREVALENCE = 0.3;
/** The method that gets copied is the weakest. */
const WEAK = 0.6;
const OTHERS = spaced(0.64, 0.82, 10);

async function compute({ copies, difficulty, labels, seed }: Values<typeof settings>) {
  const table = await simulate({
    samples: SAMPLES,
    prevalence: PREVALENCE,
    aucs: [...Array(1 + copies).fill(WEAK), ...OTHERS],
    blocks: copies > 0 ? [{ size: 1 + copies, correlation: 0.9 }] : [],
    difficulty,
    seed,
  });
  const attempt = async (title: string, options: SummaOptions) => {
    const fit = await summa(table, options);
    return { title, fit, marks: await assessFit(table, fit, table.truth) };
  };
  const { known } = await revealLabels(table.truth, labels, seed);
  const paper = await attempt("The paper’s", { estimator: "paper" });
  const robust = await attempt("Robust", { estimator: "robust" });
  const helped = labels > 0 && (await attempt(`Robust, ${counted(labels, "label")}`, { known }));
  return { table, paper, robust, helped: helped || undefined };
}

type Data = Awaited<ReturnType<typeof compute>>;

function skillFigure({ fit, marks }: Data["paper"], family: number): Figure {
  const ends: [number, number] = [0.5, 0.9];
  return ({ blue, orange, grey }) => ({
    data: [
      guide("", ends, ends, grey),
      dots("Others", marks.auc.slice(family), fit.auc.slice(family), blue),
      dots("Weakest and its copies", marks.auc.slice(0, family), fit.auc.slice(0, family), orange, {
        symbol: "diamond",
      }),
    ],
    layout: {
      xaxis: axis("True AUC", { range: ends }),
      yaxis: axis("Inferred AUC", { range: [0.45, Math.max(1.15, ...fit.auc) + 0.03] }),
    },
  });
}

const TONES = { consistent: "good", inconclusive: "caution", dependent: "danger" };

function Verdict({ verdict, summary }: Trust) {
  return (
    <Finding>
      Verdict, without labels: <span class={`badge ${TONES[verdict]}`}>{verdict}</span>
      <br />
      {summary}
    </Finding>
  );
}

function show({ paper, robust, helped }: Data, { copies }: Values<typeof settings>) {
  const best = helped ?? robust;
  const attempts = helped ? [paper, robust, helped] : [paper, robust];
  return (
    <>
      <div class="columns">
        <Plot title="The paper’s estimator" figure={skillFigure(paper, 1 + copies)} />
        <Plot
          title={`The robust estimator${helped ? ", with labels" : ""}`}
          figure={skillFigure(best, 1 + copies)}
        />
      </div>
      <Verdict {...robust.fit.trust} />
      <Grid
        label="The estimators, marked against the truth"
        head={[
          "Estimator",
          "Ensemble’s AUC",
          "Mean error in AUC",
          `Positives (truly ${percent(PREVALENCE)})`,
        ]}
        rows={[
          ["Mean rank", decimal(paper.marks.meanRank), "–", "–"],
          ...attempts.map(({ title, fit, marks }): [string, ...string[]] => [
            title,
            decimal(marks.summa),
            decimal(marks.aucError),
            percent(fit.prevalence),
          ]),
        ]}
      />
    </>
  );
}

startLesson({
  name: "dependence",
  settings,
  compute,
  show,
  handoff: ({ table }) => asHandoff("dependence", table),
  text: (
    <>
      <p>
        So far, methods agreed only by being right. Real methods also agree by being related. Add{" "}
        <strong>near-copies</strong> of the weakest one: they echo each other, the paper’s estimator
        hears the echo as skill, and it hands them the ensemble. The tool’s default, the robust
        estimator, makes relatives share a vote.
      </p>
      <p>
        <strong>Shared difficulty</strong> is subtler. Some samples mislead every method alike. No
        group stands out, and the table of correlations is still nearly rank one, but every method
        looks better than it is.
      </p>
      <p>
        The verdict can notice, because a class has just two values and a difficulty has many. But
        how much of the agreement is truth, an estimator can only guess. A few labels, drawn at
        random, measure it.
      </p>
    </>
  ),
  question:
    "How many copies does it take to capture the paper’s estimator? Remove them, and set the difficulty to 40%. What do 100 labels repair, and what do they leave?",
  answer:
    "Two are usually enough: a small clique that agrees closely outweighs ten honest methods that agree a little. Under shared difficulty, labels bring the AUCs and the prevalence back towards the truth, as far as so small a sample can. They hardly improve the ranking, since no weighting can cancel a mistake that every method makes.",
  formulas: [
    {
      says: "Dependence adds a term to lesson 2’s covariance, and the paper’s estimator takes it for skill:",
      tex: String.raw`\Sigma_{ij} = \rho(1-\rho)\,\Delta_i\Delta_j + \mathbb E\,\mathrm{Cov}(R_i, R_j \mid y)`,
    },
    {
      says: "If the methods share only a two-valued class, the fourth moment follows from the skew s. The verdict tests whether this excess is zero:",
      tex: String.raw`\frac{\lambda_4}{\lambda_c^2} - s^2 - 1`,
    },
  ],
});
