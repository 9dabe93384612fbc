import { type Callable, withCoreObject } from "../engine/core.js";
import { type Pace, paced } from "../engine/pace.js";
import { SummaError } from "../error.js";
import { numbered } from "../input.js";
import type { Note } from "../types.js";
import { sizeOf } from "./bytes.js";
import { ColumnStore } from "./column-store.js";
import { type OpenFile, open } from "./open.js";
import { ENCODINGS, TextSource } from "./source.js";
import type { DetectedTable, ReadOptions, Source } from "./types.js";

/** As the core gives it: lists of text are UTF-8, with a NUL after each entry. */
interface CoreTable extends Omit<DetectedTable, "ids" | "annotations"> {
  samples: number;
  ids?: Uint8Array;
  annotations: { name: string; cells: Uint8Array }[];
}

/** The share of the progress that is left for putting the table together. */
const LAST_STEPS = 0.05;

function toStrings(bytes: Uint8Array): string[] {
  const strings = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes).split("\0");
  strings.pop();
  return strings;
}

async function feed(reader: Callable, file: OpenFile, pace: Pace): Promise<ColumnStore> {
  for (;;) {
    const store = new ColumnStore();
    for await (const { bytes, fraction } of file.pieces()) {
      reader.call("feed", bytes, fraction, (column: number, numbers: Float64Array) =>
        store.append(column, numbers, fraction),
      );
      await pace(fraction);
    }
    if (reader.call<boolean>("close")) return store;
  }
}

/** Names that differ only in case, width or a final full stop are most likely one, mistyped. */
function noteSimilar(names: string[], kind: string): Note[] {
  const seen = new Map<string, string>();
  for (const name of names) {
    const plain = name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/(?<=\p{L})\.$/u, "");
    if (seen.has(plain)) {
      const message = `"${seen.get(plain)}" and "${name}" were read as two ${kind}. If they are one, spell them alike.`;
      return [{ code: "similar-names", severity: "warning", message }];
    }
    seen.set(plain, name);
  }
  return [];
}

function toTable({ samples, ids, annotations, ...rest }: CoreTable): DetectedTable {
  const table: DetectedTable = { ids: ids ? toStrings(ids) : numbered(samples), ...rest };
  if (annotations.length > 0) {
    table.annotations = Object.fromEntries(
      annotations.map(({ name, cells }) => [name, toStrings(cells)]),
    );
  }
  const isLong = table.detected.files.some(({ layout }) => layout === "long");
  table.notes.push(
    ...noteSimilar(table.classes ?? [], "classes"),
    ...noteSimilar(isLong ? table.methods : [], "methods"),
  );
  return table;
}

function checkOwnOptions({ encoding, sheet }: ReadOptions): void {
  if (encoding !== undefined && !ENCODINGS.includes(encoding)) {
    throw new SummaError(
      "invalid-option",
      `The option encoding must be one of ${ENCODINGS.join(", ")}, not ${String(encoding)}.`,
    );
  }
  if (sheet !== undefined && typeof sheet !== "string") {
    throw new SummaError("invalid-option", "The option sheet must be the name of a sheet.");
  }
}

function inFile(error: unknown, name: string): unknown {
  if (!(error instanceof SummaError)) return error;
  return new SummaError(error.code, `In ${name}: ${error.message}`, error);
}

/**
 * Reads a table of scores or labels from CSV, TSV and other delimited text, JSON, JSON Lines or
 * .xlsx; text may be gzipped. Several files are joined by id. How they were understood is in
 * `detected`, and anything doubtful in `notes`.
 */
export async function readTable(
  source: Source | Source[],
  options: ReadOptions = {},
): Promise<DetectedTable> {
  const [pace, { truth, encoding, sheet: _, ...coreOptions }] = paced(options);
  checkOwnOptions(options);
  const tables = (Array.isArray(source) ? source : [source]).map(
    (each) => new TextSource(each, encoding),
  );
  const sources = truth === undefined ? tables : [...tables, new TextSource(truth)];
  const total = sources.reduce((sum, { content }) => sum + sizeOf(content), 0) || 1;

  // A file that has to be read twice does not turn the progress back.
  let progress = 0;
  const paceFrom =
    (start: number, share: number): Pace =>
    (fraction) => {
      progress = Math.max(progress, start + share * fraction);
      return pace(progress);
    };

  let store = new ColumnStore();
  const reports: ReturnType<OpenFile["report"]>[] = [];
  const table = await withCoreObject(
    "TableReader",
    [coreOptions, tables.length],
    async (reader) => {
      for (const [i, each] of sources.entries()) {
        const holdsTruth = i === tables.length;
        const share = ((1 - LAST_STEPS) * sizeOf(each.content)) / total;
        try {
          const file = await open(each, holdsTruth ? {} : options);
          reader.call("open", { name: each.name, holdsTruth, ...file.info });
          const handedOver = await feed(reader, file, paceFrom(progress, share));
          if (i === 0) store = handedOver;
          reports.push(file.report());
        } catch (error) {
          const unnamed = holdsTruth ? "the truth's file" : `file ${i + 1}`;
          throw sources.length > 1 ? inFile(error, each.name ? `"${each.name}"` : unnamed) : error;
        }
      }
      return reader.call<CoreTable>("finish");
    },
  );

  const { files, truthFile } = table.detected;
  for (const [i, { detected, notes }] of reports.entries()) {
    Object.assign(files[i] ?? truthFile ?? {}, detected);
    table.notes.push(...notes);
  }
  const places = new Map(files[0]?.columns.map(({ name }, i) => [name, i]));
  table.columns = table.columns.map((rest, i) =>
    store.complete(places.get(table.methods[i] ?? ""), rest),
  );
  await pace(1 - LAST_STEPS / 2);
  const result = toTable(table);
  await pace(1);
  return result;
}
