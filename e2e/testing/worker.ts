import { expect } from "@playwright/test";

/** The page's worker, which is older than its helpers. Before a file is open, it is the one that will open it. */
export async function workerOf(page) {
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  return page.workers()[0];
}

/** Makes the worker's reads past the head of a file wait, as on a slow disk, so that a test can act in mid-job. */
export async function holdReads(page) {
  const worker = await workerOf(page);
  await worker.evaluate(() => {
    const read = ReadableStreamBYOBReader.prototype.read;
    const gate = new Promise((open) => Object.assign(self, { openGate: open }));
    ReadableStreamBYOBReader.prototype.read = async function (...args) {
      await gate;
      return read.apply(this, args);
    };
  });
  return { release: () => worker.evaluate(() => self.openGate()) };
}
