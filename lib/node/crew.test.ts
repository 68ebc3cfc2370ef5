import { expect, onTestFinished, test } from "vitest";
import { runOne } from "../engine/testing/job.ts";
import { throwawayKey } from "../treatments/key.ts";
import { nodeCrew } from "./crew.ts";

test("threads start only for a long pass, and never with one worker", () => {
  const [alone, three] = [nodeCrew(1), nodeCrew(3)];
  onTestFinished(() => three.close());
  expect(
    [alone.helpers(1e6), three.helpers(100), three.helpers(1e6), three.helpers(0)].map(
      ({ length }) => length,
    ),
  ).toEqual([0, 0, 2, 2]);
});

test("a real thread, running the built code, masks and codes its parts as the leader does", async () => {
  const rows = Array.from(
    { length: 60_000 },
    (_, row) => `C-${100_000 + row},Spoke to Noor Okafor about order ${row} at n${row}@example.com\n`,
  );
  const content = `customer_id,notes\n${rows.join("")}`;
  const options = { code: ["customer_id"], mask: ["notes"], key: throwawayKey() };
  const crew = nodeCrew(2);
  onTestFinished(() => crew.close());
  const [port] = crew.helpers(Infinity);
  let waiting = false;
  let exported = 0;
  const post = port.postMessage.bind(port);
  port.postMessage = (order, transfer) => {
    waiting ||= "task" in order;
    post(order, transfer);
  };
  port.addEventListener("message", ({ data }) => {
    waiting = false;
    exported += data.result?.rowsWritten ?? 0;
  });
  const turn = async () => {
    do await crew.turn();
    while (waiting);
  };
  const shared = await runOne(content, { ...options, crew: { ...crew, turn, fromBytes: 0 } });
  expect(shared.text === (await runOne(content, options)).text).toBe(true);
  expect(exported).toBeGreaterThan(0);
});
