/** What a platform must give for a pass to use further cores, and what passes between the threads. */
import type { Checkpoint } from "../../csv/checkpoints.ts";
import type { PacedJob } from "../../csv/feed.ts";
import type { OpenTable } from "../open/table.ts";

/** One end of a `MessageChannel`, as browsers and Node both have it. */
export interface Port<Sent, Received> {
  postMessage(message: Sent, transfer: ArrayBuffer[]): void;
  addEventListener(type: "message", listener: (event: { data: Received }) => void): void;
  removeEventListener(type: "message", listener: (event: { data: Received }) => void): void;
  start(): void;
}

/** The rows between two checkpoints. */
export type Part = [from: Checkpoint, to: Checkpoint];

export interface Brief {
  task: "export" | "check";
  /** What the task's own module needs. */
  setup: unknown;
}

export type Order = { pass: number } & (
  | (Brief & { table: Omit<OpenTable, "source"> })
  | { index: number; part: Part; bytes: Uint8Array<ArrayBuffer> }
  | { over: true }
);

/** A helper that fails says no more than that: the leader then meets the same error itself. */
export type Answer = { pass: number } & (
  | { ready: true }
  | { index: number; result: unknown }
  | { failed: true }
);

export interface Crew {
  /** The size from which a table repays the start of a thread. */
  fromBytes: number;
  /** A port to each thread that runs `help`. The first call starts them. */
  helpers(): Port<Order, Answer>[];
  /** Lets their answers in. */
  turn(): Promise<void>;
}

export interface SharedJob extends PacedJob {
  crew?: Crew;
}

export const SHARED_FROM_BYTES: number = 16 * 2 ** 20;
/** Each has its own word lists and known values, and beyond this many the leader's own work is the limit. */
const USUAL_WORKERS = 4;
export const MOST_WORKERS = 64;

/** How many threads work on a pass by default, the leader among them. */
export function usualWorkers(cores: number): number {
  return Math.min(USUAL_WORKERS, cores);
}

export function canShare(table: OpenTable, job: SharedJob): boolean {
  return table.checkpoints !== undefined && helpersFor(table, job).length > 0;
}

export function helpersFor(table: OpenTable, { crew }: SharedJob): Port<Order, Answer>[] {
  return crew && table.source.size >= crew.fromBytes ? crew.helpers() : [];
}
