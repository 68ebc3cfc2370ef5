import { expect, test } from "vitest";
import { readBytes } from "../base/bytes.ts";
import { pageScratches, staged } from "./sinks.ts";

const MB = 1024 * 1024;

test.each([3, 131])(
  "a conversion of %i MB is read back as it was written, from one reused buffer",
  async (size) => {
    const scratch = pageScratches(128 * 1024 * 1024)();
    const buffer = new Uint8Array(MB);
    for (let part = 0; part < size; part++) await scratch.write(buffer.fill(part));
    const source = await scratch.finish();
    expect(source.size).toBe(size * MB);
    for (let part = 1; part < size; part++)
      expect([...(await readBytes(source, part * MB - 1, part * MB + 1))]).toEqual([part - 1, part]);
  },
);

test("a small export is staged whole, however its chunks fall", async () => {
  const chunks = ["a", "b".repeat(MB), "", "c".repeat(MB - 1), "d", "e"];
  const { blob } = await staged("", 0, async (sink) => {
    for (const chunk of chunks) await sink.write(new TextEncoder().encode(chunk));
    return {};
  });
  expect((await blob.text()) === chunks.join("")).toBe(true);
});
