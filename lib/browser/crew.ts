import { type Crew, SHARED_FROM_BYTES, usualWorkers } from "../engine/parts/crew.ts";
import type { Pacer } from "./pacer.ts";

/** @param hire Has the page start a worker for the port. Not every browser lets a worker start another. */
export function pageCrew(pacer: Pacer, hire: (port: MessagePort) => void): Crew {
  let ports: MessagePort[] | undefined;
  return {
    fromBytes: SHARED_FROM_BYTES,
    helpers() {
      ports ??= Array.from({ length: usualWorkers(navigator.hardwareConcurrency || 1) - 1 }, () => {
        const { port1, port2 } = new MessageChannel();
        hire(port2);
        port1.start();
        return port1;
      });
      return ports;
    },
    turn: () => pacer.letMessagesIn(),
  };
}
