import { UTF8_BOM, undecodable } from "../csv/decoder.ts";
import type { Dialect } from "../csv/dialect.ts";
import { LINE_END } from "../csv/lines.ts";
import type { ByteSource, Job, Scratch } from "../formats/bytes.ts";
import { ColanderError } from "../projection/errors.ts";

/** In these, the second byte of a character can be a letter, a digit, `|` or a backslash. */
const ASCII_TRAIL_BYTES = new Set(["shift_jis", "gbk", "gb18030", "big5", "euc-kr"]);

/** Whether the scanner could mistake part of a character for syntax. Every other file is read as it lies. */
export function needsTranscoding({ encoding, delimiter, escape: escapeStyle }: Dialect): boolean {
  if (encoding.startsWith("utf-16") || encoding === "iso-2022-jp") return true;
  return ASCII_TRAIL_BYTES.has(encoding) && (escapeStyle === "backslash" || /[0-9@-~]/.test(delimiter));
}

export interface TranscodeOptions extends Job {
  scratch: () => Scratch;
  maxBytes?: number;
}

/** Converts a whole source to UTF-8 with a BOM. */
export async function transcode(
  source: ByteSource,
  encoding: string,
  options: TranscodeOptions,
): Promise<ByteSource> {
  const { signal, onProgress, maxBytes = Infinity } = options;
  const scratch = options.scratch();
  const decoder = new TextDecoder(encoding, { fatal: true });
  const encoder = new TextEncoder();
  let read = 0;
  let written = 0;
  const convert = async (chunk?: Uint8Array): Promise<void> => {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw undecodable(await firstUndecodableLine(source, encoding), encoding);
    }
    const bytes = encoder.encode(text);
    written += bytes.length;
    if (written > maxBytes) {
      throw new ColanderError(
        "limit",
        `Converted from ${encoding.toUpperCase()}, this file is over ${maxBytes / 2 ** 30} GB, the most that the page can hold. Save it as UTF-8, or use the command line.`,
      );
    }
    await scratch.write(bytes);
  };

  await scratch.write(UTF8_BOM);
  for await (const chunk of source.chunks()) {
    signal?.throwIfAborted();
    await convert(chunk);
    read += chunk.length;
    onProgress?.(read / source.size);
  }
  await convert();
  return scratch.finish();
}

/** A decoder that fails does not say where, so the file is read again by one that marks the place. */
async function firstUndecodableLine(source: ByteSource, encoding: string): Promise<number> {
  const decoder = new TextDecoder(encoding);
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
