import { randomUUID } from "node:crypto";
import { closeSync, fstatSync, openSync, unlinkSync } from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ByteSource, Job, Scratch } from "../base/bytes.ts";

import { fileSink } from "./file-sink.ts";
import { fileSource } from "./file-source.ts";
import { lendNatives } from "./natives.ts";
import { isStandard, STANDARD } from "./paths.ts";
import { systemError } from "./system-error.ts";

/** The inputs, temporary files and threads of one job, which are closed together. */
export class OpenFiles {
  private readonly closers: (() => unknown)[] = [];

  /** A file, or `-` for standard input. What cannot be read twice, such as a pipe, is spooled. */
  async source(path: string, job: Job = {}): Promise<ByteSource> {
    try {
      if (isStandard(path, 0)) return await this.spool(process.stdin, job);
      const handle = await open(path);
      this.closers.push(() => handle.close());
      if (fstatSync(handle.fd).isFile()) return fileSource(handle.fd, path);
      return await this.spool(handle.createReadStream({ autoClose: false }), job);
    } catch (error) {
      throw systemError(error, `read ${path === STANDARD ? "standard input" : path}`);
    }
  }

  /** Room on disk that only this process can reach: the file loses its name before it holds a byte. */
  readonly scratch = (): Scratch => {
    const name = `a temporary file in ${tmpdir()} (set TMPDIR for another folder)`;
    const path = join(tmpdir(), `colander-${randomUUID()}`);
    let fd: number;
    try {
      fd = openSync(path, "wx+", 0o600);
      unlinkSync(path);
    } catch (error) {
      throw systemError(error, `create ${name}`);
    }
    const sink = fileSink(fd, name);
    this.closers.push(() => sink.idle().then(() => closeSync(fd)));
    return { write: sink.write, finish: () => sink.flush().then(() => fileSource(fd, name)) };
  };

  onClose(close: () => unknown): void {
    this.closers.push(close);
  }

  async close(): Promise<void> {
    await Promise.all(this.closers.splice(0).map((close) => close()));
  }

  private async spool(stream: AsyncIterable<Uint8Array>, { signal }: Job): Promise<ByteSource> {
    const scratch = this.scratch();
    for await (const chunk of stream) {
      signal?.throwIfAborted();
      await scratch.write(chunk);
    }
    return scratch.finish();
  }
}

/** Runs a job, and closes the files that it opened. */
export async function withFiles<Result>(job: (files: OpenFiles) => Promise<Result>): Promise<Result> {
  lendNatives();
  const files = new OpenFiles();
  try {
    return await job(files);
  } finally {
    await files.close();
  }
}
