// node tests/accuracy/real.js FILE…: accuracy on score tables that have a truth column. An
// options.json beside a file may give, under the file's name, the directions of its methods.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { readTable } from "summa-ensemble";
import { mark, markWithLabels, meanOfEach, printTable } from "./measures.js";

function optionsFor(file) {
  const path = join(dirname(file), "options.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8"))[parse(file).name] : undefined;
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Name one or more score tables with a truth column.");
  process.exit(1);
}

const rows = {};
const marks = [];
for (const file of files) {
  const table = await readTable(readFileSync(file));
  const options = optionsFor(file);
  const marked = await mark(table, options);
  const { fit, aucs, meanRank, paper, robust } = marked;
  marks.push({ paper, robust, ...(await markWithLabels(table, marked, 20, options)) });
  rows[parse(file).name] = {
    "best method": Math.max(...aucs),
    "mean rank": meanRank,
    paper: paper.ensemble,
    robust: robust.ensemble,
    correlation: robust.correlation,
    "AUC error": robust.aucError,
    "prevalence error": robust.prevalenceError,
    verdict: fit.trust.verdict,
  };
}
printTable("table", { ...rows, mean: meanOfEach(Object.values(rows)) });

const meanOf = (kind) => {
  const { correlation, aucError, prevalenceError, brier, covered } = meanOfEach(
    marks.map((all) => all[kind]),
  );
  return {
    correlation,
    "AUC error": aucError,
    "prevalence error": prevalenceError,
    "Brier score": brier,
    "AUCs covered": covered,
  };
};
printTable("fit", {
  paper: meanOf("paper"),
  robust: meanOf("robust"),
  "robust, 40 random labels": meanOf("random"),
  "robust, 40 suggested labels": meanOf("suggested"),
});
