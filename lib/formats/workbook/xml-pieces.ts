import { ByteBuffer } from "../../base/byte-buffer.ts";
import { loadLegacyEncodings, textDecoder } from "../../csv/decoder.ts";
import { MAX_ROW_BYTES } from "../../csv/dialect.ts";
import { rowTooLong } from "../limits.ts";
import { unlessDamaged } from "../refusals.ts";

const TAG_START = 0x3c;
const TAG_END = 0x3e;

function encodingOf(head: Uint8Array): string {
  if (head[0] >= 0xfe) return head[0] === 0xff ? "utf-16le" : "utf-16be";
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(
    String.fromCharCode(...head.subarray(0, 100)),
  )?.[1];
  // A declaration that reads as ASCII is not in UTF-16, whatever it says.
  return declared && !/^utf/i.test(declared) ? declared : "utf-8";
}

/** The start of the last tag, or of the last that follows another at once, since text before it would be held over. */
function lastTag(bytes: Uint8Array): number {
  const last = bytes.lastIndexOf(TAG_START);
  for (let at = last; at > 0; at = bytes.lastIndexOf(TAG_START, at - 1))
    if (bytes[at - 1] === TAG_END) return at;
  return last;
}

/**
 * An XML part as pieces of text that end before a tag: saxen misreads one that is cut inside an attribute holding ">".
 * The bytes are cut before they are decoded, since a string that was joined from two parses more slowly.
 * @param held How much the parser holds over. No piece is shorter, which keeps a long text linear.
 */
export async function* xmlPieces(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
  held: () => number,
): AsyncGenerator<string> {
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  const pending = new ByteBuffer();
  let own: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (!own && !encodingOf(chunk).startsWith("utf-")) await loadLegacyEncodings();
    const decoder = own ?? unlessDamaged(fileName, () => textDecoder(encodingOf(chunk), { fatal: true }));
    own = decoder;
    const start = pending.length;
    if (held() + start > MAX_ROW_BYTES) throw rowTooLong(fileName);
    if (decoder.encoding === "utf-8") pending.append(chunk);
    else pending.text(unlessDamaged(fileName, () => decoder.decode(chunk, { stream: true })));

    const cut = start + lastTag(pending.bytes.subarray(start, pending.length));
    if (cut < start || cut < held()) continue;
    yield unlessDamaged(fileName, () => utf8.decode(pending.bytes.subarray(0, cut)));
    pending.bytes.copyWithin(0, cut, pending.length);
    pending.length -= cut;
  }
  yield unlessDamaged(fileName, () => utf8.decode(pending.take()) + (own?.decode() ?? ""));
}
