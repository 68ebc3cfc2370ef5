import { detached, LONGEST_REMEMBERED } from "../../base/memoised.ts";
import { CellMemo } from "../../csv/cell-memo.ts";
import type { RowText } from "../../csv/row-text.ts";
import type { BlankForm } from "./blank-forms.ts";

const MOST_VALUES = 2 ** 16;
const BLOCK = 2 ** 12;

/** What the numbered columns of one table may still take, in bytes. */
export interface Room {
  bytes: number;
}

/** A number for each row, in blocks, so that growing copies nothing. */
export class RowNumbers {
  private readonly blocks: (Uint16Array | Int32Array)[] = [];
  private readonly kind: typeof Uint16Array | typeof Int32Array;
  private readonly room: Room;

  constructor(kind: RowNumbers["kind"], room: Room) {
    this.kind = kind;
    this.room = room;
  }

  /** Rows come in order. False once there is no room. */
  set(row: number, number: number): boolean {
    if (row >= this.blocks.length * BLOCK) {
      this.room.bytes -= BLOCK * this.kind.BYTES_PER_ELEMENT;
      if (this.room.bytes < 0) return false;
      this.blocks.push(new this.kind(BLOCK));
    }
    this.blocks[this.blocks.length - 1][row & (BLOCK - 1)] = number;
    return true;
  }

  at(row: number): number {
    return this.blocks[(row / BLOCK) | 0][row & (BLOCK - 1)];
  }
}

/** A column with few different values: each value once, and each row's number among them. */
export class NumberedColumn {
  readonly values: string[] = [];
  readonly rows: RowNumbers;
  /** The ways in which its blanks are written. */
  readonly blankForms = new Set<string>();
  private readonly isBlank: boolean[] = [];
  private readonly memo: CellMemo<number>;

  constructor(
    private readonly column: number,
    room: Room,
    private readonly formOf: BlankForm,
  ) {
    const { values } = this;
    const numbers = new Map<string, number>();
    this.rows = new RowNumbers(Uint16Array, room);
    this.memo = new CellMemo(column, (cell) => {
      const known = numbers.get(cell);
      if (known !== undefined) return known;
      if (values.length === MOST_VALUES || cell.length > LONGEST_REMEMBERED) return -1;
      const value = detached(cell);
      room.bytes -= 64 + 2 * value.length;
      numbers.set(value, values.length);
      this.isBlank.push(value.trim() === "");
      return values.push(value) - 1;
    });
  }

  /** False once it has too many values, or no room. */
  add(row: number, text: RowText): boolean {
    const number = this.memo.of(text);
    if (this.isBlank[number]) this.blankForms.add(this.formOf(this.column, this.values[number]));
    return number >= 0 && this.rows.set(row, number);
  }
}
