// The sheets of an .xlsx workbook. This file and its libraries load only when one is met.
import { unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { SummaError } from "../error.js";
import type { Rows } from "./rows.js";

const MAX_UNPACKED_BYTES = 200e6;

export interface Workbook {
  sheets: string[];
  sheet: string;
  rows: Rows;
}

/**
 * The same archive without compression. That lets its size be checked first, and keeps the
 * library from unpacking in workers of its own, which Node lacks and strict pages forbid.
 */
function unpacked(archive: Uint8Array): ArrayBuffer {
  let size = 0;
  const files = unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!/\.xml(\.rels)?$/.test(name)) return false;
      size += originalSize;
      if (size <= MAX_UNPACKED_BYTES) return true;
      throw new SummaError(
        "too-large",
        `The workbook unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 1e6} MB. Save the sheet as CSV.`,
      );
    },
  });
  if (!("xl/workbook.xml" in files)) {
    throw new SummaError(
      "binary-file",
      "This is a zip archive, but no .xlsx workbook. Unpack it, or save the table as .xlsx or CSV.",
    );
  }
  return zipSync(files, { level: 0 }).buffer as ArrayBuffer;
}

async function readSheets(archive: Uint8Array): Promise<{ sheet: string; data: Rows }[]> {
  try {
    return await readXlsxFile(unpacked(archive));
  } catch (cause) {
    if (cause instanceof SummaError) throw cause;
    throw new SummaError(
      "damaged-file",
      "The workbook is damaged or cut short. Open it and save it again, as .xlsx or CSV.",
      { cause },
    );
  }
}

const filledCells = (rows: Rows) =>
  rows.reduce((sum, row) => sum + row.filter((cell) => cell !== null).length, 0);

/** The sheet that is asked for, or else the first that is not small beside the fullest. */
export async function readWorkbook(archive: Uint8Array, wanted?: string): Promise<Workbook> {
  const all = await readSheets(archive);
  const sheets = all.map(({ sheet }) => sheet);
  const sizes = all.map(({ data }) => filledCells(data));
  const fullest = Math.max(...sizes);
  const chosen =
    all[
      wanted === undefined ? sizes.findIndex((size) => 2 * size >= fullest) : sheets.indexOf(wanted)
    ];
  if (!chosen) {
    throw new SummaError(
      "invalid-option",
      `The option sheet must be one of ${sheets.map((name) => `"${name}"`).join(", ")}, not "${wanted}".`,
    );
  }
  return { sheets, sheet: chosen.sheet, rows: chosen.data };
}

/** A sheet's true numbers have no decimal mark, so they are written to match those typed as text. */
export function decimalMarkOf(rows: Rows): "," | undefined {
  let lead = 0;
  for (const row of rows) {
    for (const cell of row) {
      if (typeof cell !== "string") continue;
      const mark = /^[^a-z]*\d([.,])(\d\d?|\d{4,})\W*$/i.exec(cell.slice(0, 40))?.[1];
      if (mark) lead += mark === "," ? 1 : -1;
    }
  }
  return lead > 0 ? "," : undefined;
}
