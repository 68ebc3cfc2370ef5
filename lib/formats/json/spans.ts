// JSON.parse rounds numbers and reorders keys, so values are located in the text and copied from it.
// These functions only find boundaries. Whatever they cut out is still checked by JSON.parse.

export interface Span {
  start: number;
  end: number;
  /** Set for the member of an object. */
  key?: string;
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;

const opens = (code: number) => code === 0x5b || code === 0x7b;
const closes = (code: number) => code === 0x5d || code === 0x7d;
const isSpace = (code: number) => code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;

/** Text that is not JSON at `offset`. It quotes none of the text, which may be personal. */
export class JsonFault extends Error {
  readonly offset: number;

  constructor(offset: number) {
    super("Not valid JSON");
    this.offset = offset;
  }
}

export function skipSpace(text: string, start: number): number {
  let at = start;
  while (isSpace(text.charCodeAt(at))) at++;
  return at;
}

function stringEnd(text: string, start: number): number {
  for (let at = start + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) return at + 1;
    if (code === BACKSLASH) at++;
  }
  return Infinity;
}

/** Where the value at `start` ends, or `Infinity` if the text ends first. */
export function valueEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = stringEnd(text, at) - 1;
      if (depth === 0) return at + 1;
    } else if (opens(code)) depth++;
    else if (depth === 0 && (code === COMMA || closes(code) || isSpace(code))) return at;
    else if (closes(code) && --depth === 0) return at + 1;
  }
  return Infinity;
}

export function parseSpan(text: string, { start, end }: Span): unknown {
  try {
    return JSON.parse(text.slice(start, end));
  } catch {
    throw new JsonFault(start);
  }
}

/** The elements of the array, or the members of the object, that opens at `start`. */
export function* children(text: string, start: number): Generator<Span> {
  const closer = text[start] === "{" ? "}" : "]";
  let at = skipSpace(text, start + 1);
  if (text[at] === closer) return;
  for (;;) {
    let key: string | undefined;
    if (closer === "}") {
      if (text[at] !== '"') throw new JsonFault(at);
      const end = stringEnd(text, at);
      key = parseSpan(text, { start: at, end }) as string;
      at = skipSpace(text, end);
      if (text[at] !== ":") throw new JsonFault(at);
      at = skipSpace(text, at + 1);
    }
    const end = valueEnd(text, at);
    if (end === Infinity) throw new JsonFault(end);
    yield { start: at, end, key };
    at = skipSpace(text, end);
    if (text[at] === closer) return;
    if (text[at] !== ",") throw new JsonFault(at);
    at = skipSpace(text, at + 1);
  }
}

/** A valid value as it was written, less the spaces between its tokens. */
export function compact(text: string, { start, end }: Span): string {
  let result = "";
  let from = start;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = stringEnd(text, at) - 1;
    else if (isSpace(code)) {
      result += text.slice(from, at);
      from = at + 1;
    }
  }
  return result + text.slice(from, end);
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
