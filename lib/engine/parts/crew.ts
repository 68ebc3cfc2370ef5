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
  task: "export" | "check" | "known";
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
  /** Smaller tables are left to one thread. */
  fromBytes: number;
  /** A port to each thread that runs `help`, or none if a pass with so long to go would not repay their start. */
  helpers(millisecondsLeft: number): Port<Order, Answer>[];
  /** Lets their answers in. */
  turn(): Promise<void>;
}

export interface SharedJob extends PacedJob {
  crew?: Crew;
}

/** Each has its own word lists and known values, and beyond this many the leader's own work is the limit. */
export const USUAL_WORKERS = 4;
export const MOST_WORKERS = 64;
/** About one thread's pace. That of known values takes in the search that follows. */
export const BYTES_PER_MS: Record<Brief["task"], number> = { export: 40_000, check: 12_000, known: 10_000 };
/** A thread must load and compile its code, and one core is half busy already with reading, writing and compiling. */
const REPAID_MS = 1200;

/**
 * @param workers The threads that may work on a pass, the leader among them.
 * @param start Starts one helper. Once started, helpers serve every later pass.
 */
export function crewOf(workers: number, start: () => Port<Order, Answer>, turn: Crew["turn"]): Crew {
  const count = Math.min(workers, MOST_WORKERS) - 1;
  let ports: Port<Order, Answer>[] = [];
  return {
    fromBytes: count > 0 ? 4 * 2 ** 20 : Infinity,
    helpers(millisecondsLeft) {
      if (ports.length === 0 && millisecondsLeft * Math.min(2, count) >= REPAID_MS)
        ports = Array.from({ length: count }, start);
      return ports;
    },
    turn,
  };
}

export function canShare({ checkpoints, source }: OpenTable, { crew }: SharedJob): boolean {
  return checkpoints !== undefined && crew !== undefined && source.size >= crew.fromBytes;
}
