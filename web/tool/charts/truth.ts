// Charts that need the truth.
import type { Data, LayoutAxis } from "plotly.js";
import type { EnsembleCurve, Evaluation } from "summa-ensemble";
import type { Palette } from "../../shared/figure.js";
import { decimal } from "../../shared/format.js";
import type { FitSummary } from "../worker/fit.js";
import type { Judgement } from "../worker/truth.js";
import { type ChartSpec, shorten, titled } from "./spec.js";

const HEIGHT = 320;
// Lines differ in their dashes too, for print and for colour-blind readers.
const DASHES = ["solid", "dash", "dot"] as const;

export type Contender = { name: string; evaluation: Evaluation };
type Points = { x: Float64Array | number[]; y: Float64Array | number[] };

const unitAxis = (text: string): Partial<LayoutAxis> => ({ ...titled(text), range: [-0.02, 1.02] });

function curve(name: string, place: number, points: Points): Data {
  const hovertemplate = "%{x:,.3~f}, %{y:.3f}";
  return { ...points, name, mode: "lines", line: { dash: DASHES[place], width: 2 }, hovertemplate };
}

function guide(points: Points, { grey }: Palette): Data {
  return {
    ...points,
    mode: "lines",
    line: { color: grey, width: 1 },
    hoverinfo: "skip",
    showlegend: false,
  };
}

export function contenders({ summa, meanRank, best }: Judgement): Contender[] {
  return [{ name: "SUMMA", evaluation: summa }, meanRank, ...(best ? [best] : [])];
}

export function curveCharts(all: Contender[]): ChartSpec[] {
  const prevalence = all[0]?.evaluation.prevalence ?? 0;
  const curves = (width: number, pointsOf: (evaluation: Evaluation) => Points) =>
    all.map(({ name, evaluation }, place) =>
      curve(shorten(name, 2 * width), place, pointsOf(evaluation)),
    );
  return [
    {
      title: "ROC curves",
      caption: "The area under each is its AUC. The diagonal is chance.",
      height: HEIGHT,
      figure: (palette, width) => ({
        data: [
          ...curves(width, ({ roc }) => ({ x: roc.falsePositiveRate, y: roc.truePositiveRate })),
          guide({ x: [0, 1], y: [0, 1] }, palette),
        ],
        layout: { xaxis: unitAxis("False positive rate"), yaxis: unitAxis("True positive rate") },
      }),
    },
    {
      title: "Precision and recall",
      caption: "More telling than the ROC curve when positives are rare. The level line is chance.",
      height: HEIGHT,
      figure: (palette, width) => ({
        data: [
          ...curves(width, ({ precisionRecall }) => ({
            x: precisionRecall.recall,
            y: precisionRecall.precision,
          })),
          guide({ x: [0, 1], y: [prevalence, prevalence] }, palette),
        ],
        layout: { xaxis: unitAxis("Recall"), yaxis: unitAxis("Precision") },
      }),
    },
    {
      title: "Precision at k",
      caption: "The share of true positives among the top k of the labelled samples.",
      height: HEIGHT,
      figure: (_, width) => ({
        data: curves(width, ({ precisionRecall }) => ({
          x: precisionRecall.selected,
          y: precisionRecall.precision,
        })),
        layout: { xaxis: { ...titled("k"), type: "log", dtick: 1 }, yaxis: unitAxis("Precision") },
      }),
    },
  ];
}

export function inferredAgainstTrue({ methods, auc }: FitSummary, judgement: Judgement): ChartSpec {
  const all = [...auc, ...judgement.aucs].filter(Number.isFinite);
  const ends = [Math.min(...all), Math.max(...all)];
  return {
    title: "Inferred against true AUC",
    caption: `The correlation is ${decimal(judgement.correlation, 2)}. A method above the line is overrated.`,
    height: HEIGHT,
    figure: (palette) => ({
      data: [
        guide({ x: ends, y: ends }, palette),
        {
          x: judgement.aucs,
          y: auc,
          text: methods,
          mode: "markers",
          marker: { color: palette.blue, size: 8, opacity: 0.85 },
          hovertemplate: "%{text}<br>true %{x:.3f}, inferred %{y:.3f}<extra></extra>",
        },
      ],
      layout: { showlegend: false, xaxis: titled("True AUC"), yaxis: titled("Inferred AUC") },
    }),
  };
}

export function sizeChart({ sizes, summa, meanRank }: EnsembleCurve): ChartSpec {
  return {
    title: "AUC against ensemble size",
    caption: "SUMMA adds methods in their inferred order; mean rank takes them at random.",
    height: HEIGHT,
    figure: () => ({
      data: [
        curve("SUMMA", 0, { x: sizes, y: summa }),
        curve("Mean rank", 1, { x: sizes, y: meanRank }),
      ],
      layout: { xaxis: titled("Methods"), yaxis: titled("True AUC") },
    }),
  };
}
