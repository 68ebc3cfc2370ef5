import { type ByteSource, pieces, readBytes, viewOf } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { detectEncoding, type EncodingGuess } from "../../csv/detect/encoding.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { pastClear } from "../../csv/landmarks.ts";
import { CR, LF } from "../../csv/scanner.ts";
import type { OpenTable } from "./table.ts";
import { needsTranscoding } from "./transcode.ts";

/** A file up to this size is searched for its first accent on opening, which takes a few milliseconds. */
const SEARCHED_AT_ONCE = 16 * 1024 * 1024;
const WINDOW = 1024 * 1024;
/** The detector scores no more than this, so it is given only the lines that tell it something. */
const EVIDENCE = 16 * 1024;
/** How much of a long line is taken on each side of an accent. */
const CONTEXT = 100;

/** The encoding of a file that starts with `head`. A large file that starts in ASCII is left to `withEncoding`. */
export async function guessEncoding(
  source: ByteSource,
  head: Uint8Array,
): Promise<EncodingGuess & Pick<OpenTable, "asciiUntil">> {
  // UTF-16 shows in its mark or its zeros, and neither survives picking lines.
  if ((head[0] >= 0xfe && head[1] >= 0xfe) || head.subarray(0, CONTEXT).includes(0))
    return detectEncoding(head.subarray(0, WINDOW), head.length === source.size && head.length <= WINDOW);
  const first = firstHighByte(head);
  if (first < 0 && source.size > SEARCHED_AT_ONCE) return { encoding: "utf-8", asciiUntil: head.length };
  return guessFrom(source, first < 0 ? head.length : first);
}

/**
 * For a pass that reads a table's text, and not for one that only copies its bytes. Where the file starts in ASCII,
 * it reads on to the first other byte, and gives the table with the encoding that shows there.
 */
export async function withEncoding(table: OpenTable, job: PacedJob = {}): Promise<OpenTable> {
  if (table.asciiUntil === undefined) return table;
  const { encoding, candidates } = await guessFrom(table.source, table.asciiUntil, job);
  const settled = { ...table, asciiUntil: undefined };
  if (encoding === "utf-8") return settled;
  const dialect = { ...table.dialect, encoding };
  if (needsTranscoding(dialect)) {
    throw new ColanderError(
      "undecodable",
      `Far into this file, its text turns out to be ${encoding}, which changes where its cells end. Choose that encoding.`,
    );
  }
  return { ...settled, dialect, info: { ...table.info, dialect, encodingCandidates: candidates } };
}

/** The same for a pass that has come to `bytes`, at `offset`. Undefined while they are ASCII. */
export function settledBy(
  table: OpenTable,
  bytes: Uint8Array,
  offset: number,
): Promise<OpenTable> | undefined {
  const first = firstHighByte(bytes);
  return first < 0 ? undefined : withEncoding({ ...table, asciiUntil: offset + first });
}

/** The encoding that shows from `start` on, however far the first accent is. */
export async function guessFrom(
  source: ByteSource,
  start: number,
  job: PacedJob = {},
): Promise<EncodingGuess> {
  let offset = start;
  for await (const piece of pieces(source, { signal: job.signal }, WINDOW, start)) {
    const first = firstHighByte(piece);
    offset += first < 0 ? piece.length : first;
    if (first >= 0) break;
    await job.pace?.();
  }
  if (offset >= source.size) return { encoding: "utf-8" };
  const window = await readBytes(source, Math.max(0, offset - CONTEXT), offset + WINDOW);
  const { bytes, whole } = linesWithHighBytes(window);
  return detectEncoding(bytes, whole || (bytes.length < EVIDENCE && offset + WINDOW >= source.size));
}

/** The position of the first byte from `start` on that is not ASCII, or -1. */
function firstHighByte(bytes: Uint8Array, start = 0): number {
  const view = viewOf(bytes);
  for (let at = pastClear(view, start, bytes.length, 0x80); at < bytes.length; at++)
    if (bytes[at] >= 0x80) return at;
  return -1;
}

/** `whole` is false when the last of them may end inside a character. */
function linesWithHighBytes(window: Uint8Array): { bytes: Uint8Array; whole: boolean } {
  const bytes = new Uint8Array(EVIDENCE + 1);
  const inLine = (at: number): boolean => window[at] !== LF && window[at] !== CR;
  let length = 0;
  for (let end = 0, high = firstHighByte(window); high >= 0; high = firstHighByte(window, end)) {
    let start = high;
    while (start > Math.max(end, high - CONTEXT) && inLine(start - 1)) start--;
    let last = high;
    for (end = high; end < window.length && end - last < CONTEXT && inLine(end); end++)
      if (window[end] >= 0x80) last = end;
    const part = window.subarray(start, Math.min(end, start + EVIDENCE - length));
    bytes.set(part, length);
    length += part.length;
    if (length === EVIDENCE || end === window.length)
      return { bytes: bytes.subarray(0, length), whole: false };
    bytes[length++] = LF;
    if (length === EVIDENCE) break;
  }
  return { bytes: bytes.subarray(0, length), whole: true };
}
