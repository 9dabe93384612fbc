import { evaluate, rankProfile, simulate } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { decimal, percent } from "../../shared/format.js";
import { startLesson } from "../kit/Lesson.js";
import { axis, dots, guide, line, ofClass } from "../kit/marks.js";
import { Finding, Plot, Readouts } from "../kit/parts.js";
import { choice, seed, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";

const settings = {
  auc: slider("Skill (long-run AUC)", 0.8, [0.2, 0.99, 0.01], (auc) => decimal(auc, 2)),
  samples: slider("Samples, N", 30, [10, 200, 5]),
  prevalence: slider("Positives, ρ", 0.4, [0.1, 0.9, 0.05], percent),
  seed,
  scale: choice("Scale of the scores", {
    plain: "Plain",
    stretched: "Stretched",
    squashed: "Squashed",
  }),
};

/** Each keeps the scores in their order. */
const SCALES = { plain: (score: number) => score, stretched: Math.exp, squashed: Math.tanh };

async function compute({ auc, scale, ...simulation }: Values<typeof settings>) {
  // The tool needs three methods. The lesson looks at the first.
  const table = await simulate({ ...simulation, aucs: [auc, auc, auc] });
  const { truth } = table;
  const columns = table.columns.map((column) => column.map(SCALES[scale]));
  const scores = columns[0] as Float64Array;
  const [profile, area] = [await rankProfile(scores, truth), await evaluate(scores, truth)];
  return { table: { ...table, columns }, scores, truth, profile, area };
}

type Data = Awaited<ReturnType<typeof compute>>;

/** The two classes on two rows, along one axis that has the most positive end on the left. */
function classRows(values: Float64Array, truth: Float64Array, title: string): Figure {
  return ({ blue, orange }) => {
    const row = (label: 0 | 1, color: string, symbol: "circle" | "diamond") => {
      const x = ofClass(values, truth, label);
      const look = { symbol, size: values.length > 60 ? 7 : 10, opacity: 0.75 };
      return dots("", x, Array(x.length).fill(label), color, look);
    };
    const ticks = { tickvals: [0, 1], ticktext: ["Negatives", "Positives"] };
    return {
      data: [row(1, blue, "circle"), row(0, orange, "diamond")],
      layout: { xaxis: axis(title, { showgrid: false }), yaxis: { ...ticks, range: [-0.6, 1.6] } },
    };
  };
}

function scoreFigure({ scores, truth }: Data): Figure {
  return (palette) => {
    const { data, layout } = classRows(scores, truth, "Score")(palette);
    return { data, layout: { ...layout, xaxis: { ...layout?.xaxis, autorange: "reversed" } } };
  };
}

function rankFigure({ profile, truth }: Data): Figure {
  const { ranks, meanPositiveRank: top, meanNegativeRank: bottom, delta } = profile;
  return (palette) => {
    const { data, layout } = classRows(ranks, truth, "Rank")(palette);
    const gap = line("", [top, top, bottom, bottom], [1.35, 0.5, 0.5, -0.35], palette.text);
    const label = { text: `Δ = ${decimal(delta, 2)}`, font: { color: palette.text, size: 13 } };
    const place = { x: Math.max(top, bottom), y: 0.5, xanchor: "left", xshift: 4 } as const;
    const annotations = [{ ...label, ...place, showarrow: false }];
    return { data: [...data, gap], layout: { ...layout, annotations } };
  };
}

function rocFigure({ area: { roc } }: Data): Figure {
  return ({ green, grey }) => ({
    data: [
      guide("", [0, 1], [0, 1], grey),
      {
        ...line("", roc.falsePositiveRate, roc.truePositiveRate, green),
        fill: "tozeroy",
        fillcolor: `${green}26`,
      },
    ],
    layout: {
      xaxis: axis("Share of negatives passed", { range: [-0.01, 1.01] }),
      yaxis: axis("Share of positives found", { range: [-0.01, 1.01] }),
    },
  });
}

function show(data: Data, { samples }: Values<typeof settings>) {
  const { profile, area } = data;
  return (
    <>
      <Readouts
        items={[
          ["Positives’ mean rank", decimal(profile.meanPositiveRank, 2), "blue"],
          ["Negatives’ mean rank", decimal(profile.meanNegativeRank, 2), "orange"],
          ["Gap, Δ", decimal(profile.delta, 2)],
          ["Area under the curve", decimal(area.auc), "green"],
        ]}
      />
      <div class="columns">
        <div class="stack">
          <Plot title="What the method says" figure={scoreFigure(data)} height={135} />
          <Plot title="Only the order kept" figure={rankFigure(data)} height={165} />
        </div>
        <Plot
          title="The ROC curve: walking down the ranking"
          figure={rocFigure(data)}
          height={342}
        />
      </div>
      <Finding>
        Δ/N + ½ = {decimal(profile.delta, 2)}/{samples} + ½ ={" "}
        <strong>{decimal(profile.auc)}</strong>. The area, measured from the curve, is{" "}
        <strong>{decimal(area.auc)}</strong>.
      </Finding>
    </>
  );
}

startLesson({
  name: "ranks",
  settings,
  compute,
  show,
  handoff: ({ table }) => asHandoff("ranks", table),
  text: (
    <>
      <p>
        A method gives each sample a score, and a higher score means “more likely positive”. But one
        method speaks in probabilities and the next in distances. To compare them, keep only the
        order: rank 1 for the top score, rank N for the last.
      </p>
      <p>
        A good method puts the positives first. Walk down its ranking, stepping up for each positive
        and right for each negative, and you draw the ROC curve. The area under it, the{" "}
        <strong>AUC</strong>, is the chance that a positive outranks a negative: 1 is perfect and ½
        is guessing.
      </p>
      <p>
        There is a shortcut. Take each class’s mean rank. The gap between the two, Δ, gives the same
        number, exactly. Everything in SUMMA follows from this: estimate Δ, and you have the AUC.
      </p>
    </>
  ),
  question:
    "Stretch the scores, then squash them. Which numbers move? And how wide can the gap get with 30 samples?",
  answer:
    "None moves: both scales keep the order, and the ranks see nothing else. The gap is widest when every positive comes first. It is then N/2 = 15, however many positives there are, and the AUC is 1.",
  formulas: [
    {
      says: "The gap between the mean ranks of the negatives and the positives is",
      tex: String.raw`\Delta = \bar r_{\text{neg}} - \bar r_{\text{pos}}`,
    },
    {
      says: "and the paper’s Theorem 4 says that, for any ranking of N samples,",
      tex: String.raw`\mathrm{AUC} = \frac{\Delta}{N} + \frac12`,
    },
  ],
});
