import type { Position, RowReader } from "./row-reader.ts";

/** Where a reader stood once it had given every row that it could. */
export interface Checkpoint extends Position {
  /** How many rows it had given. */
  row: number;
  /** The offset up to which it had been fed. Judging a row may take a look at later ones, and never further than this. */
  fedUntil: number;
  /** It had been told that the file ends there. */
  final: boolean;
}

export function firstCheckpoint(start: Position): Checkpoint {
  return { ...start, row: 0, fedUntil: start.offset, final: false };
}

/** Call it after each slice of a pass, with the rows so far. The last checkpoint is then the table's end. */
export function noteCheckpoint(checkpoints: Checkpoint[], reader: RowReader, rows: number): void {
  if (reader.awaitsTotals !== undefined) return;
  const { final } = reader.scanner;
  if (rows > checkpoints[checkpoints.length - 1].row || final || reader.ended)
    checkpoints.push({ ...reader.position, row: rows, fedUntil: reader.fedUntil, final });
}
