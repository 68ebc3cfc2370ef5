import type { PreviewCell, PreviewRow } from "../engine/passes/preview.ts";
import type { PlanColumn } from "../projection/plan.ts";
import { Store } from "./store.ts";

/** Everything beside the column itself that changes how a cell shows. */
export interface CellStyle {
  /** The input's cells and rows, in place of the export's. */
  original: boolean;
  highlight: ReadonlySet<number>;
  /** Changes whenever a column's cells may have. */
  keyOf(column: PlanColumn): string;
}

export interface Wanted {
  firstRow: number;
  lastRow: number;
  columns: PlanColumn[];
  style: CellStyle;
}

/** Where the cache gets its rows. */
export interface RowSource {
  /** The mean length of a row. */
  rowBytes: number;
  read(
    start: number,
    count: number,
    sources: number[],
    style: Partial<CellStyle>,
    maxLength: number,
  ): Promise<PreviewRow[]>;
  fail(error: unknown): void;
}

export type RowFacts = Omit<PreviewRow, "values">;

export function cellText(cell: PreviewCell): string {
  return typeof cell === "string" ? cell : cell.text;
}

interface Block {
  rows: RowFacts[];
  /** By source position, with the key of the style in which they were read. */
  columns: Map<number, { key: string; cells: PreviewCell[] }>;
}

const SHOWN_LENGTH = 200;
const MOST_BLOCK_ROWS = 64;
const BLOCK_BYTES = 4 * 1024 * 1024;
const MOST_BLOCKS = 48;
const MOST_BLOCK_COLUMNS = 400;

/**
 * The cells near the screen. Reading one is synchronous, and `want` fetches what is missing.
 * Cells are kept by source column, so a tick repaints from here without waiting for the worker.
 */
export class PreviewCache extends Store<{ fetches: number }> {
  readonly source: RowSource;
  private readonly blockRows: number;
  private readonly blocks = new Map<number, Block>();
  private wanted?: Wanted;
  private fetching = false;

  constructor(source: RowSource) {
    super({ fetches: 0 });
    this.source = source;
    this.blockRows = Math.max(
      1,
      Math.min(MOST_BLOCK_ROWS, Math.floor(BLOCK_BYTES / Math.max(1, source.rowBytes))),
    );
  }

  row(row: number): RowFacts | undefined {
    return this.blocks.get(Math.floor(row / this.blockRows))?.rows[row % this.blockRows];
  }

  /** After a change of style this is the earlier cell until the new one arrives, which spares a flicker. */
  cell(row: number, source: number): PreviewCell | undefined {
    return this.blocks.get(Math.floor(row / this.blockRows))?.columns.get(source)?.cells[
      row % this.blockRows
    ];
  }

  /** Only the latest wish counts, so dragging the scrollbar queues nothing. */
  want(wanted: Wanted): void {
    this.wanted = wanted;
    if (this.fetching) return;
    this.fetching = true;
    this.fetchMissing()
      .catch((error) => this.source.fail(error))
      .finally(() => {
        this.fetching = false;
      });
  }

  private async fetchMissing(): Promise<void> {
    for (let gap = this.firstGap(); gap; gap = this.firstGap()) {
      const { index, columns, keys, style } = gap;
      const sources = columns.map(({ source }) => source);
      const start = index * this.blockRows;
      const rows = await this.source.read(start, this.blockRows, sources, style, SHOWN_LENGTH);
      const block = this.blocks.get(index) ?? { rows: [], columns: new Map() };
      let changed = rows.some(({ row }, at) => row !== block.rows[at]?.row);
      block.rows = rows.map(({ values: _, ...facts }) => facts);
      sources.forEach((source, position) => {
        const cells = rows.map(({ values }) => values[position]);
        changed ||= JSON.stringify(cells) !== JSON.stringify(block.columns.get(source)?.cells);
        remember(block.columns, source, { key: keys[position], cells }, MOST_BLOCK_COLUMNS);
      });
      remember(this.blocks, index, block, Math.max(MOST_BLOCKS, 512 / this.blockRows));
      if (changed) this.set({ fetches: this.get().fetches + 1 });
    }
  }

  private firstGap(): { index: number; columns: PlanColumn[]; keys: string[]; style: CellStyle } | undefined {
    if (!this.wanted) return undefined;
    const { firstRow, lastRow, style } = this.wanted;
    const { keyOf } = style;
    for (let index = Math.floor(firstRow / this.blockRows); index * this.blockRows <= lastRow; index++) {
      const known = this.blocks.get(index)?.columns;
      const columns = this.wanted.columns.filter(
        (column) => known?.get(column.source)?.key !== keyOf(column),
      );
      if (columns.length > 0) return { index, columns, keys: columns.map(keyOf), style };
    }
    return undefined;
  }
}

/** Sets an entry as the newest, and forgets the oldest past `most`. */
function remember<Value>(map: Map<number, Value>, key: number, value: Value, most: number): void {
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) {
    if (map.size <= most) break;
    map.delete(oldest);
  }
}
