import { fstatSync, read } from "node:fs";
import { promisify } from "node:util";
import type { ByteSource } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { cannot } from "./system-error.ts";

const readAt = promisify(read);

/** Most reads want only a file's head, so the first is small and nothing is read ahead of it. */
const FIRST_READ = 256 * 1024;
const BUFFER = 2 * 1024 * 1024;

/** Reads an open regular file. Any read fails once the file has changed. The caller closes `fd`. */
export function fileSource(fd: number, name: string): ByteSource {
  const opened = fstatSync(fd);

  async function fill(buffer: Uint8Array, at: number, stop: number): Promise<Uint8Array> {
    const length = Math.min(buffer.length, stop - at);
    const { bytesRead } = await readAt(fd, buffer, 0, length, at).catch(cannot(`read ${name}`));
    const { size, mtimeMs } = fstatSync(fd);
    if (bytesRead === 0 || size !== opened.size || mtimeMs !== opened.mtimeMs) {
      throw new ColanderError(
        "file-changed",
        `${name} changed while it was being read. Try again when nothing is writing to it.`,
      );
    }
    return buffer.subarray(0, bytesRead);
  }

  return {
    size: opened.size,
    async *chunks(start = 0, end = opened.size) {
      const stop = Math.min(end, opened.size);
      if (start >= stop) return;
      const first = await fill(new Uint8Array(Math.min(FIRST_READ, stop - start)), start, stop);
      let at = start + first.length;
      yield first;
      if (at === stop) return;

      // One buffer fills on another thread while the caller scans the other.
      const buffers = [0, 1].map(() => new Uint8Array(Math.min(BUFFER, stop - at)));
      let ahead = fill(buffers[0], at, stop);
      let settled: Promise<unknown> | undefined;
      try {
        while (at < stop) {
          const chunk = await ahead;
          at += chunk.length;
          if (at < stop) ahead = fill(buffers.reverse()[0], at, stop);
          settled = ahead.catch(() => {});
          yield chunk;
        }
      } finally {
        await settled;
      }
    },
  };
}
