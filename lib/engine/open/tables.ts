/** What lies below a table. Only reading all its rows finds that. */
import { readBytes } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { counted } from "../../base/wording.ts";
import { decoderFor } from "../../csv/decoder.ts";
import { detectDialect } from "../../csv/detect/dialect.ts";
import { feed, type PacedJob } from "../../csv/feed.ts";
import { filledLines, shownLines } from "../../csv/lines.ts";
import type { RowReader } from "../../csv/row-reader.ts";
import { withEncoding } from "./encoding.ts";
import { readTable } from "./read-table.ts";
import { rowReader } from "./rows.ts";
import type { OpenTable, ReadOptions, TableSummary } from "./table.ts";

const HEAD_BYTES = 128 * 1024;
const SHOWN_LINES = 100;
const SHOWN_NAMES = 6;
const MOST_LISTED = 100;

/** Reads on from the first table of a file to the one with the number `wanted`. */
export async function findTable(
  first: OpenTable,
  wanted: number,
  options: ReadOptions & PacedJob,
): Promise<OpenTable> {
  // The names of a table far down may be the file's first text that is not ASCII.
  let table = await withEncoding(first, options);
  while (table.info.table < wanted) {
    const isWanted = table.info.table === wanted - 1;
    const [summary, reader] = await readThrough(table, options);
    const next = await tableAfter(table, reader, isWanted ? options : {});
    if (!next) {
      const { origin, table: count } = table.info;
      const place = origin.sheet === undefined ? origin.name : `Sheet ${origin.sheet}`;
      throw new ColanderError(
        "invalid-input",
        `${place} has ${counted(count, "table")}, so there is no table ${wanted}.`,
      );
    }
    next.info.tablesAbove = [...table.info.tablesAbove, summary];
    table = next;
  }
  return table;
}

/** The tables below one whose `reader` has given its last row. */
export async function tablesBelow(
  table: OpenTable,
  reader: RowReader,
  job: PacedJob = {},
): Promise<TableSummary[]> {
  const tables: TableSummary[] = [];
  let next = await tableAfter(table, reader);
  while (next && tables.length < MOST_LISTED) {
    const [summary, ended] = await readThrough(next, { signal: job.signal, pace: job.pace });
    tables.push(summary);
    next = await tableAfter(next, ended);
  }
  return tables;
}

/** Reads a table to its end, to sum it up and to find the next. */
async function readThrough(table: OpenTable, job: PacedJob): Promise<[TableSummary, RowReader]> {
  const { info, header, dialect } = table;
  const reader = rowReader(table);
  let rows = 0;
  for await (const _ of feed(table.source, reader, job)) while (reader.next()) rows++;
  const { footerLines, repeatedHeaders } = reader.leftOut;
  const lines = info.titleLines.length + dialect.headerRows + rows + footerLines + repeatedHeaders;
  return [{ line: header.line, names: info.names.filter(Boolean).slice(0, SHOWN_NAMES), lines }, reader];
}

async function tableAfter(
  table: OpenTable,
  reader: RowReader,
  options: ReadOptions = {},
): Promise<OpenTable | undefined> {
  if (!reader.nextTable) return undefined;
  const { titles, header } = reader.nextTable;
  const { source, info } = table;
  const { encoding, delimiter, quote, escape: escapeStyle, padding } = table.dialect;
  const head = await readBytes(source, header.offset, header.offset + HEAD_BYTES);
  const text = decoderFor(encoding)(head);
  const complete = header.offset + head.length === source.size;
  const isAlike = info.origin.format === "workbook" || /^.*/.exec(text)?.[0].includes(delimiter);
  const given = {
    delimiter: isAlike ? delimiter : undefined,
    quote,
    escape: escapeStyle,
    padding,
    firstLine: 1,
    headerRows: options.headerRows,
    trailing: options.trailing,
  };
  let layout = detectDialect(text, complete, given, options);
  if (layout.headerRows === 0 && options.headerRows === undefined)
    layout = detectDialect(text, complete, { ...given, headerRows: 1 }, options);
  const dialect = { ...layout, encoding, firstLine: header.line };
  const lines = await linesFrom(table, titles.offset);
  const below = {
    ...info,
    dialect: { ...dialect, encoding: info.dialect.encoding },
    table: info.table + 1,
    titleLines: filledLines(lines.slice(0, header.line - titles.line), titles.line, dialect),
    rawLines: lines,
    rawFrom: titles.line,
  };
  return readTable({ ...table, info: below, dialect, header }, options);
}

/** The first lines from an offset on, for showing. */
export async function linesFrom({ source, dialect }: OpenTable, start: number): Promise<string[]> {
  const bytes = await readBytes(source, start, start + HEAD_BYTES);
  return shownLines(decoderFor(dialect.encoding)(bytes), SHOWN_LINES);
}
