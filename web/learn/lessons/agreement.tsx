import { assessFit, type SummaTrace, simulate, summa, traceSumma } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { decimal } from "../../shared/format.js";
import { startLesson } from "../kit/Lesson.js";
import { axis } from "../kit/marks.js";
import { Finding, Panel, Plot, Readouts } from "../kit/parts.js";
import { seed, slider, type Values } from "../kit/settings.js";
import { asHandoff } from "../kit/tables.js";
import "./agreement.css";

/** The slider's end stands for the last step, which may be the thousandth. */
const LAST_STEP = 20;
const EVERY_STEP = 10_000;
const printStep = (step: number) => (step < LAST_STEP ? String(step) : "last");

/** Fewer methods leave the weakest of these beside A. */
const OTHERS = [0.84, 0.82, 0.79, 0.76, 0.72, 0.68, 0.62];

const settings = {
  step: slider("Algorithm 1, step", 1, [1, LAST_STEP], printStep),
  methods: slider("Methods, M", 6, [3, 8]),
  best: slider("A’s skill", 0.85, [0.5, 0.98, 0.01], (auc) => decimal(auc, 2)),
  samples: slider("Samples, N", 4000, [100, 5000, 100]),
  seed,
};

// Given to both solvers, so that the lesson is about the covariance alone.
const prevalence = 0.5;

async function compute({ step, methods, best, ...simulation }: Values<typeof settings>) {
  const aucs = [best, ...OTHERS.slice(1 - methods)];
  const drawn = await simulate({ ...simulation, aucs, prevalence });
  const table = { ...drawn, methods: [..."ABCDEFGH".slice(0, methods)] };
  const { steps } = await traceSumma(table, {
    steps: step < LAST_STEP ? step : EVERY_STEP,
    prevalence,
  });
  const current = steps.at(-1) as SummaTrace["steps"][number];
  const sdp = await summa(table, { estimator: "paper", solver: "sdp", prevalence });
  const marks = {
    sdp: await assessFit(table, sdp, table.truth),
    current: await assessFit(table, { ...sdp, auc: current.auc }, table.truth),
  };
  return { table, taken: steps.length, current, sdp, marks };
}

type Data = Awaited<ReturnType<typeof compute>>;

function Matrix({ sdp: { methods, correlations }, current }: Data) {
  const cell = (row: Float64Array, i: number) => (name: string, j: number) => {
    const value = (i === j ? current.diagonal : row)[j] ?? 0;
    const tint = Math.min(1, Math.abs(value) / 0.4);
    return (
      <td key={name} class={i === j ? "diagonal" : undefined} style={{ "--tint": tint }}>
        {decimal(value, 2)}
      </td>
    );
  };
  return (
    <table class="matrix" aria-label="Rank correlations">
      <thead>
        <tr>
          <td />
          {methods.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {correlations.map((row, i) => (
          <tr key={methods[i]}>
            <th scope="row">{methods[i]}</th>
            {methods.map(cell(row, i))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function skillFigure({ current, sdp, marks }: Data): Figure {
  return ({ blue, green, grey }) => {
    const x = sdp.methods;
    const all = [...current.auc, ...sdp.auc];
    const range: [number, number] = [Math.min(0.5, ...all) - 0.03, Math.max(1, ...all) + 0.03];
    const common = (name: string, aucs: Float64Array) =>
      ({ name, x, y: Array.from(aucs), hovertemplate: "%{y:.3f}" }) as const;
    const marked = (color: string, symbol: "circle" | "diamond-open", size: number) =>
      ({ type: "scatter", mode: "markers", marker: { color, symbol, size } }) as const;
    return {
      data: [
        { ...common("True", marks.sdp.auc), type: "bar", marker: { color: `${grey}55` } },
        { ...common("Algorithm 1", current.auc), ...marked(blue, "circle", 10) },
        { ...common("SDP", sdp.auc), ...marked(green, "diamond-open", 15) },
      ],
      layout: { yaxis: axis("AUC", { range, showgrid: false }) },
    };
  };
}

function show(
  data: Data,
  { step }: Values<typeof settings>,
  change: (to: { step: number }) => void,
) {
  const { taken, marks, sdp } = data;
  const dominated = sdp.notes.find(({ code }) => code === "dominant-method")?.method;
  return (
    <>
      <div class="stepper">
        <button
          type="button"
          class="button primary"
          onClick={() => change({ step: (step % LAST_STEP) + 1 })}
        >
          {step < LAST_STEP ? "Next step" : "Start again"}
        </button>
        <Readouts
          items={[
            ["Algorithm 1’s mean error in AUC", decimal(marks.current.aucError), "blue"],
            ["The SDP’s mean error in AUC", decimal(marks.sdp.aucError), "green"],
          ]}
        />
      </div>
      <div class="columns">
        <Panel title={`How the methods’ ranks correlate, at step ${taken}`}>
          <Matrix {...data} />
        </Panel>
        <Plot title="Skill, read from that table alone" figure={skillFigure(data)} />
      </div>
      <Finding>
        {step === 1
          ? "The diagonal still says that each method agrees perfectly with itself, which inflates the estimates. Take the next step."
          : `The diagonal now holds what step ${taken - 1} expected there. No label was used; the truth only marks the result.`}
        {dominated &&
          ` Method ${dominated} outweighs all the others together, so the SDP has lost its guarantee.`}
      </Finding>
    </>
  );
}

startLesson({
  name: "agreement",
  settings,
  compute,
  show,
  handoff: ({ table }) => asHandoff("agreement", table),
  text: (
    <>
      <p>
        Now hide the labels. If two methods make their mistakes independently, the only reason for
        them to agree is that both are right. So their covariance is one’s skill times the other’s:
        the table is a multiplication table, a matrix of <strong>rank one</strong>.
      </p>
      <p>
        All but its diagonal, because even a useless method agrees with itself. The paper’s
        Algorithm 1 repairs that. It finds the multiplication table nearest to the matrix, copies
        that table’s diagonal in, and repeats. Step through it and watch the estimates settle.
      </p>
      <p>
        The paper’s other solver, a semidefinite program (SDP), lowers the diagonal in one go, as
        far as a covariance matrix allows. Here both are told that half the samples are positive;
        the next lesson does without that.
      </p>
    </>
  ),
  question:
    "Go to the last step. Then keep only three methods and raise A’s skill to 0.98. Which solver comes closer, and at what cost? And why is there no setting for two methods?",
  answer:
    "The SDP underrates A: it is guaranteed only while no method outweighs the rest together. Algorithm 1 usually comes closer, but needs hundreds of steps. Two methods give one covariance for two unknown skills, so a strong and a weak method would look just like two middling ones.",
  formulas: [
    {
      says: "If methods i and j are independent within each class, their ranks have the covariance",
      tex: String.raw`\Sigma_{ij} = \rho(1-\rho)\,\Delta_i\,\Delta_j \qquad (i \ne j)`,
    },
    {
      says: "Algorithm 1 takes the leading eigenvalue λ and eigenvector v, and refills the diagonal:",
      tex: String.raw`\Sigma_{ii} \leftarrow \lambda\,v_i^2`,
    },
    {
      says: "The SDP chooses a diagonal matrix D instead:",
      tex: String.raw`\min_D\ \operatorname{tr}(\Sigma - D),\quad \Sigma - D \succeq 0`,
    },
    {
      says: "Either way, each method’s AUC is",
      tex: String.raw`\mathrm{AUC}_i = \frac12 + \frac{v_i}{N}\sqrt{\frac{\lambda}{\rho(1-\rho)}}`,
    },
  ],
});
