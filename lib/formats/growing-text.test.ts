import { expect, test } from "vitest";
import { memoryScratch, readBytes } from "../base/bytes.ts";
import { GrowingText } from "./growing-text.ts";

const MB = 2 ** 20;

function growing(count: number, maxBytes?: number) {
  const made = { pieces: 0, scratches: 0 };
  async function* pieces() {
    const bytes = new Uint8Array(MB);
    while (made.pieces < count) yield { bytes: bytes.fill(made.pieces), done: ++made.pieces / count };
  }
  const scratch = () => {
    made.scratches++;
    return memoryScratch();
  };
  return { made, text: new GrowingText(pieces(), 10, { name: "a", scratch, maxBytes }) };
}

test("text is converted only as far as it is read, and once however many read it", async () => {
  const { made, text } = growing(70);
  await readBytes(text, 0, 5);
  expect([made.pieces, text.size]).toEqual([1, 70 * MB]);
  const seams = await Promise.all([69, 32, 64, 3].map((at) => readBytes(text, at * MB - 1, at * MB + 1)));
  expect(seams.map((bytes) => [...bytes])).toEqual([
    [68, 69],
    [31, 32],
    [63, 64],
    [2, 3],
  ]);
  expect(made).toEqual({ pieces: 70, scratches: 2 });
});

test("past the limit every read fails, and none ends early in silence", async () => {
  const { text } = growing(5, 2 * MB);
  await readBytes(text, 0, 5);
  for (const _ of [1, 2]) await expect(readBytes(text)).rejects.toThrow("comes to more than 2 MB");
});
