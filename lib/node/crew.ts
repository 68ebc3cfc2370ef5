import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type { Worker } from "node:worker_threads";
import {
  type Answer,
  type Crew,
  crewOf,
  type Order,
  type Port,
  USUAL_WORKERS,
} from "../engine/parts/crew.ts";

export interface NodeCrew extends Crew {
  close(): Promise<unknown>;
}

/** Threads for one job. Whether it comes from the command or the library, they run the built command's code. */
export function nodeCrew(workers: number = Math.min(USUAL_WORKERS, availableParallelism())): NodeCrew {
  const threads: Worker[] = [];
  const ports: MessagePort[] = [];

  // A helper that dies, or that a bundled or confined program cannot start, is one that never answers.
  function start(): Port<Order, Answer> {
    const { port1, port2 } = new MessageChannel();
    ports.push(port1);
    try {
      const require = createRequire(import.meta.url);
      const { Worker } = require("node:worker_threads") as typeof import("node:worker_threads");
      const file = join(dirname(require.resolve("colander/package.json")), "bin/helper.cjs");
      const thread = new Worker(file, { workerData: port2, transferList: [port2 as never], execArgv: [] });
      threads.push(thread.on("error", () => {}));
    } catch {
      port1.close();
    }
    return port1;
  }

  return {
    ...crewOf(workers, start, () => new Promise((resume) => setImmediate(resume))),
    close() {
      for (const port of ports) port.close();
      return Promise.all(threads.map((thread) => thread.terminate()));
    },
  };
}
