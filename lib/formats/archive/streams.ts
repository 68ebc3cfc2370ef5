import { type ByteSource, type Job, pieces } from "../../base/bytes.ts";
import { natives } from "../../base/natives.ts";
import { damaged } from "../refusals.ts";

/** Deflate expands up to a thousandfold and browsers inflate a chunk at once, so chunks stay small. */
const SLICE_SIZE = 1 << 16;

/** What sources have thrown, as against inflaters, so that a file that went away is not called damaged. */
const ofSources = new WeakSet<object>();

export function sourceFailed(error: unknown): never {
  ofSources.add(Object(error));
  throw error;
}

export const orDamaged = (error: unknown, name: string): unknown =>
  ofSources.has(error as object) ? error : damaged(name, error);

/** Copies of `[start, end)`, which a stream may keep. */
export async function* slices(
  source: ByteSource,
  job: Job = {},
  start = 0,
  end = source.size,
  size = SLICE_SIZE,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  try {
    for await (const piece of pieces(source, job, size, start, end)) yield new Uint8Array(piece);
  } catch (error) {
    sourceFailed(error);
  }
}

/** `ReadableStream.from`, which not every browser has. */
export function toStream<Chunk>(chunks: AsyncGenerator<Chunk>): ReadableStream<Chunk> {
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: async () => void (await chunks.return(undefined)),
  });
}

/** Iterates a stream, which Safari cannot do itself. */
export async function* fromStream<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

/** Inflates a gzip of one member. */
export function inflate(gzip: AsyncGenerator<Uint8Array<ArrayBuffer>>): AsyncIterable<Uint8Array> {
  return natives.gunzip?.(gzip) ?? fromStream(toStream(gzip).pipeThrough(new DecompressionStream("gzip")));
}

/** It has no name and no date. */
export const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);

export function gzipTrailer(crc32: number, size: number): Uint8Array<ArrayBuffer> {
  const trailer = new DataView(new ArrayBuffer(8));
  trailer.setUint32(0, crc32, true);
  trailer.setUint32(4, size, true);
  return new Uint8Array(trailer.buffer);
}
