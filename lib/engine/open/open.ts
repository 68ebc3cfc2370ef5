import { type ByteSource, memoryScratch } from "../../base/bytes.ts";
import { defined } from "../../base/defined.ts";
import { ColanderError } from "../../base/errors.ts";
import { bomLength, decoderFor, encodingName } from "../../csv/decoder.ts";
import { detectDialect } from "../../csv/detect/dialect.ts";
import { type Dialect, PLAIN_CSV } from "../../csv/dialect.ts";
import { feed } from "../../csv/feed.ts";
import { filledLines, lineOffset, shownLines } from "../../csv/lines.ts";
import { RowText } from "../../csv/row-text.ts";
import { unpack } from "../../formats/unpack.ts";
import type { Converting, Unpacked } from "../../formats/unpacked.ts";
import { looseKey } from "../../projection/names.ts";
import { refuseCodeList } from "./code-list.ts";
import { guessEncoding } from "./encoding.ts";
import { readHead } from "./head.ts";
import { headerReader } from "./header.ts";
import { readTable } from "./read-table.ts";
import type { OpenTable, ReadOptions } from "./table.ts";
import { findTable } from "./tables.ts";
import { needsTranscoding, transcode } from "./transcode.ts";

export interface OpenOptions extends ReadOptions, Partial<Converting> {
  /** The file's name. It names the export and is context for detection; it never decides the format. */
  name: string;
  /** Names that the user typed or a recipe holds. If they stand in a first row that looks like data, it is the header. */
  expectedNames?: readonly string[];
}

const SHOWN_LINES = 40;

/** Opens a file of any supported kind. Plain delimited text is read no further than its head. */
export async function openTable(file: ByteSource, options: OpenOptions): Promise<OpenTable> {
  const settings = { ...options, scratch: options.scratch ?? memoryScratch };
  return readLayout(await unpack(file, settings), file.size, settings);
}

/** Reads the layout as `readLayout` does, for a caller that shows no rows. A columnar file then has none decoded. */
export async function readNames(
  unpacked: Unpacked,
  fileSize: number,
  options: OpenOptions & Converting,
): Promise<OpenTable> {
  const empty = unpacked.columnar?.only([]);
  const table = await readLayout(
    { ...unpacked, source: empty?.source ?? unpacked.source },
    fileSize,
    options,
  );
  return empty ? { ...table, source: unpacked.source } : table;
}

/** The second half of opening, for a caller that keeps `unpacked` while the user changes the guesses. */
export async function readLayout(
  unpacked: Unpacked,
  fileSize: number,
  options: OpenOptions & Converting,
): Promise<OpenTable> {
  const { headerLine, table: wanted = 1 } = options;
  if (!Number.isInteger(wanted) || wanted < 1)
    throw new ColanderError("invalid-input", `There is no table ${wanted}. Tables are counted from 1.`);
  const settings = { ...options };
  if (options.encoding !== undefined) settings.encoding = await encodingName(options.encoding);
  if (headerLine === "none") settings.headerRows = 0;
  else if (headerLine) settings.firstLine = headerLine;

  // What the user says of the header is said of the table that they chose.
  let table = await readFirstTable(
    unpacked,
    fileSize,
    wanted > 1
      ? { ...settings, headerRows: undefined, trailing: undefined, keepUnsure: undefined }
      : settings,
  );
  if (wanted > 1) return findTable(table, wanted, settings);
  // The guess comes first because it also finds a survey's further header rows.
  if (table.dialect.headerRows === 0 && settings.headerRows === undefined) {
    if (typeof headerLine === "number" || (await firstRowHolds(table, options.expectedNames)))
      table = await readFirstTable(unpacked, fileSize, { ...settings, headerRows: 1 });
  }
  return table;
}

/** Whether a name that is expected of the file stands in its first row. */
async function firstRowHolds(table: OpenTable, names: readonly string[] = []): Promise<boolean> {
  if (names.length === 0) return false;
  const expected = new Set(names.map(looseKey).filter(Boolean));
  const reader = headerReader(table);
  for await (const _ of feed(table.source, reader))
    if (reader.next())
      return new RowText(reader).all(reader.cells).some((cell) => expected.has(looseKey(cell)));
  return false;
}

async function readFirstTable(
  unpacked: Unpacked,
  fileSize: number,
  options: OpenOptions & Converting,
): Promise<OpenTable> {
  const { origin, cellTypes, columnar } = unpacked;
  let { source } = unpacked;
  let head = await readHead(source, options.firstLine);
  const { encoding: givenEncoding, ...given } = givenDialect(origin.format, options);
  const { encoding, candidates, asciiUntil } = givenEncoding
    ? { encoding: givenEncoding }
    : await guessEncoding(source, head);
  const text = decoderFor(encoding)(head.subarray(bomLength(head))).replace(/^\uFEFF/, "");
  refuseCodeList(text);
  const fileDialect: Dialect = {
    ...detectDialect(text, head.length === source.size, given, options),
    encoding,
  };

  let dialect = fileDialect;
  if (needsTranscoding(dialect)) {
    source = await transcode(source, encoding, options);
    head = await readHead(source, dialect.firstLine);
    dialect = { ...dialect, encoding: "utf-8" };
  }
  const offset = lineOffset(head, bomLength(head), dialect.firstLine);
  const lines = shownLines(text, dialect.firstLine + SHOWN_LINES);
  const info = {
    fileName: options.name,
    fileSize,
    origin,
    dialect: fileDialect,
    encodingCandidates: candidates,
    table: 1,
    tablesAbove: [],
    titleLines: filledLines(lines.slice(0, dialect.firstLine - 1), 1, dialect),
    hiddenRowsLeftOut: options.hiddenRows ? 0 : (origin.hiddenRows ?? 0),
    rawLines: lines,
    rawFrom: 1,
  };
  const header = { offset: offset < 0 ? source.size : offset, line: dialect.firstLine };
  return readTable(
    { info, source, dialect, bom: bomLength(head) > 0, asciiUntil, header, cellTypes, columnar },
    options,
  );
}

/** What need not be guessed: the user's choices, and the form in which other formats were converted. */
function givenDialect(format: Unpacked["origin"]["format"], options: ReadOptions): Partial<Dialect> {
  const converted = { ...PLAIN_CSV, encoding: "utf-8" };
  if (format === "json") return { ...converted, firstLine: 1, headerRows: 1, trailing: 0 };
  const { encoding, delimiter, quote, padding, firstLine, headerRows, trailing } = options;
  if (
    delimiter !== undefined &&
    (!/^[\t -~\p{Cc}]$/u.test(delimiter) || /[\r\n"\x80-\x9f]/.test(delimiter))
  ) {
    throw new ColanderError(
      "invalid-input",
      "The separator must be one ASCII character, and not a double quote or a line end.",
    );
  }
  const syntax = { delimiter, quote, escape: options.escape, padding };
  const given = defined({ encoding, ...syntax, firstLine, headerRows, trailing });
  return format === "workbook" ? { ...given, ...converted } : given;
}
