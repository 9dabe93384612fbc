// A figure is a pure function of the colours, so one definition serves both themes and exports.
import type { Data, Layout } from "plotly.js";

export interface Palette {
  text: string;
  muted: string;
  line: string;
  surface: string;
  sunken: string;
  font: string;
  blue: string;
  orange: string;
  green: string;
  grey: string;
  /** Seven colours for categories, which start with blue, orange and green and end with grey. */
  series: string[];
}

export interface Drawing {
  data: Data[];
  layout?: Partial<Layout>;
}

export type Figure = (palette: Palette) => Drawing;

/** A figure that also adapts to the chart's width, in pixels. */
export type FluidFigure = (palette: Palette, width: number) => Drawing;

/** The design tokens as they apply to an element of the page. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const token = (name: string) => style.getPropertyValue(`--${name}`).trim();
  return {
    text: token("text"),
    muted: token("muted"),
    line: token("line"),
    surface: token("surface"),
    sunken: token("sunken"),
    font: token("font"),
    blue: token("series-1"),
    orange: token("series-2"),
    green: token("series-3"),
    grey: token("series-7"),
    series: [1, 2, 3, 4, 5, 6, 7].map((n) => token(`series-${n}`)),
  };
}

const LABEL_KEYS = new Set(["name", "text", "hovertext", "ticktext", "customdata", "x", "y"]);

/** Plotly reads tags and entities in labels. Only `hovertemplate` may keep its markup. */
function escapeLabels<Value>(value: Value, isLabel = false): Value {
  if (typeof value === "string" && isLabel) {
    return value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;") as Value;
  }
  if (Array.isArray(value)) return value.map((item) => escapeLabels(item, isLabel)) as Value;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, escapeLabels(item, LABEL_KEYS.has(key))]),
  ) as Value;
}

function theme({ text, muted, line, surface, font, series }: Palette): Partial<Layout> {
  const axis = {
    automargin: true,
    fixedrange: true,
    gridcolor: line,
    linecolor: line,
    zeroline: false,
    ticks: "" as const,
    title: { standoff: 10, font: { size: 12 } },
  };
  return {
    font: { family: font, size: 12, color: muted },
    colorway: series,
    paper_bgcolor: surface,
    plot_bgcolor: surface,
    margin: { t: 10, r: 12, b: 10, l: 10 },
    xaxis: axis,
    yaxis: axis,
    dragmode: false,
    hovermode: "closest",
    hoverlabel: { bgcolor: surface, bordercolor: muted, font: { family: font, color: text } },
    legend: { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", font: { color: text } },
  };
}

/** The figure as Plotly takes it: themed, with every label made plain text. */
export function draw(figure: FluidFigure, palette: Palette, width: number): Required<Drawing> {
  const { data, layout } = escapeLabels(figure(palette, width));
  return { data, layout: { template: { layout: theme(palette) }, ...layout } };
}

export async function loadPlotly() {
  return (await import("./plotly.js")).default;
}
