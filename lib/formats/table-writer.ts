import type { Cell } from "../csv/cell.ts";
import type { Scanner } from "../csv/scanner.ts";
import type { ByteSink } from "./bytes.ts";
import type { CellTypes } from "./cell-types.ts";
import type { Origin } from "./origin.ts";

export interface TableLayout {
  /** None to three. The first holds the names. */
  headerRows: string[][];
  /** The source position of each output column. */
  sources: number[];
  origin: Origin;
  cellTypes?: CellTypes;
}

export interface TableWriter {
  /** `line` is the line of the source text on which the row starts. Throws when the format cannot hold it. */
  row(cells: string[], line: number): void;
  /** Writes the scanner's row, which is valid UTF-8, without making strings. Not every writer can. */
  copyRow?(scanner: Scanner, cell: Cell): void;
  /** Hands the rows so far to the sink. Memory stays flat if this is awaited every megabyte or so. */
  flush(): Promise<void>;
  end(): Promise<void>;
  abort(): void;
}

export async function createTableWriter(
  format: "json" | "xlsx",
  sink: ByteSink,
  layout: TableLayout,
): Promise<TableWriter> {
  const { createWriter } = await (format === "json" ? import("./json/write.ts") : import("./xlsx/write.ts"));
  return createWriter(sink, layout);
}
