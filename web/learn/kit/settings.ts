// A page declares each setting once. That gives it a control, a default and a place in the URL.
import { count } from "../../shared/format.js";

interface Common<Value> {
  label: string;
  initial: Value;
  /** Nothing, if the text is no value of this setting. */
  parse: (text: string) => Value | undefined;
  /** The control shows only while the page's setting `part` has this value. */
  part?: string;
}

export interface Slider extends Common<number> {
  kind: "slider";
  min: number;
  max: number;
  step: number;
  print: (value: number) => string;
}

export interface Choice<Option extends string = string> extends Common<Option> {
  kind: "choice";
  /** Each value's label. */
  options: Record<Option, string>;
}

export interface Text extends Common<string> {
  kind: "text";
  maxLength: number;
  hint: string;
}

export interface Seed extends Common<number> {
  kind: "seed";
}

export type Setting = Slider | Choice | Text | Seed;
export type Schema = Record<string, Setting>;
export type Values<S extends Schema> = { [Name in keyof S]: S[Name]["initial"] };

function numberWithin(text: string, min: number, max: number, step: number): number | undefined {
  const value = /^-?\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (!(value >= min && value <= max)) return undefined;
  // The slider snaps to its steps, and the picture must match it.
  return Number((min + Math.round((value - min) / step) * step).toFixed(6));
}

export function slider(
  label: string,
  initial: number,
  [min, max, step = 1]: [min: number, max: number, step?: number],
  print: (value: number) => string = count,
): Slider {
  const parse = (text: string) => numberWithin(text, min, max, step);
  return { kind: "slider", label, initial, min, max, step, print, parse };
}

/** The first option is the default. */
export function choice<Option extends string>(
  label: string,
  options: Record<Option, string>,
): Choice<Option> {
  const names = Object.keys(options) as [Option, ...Option[]];
  const parse = (text: string) => names.find((name) => name === text);
  return { kind: "choice", label, initial: names[0], options, parse };
}

export function text(label: string, initial: string, maxLength: number, hint: string): Text {
  const parse = (given: string) => (given.length <= maxLength ? given : undefined);
  return { kind: "text", label, initial, maxLength, hint, parse };
}

export const LAST_SEED = 999_999;

export const nextSeed = (current: number) => (current % LAST_SEED) + 1;

export const seed: Seed = {
  kind: "seed",
  label: "Seed",
  initial: 1,
  parse: (given) => numberWithin(given, 1, LAST_SEED, 1),
};

export function onlyIn<One extends Setting>(part: string, setting: One): One {
  return { ...setting, part };
}

/** The values that a query gives. Those it names wrongly keep their defaults and are `refused`. */
export function readSettings<S extends Schema>(schema: S, query = "") {
  const given = new URLSearchParams(query);
  const refused: string[] = [];
  const entries = Object.entries(schema).map(([name, setting]) => {
    const written = given.get(name);
    const value = written === null ? setting.initial : setting.parse(written);
    if (value === undefined) refused.push(name);
    return [name, value ?? setting.initial];
  });
  return { values: Object.fromEntries(entries) as Values<S>, refused };
}

/** Holds every value, so that a link keeps its picture even if a default changes. */
export function linkTo(values: Values<Schema>, embed: boolean): string {
  const query = new URLSearchParams(Object.entries(values).map(([name, v]) => [name, String(v)]));
  return new URL(`?${query}${embed ? "&embed" : ""}`, location.href).href;
}

export function isEmbedded(): boolean {
  return new URLSearchParams(location.search).has("embed");
}
