// Tells a file's format by its content, and offers it as the text that the core reads.
import type { Note } from "../types.js";
import { bytesAt, type Pieces, sizeOf, startsWith } from "./bytes.js";
import { looksLikeJson, readJson } from "./json.js";
import { piecesOfRows } from "./rows.js";
import type { TextSource } from "./source.js";
import type { DetectedFile, ReadOptions } from "./types.js";

export interface OpenFile {
  /** What the core needs to know beforehand. */
  info: { format: DetectedFile["format"]; keyed?: boolean; decimal?: string };
  pieces(): Pieces;
  /** What the core cannot know, once the file has been read. */
  report(): { detected: Partial<DetectedFile>; notes: Note[] };
}

function reportEncoding(source: TextSource, wasGiven: boolean): ReturnType<OpenFile["report"]> {
  if (typeof source.content === "string") return { detected: {}, notes: [] };
  const encoding = source.encoding ?? "utf-8";
  const file = source.name ? `"${source.name}"` : "The file";
  const notes: Note[] = [];
  if (source.garbled) {
    notes.push({
      code: "garbled-text",
      severity: "warning",
      message: `${file} has characters that are not valid ${encoding}; they appear as \uFFFD. Set the option encoding, or save it again as UTF-8.`,
    });
  } else if (encoding === "windows-1252" && !wasGiven) {
    notes.push({
      code: "encoding-guessed",
      severity: "info",
      message: `${file} is not UTF-8 and was read as Windows-1252. If names look wrong, save it again as UTF-8.`,
    });
  }
  return { detected: { encoding }, notes };
}

async function openWorkbook(archive: Uint8Array, options: ReadOptions): Promise<OpenFile> {
  const { decimalMarkOf, readWorkbook } = await import("./workbook.js");
  const { rows, sheet, sheets } = await readWorkbook(archive, options.sheet);
  const decimal = options.decimal ?? decimalMarkOf(rows) ?? ".";
  const notes: Note[] = [];
  if (sheets.length > 1 && options.sheet === undefined) {
    notes.push({
      code: "sheet-chosen",
      severity: "info",
      message: `Of the workbook's ${sheets.length} sheets, "${sheet}" was read. The option sheet chooses another.`,
    });
  }
  return {
    info: { format: "xlsx", decimal },
    pieces: () => piecesOfRows(rows, decimal),
    report: () => ({ detected: { sheet, sheets }, notes }),
  };
}

async function startOf(source: TextSource): Promise<string> {
  for await (const { bytes } of source.pieces()) {
    return new TextDecoder().decode(bytes.subarray(0, 2000));
  }
  return "";
}

export async function open(source: TextSource, options: ReadOptions): Promise<OpenFile> {
  const { content } = source;
  if (typeof content !== "string" && startsWith(await bytesAt(content, 0, 4), "PK\x03\x04")) {
    return openWorkbook(await bytesAt(content, 0, sizeOf(content)), options);
  }
  const report = () => reportEncoding(source, options.encoding !== undefined);
  if (options.separator === undefined && looksLikeJson(await startOf(source))) {
    const { rows, keyed } = await readJson(await source.text());
    return { info: { format: "json", keyed }, pieces: () => piecesOfRows(rows), report };
  }
  return { info: { format: "text" }, pieces: () => source.pieces(), report };
}
