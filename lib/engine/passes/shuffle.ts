import { ColanderError } from "../../base/errors.ts";
import type { RowReader } from "../../csv/row-reader.ts";
import { CR, LF } from "../../csv/scanner.ts";
import type { OpenTable } from "../open/table.ts";

/** Rows are shuffled in memory: putting them on disk would leave dropped values there. */
const MOST_BYTES = 2 ** 30;

export function requireRoomToShuffle({ source }: OpenTable): void {
  if (source.size <= MOST_BYTES) return;
  throw new ColanderError(
    "limit",
    "Rows can be shuffled in a table of up to 1 GB. Export it in its own order, or split it.",
  );
}

/** The numbers below `count`, in the order that a 16-byte seed gives. */
export function shuffledOrder(count: number, seed: Uint8Array): Uint32Array {
  let [a, b, c, d] = new Int32Array(seed.slice().buffer);
  const order = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    // The generator is sfc32.
    const drawn = (a + b + d++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    const other = Math.floor(((drawn >>> 0) / 2 ** 32) * (at + 1));
    order[at] = order[other];
    order[other] = at;
  }
  return order;
}

/** Rows as the file has them, to be read again in any order. */
export class HeldRows {
  private readonly bytes: Uint8Array;
  private readonly starts = [0];
  readonly rows: number[] = [];
  private readonly notes: number[] = [];
  private readonly lines: number[] = [];

  private readonly reader: RowReader;
  private readonly again: RowReader;
  private lineEnd = [LF];

  /** Rows are taken from `reader`, and read again by `again`. */
  constructor({ source }: OpenTable, reader: RowReader, again: RowReader) {
    this.again = again;
    this.bytes = new Uint8Array(source.size + 2);
    this.reader = reader;
  }

  get count(): number {
    return this.lines.length;
  }

  /** Holds the reader's current row, with a number that `revisit` gives back. */
  hold(note: number, row: number): void {
    this.rows.push(row);
    this.notes.push(note);
    const bytes = this.reader.rowBytes();
    let end = this.starts[this.count];
    this.bytes.set(bytes, end);
    end += bytes.length;
    const last = bytes[bytes.length - 1];
    if (last !== LF && last !== CR) {
      // The file's last row may have no line end, and will not stay last.
      this.bytes.set(this.lineEnd, end);
      end += this.lineEnd.length;
    } else if (this.count === 0)
      this.lineEnd = last === LF && bytes[bytes.length - 2] === CR ? [CR, LF] : [last];
    this.starts.push(end);
    this.lines.push(this.reader.line);
  }

  revisit(index: number): number {
    this.again.readAlone(this.bytes.subarray(this.starts[index], this.starts[index + 1]), this.lines[index]);
    return this.notes[index];
  }
}
