import type { Syntax } from "./dialect.ts";
import { CR, LF } from "./scanner.ts";

export const LINE_END = /\r\n|\r|\n/;

/** The offset at which a line starts, counting from 1 at `start`, or -1 when the bytes hold fewer lines. */
export function lineOffset(bytes: Uint8Array, start: number, line: number): number {
  let at = start;
  for (let passed = 1; passed < line; at++) {
    if (at >= bytes.length) return -1;
    if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)) passed++;
  }
  return at;
}

const SHOWN_LENGTH = 400;

/** The first lines of a text, cut to a length that can be shown. */
export function shownLines(text: string, count: number): string[] {
  return text.split(LINE_END, count).map((line) => line.slice(0, SHOWN_LENGTH));
}

export interface ShownLine {
  line: number;
  text: string;
}

/** Those of `lines`, which start on line `from`, that hold more than separators and spaces. Separators at their ends go. */
export function filledLines(lines: string[], from: number, { delimiter }: Syntax): ShownLine[] {
  return lines.flatMap((whole, index) => {
    const cells = whole.split(delimiter);
    const text = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== "") + 1).join(delimiter);
    return text === "" ? [] : [{ line: from + index, text }];
  });
}
