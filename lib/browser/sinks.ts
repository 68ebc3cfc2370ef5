/** Where the worker puts bytes: conversions in memory, and exports in a stage until they are whole. */
import { ByteBuffer } from "../base/byte-buffer.ts";
import { type ByteSink, memoryScratch, type Scratch } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { blobSource } from "./blob-source.ts";
import { stagingFolder } from "./staged-files.ts";

interface Stage extends ByteSink {
  finish(): Promise<Blob>;
  /** Lets go of a stage whose bytes are not wanted. */
  abandon(): void | Promise<void>;
}

/** Workers have this, but the DOM types do not. */
interface SyncAccessHandle {
  write(bytes: Uint8Array): number;
  close(): void;
}

const LARGEST_IN_MEMORY = 32 * 1024 * 1024;

function noSpace(cause?: unknown): ColanderError {
  return new ColanderError(
    "no-space",
    "There is too little space in the browser's storage to prepare this file, so nothing was downloaded. Free some disk space, leave private browsing, or use the command line.",
    { cause },
  );
}

/** Making a Blob waits for another process, so bytes are gathered up to this. That process may then take them over. */
const BLOB_PART = 1024 * 1024;

function blobStage(): Stage {
  const gathered = new ByteBuffer();
  const taken = (): BlobPart => gathered.take() as Uint8Array<ArrayBuffer>;
  let parts: Blob[] = [];
  return {
    write(chunk) {
      gathered.append(chunk);
      if (gathered.length >= BLOB_PART) parts.push(new Blob([taken()]));
    },
    async finish() {
      const blob = new Blob([...parts, taken()]);
      // A Blob that found no room fails only when it is read.
      await blob
        .slice(-1)
        .arrayBuffer()
        .catch((error) => Promise.reject(noSpace(error)));
      return blob;
    },
    abandon() {
      parts = [];
    },
  };
}

async function fileStage(name: string): Promise<Stage> {
  const folder = await stagingFolder(true);
  const file = await folder.getFileHandle(name, { create: true });
  const handle = await (
    file as unknown as { createSyncAccessHandle(): Promise<SyncAccessHandle> }
  ).createSyncAccessHandle();
  return {
    write(chunk) {
      let written: number;
      try {
        written = handle.write(chunk);
      } catch (error) {
        throw noSpace(error);
      }
      if (written !== chunk.length) throw noSpace();
    },
    finish() {
      handle.close();
      return file.getFile();
    },
    // After a cancel, the page may have swept before this file was made.
    abandon() {
      handle.close();
      return folder.removeEntry(name).catch(() => {});
    },
  };
}

/** A Blob when the export is small or the browser has no private file system, and otherwise the staged file `name`. */
async function createStage(name: string, expectedBytes: number): Promise<Stage> {
  if (expectedBytes <= LARGEST_IN_MEMORY) return blobStage();
  return fileStage(name).catch((error) => {
    if (error?.name === "QuotaExceededError") throw noSpace(error);
    return blobStage();
  });
}

/** Gives `write` a sink, and hands over its bytes only if `write` succeeds. */
export async function staged<Result>(
  name: string,
  expectedBytes: number,
  write: (sink: ByteSink) => Promise<Result>,
): Promise<Result & { blob: Blob }> {
  const stage = await createStage(name, expectedBytes);
  try {
    return { ...(await write(stage)), blob: await stage.finish() };
  } catch (error) {
    await stage.abandon();
    throw error;
  }
}

/** One stage for several exports in turn. Each `next` gives up the one before it. */
export function reusedStage(
  name: string,
  expectedBytes: number,
): { next(): Promise<Scratch> } & Pick<Stage, "abandon"> {
  let current: Stage | undefined;
  return {
    async next() {
      await current?.abandon();
      const stage = await createStage(name, expectedBytes);
      current = stage;
      return { write: stage.write, finish: async () => blobSource(await stage.finish()) };
    },
    abandon: () => current?.abandon(),
  };
}

/** Makes scratches that stay in the worker up to `room` bytes in all, and are Blobs from then on. */
export function pageScratches(room: number): () => Scratch {
  let left = room;
  return () => {
    let held: Scratch | undefined = memoryScratch();
    const stage = blobStage();
    return {
      async write(chunk) {
        if (held && chunk.length > left) {
          const gathered = await held.finish();
          for await (const part of gathered.chunks()) stage.write(part);
          left += gathered.size;
          held = undefined;
        }
        if (held) left -= chunk.length;
        (held ?? stage).write(chunk);
      },
      finish: async () => held?.finish() ?? blobSource(await stage.finish()),
    };
  };
}
