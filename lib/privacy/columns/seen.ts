import type { Kind } from "../kinds.ts";
import { isPlaceholder } from "../text/stand-ins.ts";
import type { Column } from "./column.ts";

/** A column as the rest of its table sees it. */
export interface Seen {
  column: Column;
  /** Its header's words. */
  text: string;
  /** What it holds, if the table is about people. */
  kind?: Kind;
  /** Its cell in each sampled row. */
  cells: string[];
}

/** A column is compared with no more others than this, so that a wide table takes no longer than a long one. */
export const MOST_COMPARED = 6;

export const isOneOf = ({ kind }: Seen, ...kinds: Kind[]): boolean =>
  kind !== undefined && kinds.includes(kind);

export const ofKinds = (all: Seen[], ...kinds: Kind[]): Seen[] =>
  all.filter(({ kind }) => kind && kinds.includes(kind)).slice(0, MOST_COMPARED);

export const some =
  (test: (seen: Seen) => unknown) =>
  (all: Seen[]): boolean =>
    all.some(test);

export const headed = (words: RegExp): ((all: Seen[]) => boolean) => some(({ text }) => words.test(text));

export function tally(cells: string[]): { filled: number; different: number } {
  const filled = cells.filter((cell) => !isPlaceholder(cell));
  return { filled: filled.length, different: new Set(filled).size };
}

/** Several columns' cells as one. A row in which all are empty stays so. */
export function together(columns: string[][]): string[] {
  return (columns[0] ?? []).map((_, row) =>
    columns.some((cells) => cells[row]) ? columns.map((cells) => cells[row]).join("\n") : "",
  );
}

/** Whether rows that agree in `keys` nearly always agree in `cells`. */
export function fixes(keys: string[], cells: string[]): boolean {
  const filled = [...cells.keys()].filter((row) => cells[row]);
  const keyed = filled.filter((row) => keys[row]);
  const things = new Set(keyed.map((row) => keys[row])).size;
  const pairs = new Set(keyed.map((row) => `${keys[row]}\n${cells[row]}`)).size;
  return keyed.length >= filled.length / 2 && pairs <= things * 1.1;
}
