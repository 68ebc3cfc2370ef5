import { MAX_ROW_SIZE, rowTooLong } from "../limits.ts";
import { damaged } from "../refusals.ts";
import { type XmlHandlers, XmlParser } from "./xml-parser.ts";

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

async function* pieces(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks)
    for (let at = 0; at < chunk.length; at += PIECE_SIZE) yield chunk.subarray(at, at + PIECE_SIZE);
}

/** Parses a stream of XML, pausing after each piece so that the caller can take what it gathered, or stop. */
export async function* scanXml(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
  handlers: XmlHandlers,
): AsyncGenerator<void> {
  const parser = new XmlParser(handlers, () => damaged(fileName));
  const write = (xml: string) => parser.write(xml.includes("\r") ? xml.replace(/\r\n?/g, "\n") : xml);

  let decoder: TextDecoder | undefined;
  const decode = (chunk?: Uint8Array) => {
    try {
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch (error) {
      throw damaged(fileName, error);
    }
  };

  let pending = "";
  for await (const chunk of pieces(chunks)) {
    const text = decode(chunk);
    const held = parser.rest.length;
    if (parser.textSize + held + pending.length > MAX_ROW_SIZE) throw rowTooLong(fileName);
    const cut = text.lastIndexOf("<");
    // What the parser holds is scanned again at each write, so a piece is at least as long.
    if (cut < 0 || pending.length + cut < held) {
      pending += text;
      continue;
    }
    // Joining makes one flat string, which reads faster than the pair that `+` makes.
    write([pending, text.slice(0, cut)].join(""));
    pending = text.slice(cut);
    yield;
  }
  write(pending + decode());
  parser.end();
  yield;
}

export async function readXml(...input: Parameters<typeof scanXml>): Promise<void> {
  for await (const _ of scanXml(...input));
}
