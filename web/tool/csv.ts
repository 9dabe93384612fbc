import type { Cell } from "./worker/sheet.js";

const PLAIN_NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
// A spreadsheet in some locales splits at semicolons and tabs too, even inside quotes.
const FORMULA_START = /(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g;

/** An apostrophe keeps a spreadsheet from taking a text for a formula. */
function field(cell: Cell): string {
  if (typeof cell === "number") return Number.isNaN(cell) ? "" : String(cell);
  const text = PLAIN_NUMBER.test(cell) ? cell : cell.replace(FORMULA_START, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Gathers a CSV file in pieces, since a million rows may not fit into one string. */
export class CsvFile {
  readonly #pieces: Blob[] = [];
  #isAscii = true;

  add(rows: Cell[][]): this {
    const text = rows.map((cells) => `${cells.map(field).join(",")}\n`).join("");
    const piece = new Blob([text]);
    this.#isAscii &&= piece.size === text.length;
    this.#pieces.push(piece);
    return this;
  }

  /** Excel needs the byte-order mark to read UTF-8; other readers are happier without. */
  toBlob(): Blob {
    return new Blob([this.#isAscii ? "" : "\uFEFF", ...this.#pieces], { type: "text/csv" });
  }
}
