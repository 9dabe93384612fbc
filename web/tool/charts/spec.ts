// A chart as the page, its downloads and the report all take it.
import type { LayoutAxis } from "plotly.js";
import { draw, type Figure, loadPlotly, paletteOf } from "../../shared/figure.js";

const IMAGE_WIDTH = 720;
const PNG_SCALE = 3;
const LONGEST_TICK = 22;

export interface ChartSpec {
  title: string;
  caption: string;
  height: number;
  figure: Figure;
}

export const titled = (text: string): Partial<LayoutAxis> => ({ title: { text } });

/** Names at the positions 0, 1, 2… Plotly's own categories would merge or misread some names. */
export function namedAxis(names: string[], most = 40): Partial<LayoutAxis> {
  const shorten = (name: string) =>
    name.length > LONGEST_TICK ? `${name.slice(0, LONGEST_TICK - 1)}…` : name;
  const labelled = names.length <= most ? names : [];
  return {
    tickvals: [...labelled.keys()],
    ticktext: labelled.map(shorten),
    ticklabelstandoff: 6,
    showgrid: false,
  };
}

/** The same, reading from the top down. */
export function namedRows(names: string[], most?: number): Partial<LayoutAxis> {
  return { ...namedAxis(names, most), range: [names.length - 0.5, -0.5] };
}

/** Always in the light theme, as for print. */
export async function chartDataUrl({ figure, height }: ChartSpec, format: "svg" | "png") {
  const plotly = await loadPlotly();
  await new Promise((resume) => setTimeout(resume)); // Loading and drawing get a task each.
  const probe = document.body.appendChild(document.createElement("div"));
  probe.className = "light";
  const drawing = draw(figure, paletteOf(probe));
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
