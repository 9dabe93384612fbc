// The downloads that are as long as the table.
import { CsvFile } from "../csv.js";
import type { Selection, Sheet } from "./sheet.js";
import type { Task } from "./task.js";

const ROWS_PER_PIECE = 10_000;

export async function sheetAsCsv(sheet: Sheet, selection: Selection, task: Task): Promise<Blob> {
  const rows = sheet.select(selection);
  const file = new CsvFile().add([sheet.headings.map(({ name }) => name)]);
  const pieces = Array.from({ length: Math.ceil(rows.length / ROWS_PER_PIECE) }, (_, piece) =>
    rows.subarray(piece * ROWS_PER_PIECE, (piece + 1) * ROWS_PER_PIECE),
  );
  await task.map("Writing", pieces, (piece) =>
    file.add(Array.from(piece, (row) => sheet.cells(row))),
  );
  return file.toBlob();
}

/** Each list is a piece of its own, since all of them together may not fit into one string. */
function jsonPieces(value: unknown): BlobPart[] {
  if (ArrayBuffer.isView(value))
    return [new Blob([JSON.stringify(Array.from(value as Int32Array))])];
  const isList = Array.isArray(value);
  if (typeof value !== "object" || value === null || (isList && typeof value[0] !== "object")) {
    return [JSON.stringify(value ?? null)];
  }
  const members = Object.entries(value)
    .filter(([, item]) => isList || item !== undefined)
    .flatMap(([key, item], i) => [
      `${i > 0 ? "," : ""}${isList ? "" : `${JSON.stringify(key)}:`}`,
      ...jsonPieces(item),
    ]);
  return [isList ? "[" : "{", ...members, isList ? "]" : "}"];
}

/** Typed arrays become lists, and a gap becomes null. */
export function asJson(value: object): Blob {
  return new Blob(jsonPieces(value), { type: "application/json" });
}
