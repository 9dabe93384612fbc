import { histogram, simulate, summa, traceSumma } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { decimal, percent, signed } from "../../shared/format.js";
import { startLesson } from "../kit/Lesson.js";
import { axis, dots, line, ofClass, spaced } from "../kit/marks.js";
import { Finding, Plot, Readouts } from "../kit/parts.js";
import { rememberLast } from "../kit/remember.js";
import { seed, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";

const settings = {
  prevalence: slider("Positives, ρ", 0.2, [0.05, 0.95, 0.01], percent),
  auc: slider("Methods’ skill", 0.8, [0.55, 0.95, 0.01], (auc) => decimal(auc, 2)),
  samples: slider("Samples, N", 2000, [100, 3000, 100]),
  seed,
};

const METHODS = 12;
/** With weights of unit length, no score lies beyond ±½·√METHODS. */
const BINS = { bins: 45, range: [-1.8, 1.8] as [number, number] };

async function measure(prevalence: number, auc: number, samples: number, seed: number) {
  const table = await simulate({ prevalence, samples, seed, aucs: Array(METHODS).fill(auc) });
  const { skew, prevalence: inferred } = await traceSumma(table, { steps: 1 });
  return { table, prevalence, skew, inferred };
}

const sweep = rememberLast((auc: number, samples: number, seed: number) =>
  Promise.all(spaced(0.05, 0.95, 19).map((prevalence) => measure(prevalence, auc, samples, seed))),
);

async function compute({ prevalence, auc, samples, seed }: Values<typeof settings>) {
  const here = await measure(prevalence, auc, samples, seed);
  const { scores } = await summa(here.table, { estimator: "paper" });
  const heap = async (label: 0 | 1) =>
    (await histogram(ofClass(scores, here.table.truth, label), BINS)).counts;
  return {
    ...here,
    negatives: await heap(0),
    positives: await heap(1),
    others: await sweep(auc, samples, seed),
  };
}

type Data = Awaited<ReturnType<typeof compute>>;

function consensusFigure({ negatives, positives }: Data): Figure {
  const heap = (name: string, counts: Float64Array, color: string) =>
    ({
      type: "bar",
      name,
      x: spaced(-1.76, 1.76, BINS.bins),
      y: Array.from(counts),
      marker: { color },
      hovertemplate: "%{y} samples",
    }) as const;
  return ({ blue, orange }) => ({
    data: [heap("Negatives", negatives, orange), heap("Positives", positives, blue)],
    layout: {
      barmode: "stack",
      bargap: 0.08,
      legend: { traceorder: "normal" },
      xaxis: axis("Average place in the rankings", {
        range: [1.7, -1.7],
        tickvals: [1.3, 0, -1.3],
        ticktext: ["top", "middle", "bottom"],
      }),
      yaxis: axis("Samples"),
    },
  });
}

function skewFigure({ prevalence, skew, inferred, others }: Data): Figure {
  // Each skew and the prevalence that SUMMA reads from it lie on the theory's curve.
  const readings = [...others, { skew, inferred }].toSorted((a, b) => a.skew - b.skew);
  const reach = Math.max(5, 1.1 * Math.abs(skew));
  const column = <Key extends string>(rows: Record<Key, number>[], key: Key) =>
    rows.map((row) => row[key]);
  return ({ green, grey, text }) => ({
    data: [
      line("Theory", column(readings, "inferred"), column(readings, "skew"), green),
      dots("Measured", column(others, "prevalence"), column(others, "skew"), grey, { size: 6 }),
      dots("This table", [prevalence], [skew], text, { size: 13 }),
    ],
    layout: {
      xaxis: axis("Share of positives", { range: [0, 1.02], dtick: 0.25, tickformat: ".0%" }),
      yaxis: axis("Skew", { range: [-reach, reach], zeroline: true, zerolinecolor: grey }),
    },
  });
}

function tell({ skew, inferred }: Data): string {
  if (Math.abs(skew) < 0.2) return "The heap is about symmetric, so the classes are about equal.";
  const [end, rare] = skew < 0 ? ["top", "positives"] : ["bottom", "negatives"];
  return `The long tail runs to the ${end} of the ranking, so the ${rare} are the rare class. Its length says that ${percent(inferred, 1)} of the samples are positive.`;
}

startLesson({
  name: "skew",
  settings,
  compute,
  show: (data) => (
    <>
      <Readouts
        items={[
          ["Skew of the ranks", signed(data.skew, 2)],
          ["Positives, inferred", percent(data.inferred, 1), "green"],
          ["Positives, in truth", percent(data.prevalence, 1), "blue"],
        ]}
      />
      <div class="columns">
        <Plot title="Where twelve methods put the samples" figure={consensusFigure(data)} />
        <Plot title="Skew against prevalence" figure={skewFigure(data)} />
      </div>
      <Finding>{tell(data)}</Finding>
    </>
  ),
  handoff: ({ table }) => asHandoff("skew", table),
  text: (
    <>
      <p>
        Agreement tells you which methods are better, but not how good they are. Modest methods on
        balanced classes agree just as much as excellent methods on a rare class. To tell the two
        apart you need the <strong>prevalence</strong> ρ, the share of positives.
      </p>
      <p>
        Look at where the methods put each sample on average. If positives are rare, a few samples
        sit far out at the top for every method, and the rest huddle just below the middle. The heap
        is lopsided, and you could see that without its colours.
      </p>
      <p>
        To measure it, centre the ranks, multiply those of three different methods, and average.
        Noise cancels, and a lopsided heap does not. This third moment, scaled, is the skew, and it
        depends on ρ alone.
      </p>
    </>
  ),
  question:
    "Slide ρ from 20% to 80%. Where does the skew change sign? Then lower the methods’ skill to 0.60. Does the theory’s curve move?",
  answer:
    "At 50%, where the heap is symmetric. The curve stays where it is, since skill cancels out of the skew. But the measured points scatter: a third moment is a product of three weak signals, so the prevalence is the first thing that SUMMA loses in noise.",
  formulas: [
    {
      says: "For three different methods, independent within each class, the centred ranks c give",
      tex: String.raw`\mathbb E[c_i c_j c_l] = \rho(1-\rho)(2\rho-1)\,\Delta_i\Delta_j\Delta_l`,
    },
    {
      says: "Divide its scale λt by that of the covariance, λc, to the power 3/2. The skills cancel:",
      tex: String.raw`s = \frac{\lambda_t}{\lambda_c^{3/2}} = \frac{2\rho-1}{\sqrt{\rho(1-\rho)}}`,
    },
    {
      says: "Solve for ρ. The sign follows the paper’s equation (24); its text after (26) has it reversed.",
      tex: String.raw`\rho = \frac12 + \frac{s}{2\sqrt{s^2+4}}`,
    },
  ],
});
