import { writeFile } from "node:fs";
import { promisify } from "node:util";
import { ByteBuffer } from "../base/byte-buffer.ts";
import type { ByteSink } from "../base/bytes.ts";
import { cannot } from "./system-error.ts";

const writeAll = promisify(writeFile);

const BUFFER = 2 * 1024 * 1024;

export interface FileSink extends ByteSink {
  /** Resolves once every byte is in the file. */
  flush(): Promise<void>;
  /** Resolves once no write is under way, so that the file can be closed. */
  idle(): Promise<unknown>;
}

/** Writes to an open file. One buffer empties on another thread while the caller fills the next. They start empty, since a job may have hundreds of small files. */
export function fileSink(fd: number, name: string): FileSink {
  let [filling, emptying] = [new ByteBuffer(0), new ByteBuffer(0)];
  let writing = Promise.resolve();
  let settled: Promise<unknown> = writing;

  async function send(): Promise<void> {
    await writing;
    [filling, emptying] = [emptying, filling];
    writing = writeAll(fd, emptying.take()).catch(cannot(`write ${name}`));
    settled = writing.catch(() => {});
  }

  return {
    async write(chunk) {
      filling.append(chunk);
      if (filling.length >= BUFFER) await send();
    },
    async flush() {
      await send();
      await writing;
    },
    idle: () => settled,
  };
}
