// The paper's experiments. The page runs them in a worker, and `npm run paper` in Node.
import * as ensemble from "summa-ensemble";
import { spaced } from "../kit/marks.js";

export interface Run {
  repeats: number;
  seed: number;
  skills: "even" | "random";
  /** The real example, as CSV with a column of true labels. */
  example: string;
}

/** The trials at each value of the one thing that is varied. */
export type Sweep = ({ at: number } & ensemble.Trials)[];

export type Measure = "correlation" | "summa" | "meanRank" | "best";

export interface Results {
  /** Figure 1: one table in the paper's setting, and that setting repeated. */
  single?: Awaited<ReturnType<typeof runOnce>>;
  /** Figures 2, 3 and 4. */
  methods?: Sweep;
  samples?: Sweep;
  prevalence?: Sweep;
  /** Figure 7 and table 5, on the real example. */
  subsets?: Sweep;
}

/** The paper's setting: one of these is varied at a time. */
const SETTING = { methods: 30, samples: 1000, prevalence: 0.5 };
const SKILLS: [number, number] = [0.4, 0.74];
const estimator = "paper";

const VALUES = {
  methods: Array.from({ length: 56 }, (_, i) => 5 + i),
  samples: [30, 50, 100, 200, 500, 1000, 2000, 4000],
  prevalence: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9],
  subsets: [3, 5, 10, 15, 20],
};

function simulationOf({ methods, ...rest }: typeof SETTING, skills: Run["skills"]) {
  return skills === "even"
    ? { ...rest, aucs: spaced(...SKILLS, methods) }
    : { ...rest, methods, aucRange: SKILLS };
}

async function runOnce({ repeats, seed, skills }: Run) {
  const simulation = simulationOf(SETTING, skills);
  const table = await ensemble.simulate({ ...simulation, seed });
  const fit = await ensemble.summa(table, { estimator, seed });
  return {
    inferred: fit.auc,
    marks: await ensemble.assessFit(table, fit, table.truth),
    curve: await ensemble.ensembleCurve(table, fit, table.truth, { repeats }),
    repeated: await ensemble.simulationTrials(simulation, { estimator, repeats, seed }),
  };
}

/** Every point of every sweep, with its cost in cells so that progress is even. */
async function plan({ repeats, seed, skills, example }: Run) {
  const options = { estimator, repeats, seed } as const;
  const simulated = (["methods", "samples", "prevalence"] as const).flatMap((sweep) =>
    VALUES[sweep].map((at) => {
      const setting = { ...SETTING, [sweep]: at };
      const run = () => ensemble.simulationTrials(simulationOf(setting, skills), options);
      return { sweep, at, run, cells: setting.methods * setting.samples };
    }),
  );
  const table = await ensemble.readTable(example);
  const real = VALUES.subsets.map((at) => {
    const run = () => ensemble.subsetTrials(table, table.truth ?? [], at, options);
    return { sweep: "subsets" as const, at, run, cells: at * table.ids.length };
  });
  return [...simulated, ...real];
}

/** After each point, reports the experiments that are complete and the share of the work done. */
export async function runExperiments(
  run: Run,
  report?: (results: Results, fraction: number) => void,
): Promise<Results> {
  const results: Results = { single: await runOnce(run) };
  const points = await plan(run);
  const allCells = points.reduce((total, { cells }) => total + cells, 0);
  let cellsDone = 0;
  let sweep: Sweep = [];
  for (const point of points) {
    sweep.push({ at: point.at, ...(await point.run()) });
    if (sweep.length === VALUES[point.sweep].length) [results[point.sweep], sweep] = [sweep, []];
    cellsDone += point.cells;
    report?.(results, cellsDone / allCells);
  }
  return results;
}
