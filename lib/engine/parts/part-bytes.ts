import { ByteBuffer } from "../../base/byte-buffer.ts";
import type { ByteSource } from "../../base/bytes.ts";
import type { Part } from "./crew.ts";

/** Each part's bytes, from one reading of the file. They last until the next are asked for. */
export async function* bytesOf(
  source: ByteSource,
  parts: Part[],
): AsyncGenerator<[number, Uint8Array<ArrayBuffer>]> {
  const held = new ByteBuffer();
  let start = parts[0][0].offset;
  let index = 0;
  function* whole(): Generator<[number, Uint8Array<ArrayBuffer>]> {
    for (; index < parts.length && parts[index][1].fedUntil <= start + held.length; index++)
      yield [index, held.bytes.subarray(parts[index][0].offset - start, parts[index][1].fedUntil - start)];
  }
  yield* whole();
  for await (const chunk of source.chunks(start, parts[parts.length - 1][1].fedUntil)) {
    const used = parts[index][0].offset - start;
    if (used > 0) held.bytes.copyWithin(0, used, held.length);
    held.length -= used;
    start += used;
    held.append(chunk);
    yield* whole();
  }
  if (index < parts.length) throw new Error("The file was shorter when read again.");
}
