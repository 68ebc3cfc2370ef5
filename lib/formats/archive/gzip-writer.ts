import { crc32 } from "@exodus/bytes/crc.js";
import type { ByteSink } from "../../base/bytes.ts";
import { natives } from "../../base/natives.ts";
import { quickDeflate } from "./quick-deflate.ts";
import { GZIP_HEADER, gzipTrailer } from "./streams.ts";

/** Each block is compressed alone, so the result is the same however many threads share the work. */
const BLOCK_SIZE = 1 << 19;
/** As many as Node has threads for. */
const BLOCKS_AT_ONCE = 4;
const EMPTY_LAST_BLOCK = [3, 0];

/** The checksum of all bytes so far. The library's starts afresh, so the earlier one is mixed into the first four bytes. */
function continuedCrc(earlier: number, block: Uint8Array): number {
  const mix = () => block.set(block.subarray(0, 4).map((byte, at) => byte ^ (earlier >>> (8 * at))));
  mix();
  const crc = crc32(block);
  mix();
  return block.length < 4 ? crc ^ (earlier >>> (8 * block.length)) : crc;
}

/** Turns what is written to it into one gzip member. The sink may keep the chunks that it is given. */
export class GzipWriter implements ByteSink {
  readonly #sink: ByteSink;
  readonly #running: { block: Uint8Array; deflated: Promise<Uint8Array> }[] = [];
  #block: Uint8Array = new Uint8Array(BLOCK_SIZE);
  #length = 0;
  #size = 0;
  #crc = 0;
  #started = false;

  constructor(sink: ByteSink) {
    this.#sink = sink;
  }

  async write(chunk: Uint8Array): Promise<void> {
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + BLOCK_SIZE - this.#length);
      this.#block.set(part, this.#length);
      this.#length += part.length;
      at += part.length;
      if (this.#length < BLOCK_SIZE) return;
      this.#start();
      this.#block = this.#running.length > BLOCKS_AT_ONCE ? await this.#passOn() : new Uint8Array(BLOCK_SIZE);
    }
  }

  async end(): Promise<void> {
    if (this.#length > 0) this.#start();
    while (this.#running.length > 0) await this.#passOn();
    await this.#write(Uint8Array.of(...EMPTY_LAST_BLOCK, ...gzipTrailer(this.#crc, this.#size)));
  }

  #start(): void {
    const filled = this.#block.subarray(0, this.#length);
    this.#crc = continuedCrc(this.#crc, filled);
    this.#size += filled.length;
    const deflated = natives.deflateBlock?.(filled) ?? Promise.resolve(quickDeflate(filled));
    // It is awaited in its turn, unless the export has failed by then.
    deflated.catch(() => {});
    this.#running.push({ block: this.#block, deflated });
    this.#length = 0;
  }

  /** Writes the oldest block, and gives back its room. */
  async #passOn(): Promise<Uint8Array> {
    const [{ block, deflated }] = this.#running.splice(0, 1);
    await this.#write(await deflated);
    return block;
  }

  async #write(bytes: Uint8Array): Promise<void> {
    if (!this.#started) await this.#sink.write(GZIP_HEADER.slice());
    this.#started = true;
    await this.#sink.write(bytes);
  }
}
