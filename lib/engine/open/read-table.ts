import type { ByteSource } from "../../base/bytes.ts";
import { Suspects } from "../../csv/bounds/suspects.ts";
import type { Bounds } from "../../csv/row-reader.ts";
import { readHeader } from "./header.ts";
import type { OpenTable, ReadOptions, TableInfo } from "./table.ts";

const TAIL_BYTES = 4096;

type FromHeader = "names" | "labelRows" | "headRows" | "rowBytes" | "cellBytes";

/** A table whose place and dialect are known. */
export interface FoundTable extends Omit<OpenTable, "info" | "data" | "bounds"> {
  info: Omit<TableInfo, FromHeader>;
}

/** Reads a table's header and first rows, and learns from them how to tell where it ends. */
export async function readTable(
  found: FoundTable,
  options: Pick<ReadOptions, "keepFooter" | "oneTable" | "keepUnsure" | "skipUnsure">,
): Promise<OpenTable> {
  const { info, dialect, header } = found;
  const { keepFooter, oneTable, keepUnsure, skipUnsure } = options;
  const source = dialect.rowNames
    ? withSeparatorAt(found.source, header.offset, dialect.delimiter)
    : found.source;
  const { data, shape, settled, ragged, isFollowed, ...columns } = await readHeader(
    source,
    dialect,
    header,
    info.titleLines.map(({ text }) => text),
    info.origin.format === "json" ? null : options,
  );

  // A sheet is as wide as its values. Unless a title or another table makes it so, a last column that looks empty has one further down.
  if (
    info.origin.format === "workbook" &&
    dialect.trailing > 0 &&
    header.line === 1 &&
    (oneTable || !isFollowed)
  ) {
    const whole = { ...dialect, trailing: 0 };
    return readTable({ ...found, dialect: whole, info: { ...info, dialect: whole } }, options);
  }
  const bounds: Bounds | undefined =
    info.origin.format === "json"
      ? undefined
      : {
          shape,
          suspects: new Suspects(shape, dialect.encoding),
          // However many there are, these rows lack a cell further left than their last.
          ragged: info.origin.shortRows ? undefined : ragged,
          start: data.offset,
          settled,
          tail: source.size - TAIL_BYTES,
          totals: new Map(),
          addedUntil: data.offset,
          keepFooter,
          oneTable,
          keepUnsure,
        };
  return { ...found, source, info: { ...info, ...columns, keepUnsure, skipUnsure }, data, bounds };
}

/** Gives a header the empty first cell that it lacks, so that no pass needs to know. */
function withSeparatorAt(source: ByteSource, offset: number, delimiter: string): ByteSource {
  const size = source.size + 1;
  return {
    size,
    async *chunks(start = 0, end = size) {
      if (start < offset) yield* source.chunks(start, Math.min(end, offset));
      if (start <= offset && offset < end) yield Uint8Array.of(delimiter.charCodeAt(0));
      if (end > offset + 1) yield* source.chunks(Math.max(start - 1, offset), Math.min(end, size) - 1);
    },
  };
}
