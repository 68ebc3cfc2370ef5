import { type ByteSource, type Job, pieces } from "../base/bytes.ts";
import { addUp } from "./bounds/add-up.ts";
import type { RowReader } from "./row-reader.ts";

export interface PacedJob extends Job {
  /** Awaited between slices, so that a background pass can give way to other work. */
  pace?: () => Promise<void> | undefined;
}

/** Small enough to stay in the processor's cache from scan to copy, and to keep a worker answering. */
const SLICE = 256 * 1024;

/** Feeds a reader from its position on, and yields whenever it may have rows. */
export async function* feed(source: ByteSource, reader: RowReader, job: PacedJob = {}): AsyncGenerator<void> {
  let { offset } = reader.position;
  for await (const slice of pieces(source, { signal: job.signal }, SLICE, offset)) {
    reader.feed(slice, false);
    yield;
    if (reader.awaitsTotals !== undefined) yield* afterAdding(source, reader, job);
    if (reader.ended) return job.onProgress?.(1);
    offset += slice.length;
    job.onProgress?.(offset / source.size);
    await job.pace?.();
  }
  job.signal?.throwIfAborted();
  reader.feed(new Uint8Array(0), true);
  yield;
  yield* afterAdding(source, reader, job);
}

async function* afterAdding(source: ByteSource, reader: RowReader, job: PacedJob): AsyncGenerator<void> {
  while (reader.awaitsTotals !== undefined && reader.bounds) {
    await addUp(source, reader.dialect, reader.bounds, reader.awaitsTotals, job);
    reader.awaitsTotals = undefined;
    yield;
  }
}
