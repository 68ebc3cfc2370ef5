import type { RowReader } from "../../csv/row-reader.ts";
import type { Part } from "./crew.ts";

/** One thread's side of a pass. What it takes from a stretch of rows must not depend on which rows it saw before. */
export interface PartWork<Result extends PartResult = PartResult> {
  reader: RowReader;
  /** Goes through the rows that the reader has, of which the first has the number `row`. Gives the next number. */
  drain(row: number): number;
  /** What it has made since the last call, as plain data. Its `bytes` need last only until the next rows. */
  take(): Result;
}

export interface PartResult {
  bytes: Uint8Array;
}

/** A copy, in `spare` if that has room. Buffers go round and round, since new ones keep the collector busy. */
export function copyInto(spare: ArrayBuffer | undefined, bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const buffer = spare && spare.byteLength >= bytes.length ? spare : new ArrayBuffer(2 * bytes.length);
  const copy = new Uint8Array(buffer, 0, bytes.length);
  copy.set(bytes);
  return copy;
}

/** @param bytes From the part's start, as far as its end had been fed. */
export function runPart<Result extends PartResult>(
  work: PartWork<Result>,
  [from, to]: Part,
  bytes: Uint8Array,
): Result {
  const { reader } = work;
  reader.moveTo(from);
  reader.feed(bytes, to.final);
  // No row may be lost or come twice, whatever the cause.
  if (work.drain(from.row) !== to.row || reader.position.offset !== to.offset)
    throw new Error(`The rows from line ${from.line} on were not the same when read again.`);
  return work.take();
}
