/** An option given for all methods, by position, or by name. */
export type PerMethod<T> = T | T[] | Record<string, T>;

/** Something that the user should know about a table or a result. */
export interface Note {
  /** A stable name for the kind of note, such as `"constant-method"`. */
  code: string;
  severity: "info" | "warning";
  /** The symptom, its likely cause and what to do. */
  message: string;
  /** The method that it is about. */
  method?: string;
  /** The line of the file that it is about, from 1. */
  line?: number;
}

/** What the methods said about the samples. */
export interface Table {
  /** One for each sample. */
  ids: string[];
  /** One for each column. */
  methods: string[];
  /** NaN is a missing cell. */
  columns: Float64Array[];
  /** For a table of labels: `columns` and `truth` index into it. */
  classes?: string[];
  /** 1, 0 or a class index; NaN where unknown. No unsupervised function reads it. */
  truth?: Float64Array;
  /** The columns that are not scores, kept for export. */
  annotations?: Record<string, string[]>;
  notes: Note[];
}

/** Columns with optional names (a `Table` is one), or an array with a row for each sample. */
export type Input =
  { columns: ArrayLike<number>[]; methods?: string[]; ids?: string[] } | ArrayLike<number>[];

/** How scores become ranks. */
export interface RankingOptions {
  /** Which end of the scores means positive. Default `"higher"`. */
  direction?: PerMethod<"higher" | "lower">;
  /** What a gap means: nothing (the default, `"unknown"`), or a place below the method's cut-off. */
  missing?: PerMethod<"unknown" | "last">;
  /** Tied scores share their midrank (the default, `"average"`) or are shuffled, as in the paper. */
  ties?: "average" | "random";
  /** Seeds everything random. The default is fixed, so runs repeat. */
  seed?: number;
}

/** Following and stopping long work. */
export interface Control {
  /** Stops the work between two steps; the call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the share of the work that is done, which ends at 1. */
  onProgress?: (fraction: number) => void;
}

/** How an iterative fit ended. */
export interface Convergence {
  converged: boolean;
  iterations: number;
  /** The quantity that the stopping rule watches, after each iteration. */
  history: Float64Array;
}
