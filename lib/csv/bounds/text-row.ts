import { type Kind, kindOf } from "../detect/kind.ts";
import { isStandIn } from "./words.ts";

/** Wider tables are judged by their first columns. */
export const JUDGED_COLUMNS = 60;

export const fold = (cell: string): string => cell.trim().toLowerCase();

/** Scripts that put no spaces between words have about one in two characters. */
export function countWords(cell: string): number {
  const unspaced = cell.match(/[\u0e00-\u0e7f\u3040-\u9fff]/g)?.length ?? 0;
  return cell.split(/\s+/, 40).length + (unspaced >> 1);
}

/** `Source:` and `Source: the census`, but not `12:30` or a link. */
export const hasKey = (cell: string): boolean => /[\p{L}).] ?(?::(?:\s|$)|：)/u.test(cell);

/** How a text is capitalised, and whether it is one word. */
export function styleOf(cell: string): string {
  const casing = cell === cell.toLowerCase() ? "lower" : cell === cell.toUpperCase() ? "upper" : "mixed";
  return cell.includes(" ") ? `${casing} words` : casing;
}

/** A stand-in such as `unknown` is empty, `12 kg` is a number, and an address or a sentence is text whatever its digits. */
function typeOf(cell: string): Kind {
  if (cell === "" || isStandIn(cell)) return "empty";
  const kind = kindOf(cell);
  if (kind !== "code") return kind;
  if (/^(?:[A-Z]{3} |R\$ ?)-?\d[\d., ]*$|^-?\d[\d., ]* \p{L}{1,3}\.?$/u.test(cell)) return "number";
  return /\p{L}{2}:? | \p{L}{2}/u.test(cell) ? "text" : kind;
}

/** A row as text, with what the search for a table's end asks of it. */
export class TextRow {
  /** Without outer spaces. */
  readonly cells: string[];
  /** A blank line stands directly above. */
  readonly afterGap: boolean;
  /** A quote does not close. */
  readonly broken: boolean;
  readonly filled: number;
  /** The first cell that holds something, and the one after the last. */
  readonly first: number;
  readonly used: number;
  /** It is one value, or one sentence that its own commas have cut into cells. */
  readonly isLone: boolean;
  private readonly types: Kind[] = [];

  constructor(cells: string[], afterGap: boolean, broken: boolean) {
    this.cells = cells.map((cell) => cell.trim());
    // After the byte order mark of a file that was appended to another, a quote does not open the cell.
    if (cells[0]?.startsWith('\uFEFF"')) this.cells[0] = cells[0].slice(2, -1);
    this.afterGap = afterGap;
    this.broken = broken;
    this.filled = this.cells.reduce((count, cell) => count + Number(cell !== ""), 0);
    this.first = Math.max(0, this.cells.findIndex(Boolean));
    this.used = this.cells.findLastIndex(Boolean) + 1;
    const goesOn = (cell: string, at: number): boolean => at === 0 || at >= this.used || /^ \S/.test(cell);
    this.isLone = this.filled === 1 || (/\S \S/.test(cells[0]) && cells.every(goesOn));
  }

  typeAt(index: number): Kind {
    this.types[index] ??= typeOf(this.cells[index] ?? "");
    return this.types[index];
  }

  /** The judged columns in which it holds something. */
  get places(): number[] {
    return [...this.cells.slice(0, JUDGED_COLUMNS).keys()].filter((at) => this.cells[at] !== "");
  }

  /** The first cell that holds something. */
  get lead(): string {
    return this.cells[this.first] ?? "";
  }
}

/** Whether two rows hold the same cells, whatever their case. */
export function isSameRow(row: TextRow, other?: TextRow): boolean {
  if (!other) return false;
  // A header without a cell for its row names comes again as short.
  const shift = other.first === 1 && row.cells.length === other.cells.length - 1 ? 1 : 0;
  return (
    row.used + shift === other.used &&
    row.cells.every((cell, index) => index >= row.used || fold(cell) === fold(other.cells[index + shift]))
  );
}
