import { type ByteSource, type Job, pieces, readBytes } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { bomLength, decodeStream } from "../../csv/decoder.ts";
import { decodeHead, HEAD_SIZE } from "../head.ts";

const PIECE = 1 << 18;

export function notUtf8(name: string): ColanderError {
  return new ColanderError("undecodable", `${name} is JSON that is not valid UTF-8. Save it as UTF-8.`);
}

export function notJson(name: string, line?: number): ColanderError {
  const fault = line ? `is not valid JSON at line ${line}` : "is cut off";
  return new ColanderError("damaged-file", `${name} ${fault}. Correct it or save it again.`);
}

/** A JSON file in pieces, without its BOM. UTF-16, which PowerShell writes, is converted, and UTF-8 is not checked. */
export async function* utf8Pieces(
  source: ByteSource,
  name: string,
  job: Job = {},
): AsyncGenerator<Uint8Array> {
  const head = await readBytes(source, 0, HEAD_SIZE);
  const encoding = decodeHead(head)?.encoding ?? "utf-8";
  const content = pieces(source, job, PIECE, bomLength(head));
  if (encoding === "utf-8") return yield* content;
  const encoder = new TextEncoder();
  for await (const text of decodeStream(content, encoding, () => notUtf8(name))) yield encoder.encode(text);
}
