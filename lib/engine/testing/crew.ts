import { onTestFinished } from "vitest";
import { firstCheckpoint, noteCheckpoint } from "../../csv/checkpoints.ts";
import { feed } from "../../csv/feed.ts";
import { rowReader } from "../open/rows.ts";
import { help } from "../parts/help.ts";

/** As the judging pass would for a large table. A part is then as long as a chunk of the source. */
export async function noteCheckpoints(table) {
  const reader = rowReader(table);
  const checkpoints = [firstCheckpoint(table.data)];
  let rows = 0;
  for await (const _ of feed(table.source, reader)) {
    while (reader.next()) rows++;
    noteCheckpoint(checkpoints, reader, rows);
  }
  table.checkpoints = checkpoints;
}

/**
 * Helpers on this thread, behind real ports. The leader waits for them at each turn, so that they are sure to get work.
 * @param answers How many parts each answers before it falls silent.
 */
export function testCrew(count: number, answers = Infinity) {
  const done: Record<string, number> = {};
  const tasks = new Map();
  let owed = 0;
  const ports = Array.from({ length: count }, () => {
    const { port1, port2 } = new MessageChannel();
    onTestFinished(() => port1.close());
    help(port2);
    let left = answers;
    const post = port1.postMessage.bind(port1);
    port1.postMessage = (order, transfer) => {
      if (order.part && left-- <= 0) return;
      if (order.task) tasks.set(order.pass, order.task);
      if (!order.over) owed++;
      post(order, transfer);
    };
    port1.addEventListener("message", ({ data }) => {
      owed--;
      const name = data.failed ? "failed" : tasks.get(data.pass);
      if (!data.ready) done[name] = (done[name] ?? 0) + 1;
    });
    return port1;
  });
  return {
    /** The parts that helpers did, by task. */
    done,
    fromBytes: 0,
    helpers: () => ports,
    async turn() {
      do await new Promise((resume) => setImmediate(resume));
      while (owed > 0 && !done.failed);
    },
  };
}
