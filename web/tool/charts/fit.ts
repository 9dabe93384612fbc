// Charts of a SUMMA fit.
import type { Data } from "plotly.js";
import { counted, significant } from "../../shared/format.js";
import { bestFirst } from "../parts/MethodsTable.js";
import type { Contributions, Diagnostics, FitSummary } from "../worker/fit.js";
import { bars, heatMap } from "./general.js";
import { type ChartSpec, namedRows, titled } from "./spec.js";

const MOST_NAMED_METHODS = 32;

export function aucChart({ methods, auc, intervals }: FitSummary, trueAuc?: number[]): ChartSpec {
  const order = bestFirst(auc);
  const names = order.map((i) => methods[i] as string);
  const crowded = names.length > MOST_NAMED_METHODS;
  const points = (values: ArrayLike<number>) => ({
    mode: "markers" as const,
    x: order.map((i) => values[i] as number),
    y: [...order.keys()],
    text: names,
    hovertemplate: "%{text}: %{x:.3f}<extra></extra>",
  });
  return {
    title: "Inferred AUCs",
    caption: `0.5 is chance, and 1 is perfect.${intervals ? " The bars are 95% intervals." : ""}`,
    height: Math.min(680, 100 + 27 * Math.max(names.length, 4)),
    figure: ({ blue, orange, muted }, width) => {
      const spans: Data = {
        mode: "lines",
        x: order.flatMap((i) => [...(intervals?.auc[i] ?? []), null]),
        y: order.flatMap((_, row) => [row, row, null]),
        line: { color: blue, width: crowded ? 1 : 3 },
        opacity: 0.4,
        showlegend: false,
        hoverinfo: "skip",
      };
      const size = crowded ? 4 : 8;
      const inferred = { ...points(auc), name: "Inferred", marker: { color: blue, size } };
      const marker = { color: orange, size, symbol: "diamond-open" };
      const actual = trueAuc ? [{ ...points(trueAuc), name: "True", marker }] : [];
      const chance = { color: muted, width: 1, dash: "dot" } as const;
      return {
        data: [...(intervals ? [spans] : []), inferred, ...actual],
        layout: {
          showlegend: trueAuc !== undefined,
          xaxis: { ...titled("AUC"), nticks: 7 },
          yaxis: {
            ...namedRows(names, width, MOST_NAMED_METHODS),
            ...(crowded && titled("Methods, best first")),
          },
          shapes: [{ type: "line", x0: 0.5, x1: 0.5, y0: 0, y1: 1, yref: "paper", line: chance }],
        },
      };
    },
  };
}

export function contributionChart({ id, terms, omitted }: Contributions): ChartSpec {
  const rest = omitted > 0 ? `, with ${counted(omitted, "smaller one")} not shown,` : "";
  return bars({
    title: "Contributions",
    caption: `These terms${rest} add up to the score of ${id}.`,
    names: terms.map(({ method }) => method),
    values: terms.map(({ term }) => term),
    details: terms.map(({ method, score }) => `${method} (its score: ${significant(score)})`),
    axis: "← negative · positive →",
  });
}

function distributionChart({ scores: { edges, counts }, byTruth }: Diagnostics): ChartSpec {
  const x = Array.from(
    counts,
    (_, bin) => ((edges[bin] as number) + (edges[bin + 1] as number)) / 2,
  );
  return {
    title: "Score distribution",
    caption: "Two humps suggest two clear classes; one leaves the cut-off uncertain.",
    height: 280,
    figure: ({ blue, orange, line }) => {
      const outline = (
        name: string,
        y: Float64Array,
        color: string,
        dash: "solid" | "dot",
      ): Data => ({
        name,
        x,
        y,
        mode: "lines",
        line: { color, dash, shape: "hvh" },
      });
      const all: Data = {
        type: "bar",
        name: "All",
        x,
        y: counts,
        marker: { color: byTruth ? line : blue },
      };
      const classes = byTruth && [
        outline("Truly positive", byTruth.positive, blue, "solid"),
        outline("Truly negative", byTruth.negative, orange, "dot"),
      ];
      return {
        data: [all, ...(classes ?? [])],
        layout: {
          bargap: 0.08,
          xaxis: { ...titled("SUMMA score"), hoverformat: ".2f" },
          yaxis: titled("Samples"),
        },
      };
    },
  };
}

function convergenceChart({ convergence, options }: FitSummary): ChartSpec {
  const { converged, iterations, history } = convergence;
  const stages = options.estimator === "robust" ? " A jump is where its next stage begins." : "";
  const ending = converged ? "settled after" : "had not settled after";
  return {
    title: "Convergence",
    caption: `The fit ${ending} ${counted(iterations, "iteration")}.${stages}`,
    height: 280,
    figure: () => ({
      data: [
        {
          x: Array.from(history, (_, i) => i + 1),
          y: history,
          mode: "lines+markers",
          marker: { size: 4 },
          hovertemplate: "Iteration %{x}: %{y:.2g}<extra></extra>",
        },
      ],
      layout: {
        xaxis: titled("Iteration"),
        yaxis: {
          ...titled("Change"),
          type: "log",
          exponentformat: "power",
          minorloglabels: "none",
        },
      },
    }),
  };
}

export function diagnosticCharts(summary: FitSummary, diagnostics: Diagnostics): ChartSpec[] {
  const { methods, correlations, residuals } = diagnostics;
  const subset =
    methods.length < summary.methods.length ? ` The ${methods.length} weightiest are shown.` : "";
  // A fixed least range keeps mere noise pale.
  const reach = Math.max(0.25, ...residuals.map((row) => Math.max(...row.map(Math.abs))));
  return [
    heatMap({
      title: "Correlations",
      caption: `Between the methods’ ranks. Good methods agree on the positives.${subset}`,
      rows: methods,
      values: correlations,
      range: [-1, 1],
    }),
    heatMap({
      title: "Residuals",
      caption: "Agreement beyond skill. A blue block is a family that errs together.",
      rows: methods,
      values: residuals,
      range: [-reach, reach],
    }),
    distributionChart(diagnostics),
    convergenceChart(summary),
  ];
}
