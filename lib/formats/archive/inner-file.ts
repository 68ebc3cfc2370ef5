import { ByteBuffer } from "../../base/byte-buffer.ts";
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
  const block = new ByteBuffer();
  let written = 0;
  for await (const chunk of chunks) {
    options.signal?.throwIfAborted();
    checkConvertedSize(written + block.length + chunk.length, options.name, options.maxBytes);
    block.append(chunk);
    if (block.length < BLOCK_SIZE) continue;
    if (written === 0) judge(block.bytes.subarray(0, HEAD_SIZE), `The file in ${options.name}`);
    written += block.length;
    await scratch.write(block.take());
  }
  await scratch.write(block.take());
  return scratch.finish();
}
