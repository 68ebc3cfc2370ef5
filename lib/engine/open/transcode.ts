import { ByteBuffer } from "../../base/byte-buffer.ts";
import { type ByteSource, pieces } from "../../base/bytes.ts";
import { decodeStream, textDecoder, UTF8_BOM, undecodable } from "../../csv/decoder.ts";
import type { Dialect } from "../../csv/dialect.ts";
import { LINE_END } from "../../csv/lines.ts";
import { checkConvertedSize } from "../../formats/limits.ts";
import type { UnpackOptions } from "../../formats/unpacked.ts";

/** In these, the second byte of a character can be a letter, a digit, `|` or a backslash. */
const ASCII_TRAIL_BYTES = new Set(["shift_jis", "gbk", "gb18030", "big5", "euc-kr"]);

/** Whether the scanner could mistake part of a character for syntax. Every other file is read as it lies. */
export function needsTranscoding({ encoding, delimiter, escape: escapeStyle }: Dialect): boolean {
  if (encoding.startsWith("utf-16") || encoding === "iso-2022-jp") return true;
  return ASCII_TRAIL_BYTES.has(encoding) && (escapeStyle === "backslash" || /[0-9@-~]/.test(delimiter));
}

/** Text of this size stays in the processor's cache between decoding and encoding. */
const PIECE = 128 * 1024;

/** Converts a whole source to UTF-8 with a BOM. */
export async function transcode(
  source: ByteSource,
  encoding: string,
  options: UnpackOptions,
): Promise<ByteSource> {
  const scratch = options.scratch();
  const buffer = new ByteBuffer();
  let written = 0;
  const refusal = async () => undecodable(await firstUndecodableLine(source, encoding), encoding);
  await scratch.write(UTF8_BOM);
  for await (const text of decodeStream(pieces(source, options, PIECE), encoding, refusal)) {
    buffer.text(text);
    written += buffer.length;
    checkConvertedSize(written, options.name, options.maxBytes);
    await scratch.write(buffer.take());
  }
  return scratch.finish();
}

/** A decoder that fails does not say where, so the file is read again by one that marks the place. */
async function firstUndecodableLine(source: ByteSource, encoding: string): Promise<number> {
  const decoder = textDecoder(encoding);
  let line = 1;
  let afterCr = false;
  for await (const chunk of source.chunks()) {
    const [text, rest] = decoder.decode(chunk, { stream: true }).split("\uFFFD", 2);
    line += text.split(LINE_END).length - (afterCr && text.startsWith("\n") ? 2 : 1);
    if (rest !== undefined) break;
    if (text !== "") afterCr = text.endsWith("\r");
  }
  return line;
}
