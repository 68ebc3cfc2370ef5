/** Where an export goes. Nothing arrives there until all of it has been written. */
import { randomUUID } from "node:crypto";
import { constants, rmSync } from "node:fs";
import { access, mkdir, open, realpath, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { ByteSink, ByteSource } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { fileSink } from "./file-sink.ts";
import { type OpenFiles, withFiles } from "./open-files.ts";
import { identityOf, inputsAt, isFolder, isStandard, STANDARD, statOf } from "./paths.ts";
import { cannot } from "./system-error.ts";

type Fill<Result> = (sink: ByteSink) => Promise<Result>;

/** These may lead to a regular file, but one that the shell holds open. */
const DESCRIPTOR = /^\/(dev\/(stderr$|fd\/)|proc\/)/;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const unfinished = new Set<string>();

function discardUnfinished(): void {
  for (const path of unfinished) rmSync(path, { force: true, recursive: true });
}

/** A program with its own handler decides what the signal means. If it then exits, that is heard too. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  discardUnfinished();
  process.off(signal, onSignal).kill(process.pid, signal);
}

/** Listens only while there is a temporary file, so that the library leaves a program's signals as it found them. */
export function track(path: string, open: boolean): void {
  if (!open) unfinished.delete(path);
  if (unfinished.size === 0) {
    for (const signal of SIGNALS)
      open ? process.prependListener(signal, onSignal) : process.off(signal, onSignal);
    process[open ? "on" : "off"]("exit", discardUnfinished);
  }
  if (open) unfinished.add(path);
}

export function isStream(path: string): boolean {
  return isStandard(path, 1) || DESCRIPTOR.test(path) || statOf(path, 1)?.isFile() === false;
}

/** No output may land on an input, or on another output. */
export function requireApart(outputs: (string | undefined)[], inputs: readonly string[]): void {
  const inputAt = inputsAt(inputs);
  const seen = new Set<string>();
  for (const output of outputs.filter((path) => path !== undefined)) {
    const input = inputAt(output);
    const name = input === STANDARD ? "the input" : `the input ${input}`;
    if (input !== undefined)
      throw new ColanderError("invalid-input", `The output would overwrite ${name}. Write to another file.`);
    const place = identityOf(output, 1) ?? resolve(output);
    if (seen.has(place))
      throw new ColanderError(
        "invalid-input",
        `Two of the outputs would be written to ${output}. Give each its own name.`,
      );
    seen.add(place);
  }
}

export async function createFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch(cannot(`create the folder ${path}`));
}

const cannotWrite = (path: string) => cannot(`write ${path === STANDARD ? "to standard output" : path}`);

/** Finds the usual reasons why `path` cannot be written, before any work is spent on it. */
export async function requireWritable(path: string): Promise<void> {
  if (isFolder(path))
    throw new ColanderError("storage", `Cannot write ${path}: it is a folder. Name a file.`);
  if (isStream(path)) return;
  await access(path, constants.W_OK)
    .catch((error) =>
      error.code === "ENOENT" ? access(dirname(path), constants.W_OK) : Promise.reject(error),
    )
    .catch(cannotWrite(path));
}

/** An output that has been written in full, and is not yet in its place. */
export interface Staged<Result = unknown> {
  result: Result;
  deliver(): Promise<void>;
}

/** Holds all that `fill` writes for `path`, or for standard output if that is `-`. Unless it is delivered, it goes when `files` close. */
export async function stage<Result>(
  files: OpenFiles,
  path: string,
  fill: Fill<Result>,
  secret = false,
): Promise<Staged<Result>> {
  const staging = isStream(path) ? stageStream(files, path, fill) : stageFile(files, path, fill, secret);
  const { result, deliver } = await staging.catch(cannotWrite(path));
  return { result, deliver: () => deliver().catch(cannotWrite(path)) };
}

/** Gives `path` all that `fill` writes, or nothing if it fails. */
export function writeWhole<Result>(
  path: string,
  fill: Fill<Result>,
  { secret = false } = {},
): Promise<Result> {
  return withFiles(async (files) => {
    const { result, deliver } = await stage(files, path, fill, secret);
    await deliver();
    return result;
  });
}

export function textFill(text: string): Fill<void> {
  return async (sink) => sink.write(new TextEncoder().encode(text));
}

/** @param secret It is for its owner alone, and cannot be made again, so it must be on the disk before it replaces the last. */
async function stageFile<Result>(
  files: OpenFiles,
  path: string,
  fill: Fill<Result>,
  secret: boolean,
): Promise<Staged<Result>> {
  const existing = statOf(path, 1);
  // A link stays a link, and a file that is read-only or private stays so.
  const target = existing ? await realpath(path) : path;
  if (existing) await access(target, constants.W_OK);
  const temporary = join(dirname(target), `.colander-${randomUUID()}.tmp`);
  const discard = (): void => {
    if (!unfinished.has(temporary)) return;
    track(temporary, false);
    rmSync(temporary, { force: true });
  };
  track(temporary, true);
  files.onClose(discard);
  try {
    const handle = await open(temporary, "wx", existing || secret ? 0o600 : 0o666);
    const sink = fileSink(handle.fd, path);
    try {
      const result = await fill(sink);
      await sink.flush();
      if (secret) await handle.sync();
      else if (existing) await handle.chmod(Number(existing.mode) & 0o777);
      return { result, deliver: () => rename(temporary, target) };
    } finally {
      await sink.idle();
      await handle.close();
    }
  } catch (error) {
    discard();
    throw error;
  }
}

async function stageStream<Result>(
  files: OpenFiles,
  path: string,
  fill: Fill<Result>,
): Promise<Staged<Result>> {
  // Opened first, so that whoever reads a named pipe sees it close even if the export fails.
  const handle = isStandard(path, 1) ? undefined : await open(path, "a");
  files.onClose(() => handle?.close());
  const scratch = files.scratch();
  const result = await fill(scratch);
  const staged = await scratch.finish();
  const write: ByteSink["write"] = handle ? (chunk) => handle.writeFile(chunk) : writeStandardOutput;
  return { result, deliver: () => send(staged, write).finally(() => handle?.close()) };
}

async function send(staged: ByteSource, write: ByteSink["write"]): Promise<void> {
  try {
    for await (const chunk of staged.chunks()) await write(chunk);
  } catch (error) {
    // A reader such as `head` has all that it wants.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}

function writeStandardOutput(chunk: Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.once("error", reject).write(chunk, (error) => {
      // After a failure the listener stays, for the event that follows.
      if (error) return reject(error);
      process.stdout.off("error", reject);
      resolve();
    });
  });
}
