// node tests/accuracy/simulated.js: accuracy, verdicts and coverage on simulated tables.
import { simulate, summa } from "summa-ensemble";
import { inside, mark, markWithLabels, mean, overSeeds, printTable } from "./measures.js";

const RUNS = 100;
const fair = { methods: 15, aucRange: [0.6, 0.85], prevalence: 0.3 };
const blocks = [
  { size: 6, correlation: 0.8 },
  { size: 3, correlation: 0.6 },
];
const settings = {
  "figure 1": {},
  rare: { prevalence: 0.1 },
  large: { ...fair, samples: 5000 },
  small: { ...fair, samples: 40 },
  "ties and gaps": { ...fair, levels: 4, gaps: 0.3 },
  families: { ...fair, blocks },
  difficulty: { ...fair, difficulty: 0.3 },
};

async function printForEach(names, measure) {
  const rows = {};
  for (const name of names) {
    rows[name] = await overSeeds(RUNS, async (seed) =>
      measure(await simulate({ ...settings[name], seed }), seed),
    );
  }
  printTable("setting", rows);
}

await printForEach(Object.keys(settings), async (table) => {
  const { fit, meanRank, paper, robust } = await mark(table);
  return {
    "mean rank": meanRank,
    paper: paper.ensemble,
    robust: robust.ensemble,
    "AUC error, paper": paper.aucError,
    "AUC error, robust": robust.aucError,
    "prevalence error, paper": paper.prevalenceError,
    "prevalence error, robust": robust.prevalenceError,
    consistent: fit.trust.verdict === "consistent",
    dependent: fit.trust.verdict === "dependent",
  };
});

await printForEach(["figure 1", "rare", "large", "small", "difficulty"], async (table, seed) => {
  const { intervals } = await summa(table, { bootstrap: 100, seed });
  return {
    "AUCs covered": mean(table.aucs.map((auc, i) => inside(auc, intervals.auc[i]))),
    "prevalence covered": inside(mean(table.truth), intervals.prevalence),
  };
});

await printForEach(["rare", "families", "difficulty"], async (table) => {
  const { random, suggested } = await markWithLabels(table, await mark(table), 3);
  return {
    "AUC error, random": random.aucError,
    "AUC error, suggested": suggested.aucError,
    "prevalence error, random": random.prevalenceError,
    "prevalence error, suggested": suggested.prevalenceError,
    "AUCs covered, random": random.covered,
  };
});
