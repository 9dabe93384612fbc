// Charts that suit several kinds of data.
import type { Data } from "plotly.js";
import { type ChartSpec, namedAxis, namedRows, titled } from "./spec.js";

const MOST_CELLS_WITH_NUMBERS = 100;
const MOST_CELLS_WITH_NAMES = 40_000;
// Of the chart's width, for each column.
const LEAST_PIXELS_FOR_NUMBERS = 48;
const LEAST_PIXELS_FOR_NAMES = 24;

interface HeatMap extends Pick<ChartSpec, "title" | "caption"> {
  rows: string[];
  columns?: string[];
  values: ArrayLike<number>[];
  /** The ends of the colour scale. One that starts below 0 runs from orange through the page to blue. */
  range: [number, number];
  /** A d3 format. */
  format?: string;
  axes?: [x: string, y: string];
}

export function heatMap(map: HeatMap): ChartSpec {
  const { title, caption, rows, columns = rows, values, range, format = ".2f", axes } = map;
  const cells = rows.length * columns.length;
  const middle = Math.max(range[0], 0);
  return {
    title,
    caption,
    height: Math.min(520, 170 + 32 * rows.length),
    figure: ({ orange, sunken, blue, text }, width) => {
      const withNumbers =
        cells <= MOST_CELLS_WITH_NUMBERS && width / columns.length >= LEAST_PIXELS_FOR_NUMBERS;
      // Under numbers only the paler half of the scale is used, so that they stay legible.
      const stretch = withNumbers ? 2 : 1;
      const colours = range[0] < 0 ? [orange, sunken, blue] : [sunken, blue];
      const gap = rows.length <= 40 ? 1 : 0;
      const trace = {
        type: "heatmap",
        z: values.map((row) => Array.from(row)),
        ...(cells <= MOST_CELLS_WITH_NAMES && {
          text: rows.map((row) => columns.map((column) => `${row} · ${column}`)),
          hovertemplate: `%{text}: %{z:${format}}<extra></extra>`,
        }),
        texttemplate: withNumbers ? `%{z:${format}}` : "",
        textfont: { color: text },
        zmin: middle + stretch * (range[0] - middle),
        zmax: middle + stretch * (range[1] - middle),
        colorscale: colours.map((colour, i) => [i / (colours.length - 1), colour]),
        showscale: !withNumbers,
        colorbar: { thickness: 8, outlinewidth: 0, xpad: 4 },
        xgap: gap,
        ygap: gap,
      };
      const ticks = { autotickangles: [0, -90], tickfont: { size: rows.length > 12 ? 10 : 12 } };
      // The columns of a square repeat its rows, so their names can go where they would overlap.
      const mostNames = columns === rows ? Math.min(width / LEAST_PIXELS_FOR_NAMES, 30) : 30;
      return {
        data: [trace as Data],
        layout: {
          xaxis: {
            ...namedAxis(columns, width, mostNames),
            ...ticks,
            ...(axes && titled(axes[0])),
          },
          yaxis: { ...namedRows(rows, width, 30), ...ticks, ...(axes && titled(axes[1])) },
        },
      };
    },
  };
}

interface Bars extends Pick<ChartSpec, "title" | "caption"> {
  names: string[];
  values: number[];
  axis: string;
  /** What the pointer reveals of each bar. Default: its name. */
  details?: string[];
}

/** Bars that read from the top down; a negative one is orange. */
export function bars({ title, caption, names, values, axis, details = names }: Bars): ChartSpec {
  return {
    title,
    caption,
    height: Math.min(640, 70 + Math.max(23 * names.length, 110)),
    figure: ({ blue, orange, muted }, width) => ({
      data: [
        {
          type: "bar",
          orientation: "h",
          x: values,
          y: [...names.keys()],
          hovertext: details,
          hovertemplate: "%{hovertext}: %{x:,.4~f}<extra></extra>",
          marker: { color: values.map((value) => (value < 0 ? orange : blue)) },
        },
      ],
      layout: {
        bargap: 0.35,
        xaxis: { ...titled(axis), zeroline: true, zerolinecolor: muted },
        yaxis: namedRows(names, width),
      },
    }),
  };
}
