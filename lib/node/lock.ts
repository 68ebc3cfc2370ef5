/** A lock on a file, between processes. A thread of its own keeps it fresh, so a busy job never looks like a dead one. */
import { on, once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { track } from "./destination.ts";
import { systemError } from "./system-error.ts";

/** The lock of a process that was killed is taken over after this long. */
const STALE_MS = 6000;

/** It answers `null` once it has the lock, and otherwise the error of each try. Any message ends it. */
const KEEPER = `
const { parentPort, workerData: { library, path, stale } } = require("node:worker_threads");
let release, timer;
const attempt = () => {
  try {
    release = require(library).lockSync(path, { stale, update: 1000, realpath: false, onCompromised() {} });
    parentPort.postMessage(null);
  } catch ({ code, errno }) {
    parentPort.postMessage({ code, errno });
    if (code === "ELOCKED") timer = setTimeout(attempt, 50 + 100 * Math.random());
  }
};
parentPort.once("message", () => (clearTimeout(timer), release?.()));
attempt();`;

/** Where no lock can be made, the file cannot be replaced either. */
const READ_ONLY = ["EACCES", "EPERM", "EROFS"];

export interface LockOptions {
  signal?: AbortSignal;
  /** Called once, if another process has the lock. */
  onWait?(): void;
}

/** Waits for as long as the lock's holder lives, and gives the function that lets go. */
export async function lock(path: string, { signal, onWait }: LockOptions): Promise<() => Promise<void>> {
  const library = createRequire(import.meta.url).resolve("proper-lockfile");
  const keeper = new Worker(KEEPER, {
    eval: true,
    execArgv: [],
    workerData: { library, path, stale: STALE_MS },
  });
  // A lock that was lost fails to be released. The file's own stamp guards against that.
  const ended = once(keeper, "exit").catch(() => {});
  const release = async (): Promise<void> => {
    keeper.postMessage(null);
    await ended;
  };
  try {
    let waits = false;
    for await (const [failure] of on(keeper, "message", { signal })) {
      if (!failure) break;
      if (READ_ONLY.includes(failure.code)) return release;
      if (failure.code !== "ELOCKED") throw systemError(failure, `write ${path}`);
      if (!waits) onWait?.();
      waits = true;
    }
  } catch (error) {
    await release();
    signal?.throwIfAborted();
    throw error;
  }
  track(`${path}.lock`, true);
  return () => {
    track(`${path}.lock`, false);
    return release();
  };
}
