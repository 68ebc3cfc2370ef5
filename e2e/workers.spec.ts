import { availableParallelism } from "node:os";
import { letters } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";
import { workerOf } from "./testing/worker.ts";

/** Makes every pass seem long, and counts the rows that a helper exports. */
async function watchHelpers(page) {
  const worker = await workerOf(page);
  await worker.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 50 * now();
    self.helped = 0;
    const start = MessagePort.prototype.start;
    MessagePort.prototype.start = function () {
      this.addEventListener("message", ({ data }) => {
        self.helped += data?.result?.rowsWritten ?? 0;
      });
      start.call(this);
    };
  });
  return { leader: worker, helped: () => worker.evaluate(() => self.helped) };
}

test("a second worker shares a long job, whose download is the same with it and once it has died", async ({
  ui,
  page,
}) => {
  test.skip(availableParallelism() < 2, "With one core there are no helpers.");
  test.slow();
  const { input, output } = letters();
  const { leader, helped } = await watchHelpers(page);
  await ui.open("letters.csv", input);
  await ui.tick("name");
  await ui.checked();
  await ui.protect({ audience: "A trusted partner" });
  expect((await ui.export()).text === output).toBe(true);
  const rows = await helped();
  expect(rows).toBeGreaterThan(0);

  for (const worker of page.workers().filter((each) => each !== leader))
    await worker.evaluate(() => void setTimeout(() => self.close()));
  expect((await ui.export()).text === output).toBe(true);
  expect(await helped()).toBe(rows);
});
