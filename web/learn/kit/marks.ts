// The traces and axes that the lessons' charts share.
import type { Data, Layout, LayoutAxis, ScatterData } from "plotly.js";

type Numbers = ArrayLike<number>;
type Trace = Partial<ScatterData>;

function trace(name: string, x: Numbers, y: Numbers): Trace {
  const hovertemplate = "%{x:.3~f}, %{y:.3~f}";
  const points = { x: Array.from(x), y: Array.from(y) };
  return { type: "scatter", name, showlegend: name !== "", hovertemplate, ...points };
}

/** A trace without a name stays out of the legend. */
export function dots(
  name: string,
  x: Numbers,
  y: Numbers,
  color: string,
  marker: Trace["marker"] = {},
): Trace {
  return { ...trace(name, x, y), mode: "markers", marker: { color, size: 8, ...marker } };
}

export function line(name: string, x: Numbers, y: Numbers, color: string): Trace {
  return { ...trace(name, x, y), mode: "lines", line: { color, width: 2.25 } };
}

/** A thin dashed line to read the others against. */
export function guide(name: string, x: Numbers, y: Numbers, color: string): Trace {
  return { ...line(name, x, y, color), hoverinfo: "skip", hovertemplate: "", line: dashed(color) };
}

function dashed(color: string): Trace["line"] {
  return { color, width: 1.5, dash: "dot" };
}

export function withErrors(curve: Trace, errors: Numbers): Trace {
  const color = curve.line?.color as string;
  const array = Array.from(errors);
  return { ...curve, error_y: { type: "data", array, color, thickness: 1, width: 2 } };
}

export function bars(name: string, x: string[], y: Numbers, color: string): Data {
  return { type: "bar", name, x, y: Array.from(y), marker: { color }, hovertemplate: "%{y:.3f}" };
}

export function axis(title: string, more: Partial<LayoutAxis> = {}): Partial<LayoutAxis> {
  return { title: { text: title }, ...more };
}

export function axes(x: string, y: string): Partial<Layout> {
  return { xaxis: axis(x), yaxis: axis(y) };
}

/** The entries that belong to one class. */
export function ofClass(values: Numbers, truth: Numbers, label: 0 | 1): number[] {
  return Array.from(values).filter((_, k) => truth[k] === label);
}

/** `count` evenly spaced numbers, both ends included. */
export function spaced(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
}
