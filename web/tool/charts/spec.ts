// A chart as the page, its downloads and the report all take it.
import type { LayoutAxis } from "plotly.js";
import { draw, type FluidFigure, loadPlotly, paletteOf } from "../../shared/figure.js";

const IMAGE_WIDTH = 720;
const PNG_SCALE = 3;
const LONGEST_NAME = 26;
const KEPT_ENDING = 5;
const PIXELS_PER_LETTER = 6;

export interface ChartSpec {
  title: string;
  caption: string;
  height: number;
  figure: FluidFigure;
}

export const titled = (text: string): Partial<LayoutAxis> => ({ title: { text } });

/** Cuts a name to about a third of the chart's width. Its end stays, where names often differ. */
export function shorten(name: string, width: number): string {
  const most = Math.min(
    Math.max(Math.round(width / PIXELS_PER_LETTER / 3), 2 * KEPT_ENDING),
    LONGEST_NAME,
  );
  // By letters, since half of a surrogate pair would make the SVG export fail.
  const letters = [...name];
  if (letters.length <= most) return name;
  return [...letters.slice(0, most - KEPT_ENDING - 1), "…", ...letters.slice(-KEPT_ENDING)].join(
    "",
  );
}

/** Names at the positions 0, 1, 2… Plotly's own categories would merge or misread some names. */
export function namedAxis(names: string[], width: number, most = 40): Partial<LayoutAxis> {
  const labelled = names.length <= most ? names : [];
  return {
    tickvals: [...labelled.keys()],
    ticktext: labelled.map((name) => shorten(name, width)),
    ticklabelstandoff: 6,
    showgrid: false,
  };
}

/** The same, reading from the top down. */
export function namedRows(names: string[], width: number, most?: number): Partial<LayoutAxis> {
  return { ...namedAxis(names, width, most), range: [names.length - 0.5, -0.5] };
}

/** Always in the light theme, as for print. */
export async function chartDataUrl({ figure, height }: ChartSpec, format: "svg" | "png") {
  const plotly = await loadPlotly();
  await new Promise((resume) => setTimeout(resume)); // Loading and drawing get a task each.
  const probe = document.body.appendChild(document.createElement("div"));
  probe.className = "light";
  const drawing = draw(figure, paletteOf(probe), IMAGE_WIDTH);
  probe.remove();
  const scale = format === "png" ? PNG_SCALE : 1;
  return plotly.toImage(drawing, { format, width: IMAGE_WIDTH, height, scale });
}

/** Decoded here, since the content security policy lets nothing fetch a data: address. */
export async function chartImage(chart: ChartSpec, format: "svg" | "png"): Promise<Blob> {
  const url = await chartDataUrl(chart, format);
  const payload = url.slice(url.indexOf(",") + 1);
  return format === "svg"
    ? new Blob([decodeURIComponent(payload)], { type: "image/svg+xml" })
    : new Blob([Uint8Array.from(atob(payload), (byte) => byte.charCodeAt(0))], {
        type: "image/png",
      });
}
