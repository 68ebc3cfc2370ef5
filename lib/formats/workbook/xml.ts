/// <reference path="./saxen.d.ts" />

import { Parser } from "saxen";
import { damaged } from "../refusals.ts";
import { xmlPieces } from "./xml-pieces.ts";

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
  if (text === "" || !text.includes("&")) return text;
  return text.replace(/&(?:#(x[\da-fA-F]+|\d+)|(amp|lt|gt|quot|apos));/g, (entity, digits, name) => {
    const code = Number(`0${digits}`);
    return name ? ENTITIES[name] : code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

export const isTrue = (value: string | undefined) => value === "1" || value === "true";

/** Parses a stream of XML, pausing after each piece so that the caller can take what it gathered, or stop. */
export async function* scanXml(
  chunks: AsyncIterable<Uint8Array>,
  fileName: string,
  handlers: XmlHandlers,
): AsyncGenerator<void> {
  const open: string[] = [];
  // Characters since the last tag, which the parser holds in memory and scans again at each write.
  let held = 0;
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      held = 0;
      const element = name.slice(name.indexOf(":") + 1);
      if (open.push(element) > MAX_DEPTH) throw damaged(fileName);
      handlers.open(element, attributes);
    })
    .on("closeTag", () => {
      const element = open.pop() as string;
      handlers.close?.(element);
    })
    .on("text", (text) => handlers.text?.(decodeEntities(text)))
    .on("cdata", (text) => handlers.text?.(text))
    .on("error", (error) => {
      throw damaged(fileName, error);
    });

  for await (const xml of xmlPieces(chunks, fileName, () => held)) {
    held += xml.length;
    parser.write(xml.includes("\r") ? xml.replace(/\r\n?/g, "\n") : xml);
    yield;
  }
  parser.end();
  if (open.length > 0) throw damaged(fileName);
  yield;
}

export async function readXml(...input: Parameters<typeof scanXml>): Promise<void> {
  for await (const _ of scanXml(...input));
}
