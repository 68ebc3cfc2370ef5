/** Bytes that can be read any number of times, from any offset. */
export interface ByteSource {
  /** Of text that is converted as it is read, this is an estimate until its end has been reached. */
  readonly size: number;
  /** Yields `[start, end)` in order. A chunk may be overwritten once the next is asked for. */
  chunks(start?: number, end?: number): AsyncIterable<Uint8Array>;
}

/** Takes bytes in order. The caller may reuse a chunk once `write` has settled. */
export interface ByteSink {
  write(chunk: Uint8Array): void | Promise<void>;
}

/** Short-lived room for a converted input. It holds dropped data too, so it never outlasts the process. */
export interface Scratch extends ByteSink {
  finish(): Promise<ByteSource>;
}

/** What every long job takes. */
export interface Job {
  signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Copies `[start, end)` of a source into one array. */
export async function readBytes(
  source: ByteSource,
  start = 0,
  end = source.size,
): Promise<Uint8Array<ArrayBuffer>> {
  const stop = Math.min(end, source.size);
  const bytes = new Uint8Array(Math.max(0, stop - start));
  let length = 0;
  for await (const chunk of source.chunks(start, stop)) {
    bytes.set(chunk, length);
    length += chunk.length;
  }
  return bytes.subarray(0, length);
}

/** Yields `[start, end)` in pieces of at most `size`, with a job's cancelling and progress. A piece lasts as a chunk does. */
export async function* pieces(
  source: ByteSource,
  job: Job,
  size: number,
  start = 0,
  end?: number,
): AsyncGenerator<Uint8Array> {
  let done = 0;
  for await (const chunk of source.chunks(start, end)) {
    for (let at = 0; at < chunk.length; at += size) {
      job.signal?.throwIfAborted();
      yield chunk.subarray(at, at + size);
    }
    done += chunk.length;
    job.onProgress?.(done / ((end ?? source.size) - start));
  }
}

/** A source over bytes that are already in memory. */
export function memorySource(bytes: Uint8Array, chunkSize = 1 << 20): ByteSource {
  return {
    size: bytes.length,
    async *chunks(start = 0, end = bytes.length) {
      const stop = Math.min(end, bytes.length);
      for (let at = start; at < stop; at += chunkSize)
        yield bytes.subarray(at, Math.min(stop, at + chunkSize));
    },
  };
}

/** A scratch in memory, which also serves as a sink whose bytes can be read back. */
export function memoryScratch(): Scratch {
  const parts: Uint8Array[] = [];
  return {
    write: (chunk) => void parts.push(new Uint8Array(chunk)),
    finish: async () => ({
      size: parts.reduce((size, part) => size + part.length, 0),
      async *chunks(start = 0, end = Infinity) {
        let offset = 0;
        for (const part of parts) {
          if (offset >= end) return;
          if (offset + part.length > start) yield part.subarray(Math.max(0, start - offset), end - offset);
          offset += part.length;
        }
      },
    }),
  };
}

/** SHA-256, from whichever platform is running. */
export interface Hasher {
  update(chunk: Uint8Array): void;
  /** In hexadecimal. */
  digest(): string;
}

/** A sink that counts what passes through it, and hashes it if there is a hasher. */
export function hashing(sink: ByteSink, hasher?: Hasher): ByteSink & { bytes: number } {
  const counter = {
    bytes: 0,
    write(chunk: Uint8Array) {
      counter.bytes += chunk.length;
      hasher?.update(chunk);
      return chunk.length > 0 ? sink.write(chunk) : undefined;
    },
  };
  return counter;
}
