// The bytes of any content, in pieces, with gzip undone.
import { SummaError } from "../error.js";
import type { Content } from "./types.js";

export interface Piece {
  bytes: Uint8Array;
  /** About how much of the file has been read with this piece. */
  fraction: number;
}
export type Pieces = AsyncIterable<Piece> | Iterable<Piece>;
type Binary = Exclude<Content, string>;

const PIECE_SIZE = 1 << 20;
/** In a browser each read of a file waits for another process, so reads are few and large. */
const READ_SIZE = 8 * PIECE_SIZE;

export const sizeOf = (content: Content): number =>
  typeof content === "string" || ArrayBuffer.isView(content) ? content.length : content.size;

export async function bytesAt(content: Binary, start: number, end: number): Promise<Uint8Array> {
  if (ArrayBuffer.isView(content)) return content.subarray(start, end);
  try {
    return new Uint8Array(await content.slice(start, end).arrayBuffer());
  } catch (cause) {
    throw new SummaError(
      "unreadable-file",
      "The file could not be read. It may have been moved or changed; choose it again.",
      { cause },
    );
  }
}

export const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((character, i) => bytes[i] === character.charCodeAt(0));

export function* piecesOfText(text: string): Iterable<Piece> {
  const encoder = new TextEncoder();
  for (let start = text.startsWith("\uFEFF") ? 1 : 0, end = 0; start < text.length; start = end) {
    end = Math.min(start + PIECE_SIZE, text.length);
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield { bytes: encoder.encode(text.slice(start, end)), fraction: end / text.length };
  }
}

async function* slices(content: Binary, length: number): AsyncIterable<Piece> {
  const size = sizeOf(content);
  let next = bytesAt(content, 0, READ_SIZE);
  for (let start = 0; start < size; start += READ_SIZE) {
    const block = await next;
    // The disk works on the next block meanwhile. If that fails, it is reported when awaited.
    next = bytesAt(content, start + READ_SIZE, start + 2 * READ_SIZE);
    next.catch(() => {});
    for (let at = 0; at < block.length; at += length) {
      const bytes = block.subarray(at, at + length);
      yield { bytes, fraction: (start + at + bytes.length) / size };
    }
  }
}

async function* inflate(input: Pieces): AsyncIterable<Piece> {
  const { writable, readable } = new DecompressionStream("gzip");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  let fraction = 0;
  // Waiting for each write keeps a small file that expands hugely from running ahead of its reader.
  const pump = async () => {
    for await (const piece of input) {
      fraction = piece.fraction;
      await writer.write(new Uint8Array(piece.bytes));
    }
    await writer.close();
  };
  pump().catch((error) => writer.abort(error).catch(() => {}));
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      yield { bytes: next.value, fraction };
    }
  } catch (cause) {
    if (cause instanceof SummaError) throw cause;
    throw new SummaError(
      "damaged-file",
      "The gzip file is damaged, cut short or made of several. Copy it again, or unpack it first.",
      { cause },
    );
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** bgzip writes many gzip members, each with its size, and browsers read only one to a stream. */
const bgzipBlockSize = (head: Uint8Array): number =>
  head[3] === 4 && startsWith(head.subarray(12), "BC\x02\x00")
    ? (head[16] ?? 0) + 256 * (head[17] ?? 0) + 1
    : 0;

async function* gunzip(content: Binary): AsyncIterable<Piece> {
  const size = sizeOf(content);
  if (!bgzipBlockSize(await bytesAt(content, 0, 18))) {
    // The last four bytes give the unpacked size, modulo 4 GB: a better guide than the input's pace.
    const tail = await bytesAt(content, Math.max(size - 4, 0), size);
    const unpacked = tail.reduceRight((sum, byte) => sum * 256 + byte, 0);
    let done = 0;
    for await (const { bytes, fraction } of inflate(slices(content, 1 << 14))) {
      done += bytes.length;
      yield { bytes, fraction: done <= unpacked ? Math.min(done / unpacked, fraction) : fraction };
    }
    return;
  }
  for (let start = 0, end = 0; start < size; start = end) {
    end = Math.min(
      start + (bgzipBlockSize(await bytesAt(content, start, start + 18)) || size),
      size,
    );
    yield* inflate([{ bytes: await bytesAt(content, start, end), fraction: end / size }]);
  }
}

function concatenate(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Joins small pieces, so that the first one is enough to tell the file's kind. */
async function* enlarged(pieces: Pieces): AsyncIterable<Piece> {
  let parts: Uint8Array[] = [];
  let length = 0;
  for await (const { bytes, fraction } of pieces) {
    parts.push(bytes);
    length += bytes.length;
    if (length < PIECE_SIZE) continue;
    yield { bytes: concatenate(parts), fraction };
    [parts, length] = [[], 0];
  }
  if (length > 0) yield { bytes: concatenate(parts), fraction: 1 };
}

export async function* piecesOfBytes(content: Binary): AsyncIterable<Piece> {
  const gzipped = startsWith(await bytesAt(content, 0, 2), "\x1f\x8b");
  yield* gzipped ? enlarged(gunzip(content)) : slices(content, PIECE_SIZE);
}
