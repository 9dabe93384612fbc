// The paper's figure 1, which a lesson and the reproduction both draw.
import type { Assessment, EnsembleCurve } from "summa-ensemble";
import type { Figure } from "../../shared/figure.js";
import { axes, dots, guide, line, withErrors } from "./marks.js";

/** Figure 1a. A point on the dotted line is a method whose AUC was inferred exactly. */
export function inferredAgainstTrue(inferred: Float64Array, marks: Assessment): Figure {
  const ends = [Math.min(0.5, marks.summa, ...marks.auc) - 0.02, 1];
  return ({ blue, orange, grey }) => {
    const level = (name: string, auc: number, color: string) => line(name, [auc, auc], ends, color);
    return {
      data: [
        guide("", ends, ends, grey),
        dots("Methods", marks.auc, inferred, grey, { size: 7, opacity: 0.85 }),
        level("Mean rank", marks.meanRank, orange),
        level("SUMMA", marks.summa, blue),
      ],
      layout: axes("True AUC", "Inferred AUC"),
    };
  };
}

/** Figure 1b. SUMMA takes its best methods first; mean rank has to take them at random. */
export function growingEnsembles({ sizes, summa, meanRank, meanRankError }: EnsembleCurve): Figure {
  return ({ blue, orange }) => ({
    data: [
      line("SUMMA", sizes, summa, blue),
      withErrors(line("Mean rank", sizes, meanRank, orange), meanRankError),
    ],
    layout: axes("Methods used: best first, or at random", "True AUC"),
  });
}
