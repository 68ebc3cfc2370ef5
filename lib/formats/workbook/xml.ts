/// <reference path="./saxen.d.ts" />

import { Parser } from "saxen";
import { MAX_ROW_BYTES } from "../../csv/dialect.ts";
import { rowTooLong } from "../limits.ts";
import { damaged } from "../refusals.ts";

/** Attributes by their full names, with entities still in them. Parsed only when called. */
export type Attributes = () => Record<string, string | undefined>;

/** Element names come without their prefix, which each writer is free to choose. */
export interface XmlHandlers {
  open(element: string, attributes: Attributes): void;
  close?(element: string): void;
  text?(text: string): void;
}

const MAX_DEPTH = 1000;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** saxen's own decoder cuts characters beyond U+FFFF to 16 bits. */
export function decodeEntities(text = ""): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:#(x[\da-fA-F]+|\d+)|(amp|lt|gt|quot|apos));/g, (entity, digits, name) => {
    const code = Number(`0${digits}`);
    return name ? ENTITIES[name] : code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

export const isTrue = (value: string | undefined) => value === "1" || value === "true";

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

function encodingOf(head: Uint8Array = new Uint8Array()): string {
  if (head[0] >= 0xfe) return head[0] === 0xff ? "utf-16le" : "utf-16be";
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(
    String.fromCharCode(...head.subarray(0, 100)),
  )?.[1];
  // A declaration that reads as ASCII is not in UTF-16, whatever it says.
  return declared && !/^utf/i.test(declared) ? declared : "utf-8";
}

/** Parses a stream of XML, pausing after each piece so that the caller can take what it gathered, or stop. */
export async function* scanXml(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
  handlers: XmlHandlers,
): AsyncGenerator<void> {
  let depth = 0;
  // Characters since the last tag, which the parser holds in memory and scans again at each write.
  let held = 0;
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      held = 0;
      if (++depth > MAX_DEPTH) throw damaged(fileName);
      handlers.open(localName(name), attributes);
    })
    .on("closeTag", (name) => {
      depth--;
      handlers.close?.(localName(name));
    })
    .on("text", (text) => handlers.text?.(decodeEntities(text)))
    .on("cdata", (text) => handlers.text?.(text))
    .on("error", (error) => {
      throw damaged(fileName, error);
    });
  const write = (xml: string) => {
    held += xml.length;
    parser.write(xml.includes("\r") ? xml.replace(/\r\n?/g, "\n") : xml);
  };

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
  for await (const chunk of chunks) {
    const text = decode(chunk);
    if (held + pending.length > MAX_ROW_BYTES) throw rowTooLong(fileName);
    // Pieces end before a tag: saxen misreads one that is cut inside an attribute holding ">".
    const cut = text.lastIndexOf("<");
    if (cut < 0 || pending.length + cut < held) {
      pending += text;
      continue;
    }
    write(pending + text.slice(0, cut));
    pending = text.slice(cut);
    yield;
  }
  write(pending + decode());
  parser.end();
  if (depth > 0) throw damaged(fileName);
  yield;
}

export async function readXml(...input: Parameters<typeof scanXml>): Promise<void> {
  for await (const _ of scanXml(...input));
}
