// Turns whatever a caller passes as a file into UTF-8.
import { SummaError } from "../error.js";
import { type Pieces, piecesOfBytes, piecesOfText, startsWith } from "./bytes.js";
import type { Content, Encoding, Source } from "./types.js";

export const ENCODINGS: Encoding[] = ["utf-8", "utf-16le", "utf-16be", "windows-1252"];

/** For text that has to be held whole, as JSON has. */
const MAX_WHOLE_TEXT_BYTES = 200e6;

const OTHER_FORMATS = [
  ["\xd0\xcf\x11\xe0", "an .xls workbook, or one with a password"],
  ["PK\x03\x04", "a zip archive or a workbook"],
  ["%PDF-", "a PDF document"],
  ["PAR1\x15", "a Parquet file"],
  ["ARROW1\0", "an Arrow or Feather file"],
  ["\x93NUMPY", "a NumPy array"],
  ["\x89HDF", "an HDF5 file"],
  ["\x89PNG", "an image"],
  ["\xff\xd8\xff", "an image"],
  ["\xfd7zXZ", "packed with xz"],
  ["\x28\xb5\x2f\xfd", "packed with Zstandard"],
  ["BZh91AY", "packed with bzip2"],
  ["\xff\xfe\0\0", "in UTF-32"],
] as const;

const PATH = /^[^\r\n]{1,260}\.(csv|tsv|txt|jsonl?|xlsx|gz|[st]o[ci])$/i;

const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

// By tag and not by instanceof, which fails for a value from another frame.
const isContent = (value: unknown): value is Content =>
  typeof value === "string" || ["Uint8Array", "Blob", "File"].includes(kindOf(value));

/** A file, as text. */
export class TextSource {
  readonly name: string | undefined;
  readonly content: Content;
  /** As given, or as found so far. It stays undefined for a string. */
  encoding: Encoding | undefined;
  /** Whether some bytes meant nothing in that encoding. */
  garbled = false;

  constructor(source: Source, encoding?: Encoding) {
    const content: unknown = isContent(source) ? source : source?.content;
    const name: unknown = (source as { name?: unknown } | undefined)?.name;
    if (!isContent(content) || (name !== undefined && typeof name !== "string")) {
      throw new SummaError(
        "invalid-input",
        `A file must be a string, a Uint8Array, a Blob or { name, content }, not ${kindOf(source)}.`,
      );
    }
    if (typeof content === "string" && PATH.test(content)) {
      throw new SummaError(
        "invalid-input",
        `"${content}" looks like a path. Pass what the file holds: its text, its bytes or a Blob.`,
      );
    }
    this.name = name;
    this.content = content;
    this.encoding = typeof content === "string" ? undefined : encoding;
  }

  /** From the start, each time that it is called. */
  pieces(): Pieces {
    const { content } = this;
    return typeof content === "string"
      ? piecesOfText(content.normalize())
      : this.decode(piecesOfBytes(content));
  }

  private async *decode(pieces: Pieces): Pieces {
    const encoder = new TextEncoder();
    let decoder: TextDecoder | undefined;
    let first = true;
    let lastLine = "";
    for await (const { bytes, fraction } of pieces) {
      if (first) this.encoding ??= encodingOfStart(bytes);
      first = false;
      // ASCII is the same in UTF-8 and Windows-1252, so the choice can wait for a byte that is not.
      if (!decoder && !this.encoding?.startsWith("utf-16") && isAscii(bytes)) {
        yield { bytes, fraction };
        continue;
      }
      this.encoding ??= isUtf8(bytes, fraction < 1) ? "utf-8" : "windows-1252";
      decoder ??= new TextDecoder(this.encoding);
      const text = lastLine + decoder.decode(bytes, { stream: true });
      this.garbled ||= text.includes("\uFFFD");
      // macOS may store "é" as "e" and an accent. Whole lines keep the two in one piece.
      const cut = text.lastIndexOf("\n") + 1 || text.length;
      lastLine = text.slice(cut);
      yield { bytes: encoder.encode(text.slice(0, cut).normalize()), fraction };
    }
    if (!decoder) return;
    const unfinished = decoder.decode();
    this.garbled ||= unfinished !== "";
    yield { bytes: encoder.encode((lastLine + unfinished).normalize()), fraction: 1 };
  }

  /** All of it, as one string. */
  async text(): Promise<string> {
    const decoder = new TextDecoder();
    let text = "";
    let size = 0;
    for await (const { bytes } of this.pieces()) {
      size += bytes.length;
      if (size > MAX_WHOLE_TEXT_BYTES) {
        throw new SummaError(
          "too-large",
          `The file is past the limit of ${MAX_WHOLE_TEXT_BYTES / 1e6} MB for its format. A table can be larger as CSV.`,
        );
      }
      text += decoder.decode(bytes, { stream: true });
    }
    return text;
  }
}

function encodingOfStart(bytes: Uint8Array): Encoding | undefined {
  const format = OTHER_FORMATS.find(([signature]) => startsWith(bytes, signature));
  if (format) {
    throw new SummaError("binary-file", `This file is ${format[1]}. Save it as CSV in UTF-8.`);
  }
  if (startsWith(bytes, "\xef\xbb\xbf")) return "utf-8";
  if (startsWith(bytes, "\xff\xfe")) return "utf-16le";
  if (startsWith(bytes, "\xfe\xff")) return "utf-16be";
  // Without a mark, UTF-16 shows in the zero half of each digit and separator.
  const start = bytes.subarray(0, 2000);
  const zeros = (parity: number) =>
    start.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < start.length / 4 || Math.min(even, odd) > start.length / 50) return;
  return odd > even ? "utf-16le" : "utf-16be";
}

function isAscii(bytes: Uint8Array): boolean {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, (aligned.length >> 4) * 4);
  let bits = 0;
  // Four words at a time, since the loop itself costs more than the loads.
  for (let i = 0; i < words.length; i += 4) {
    bits |= (words[i] ?? 0) | (words[i + 1] ?? 0) | (words[i + 2] ?? 0) | (words[i + 3] ?? 0);
  }
  for (const byte of aligned.subarray(words.byteLength)) bits |= byte;
  return (bits & 0x80808080) === 0;
}

function isUtf8(bytes: Uint8Array, goesOn: boolean): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: goesOn });
    return true;
  } catch {
    return false;
  }
}

/** The text of a file, with gzip and its encoding undone. */
export async function readText(source: Source): Promise<string> {
  return new TextSource(source).text();
}
