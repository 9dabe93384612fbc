// Charts of a class for each sample, and of how far rules agree.
import type { ClassesSummary } from "../worker/classes.js";
import { bars, heatMap } from "./general.js";
import type { ChartSpec } from "./spec.js";

export function agreementChart(
  titles: string[],
  values: ArrayLike<number>[],
  ofRanks = true,
): ChartSpec {
  const all = values.flatMap((row) => Array.from(row)).filter(Number.isFinite);
  const least = Math.min(0.8, ...all);
  return heatMap({
    title: "How far the rules agree",
    caption: ofRanks
      ? "The rank correlation between their orders; 1 is the same order."
      : "The share of samples that two rules put in the same class.",
    rows: titles,
    values,
    range: [least < 0 ? -1 : least, 1],
  });
}

export function methodConfusion(
  { classes, methods, confusion }: ClassesSummary,
  method: number,
): ChartSpec {
  return heatMap({
    title: "Inferred confusion matrix",
    caption: `How ${methods[method]} answers for a sample of each class, estimated without the truth.`,
    rows: classes,
    values: confusion?.[method] ?? [],
    range: [0, 1],
    format: ".0%",
    axes: ["Answer", "Class"],
  });
}

export function classCharts(summary: ClassesSummary): ChartSpec[] {
  const { classes, counts, methods, fits, evaluation } = summary;
  const charts = [
    bars({
      title: "Classes",
      caption: "How many samples each class received.",
      names: classes,
      values: counts,
      axis: "Samples",
    }),
  ];
  if (evaluation) {
    const { confusion } = evaluation;
    charts.push(
      heatMap({
        title: "Confusion matrix",
        caption: "The result against the truth. An undecided sample is shared among its classes.",
        rows: classes,
        values: confusion,
        range: [0, Math.max(...confusion.map((row) => Math.max(...row)))],
        format: ",.1~f",
        axes: ["Result", "Truth"],
      }),
    );
  }
  if (fits) {
    charts.push(
      heatMap({
        title: "Inferred AUCs by class",
        caption: "How well each method tells each class from the rest.",
        rows: methods,
        columns: classes,
        values: methods.map((_, i) => fits.map(({ auc }) => auc[i] as number)),
        range: [0.5, 1],
      }),
    );
  }
  return charts;
}
