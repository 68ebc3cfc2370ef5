import { table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";
import { workerOf } from "./testing/worker.ts";

const ROWS = 36_000;
const FILLER = "7".repeat(1000);

test("a large shuffle goes through storage without a dropped value, and leaves nothing there", async ({
  ui,
  page,
}) => {
  await ui.open(
    "large.csv",
    table("n,hidden,filler", ROWS, (n) => `${n},gone,${FILLER}`),
  );
  await ui.tick("hidden");
  await ui.checked();
  await ui.button("Rows").click();
  await ui.dialog.getByRole("checkbox", { name: "Shuffle the rows" }).check();
  await ui.button("Done").click();

  // The export is held where it starts to read back what it has stored.
  const worker = await workerOf(page);
  await worker.evaluate(() => {
    const { getFile } = FileSystemFileHandle.prototype;
    FileSystemFileHandle.prototype.getFile = async function () {
      FileSystemFileHandle.prototype.getFile = getFile;
      const text = await (await this.getFile()).text();
      self.stored = { isLarge: text.length > 32e6, leaks: text.includes("gone") };
      await new Promise((open) => Object.assign(self, { openGate: open }));
      return this.getFile();
    };
  });
  await ui.startExport();
  await expect.poll(() => worker.evaluate(() => self.stored)).toEqual({ isLarge: true, leaks: false });
  await ui.button("Cancel").click();
  await worker.evaluate(() => self.openGate());
  await expect(page.getByText("Cancelled. Nothing was downloaded.")).toBeVisible();
  await expect.poll(ui.stagedFiles).toEqual([]);

  const { text } = await ui.download(ui.startExport);
  const numbers = text
    .split("\n")
    .slice(1, -1)
    .map((line) => line.replace(`,${FILLER}`, ""));
  const inOrder = Array.from({ length: ROWS }, (_, n) => n + 1).join();
  expect(numbers.join() === inOrder).toBe(false);
  expect(numbers.toSorted((a, b) => a - b).join() === inOrder).toBe(true);
  for (const row of [1, 2, 3]) await expect(ui.row(row).first()).toHaveText(numbers[row - 1]);
  // Only the download is left.
  await expect.poll(ui.stagedFiles).toHaveLength(1);
});
