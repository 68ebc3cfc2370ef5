/**
 * Shares a pass with helpers. The leader reads the file, lends parts to those that are ready, does the others itself,
 * and merges all results in the file's order. It never waits for a helper: a part that is late, it takes back.
 * So a helper that is slow, fails or dies costs time and nothing else.
 */
import { readBytes } from "../../base/bytes.ts";
import { feed } from "../../csv/feed.ts";
import type { OpenTable } from "../open/table.ts";
import {
  type Answer,
  type Brief,
  BYTES_PER_MS,
  type Crew,
  canShare,
  type Order,
  type Part,
  type Port,
  type SharedJob,
} from "./crew.ts";
import { bytesOf } from "./part-bytes.ts";
import { copyInto, type PartResult, type PartWork, runPart } from "./part-work.ts";

/** Parts that a helper holds at once, so that it has work while the leader is busy. */
const DEPTH = 4;
/** For each thread, the parts that may wait to be merged. */
const WINDOW = 16;

/** A part is this long only if a row is. Lending such parts would hold many of them in memory at once. */
const LONGEST_LENT = 2 ** 20;

interface Helper {
  port: Port<Order, Answer>;
  /** How many more parts it may be lent. */
  room: number;
  listener(event: { data: Answer }): void;
}

let passes = 0;

/** Runs a pass in parts: with helpers where there are any, and otherwise a slice at a time. */
export async function runPass<Result extends PartResult>(
  table: OpenTable,
  brief: Brief,
  work: PartWork<Result>,
  merge: (result: Result) => void,
  job: SharedJob,
): Promise<void> {
  if (canShare(table, job)) return leadPass(table, brief, work, merge, job);
  let row = 0;
  for await (const _ of feed(table.source, work.reader, job)) {
    row = work.drain(row);
    merge(work.take());
  }
}

/** For a table that `canShare`. The leader does the first part, and errors come as they would from one thread. */
export async function leadPass<Result extends PartResult>(
  table: OpenTable,
  brief: Brief,
  work: PartWork<Result>,
  merge: (result: Result) => void | Promise<void>,
  job: SharedJob,
): Promise<void> {
  const { source, checkpoints = [], cellTypes: _, columnar: __, ...plain } = table;
  const parts = checkpoints.slice(1).map((to, index): Part => [checkpoints[index], to]);
  type Held = Result & { bytes: Uint8Array<ArrayBuffer> };
  const crew = job.crew as Crew;
  const pass = ++passes;
  /** By part, from when it is begun until it is merged. Undefined until it is done. */
  const open = new Map<number, Held | undefined>();
  const spare: ArrayBuffer[] = [];
  let merged = 0;

  const helpers = crew.helpers(source.size / BYTES_PER_MS[brief.task]).map((port): Helper => {
    const helper = {
      port,
      room: 0,
      listener({ data }: { data: Answer }) {
        if (data.pass !== pass) return;
        helper.room += "ready" in data ? DEPTH : "failed" in data ? -Infinity : 1;
        if ("index" in data && open.has(data.index) && !open.get(data.index))
          open.set(data.index, data.result as Held);
      },
    };
    port.addEventListener("message", helper.listener);
    port.postMessage({ pass, ...brief, table: plain }, []);
    return helper;
  });

  async function takeBack(index: number): Promise<void> {
    const [from, to] = parts[index];
    const bytes = await readBytes(source, from.offset, to.fedUntil);
    if (open.get(index) === undefined) attempt(index, bytes);
  }

  /** A part that fails out of turn is done again in its turn, when no earlier error can come before it. */
  function attempt(index: number, bytes: Uint8Array): void {
    try {
      const made = runPart(work, parts[index], bytes);
      open.set(index, { ...made, bytes: copyInto(spare.pop(), made.bytes) });
    } catch (error) {
      if (index === merged) throw error;
      discard(work);
    }
  }

  /** Merges what is done, and takes parts back until no more than `most` are open. */
  async function settle(most: number): Promise<void> {
    while (open.size > 0) {
      const result = open.get(merged);
      if (result !== undefined) {
        open.delete(merged++);
        await merge(result);
        spare.push(result.bytes.buffer);
        job.onProgress?.(merged / parts.length);
      } else if (open.size > most) await takeBack(merged);
      else break;
      job.signal?.throwIfAborted();
      await job.pace?.();
    }
  }

  try {
    for await (const [index, bytes] of bytesOf(source, parts)) {
      job.signal?.throwIfAborted();
      const left = parts.length - index - 1;
      if (helpers.length === 0 || bytes.length > LONGEST_LENT) {
        await settle(0);
        await merge(runPart(work, parts[index], bytes));
        merged++;
        job.onProgress?.(merged / parts.length);
        await job.pace?.();
        continue;
      }
      open.set(index, undefined);
      // Towards the end a helper gets less, so that all finish together.
      const least = Math.max(0, DEPTH - left / helpers.length);
      const helper = index > 0 && helpers.find(({ room }) => room > least);
      if (helper) {
        helper.room--;
        const lent = copyInto(spare.pop(), bytes);
        helper.port.postMessage({ pass, index, part: parts[index], bytes: lent }, [lent.buffer]);
      } else {
        attempt(index, bytes);
        await crew.turn();
        await job.pace?.();
      }
      await settle(WINDOW * (helpers.length + 1));
    }
    await settle(0);
  } finally {
    for (const { port, listener } of helpers) {
      port.removeEventListener("message", listener);
      port.postMessage({ pass, over: true }, []);
    }
  }
}

function discard(work: PartWork): void {
  try {
    work.take();
  } catch {
    // It is the error that the part will meet again.
  }
}
