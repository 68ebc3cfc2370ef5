import { isSet } from "../../base/int-arrays.ts";
import { CellMemo } from "../../csv/cell-memo.ts";
import type { Transform } from "../../csv/cell-writer.ts";
import type { RowText } from "../../csv/row-text.ts";
import { type Scanner, SPACE } from "../../csv/scanner.ts";
import type { Told } from "../../treatments/told.ts";
import { byValue, type CellFunction } from "../../treatments/treatment.ts";

/** The cells that a group size blanks. */
export interface Blanks {
  /** Source positions. */
  columns: number[];
  /** A flag for each cell of each combination. */
  blanked: Uint8Array;
  /** Each row's combination, or -1 for a row that was not counted. */
  byRow: Int32Array;
}

/** One that changes a list also does what the list's keys count. Then only a call of `tally` shows a change of its own. */
export type Change = CellFunction & { countsByTally?: boolean };

/** How a plan changes cells: first each column's treatment, by source position, and then the blanks. */
export interface Changes {
  cells: ReadonlyMap<number, Change>;
  blanks?: Blanks;
  /** What each of the cell functions was made from. With it, other threads can make the same. */
  told?: Told[];
  /** By source position, a bit for each row whose cell the treatment is known to leave as it is. */
  clean?: ReadonlyMap<number, Int32Array>;
}

export const NO_CHANGES: Changes = { cells: new Map() };

/** What happened to one column's cells. It holds no values. */
export interface CellCounts {
  source: number;
  changed: number;
  /** Values that the treatment could not read, and so left blank. */
  unreadable: number;
  /** Values blanked for the group size. */
  blanked: number;
  /** Changes by kind, for a treatment that tells kinds apart. */
  kinds: Record<string, number>;
}

const noChanges = (source: number): CellCounts => ({
  source,
  changed: 0,
  unreadable: 0,
  blanked: 0,
  kinds: {},
});
const ignore = (): void => {};
const unchanged = byValue((text) => text);

/** A cell's new text, undefined where it stays as it is, and null where it cannot be read. */
type Rewritten = string | undefined | null;

/** Tells most filled cells by their first byte, which spares reading them. */
function isPlainlyFilled({ bytes, ends, count, quote }: Scanner, column: number): boolean {
  const start = ends[column] + 1;
  const at = bytes[start] === quote ? start + 1 : start;
  return (
    column < count && at < ends[column + 1] && bytes[at] > SPACE && bytes[at] < 0x80 && bytes[at] !== quote
  );
}

/** Applies changes to the row that `text` is on. */
export class Rewriter {
  private readonly counts: CellCounts[] = [];
  private readonly readGrouped: (() => string)[];

  /** @param rowOf The current row's number, under which earlier passes have noted its blanks and its clean cells. */
  constructor(
    private readonly changes: Changes,
    private readonly text: RowText,
    private readonly rowOf: () => number,
  ) {
    this.readGrouped = changes.blanks?.columns.map((source) => this.treated(source)) ?? [];
  }

  /** What the transforms have changed since the last call. */
  takeCounts(): CellCounts[] {
    return this.counts.map((counts) => {
      const taken = { ...counts };
      Object.assign(counts, noChanges(counts.source));
      return taken;
    });
  }

  /** Reads a column as it would be exported. */
  reader(source: number): () => string {
    const index = this.changes.blanks?.columns.indexOf(source) ?? -1;
    return index < 0 ? this.treated(source) : () => (this.blanks(index) ? "" : this.readGrouped[index]());
  }

  private treated(source: number): () => string {
    const { text } = this;
    const treat = this.changes.cells.get(source) ?? unchanged;
    if (!treat.ofValue) return () => treat(text.cell(source), text.cells(), ignore);
    const memo = new CellMemo(source, treat.ofValue);
    return () => memo.of(text);
  }

  /**
   * Gives a column's new text, or undefined when the cell stays as it is, and counts what it changes.
   * @param exact Fail on a changed cell that does not decode.
   */
  transform(source: number, exact: boolean): Transform | undefined {
    const { text, rowOf } = this;
    const treat = this.changes.cells.get(source);
    const index = this.changes.blanks?.columns.indexOf(source) ?? -1;
    if (!treat && index < 0) return undefined;
    const counts = noChanges(source);
    this.counts.push(counts);
    let isTallied = false;
    const tally = (kind: string): void => {
      isTallied = true;
      counts.kinds[kind] = (counts.kinds[kind] ?? 0) + 1;
    };
    const rewrite = (value: string): Rewritten => {
      const rewritten = treat?.ofValue?.(value) ?? treat?.(value, text.cells(), tally) ?? value;
      if (rewritten === value) return undefined;
      if (exact && value.includes("\uFFFD")) text.exact(source);
      return rewritten === "" && value.trim() !== "" ? null : rewritten;
    };
    const memo = treat?.ofValue && new CellMemo(source, rewrite);
    const clean = this.changes.clean?.get(source);
    const treated: Transform = () => {
      if (clean && isSet(clean, rowOf())) return undefined;
      isTallied = false;
      const rewritten = treat && (memo ? memo.of(text) : rewrite(text.cell(source)));
      if (rewritten === undefined) return undefined;
      if (rewritten === null) counts.unreadable++;
      else if (isTallied || !treat?.countsByTally) counts.changed++;
      return rewritten ?? "";
    };
    const transform = index < 0 ? treated : this.blanking(index, treated, counts);
    transform.merges = index >= 0 || treat?.merges;
    const ofBytes = treat?.ofBytes;
    if (ofBytes)
      transform.append = (out) => {
        if (index >= 0 && this.blanks(index)) return false;
        const { view, ends, count } = text.reader.scanner;
        const isDone = source < count && ofBytes(view, ends[source] + 1, ends[source + 1], out);
        if (isDone) counts.changed++;
        return isDone;
      };
    return transform;
  }

  /** Adds the blanks to a column's treatment. A cell that was empty or all spaces is written as they are. */
  private blanking(index: number, treated: Transform, counts: CellCounts): Transform {
    const { text } = this;
    const { source } = counts;
    const transform: Transform = () => {
      if (this.blanks(index) && this.readGrouped[index]().trim() !== "") {
        counts.blanked++;
        return "";
      }
      const rewritten = treated();
      if (rewritten === undefined && isPlainlyFilled(text.reader.scanner, source)) return undefined;
      return (rewritten ?? this.readGrouped[index]()).trim() === "" ? "" : rewritten;
    };
    transform.blanksAlike = true;
    return transform;
  }

  /** Whether the group size blanks one of its columns in this row. */
  blanks(index: number): boolean {
    const { columns, blanked, byRow } = this.changes.blanks as Blanks;
    const combination = byRow[this.rowOf()] ?? -1;
    // A row that was not counted is in no group.
    return combination < 0 || blanked[combination * columns.length + index] === 1;
  }
}
