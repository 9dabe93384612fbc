// Hands the rows of a workbook or of JSON to the core as tab-separated text, so that every format
// is understood by the same rules.
import type { Piece } from "./bytes.js";

export type Rows = unknown[][];

const CELLS_IN_A_PIECE = 50_000;

function textOf(cell: unknown, decimal: string): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "number") return String(cell).replace(".", decimal);
  if (cell instanceof Date) return cell.toJSON()?.replace(/(T00:00:00)?\.000Z$/, "") ?? "";
  const text = typeof cell === "object" ? JSON.stringify(cell) : String(cell);
  return /^#|["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function* piecesOfRows(rows: Rows, decimal = "."): Iterable<Piece> {
  const encoder = new TextEncoder();
  let text = "";
  let cells = 0;
  for (const [k, row] of rows.entries()) {
    text += `${row.map((cell) => textOf(cell, decimal)).join("\t")}\n`;
    cells += row.length;
    if (cells < CELLS_IN_A_PIECE && k + 1 < rows.length) continue;
    yield { bytes: encoder.encode(text.normalize()), fraction: (k + 1) / rows.length };
    [text, cells] = ["", 0];
  }
}
