import type { LayoutAxis } from "plotly.js";
import type { Figure } from "../../shared/figure.js";
import { axis, bars, line, spaced, withErrors } from "../kit/marks.js";
import type { Measure, Sweep } from "./experiments.js";

type Axis = Partial<LayoutAxis>;

const SUBSETS = axis("Share of subsets", { tickformat: ".0%", range: [0, 1.03] });

function curve(name: string, sweep: Sweep, measure: Measure, color: string) {
  const x = sweep.map(({ at }) => at);
  const means = sweep.map((point) => point[measure].mean);
  const errors = sweep.map((point) => point[measure].standardError);
  return withErrors(line(name, x, means, color), errors);
}

/** Figures 2a, 3a and 4a. */
export function correlationFigure(sweep: Sweep, xaxis: Axis): Figure {
  return ({ green }) => ({
    data: [curve("", sweep, "correlation", green)],
    layout: { xaxis, yaxis: axis("Correlation") },
  });
}

/** Figures 2b, 3b and 4b. */
export function ensembleFigure(sweep: Sweep, xaxis: Axis): Figure {
  return ({ blue, orange, grey }) => ({
    data: [
      curve("SUMMA", sweep, "summa", blue),
      curve("Mean rank", sweep, "meanRank", orange),
      curve("Best method", sweep, "best", grey),
    ],
    layout: { xaxis, yaxis: axis("True AUC") },
  });
}

/** Figure 7. */
export function placeFigure(sweep: Sweep): Figure {
  return ({ series }) => ({
    data: sweep.map(({ at, beatenByAtMost }, i) =>
      line(String(at), spaced(0, 1, at + 1), beatenByAtMost, series[i] ?? ""),
    ),
    layout: {
      xaxis: axis("Share of its methods that may beat it", { tickformat: ".0%" }),
      yaxis: SUBSETS,
    },
  });
}

/** Table 5, beside the left edge of figure 7. */
export function winsFigure(sweep: Sweep): Figure {
  const sizes = sweep.map(({ at }) => String(at));
  const overMethods = sweep.map(({ beatenByAtMost }) => beatenByAtMost[0] as number);
  const overMeanRank = sweep.map(({ beatsMeanRank }) => beatsMeanRank);
  return ({ grey, orange }) => ({
    data: [
      bars("Every method", sizes, overMethods, grey),
      bars("Mean rank", sizes, overMeanRank, orange),
    ],
    layout: { xaxis: axis("Methods drawn", { type: "category" }), yaxis: SUBSETS },
  });
}
