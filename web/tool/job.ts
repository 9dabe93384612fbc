// What the user has brought and chosen: all that the worker needs, and all that a reload keeps.
import type { ReadBallotsOptions, ReadOptions, SummaOptions } from "summa-ensemble";

export type Kind = "scores" | "labels" | "probabilities" | "ballots";

export interface DataFile {
  name: string;
  content: Blob;
}

export interface Data {
  /** What stands in the text box. It is the data when there are no files. */
  text: string;
  files: DataFile[];
  truth?: DataFile;
  /** A saved model, which scores the samples in place of a new fit. */
  model?: DataFile;
  /** The id of the example that the files came from. */
  example?: string;
}

/** Whatever is absent is detected, or left to the module's default. */
export interface Settings {
  kind?: Kind;
  read: Omit<ReadOptions, "signal" | "onProgress" | "truth" | "cells" | "methods">;
  /** The format `"scores"` makes a voter of each column of a score table. */
  ballots: { format?: ReadBallotsOptions["format"] | "scores"; header?: boolean };
  /** The methods whose low scores mean positive. */
  lower: string[];
  /** The methods whose gaps mean "below my cut-off". */
  gapsLast: string[];
  /** The id of the rule that gives the result. Default: the first for this kind of data. */
  rule?: string;
  tuning: {
    power?: number;
    quota?: number;
    approvals?: number;
    floor?: number;
    threshold?: number;
  };
  fit: Pick<
    SummaOptions,
    | "estimator"
    | "solver"
    | "tensorSolver"
    | "prevalence"
    | "decision"
    | "top"
    | "ties"
    | "seed"
    | "bootstrap"
  >;
  /** The annotation whose equal values are resampled and held out together. */
  groupBy?: string;
  /** Whether the truth column is given to the fit as known labels. */
  truthIsKnown?: boolean;
  /** The labels that the user has typed, by sample id, oldest first. */
  marks: [id: string, label: 0 | 1][];
  /** The reading's `idSource` when they were typed. */
  markedBy?: string;
}

export interface Job {
  data: Data;
  /** Changes with `data`, whose files cannot be compared. */
  revision: number;
  settings: Settings;
}

export const NO_DATA: Data = { text: "", files: [] };

export const DEFAULT_SETTINGS: Settings = {
  read: {},
  ballots: {},
  lower: [],
  gapsLast: [],
  tuning: {},
  fit: {},
  marks: [],
};

/** The files to read, of which typed text makes one. */
export function filesOf({ files, text }: Data): DataFile[] {
  if (files.length > 0 || text.trim() === "") return files;
  return [{ name: "pasted.txt", content: new Blob([text]) }];
}

/** Whether a saved model gives the result, and not the rule and its options. */
export const modelApplies = ({ model }: Data, kind?: Kind) =>
  model !== undefined && kind !== "ballots";

/** Whether the ids have changed their meaning, so that the labels would land on other samples. */
export function marksAreAstray({ marks, markedBy }: Settings, idSource?: string): boolean {
  return marks.length > 0 && markedBy !== undefined && markedBy !== idSource;
}

/** An error as it crosses from the worker. */
export interface Fault {
  code: string;
  message: string;
}

/** Whether the same work may succeed next time, as opposed to a fault of the input. */
export function isWorthRepeating({ code }: Fault): boolean {
  return ["cancelled", "worker-failed", "out-of-memory", "internal", "load-failed"].includes(code);
}

export function toFault(error: unknown): Fault {
  const { name, code, message } = Object(error);
  if (name === "AbortError") return { code: "superseded", message };
  if (typeof code === "string") return { code, message };
  if (name === "NotReadableError" || name === "NotFoundError") {
    return { code: "unreadable", message: "The file has moved or changed. Choose it again." };
  }
  const cause = name === "RangeError" ? "out-of-memory" : "internal";
  return { code: cause, message: `SUMMA could not finish: ${message ?? error}` };
}
