import {
  assessFit,
  combine,
  evaluate,
  readTable,
  simulate,
  stack,
  summa,
  type Table,
} from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { decimal, signed } from "../../shared/format.js";
import { digitsText } from "../kit/digits.js";
import { startLesson } from "../kit/Lesson.js";
import { revealLabels } from "../kit/labels.js";
import { axis, dots, guide, line, spaced } from "../kit/marks.js";
import { Finding, Plot, Readouts } from "../kit/parts.js";
import { rememberLast } from "../kit/remember.js";
import { choice, seed, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";

const settings = {
  labels: slider("Labelled samples", 40, [30, 800, 10]),
  seed,
  methods: choice("Twenty methods", {
    independent: "Independent",
    real: "Real",
    noise: "Pure noise",
  }),
};

type Methods = Values<typeof settings>["methods"];
type Labelled = Table & { truth: Float64Array };

const CURVE_LABELS = [30, 60, 120, 240, 480, 800];
/** One small set of labels marks too noisily to show a bias, so each point is a mean of several. */
const DRAWS = 10;

async function tableOf(methods: Methods, seed: number): Promise<Labelled> {
  if (methods === "real") return (await readTable(await digitsText())) as Labelled;
  const aucs = methods === "noise" ? spaced(0.5, 0.5, 20) : spaced(0.45, 0.7, 20);
  return simulate({ samples: 1800, aucs, seed });
}

/** Three marks for one stack. The samples whose labels it never saw give the honest one. */
async function stackOnce(table: Labelled, labels: number, seed: number) {
  const { known, rest } = await revealLabels(table.truth, labels, seed);
  const { inSample, outOfFold, scores } = await stack(table, { truth: known, seed });
  const fresh = (await evaluate(scores, rest)).auc;
  return [inSample.auc, outOfFold.auc ?? Number.NaN, fresh];
}

async function stackWith(table: Labelled, labels: number, seed: number) {
  const columns = [];
  for (let draw = 0; draw < DRAWS; draw++)
    columns.push(await stackOnce(table, labels, seed * DRAWS + draw));
  const { scores } = await combine({ columns }, { rule: "arithmetic" });
  const [inSample, outOfFold, fresh] = [...scores] as [number, number, number];
  return { labels, inSample, outOfFold, fresh };
}

const prepare = rememberLast(async (methods: Methods, seed: number) => {
  const table = await tableOf(methods, seed);
  const unsupervised = (await assessFit(table, await summa(table), table.truth)).summa;
  const curve = await Promise.all(CURVE_LABELS.map((labels) => stackWith(table, labels, seed)));
  return { table, unsupervised, curve };
});

async function compute({ methods, labels, seed }: Values<typeof settings>) {
  const prepared = await prepare(methods, seed);
  return { ...prepared, here: await stackWith(prepared.table, labels, seed) };
}

type Data = Awaited<ReturnType<typeof compute>>;

function learningFigure({ curve, here, unsupervised }: Data): Figure {
  const points = [...curve, here].toSorted((a, b) => a.labels - b.labels);
  const x = points.map(({ labels }) => labels);
  const mark = (name: string, key: keyof typeof here, color: string) => [
    line(
      name,
      x,
      points.map((point) => point[key]),
      color,
    ),
    dots("", [here.labels], [here[key]], color, { size: 11 }),
  ];
  return ({ blue, orange, green, grey }) => ({
    data: [
      ...mark("In sample", "inSample", orange),
      ...mark("Out of fold", "outOfFold", green),
      ...mark("On fresh samples", "fresh", blue),
      guide("SUMMA, no labels", x, Array(x.length).fill(unsupervised), grey),
    ],
    layout: {
      xaxis: axis("Labelled samples", { type: "log", tickvals: [30, 50, 100, 200, 400, 800] }),
      yaxis: axis("AUC"),
    },
  });
}

function show(data: Data) {
  const { inSample, outOfFold, fresh } = data.here;
  return (
    <>
      <Readouts
        items={[
          ["Stack, in sample", decimal(inSample), "orange"],
          ["Stack, out of fold", decimal(outOfFold), "green"],
          ["Stack, on fresh samples", decimal(fresh), "blue"],
          ["SUMMA, no labels", decimal(data.unsupervised), "grey"],
        ]}
      />
      <Plot
        title={`Three marks for the same stacks, averaged over ${DRAWS} draws of the labels`}
        figure={learningFigure(data)}
        height={340}
      />
      <Finding>
        On fresh samples the stack has an AUC of {decimal(fresh)}. Marked on its own training
        samples it is off by {signed(inSample - fresh)}, and out of fold by{" "}
        {signed(outOfFold - fresh)}.
      </Finding>
    </>
  );
}

startLesson({
  name: "stacking",
  settings,
  compute,
  show,
  handoff: ({ table }, { methods }) => asHandoff(methods, table),
  text: (
    <>
      <p>
        With labels you need not infer the weights: you can learn them. <strong>Stacking</strong>{" "}
        feeds the methods’ scores to a second classifier, here a logistic regression. It needs no
        independence, and can even subtract one method’s mistakes from another’s.
      </p>
      <p>
        But twenty weights can fit forty labels whether or not there is anything to learn. So never
        mark a stack on the samples that trained it. Split the labels into five folds, train on
        four, mark on the fifth, and go round: that is the <strong>out-of-fold</strong> score.
      </p>
      <p>
        Here we can also cheat, and check on fresh samples whose labels the stack never saw. The
        real methods are classifiers that say whether a handwritten digit has a loop; their own
        scores are out of fold too, as they must be.
      </p>
    </>
  ),
  question:
    "Stack pure noise with 40 labels. Which mark would you have believed? Then find how many labels the stack needs to overtake SUMMA, on the real methods and on the independent ones.",
  answer:
    "In sample, noise looks like an excellent classifier. Out of fold it is near ½, as it should be. The real methods are dependent, and a few dozen labels already overtake SUMMA. On independent ones SUMMA is already near the best weights, and hundreds of labels only catch up.",
  formulas: [
    {
      says: "The second stage turns the methods’ scores x into a probability, with σ the logistic function:",
      tex: String.raw`p_w(x) = \sigma\Big(w_0 + \sum_m w_m x_m\Big)`,
    },
    {
      says: "Each fold F is scored by weights that were fitted without it:",
      tex: String.raw`\frac15 \sum_{F} \mathrm{AUC}_F\big(p_{w^{(-F)}}\big)`,
    },
  ],
});
