import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type { MessagePort, Worker } from "node:worker_threads";
import {
  type Answer,
  type Crew,
  MOST_WORKERS,
  type Order,
  type Port,
  SHARED_FROM_BYTES,
  usualWorkers,
} from "../engine/parts/crew.ts";

export interface NodeCrew extends Crew {
  close(): Promise<unknown>;
}

/** Threads for one job. Whether it comes from the command or the library, they run the built command's code. */
export function nodeCrew(workers?: number): NodeCrew {
  const threads: Worker[] = [];
  let ports: MessagePort[] | undefined;

  function start(): MessagePort {
    const require = createRequire(import.meta.url);
    // Loading this takes a fiftieth of a small job's time.
    const { MessageChannel, Worker } = require("node:worker_threads") as typeof import("node:worker_threads");
    const { port1, port2 } = new MessageChannel();
    const file = join(dirname(require.resolve("colander/package.json")), "bin/helper.cjs");
    // A helper that dies is one that never answers.
    threads.push(
      new Worker(file, { workerData: port2, transferList: [port2], execArgv: [] }).on("error", () => {}),
    );
    return port1;
  }

  return {
    fromBytes: SHARED_FROM_BYTES,
    helpers() {
      if (!ports) {
        ports = [];
        try {
          while (ports.length + 1 < Math.min(MOST_WORKERS, workers ?? usualWorkers(availableParallelism())))
            ports.push(start());
        } catch {
          // A bundled program may lack the file, and a confined one the right to start threads.
        }
      }
      return ports as unknown as Port<Order, Answer>[];
    },
    turn: () => new Promise((resume) => setImmediate(resume)),
    close() {
      for (const port of ports ?? []) port.close();
      return Promise.all(threads.map((thread) => thread.terminate()));
    },
  };
}
