// A sheet is millions of tags with a handful of names, which come in a steady order. So each name remembers
// the last few that followed it, and reading a name is mostly one comparison, with no new string to make or hash.

/** Attributes by their full names, with entities still in them. */
export type Attributes = Readonly<Record<string, string | undefined>>;

/** Element names come without their prefix, which each writer is free to choose. */
export interface XmlHandlers {
  open(element: string, attributes: Attributes): void;
  close?(element: string): void;
  text?(text: string): void;
}

interface Name {
  full: string;
  local: string;
  followers: Name[];
}

const MAX_DEPTH = 1000;
/** Names are held in memory. A real part has a few hundred. */
const MAX_NAMES = 100_000;
const MAX_FOLLOWERS = 4;
const NAME = /[^\0- <>/="']*/y;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const NO_ATTRIBUTES: Attributes = {};
/** How each kind of markup other than a tag opens and closes. */
const SECTIONS = [
  ["<![CDATA[", "]]>"],
  ["<!--", "-->"],
  ["<?", "?>"],
  ["<!", ">"],
];
/** The text ends inside a piece of markup. */
const UNFINISHED = -1;

const SPACE = 0x20;
const BANG = 0x21;
const QUOTE = 0x22;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
export const LESS = 0x3c;
const EQUALS = 0x3d;
const GREATER = 0x3e;
const QUESTION = 0x3f;

export function decodeEntities(text = ""): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:#(x[\da-fA-F]+|\d+)|(amp|lt|gt|quot|apos));/g, (entity, digits, name) => {
    const code = Number(`0${digits}`);
    return name ? ENTITIES[name] : code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

/** Engines keep one copy of a property's name, and compare it with a literal by address. */
const interned = (text: string) => Object.keys({ [text]: true })[0];

function skipSpace(xml: string, start: number): number {
  let at = start;
  while (at < xml.length && xml.charCodeAt(at) <= SPACE) at++;
  return at;
}

/** Where a character next stands, or the end. Most values are too short to repay a call to `indexOf`. */
function find(xml: string, code: number, start: number): number {
  const near = Math.min(start + 8, xml.length);
  for (let at = start; at < near; at++) if (xml.charCodeAt(at) === code) return at;
  const far = xml.indexOf(String.fromCharCode(code), near);
  return far < 0 ? xml.length : far;
}

/** Reads XML in pieces. It knows no namespaces, and expands no entity that a document defines. */
export class XmlParser {
  /** The unfinished markup at the end of the last piece, which is read again with the next. */
  rest = "";
  /** Characters of text since an element last opened, which a handler may be gathering. */
  textSize = 0;
  readonly #handlers: XmlHandlers;
  readonly #malformed: () => Error;
  readonly #names = new Map<string, Name>();
  readonly #open: Name[] = [];
  #last: Name = { full: "", local: "", followers: [] };
  #started = false;

  constructor(handlers: XmlHandlers, malformed: () => Error) {
    this.#handlers = handlers;
    this.#malformed = malformed;
  }

  /** Every piece but the last must end just before a `<`. */
  write(piece: string): void {
    const xml = this.rest + piece;
    const hasEntities = xml.includes("&");
    let at = 0;
    while (at < xml.length) {
      let end: number;
      if (xml.charCodeAt(at) === LESS) {
        const kind = xml.charCodeAt(at + 1);
        if (kind === SLASH) end = this.#closeTag(xml, at + 2);
        else if (kind === BANG || kind === QUESTION) end = this.#section(xml, at);
        else end = this.#openTag(xml, at + 1);
        if (end === UNFINISHED) break;
      } else {
        end = find(xml, LESS, at);
        const text = xml.slice(at, end);
        this.#text(hasEntities ? decodeEntities(text) : text);
      }
      at = end;
    }
    this.rest = xml.slice(at);
  }

  end(): void {
    if (!this.#started || this.#open.length > 0 || this.rest !== "") throw this.#malformed();
  }

  #openTag(xml: string, start: number): number {
    const element = this.#name(xml, start);
    let attributes: Record<string, string> | undefined;
    let at = start + element.full.length;
    let code = xml.charCodeAt(at);
    while (code !== GREATER && code !== SLASH) {
      if (code <= SPACE) at++;
      else {
        const { full } = this.#name(xml, at);
        at = skipSpace(xml, at + full.length);
        if (xml.charCodeAt(at) !== EQUALS) throw this.#malformed();
        at = skipSpace(xml, at + 1);
        const quote = xml.charCodeAt(at);
        if (quote !== QUOTE && quote !== APOSTROPHE) throw this.#malformed();
        const end = find(xml, quote, at + 1);
        if (end === xml.length) return UNFINISHED;
        attributes ??= {};
        attributes[full] = xml.slice(at + 1, end);
        at = end + 1;
      }
      code = xml.charCodeAt(at);
    }
    const empty = code === SLASH;
    if ((empty && xml.charCodeAt(++at) !== GREATER) || this.#open.length >= MAX_DEPTH)
      throw this.#malformed();
    this.#started = true;
    this.textSize = 0;
    this.#handlers.open(element.local, attributes ?? NO_ATTRIBUTES);
    if (empty) this.#handlers.close?.(element.local);
    else this.#open.push(element);
    return at + 1;
  }

  #closeTag(xml: string, start: number): number {
    const element = this.#open.pop();
    if (!element || !xml.startsWith(element.full, start)) throw this.#malformed();
    const end = skipSpace(xml, start + element.full.length);
    if (xml.charCodeAt(end) !== GREATER) throw this.#malformed();
    this.#handlers.close?.(element.local);
    return end + 1;
  }

  #text(text: string): void {
    this.textSize += text.length;
    this.#handlers.text?.(text);
  }

  #section(xml: string, start: number): number {
    const [opening, closing] = SECTIONS.find(([mark]) => xml.startsWith(mark, start)) as string[];
    const end = xml.indexOf(closing, start + opening.length);
    if (end < 0) return UNFINISHED;
    if (closing === "]]>") this.#text(xml.slice(start + opening.length, end));
    return end + closing.length;
  }

  #name(xml: string, start: number): Name {
    const { followers } = this.#last;
    for (let index = 0; index < followers.length; index++) {
      const name = followers[index];
      const after = xml.charCodeAt(start + name.full.length);
      const ends = after === SPACE || after === GREATER || after === EQUALS || after === SLASH;
      if (!ends || !xml.startsWith(name.full, start)) continue;
      this.#last = name;
      return name;
    }
    this.#last = this.#lookUp(xml, start);
    if (followers.unshift(this.#last) > MAX_FOLLOWERS) followers.pop();
    return this.#last;
  }

  #lookUp(xml: string, start: number): Name {
    NAME.lastIndex = start;
    NAME.test(xml);
    const full = xml.slice(start, NAME.lastIndex);
    if (full === "") throw this.#malformed();
    let name = this.#names.get(full);
    if (name) return name;
    if (this.#names.size >= MAX_NAMES) throw this.#malformed();
    name = { full: interned(full), local: interned(full.slice(full.indexOf(":") + 1)), followers: [] };
    this.#names.set(name.full, name);
    return name;
  }
}
