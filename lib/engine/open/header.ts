import type { ByteSource } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { formatCount } from "../../base/wording.ts";
import type { Answers } from "../../csv/bounds/find-break.ts";
import { readFirstRows, SHAPED_ROWS } from "../../csv/bounds/first-rows.ts";
import type { TableShape } from "../../csv/bounds/shape.ts";
import { TextRow } from "../../csv/bounds/text-row.ts";
import { groupedNames } from "../../csv/detect/grouped.ts";
import { commonestWidth } from "../../csv/detect/widths.ts";
import { type Dialect, MAX_COLUMNS } from "../../csv/dialect.ts";
import { feed } from "../../csv/feed.ts";
import { type RaggedShape, raggedShape } from "../../csv/ragged.ts";
import { ANY_WIDTH, type Position, RowReader } from "../../csv/row-reader.ts";
import { RowText } from "../../csv/row-text.ts";
import type { OpenTable } from "./table.ts";

export interface Header {
  names: string[];
  labelRows: string[][];
  /** Where the first data row is looked for. */
  data: Position;
  headRows: number;
  rowBytes: number;
  cellBytes: number[];
  shape: TableShape;
  /** The offset of the first row that is not known to be a record. */
  settled: number;
  ragged?: RaggedShape;
  /** Whether another table was met among the rows that were read. */
  isFollowed: boolean;
}

interface SampledRow {
  cells: string[];
  text: TextRow;
  /** More than `cells` has, past the limit on columns. */
  width: number;
  /** The length in bytes of each cell. */
  lengths: number[];
  start: number;
  end: number;
}

const SAMPLE_BYTES = 128 * 1024;

/** Reads the header rows, and enough rows below them to settle how many columns there are and what they hold. */
export async function readHeader(
  source: ByteSource,
  dialect: Dialect,
  start: Position,
  titles: string[],
  answers: Answers | null,
): Promise<Header> {
  const reader = new RowReader(dialect, ANY_WIDTH, start);
  const text = new RowText(reader);
  const header: string[][] = [];
  const sample: SampledRow[] = [];
  let data = start;
  let blankLines = 0;
  let whole = true;

  reading: for await (const _ of feed(source, reader)) {
    while (reader.next()) {
      const afterGap = reader.blankLines > blankLines;
      blankLines = reader.blankLines;
      if (header.length === 0 && dialect.headerRows > 0) requireFewColumns(reader.cells);
      const cells = text.all(reader.cells);
      if (header.length < dialect.headerRows) {
        header.push(cells);
        data = reader.position;
        continue;
      }
      const { ends } = reader.scanner;
      const end = reader.position.offset;
      const lengths = cells.map((_, cell) => ends[cell + 1] - ends[cell] - 1);
      sample.push({
        cells,
        text: new TextRow(cells, afterGap, reader.fault !== null),
        width: reader.cells,
        lengths,
        start: end - reader.rowBytes().length,
        end,
      });
      whole = sample.length < SHAPED_ROWS && (end - data.offset <= SAMPLE_BYTES || sample.length <= 2);
      if (!whole) break reading;
    }
  }
  if (header.length === 0 && sample.length === 0) {
    throw new ColanderError(
      "empty-file",
      start.line > 1
        ? `There is no table from line ${start.line} on. Choose an earlier line for the header.`
        : "This file is empty: it has no columns and no rows. Choose another file.",
    );
  }

  const headerRows = header.map((cells) => new TextRow(cells, false, false));
  const texts = sample.map((row) => row.text);
  const readAs = (width: number) =>
    readFirstRows({ header: headerRows, titles, width }, texts, whole, answers);
  const assumed = (header[0] ?? sample[0].cells).length;
  let first = readAs(assumed);
  const rows = sample.slice(0, first.nextTable);
  const widths = rows.map((row) => row.width);
  const width = header.length > 0 ? namedWidth(header, widths, dialect) : commonestWidth(widths);
  requireFewColumns(width);
  if (width !== assumed) first = readAs(width);
  const { shape, records, settled, nextTable } = first;
  const kept = records.map((index) => sample[index]).filter(({ text }) => !text.broken);
  const raw = kept.map(({ cells }) => cells);
  const cellBytes: number[] = [];
  for (const { lengths } of kept)
    for (const [cell, length] of lengths.entries()) cellBytes[cell] = Math.max(cellBytes[cell] ?? 0, length);

  return {
    ...namesOf(header, width, dialect),
    data,
    cellBytes,
    headRows: kept.length,
    rowBytes: ((rows.at(-1)?.end ?? data.offset) - data.offset) / Math.max(1, rows.length),
    shape,
    settled: sample[settled]?.start ?? sample.at(-1)?.end ?? data.offset,
    ragged: dialect.trailing === 0 ? raggedShape(headerRows[0], raw, width) : undefined,
    isFollowed: nextTable !== undefined,
  };
}

function namesOf(header: string[][], width: number, dialect: Dialect): Pick<Header, "names" | "labelRows"> {
  const [names = Array(width).fill(""), ...labelRows] = header.map((row) =>
    Array.from({ length: width }, (_, column) => row[column] ?? ""),
  );
  if (!dialect.grouped) return { names, labelRows };
  const grouped = groupedNames(names, labelRows[0]);
  return { names: grouped.names, labelRows: [grouped.groups] };
}

export function headerReader({ dialect, header }: OpenTable): RowReader {
  return new RowReader(dialect, ANY_WIDTH, header);
}

/** Puts a `headerReader` on each header row of an open table in turn. */
export async function eachHeaderRow(
  table: OpenTable,
  reader: RowReader,
  visit: (row: number) => void,
): Promise<void> {
  const { headerRows } = table.dialect;
  let row = 0;
  for await (const _ of feed(table.source, reader)) {
    while (row < headerRows && reader.next()) visit(row++);
    if (row === headerRows) return;
  }
}

/** The header's width, less any unnamed columns at its end that no sampled row reaches. */
function namedWidth(header: string[][], widths: number[], { grouped }: Dialect): number {
  const widest = Math.max(1, ...widths);
  let width = Math.max(header[0].length, grouped ? header[1].length : 0);
  while (width > widest && header.every((row) => (row[width - 1] ?? "").trim() === "")) width--;
  return width;
}

function requireFewColumns(width: number): void {
  if (width <= MAX_COLUMNS) return;
  throw new ColanderError(
    "limit",
    `This file has ${formatCount(width)} columns, and Colander reads up to 50,000. Check the separator, or split the file.`,
  );
}
