/** Text that is converted only as far as it is read, so that a file's first rows show at once. */
import { type ByteSource, memorySource } from "../base/bytes.ts";
import { checkConvertedSize } from "./limits.ts";
import type { UnpackOptions } from "./unpacked.ts";

export interface TextPiece {
  /** They last until the next piece is asked for. */
  bytes: Uint8Array;
  /** The share of the rows that have been given, from 0 to 1. */
  done: number;
}

/** So much waits in memory before it goes to a scratch, which can be read only once it is finished. */
const SEGMENT = 32 * 2 ** 20;

/** Keeps what it converts, for later passes and for rows that are looked up. */
export class GrowingText implements ByteSource {
  readonly #pieces: AsyncIterator<TextPiece>;
  readonly #options: UnpackOptions;
  #parts: { start: number; source: ByteSource }[] = [];
  /** The parts from this one on are in memory. */
  #stored = 0;
  #length = 0;
  #expected: number;
  #isMeasured = false;
  #growing?: Promise<void>;
  isWhole = false;

  constructor(pieces: AsyncIterator<TextPiece>, expected: number, options: UnpackOptions) {
    this.#pieces = pieces;
    this.#expected = expected;
    this.#options = options;
  }

  get size(): number {
    return this.isWhole ? this.#length : Math.max(this.#expected, this.#length + 1);
  }

  async *chunks(start = 0, end = Infinity): AsyncGenerator<Uint8Array> {
    for (let at = start; at < end; ) {
      // A failure stays, since the rest can then never be read.
      while (at >= this.#length && !this.isWhole) {
        this.#growing ??= this.#grow();
        await this.#growing;
      }
      if (at >= this.#length) return;
      const { start: from, source } = this.#parts.findLast((part) => part.start <= at) as {
        start: number;
        source: ByteSource;
      };
      yield* source.chunks(at - from, Math.min(source.size, end - from));
      at = from + source.size;
    }
  }

  async #grow(): Promise<void> {
    const { bytes, done } = (await this.#pieces.next()).value as TextPiece;
    const { name, maxBytes, scratch } = this.#options;
    checkConvertedSize(this.#length + bytes.length, name, maxBytes);
    this.#parts.push({ start: this.#length, source: memorySource(bytes.slice()) });
    this.#length += bytes.length;
    // By the first rows alone, so that a sample of the table does not depend on how far it had been read.
    if (done > 0 && !this.#isMeasured)
      [this.#expected, this.#isMeasured] = [Math.ceil(this.#length / done), true];
    const { start } = this.#parts[this.#stored];
    if (this.#length - start >= SEGMENT) {
      const segment = scratch();
      for (const { source } of this.#parts.slice(this.#stored))
        for await (const chunk of source.chunks()) await segment.write(chunk);
      this.#parts = [...this.#parts.slice(0, this.#stored++), { start, source: await segment.finish() }];
    }
    this.isWhole = done === 1;
    this.#growing = undefined;
  }
}

/** Keeps nothing, and converts anew for each reading. It suits a single pass. */
export function passingText(pieces: () => AsyncIterable<TextPiece>, expected: number): ByteSource {
  let size = expected;
  return {
    get size() {
      return size;
    },
    async *chunks(start = 0, end = Infinity) {
      let at = 0;
      for await (const { bytes, done } of pieces()) {
        if (done > 0) size = Math.ceil((at + bytes.length) / done);
        if (at + bytes.length > start) yield bytes.subarray(Math.max(0, start - at), end - at);
        at += bytes.length;
        if (at >= end) return;
      }
    },
  };
}
