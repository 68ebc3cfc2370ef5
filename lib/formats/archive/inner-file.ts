import type { ByteSource } from "../../base/bytes.ts";
import type { ReadContext } from "../format.ts";
import { HEAD_SIZE } from "../head.ts";
import { checkConvertedSize } from "../limits.ts";
import { remember } from "../memory.ts";
import type { UnpackOptions } from "../unpacked.ts";

/** Each write to a scratch may reach the disk, and inflaters yield as little as 16 kB at a time. */
const BLOCK_SIZE = 1 << 20;

/** One file of an archive. `chunks` is not read if the file is still there from opening another of its tables. */
export function innerFile(
  archive: ByteSource,
  entry: string,
  chunks: AsyncIterable<Uint8Array>,
  options: UnpackOptions,
  context: ReadContext,
): Promise<ByteSource> {
  const read = () => store(chunks, options, context);
  return options.keepsScratch ? remember(archive, `file ${entry}`, read) : read();
}

/** Stores an archive's content in a scratch. Content that cannot be opened is refused at its first block. */
async function store(
  chunks: AsyncIterable<Uint8Array>,
  options: UnpackOptions,
  { judge }: ReadContext,
): Promise<ByteSource> {
  const scratch = options.scratch();
  const block = new Uint8Array(BLOCK_SIZE);
  let size = 0;
  for await (const chunk of chunks) {
    options.signal?.throwIfAborted();
    checkConvertedSize(size + chunk.length, options.name, options.maxBytes);
    for (let at = 0; at < chunk.length; ) {
      const part = chunk.subarray(at, at + BLOCK_SIZE - (size % BLOCK_SIZE));
      block.set(part, size % BLOCK_SIZE);
      at += part.length;
      size += part.length;
      if (size === BLOCK_SIZE) judge(block.subarray(0, HEAD_SIZE), `The file in ${options.name}`);
      if (size % BLOCK_SIZE === 0) await scratch.write(block);
    }
  }
  await scratch.write(block.subarray(0, size % BLOCK_SIZE));
  return scratch.finish();
}
