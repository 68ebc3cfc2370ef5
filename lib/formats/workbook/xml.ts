import { ByteBuffer } from "../../csv/byte-buffer.ts";
import { decoderFor } from "../../csv/decoder.ts";
import { MAX_ROW_SIZE, rowTooLong } from "../limits.ts";
import { damaged } from "../refusals.ts";
import { LESS, type XmlHandlers, XmlParser } from "./xml-parser.ts";

/** Small, so that a look for a sheet's first value stops early, and a piece's rows are soon garbage. */
const PIECE_SIZE = 1 << 15;

export const isTrue = (value: string | undefined) => value === "1" || value === "true";

function encodingOf(head: Uint8Array = new Uint8Array()): string {
  if (head[0] >= 0xfe) return head[0] === 0xff ? "utf-16le" : "utf-16be";
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(
    String.fromCharCode(...head.subarray(0, 100)),
  )?.[1];
  // A declaration that reads as ASCII is not in UTF-16, whatever it says.
  return declared && !/^utf/i.test(declared) ? declared : "utf-8";
}

/** A part as UTF-8, in pieces of at most `PIECE_SIZE`. */
async function* utf8Pieces(chunks: AsyncIterable<Uint8Array>, fileName: string): AsyncGenerator<Uint8Array> {
  let decoder: TextDecoder | undefined;
  const convert = (chunk?: Uint8Array): Uint8Array => {
    try {
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
      if (decoder.encoding === "utf-8" && chunk) return chunk;
      return new TextEncoder().encode(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch (error) {
      throw damaged(fileName, error);
    }
  };
  for await (const chunk of chunks) {
    const bytes = convert(chunk);
    for (let at = 0; at < bytes.length; at += PIECE_SIZE) yield bytes.subarray(at, at + PIECE_SIZE);
  }
  yield convert();
}

/** Parses a stream of XML, pausing after each piece so that the caller can take what it gathered, or stop. */
export async function* scanXml(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
  handlers: XmlHandlers,
): AsyncGenerator<void> {
  const parser = new XmlParser(handlers, () => damaged(fileName));
  const decode = decoderFor("utf-8", true);
  const pending = new ByteBuffer();
  const gather = (bytes: Uint8Array) => {
    pending.reserve(bytes.length);
    pending.bytes.set(bytes, pending.length);
    pending.length += bytes.length;
  };
  const write = () => {
    let xml: string;
    try {
      xml = decode(pending.take());
    } catch (error) {
      throw damaged(fileName, error);
    }
    parser.write(xml.includes("\r") ? xml.replace(/\r\n?/g, "\n") : xml);
  };

  for await (const piece of utf8Pieces(chunks, fileName)) {
    const held = parser.rest.length;
    if (parser.textSize + held + pending.length > MAX_ROW_SIZE) throw rowTooLong(fileName);
    // Cutting before a tag splits no character, so each run decodes whole, which is faster than a stream.
    const cut = piece.lastIndexOf(LESS);
    // What the parser holds is scanned again at each write, so a run is at least as long.
    if (cut < 0 || pending.length + cut < held) {
      gather(piece);
      continue;
    }
    gather(piece.subarray(0, cut));
    write();
    gather(piece.subarray(cut));
    yield;
  }
  write();
  parser.end();
  yield;
}

export async function readXml(...input: Parameters<typeof scanXml>): Promise<void> {
  for await (const _ of scanXml(...input));
}
