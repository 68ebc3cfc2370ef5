import { type Crew, crewOf, USUAL_WORKERS } from "../engine/parts/crew.ts";
import type { Pacer } from "./pacer.ts";

/** @param hire Has the page start a worker for the port. Not every browser lets a worker start another. */
export function pageCrew(pacer: Pacer, hire: (port: MessagePort) => void): Crew {
  const start = (): MessagePort => {
    const { port1, port2 } = new MessageChannel();
    hire(port2);
    port1.start();
    return port1;
  };
  return crewOf(Math.min(USUAL_WORKERS, navigator.hardwareConcurrency), start, () => pacer.letMessagesIn());
}
