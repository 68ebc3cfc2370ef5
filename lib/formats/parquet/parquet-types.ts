import { nullAt, RecordTypes } from "../records/record-types.ts";
import type { ParquetFile } from "./file.ts";

/** Lines to a block of bits. A block is made when the first of them is set. */
const BLOCK = 1 << 16;

/** Each column has one type. Most empty cells are plain nulls, and any other takes a bit, so memory hardly grows with the rows. */
export class ParquetTypes extends RecordTypes {
  readonly file: ParquetFile;
  /** By column and by kind of blank. */
  readonly #bits: Map<number, Uint8Array[]>[] = [];

  constructor(file: ParquetFile) {
    super(file.columns.map(({ path }, rank) => ({ path, rank })));
    this.file = file;
    for (const [column, { field }] of file.columns.entries()) {
      this.set(1, column, field.type?.cell ?? "json");
      if (field.type?.form) this.forms.set(column, field.type.form);
    }
  }

  setBlank(line: number, column: number, blank: number): void {
    this.#bits[column] ??= new Map();
    const blocks = this.#bits[column].get(blank) ?? [];
    this.#bits[column].set(blank, blocks);
    const block = Math.floor(line / BLOCK);
    blocks[block] ??= new Uint8Array(BLOCK / 8);
    blocks[block][(line % BLOCK) >> 3] |= 1 << (line & 7);
  }

  override blank(line: number, column: number, hadValue = false): number {
    for (const [blank, blocks] of (!hadValue && this.#bits[column]) || [])
      if (blocks[Math.floor(line / BLOCK)]?.[(line % BLOCK) >> 3] & (1 << (line & 7))) return blank;
    return nullAt(this.columns[column]?.path.length ?? 1);
  }
}
