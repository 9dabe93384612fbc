import type { Control, Table } from "../types.js";

/** The text or the bytes of a file, never its path. A `File` is a `Blob` that has a name. */
export type Content = string | Uint8Array | Blob;

/** A file. Its name appears in messages, and names the method if the file holds only one. */
export type Source = Content | { name: string; content: Content };

/** How the bytes of a text file stand for characters. */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/**
 * `"wide"` has a row for each sample and a column for each method, `"transposed"` is the other way
 * round, and `"long"` has a row for each cell: sample, method, value.
 */
export type Layout = "wide" | "transposed" | "long";

/**
 * What a column is for. An `"annotation"` is kept as text beside the table, and an `"ignored"`
 * column is dropped. A long table has a `"methodName"` and a `"value"` in place of methods.
 */
export type Role = "id" | "method" | "truth" | "annotation" | "ignored" | "methodName" | "value";

/** Options of {@link readTable}. Whatever is left out is detected. */
export interface ReadOptions extends Control {
  /** Whether the methods give numbers or class labels. */
  cells?: "scores" | "labels";
  /** Ids and labels in a file of their own. */
  truth?: Source;
  /** The methods to use, in this order. The other columns of a single wide file become annotations. */
  methods?: string[];
  /** Roles by column name, as `detected.files[i].columns` spells the names. */
  roles?: Record<string, Role>;
  /** The truth value that means positive, as `detected.truthValues` spells it. */
  positive?: string;
  layout?: Layout;
  /** Whether the first row holds names. Without one, the columns are named `m1`, `m2`, … */
  header?: boolean;
  /** How many lines, or rows of a sheet, stand above the table. */
  skip?: number;
  /** One character. `" "` stands for any run of spaces and tabs. */
  separator?: string;
  decimal?: "." | ",";
  encoding?: Encoding;
  /** The name of a workbook's sheet. */
  sheet?: string;
}

/** How a column of a file was understood. In a transposed file, it is a row. */
export interface DetectedColumn {
  /** Unique in its file: a second `svm` is `svm (2)`. */
  name: string;
  role: Role;
  /** How many of its cells hold no value. */
  missing: number;
  /** Present if it looks like ranks or p-values, whose low end means positive. Never applied. */
  direction?: "lower";
}

/** How one file was read. Each setting has the name and the form of the option that overrides it. */
export interface DetectedFile {
  name?: string;
  format: "text" | "json" | "xlsx";
  /** Absent for a string or a workbook, which need no decoding. */
  encoding?: Encoding;
  /** Present for the format `"text"`. */
  separator?: string;
  decimal: "." | ",";
  header: boolean;
  skip: number;
  layout: Layout;
  /** The sheet that was read, and all of the workbook's. */
  sheet?: string;
  sheets?: string[];
  /** In the file's order. */
  columns: DetectedColumn[];
  /** The first few rows under the header, as written, with a cell for each of `columns`. */
  preview: string[][];
}

/** What {@link readTable} found, or was told. */
export interface Detected {
  cells: "scores" | "labels";
  /** Whether the scores are class probabilities, in columns named `method:class`. */
  multiclass: boolean;
  /** The distinct values of the truth, if there is one. */
  truthValues?: string[];
  /** The one that became 1, if the truth is binary and the cells are scores. */
  positive?: string;
  /** One for each source. */
  files: DetectedFile[];
  /** The file of the option `truth`. */
  truthFile?: DetectedFile;
}

/** A table, with an account of how it was read. */
export interface DetectedTable extends Table {
  detected: Detected;
}
