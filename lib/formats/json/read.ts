import { ByteBuffer } from "../../base/byte-buffer.ts";
import type { ByteSource } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { exactDecoder } from "../../csv/decoder.ts";
import { SLACK } from "../../csv/scanner.ts";
import { listNames } from "../../projection/list-names.ts";
import { parseTable, type Table } from "../../projection/table.ts";
import { ConvertedText } from "../converted-text.ts";
import { MAX_JSON_BYTES, sizeInWords } from "../limits.ts";
import { remember } from "../memory.ts";
import type { Origin } from "../origin.ts";
import { readRecords } from "../records/read.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { findLists, type Wrapping } from "./lists.ts";
import { convertRows } from "./rows.ts";
import { JsonFault, JsonText, type Member, OPEN_ARRAY, OPEN_OBJECT, QUOTE } from "./spans.ts";
import { notJson, notUtf8, utf8Pieces } from "./utf8-text.ts";

const CHECKED_RUN = 1 << 16;

/**
 * Converts a file that starts with an object whose end was not in sight, or that has only one: a JSON table, or
 * else records. A table's rows go from bytes to bytes, so memory holds little more than the file.
 */
export async function readJson(source: ByteSource, options: UnpackOptions): Promise<Unpacked> {
  const { name } = options;
  const isOneRecord = /\.(jsonl|ndjson)$/i.test(name);
  const outline = await remember(source, `lists of ${name}`, () => findLists(source, options));
  if (outline === "lines" || (outline !== "whole" && isOneRecord)) return readRecords(source, options);
  if (outline !== "whole") return readList(source, outline, options);
  if (source.size > MAX_JSON_BYTES)
    throw new ColanderError(
      "limit",
      `${name} is a JSON table of more than ${sizeInWords(MAX_JSON_BYTES)}. Save it as CSV or JSON Lines, which have no size limit, and open that.`,
    );
  const json = await readText(source, name);
  try {
    const found = findTable(json, !isOneRecord);
    return await (found ? convert(json, found, options) : readRecords(source, options));
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    throw notJson(name, error.offset < json.length ? json.lineAt(error.offset) : undefined);
  }
}

/** Lists are chosen as a workbook's sheets are. Those that only describe another, as its fields or links, are smaller. */
async function readList(
  source: ByteSource,
  { lists, fault }: Wrapping,
  options: UnpackOptions,
): Promise<Unpacked> {
  const copies = new Map<string, number>();
  const names = lists.map(({ path }) => {
    const name = path.join(".") || "(no name)";
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return copy > 1 ? `${name} (${copy})` : name;
  });
  const largest = lists.reduce((most, list) => (list.end - list.start > most.end - most.start ? list : most));
  const list = options.sheet === undefined ? largest : lists[names.indexOf(options.sheet)];
  if (!list)
    throw (
      fault ??
      new ColanderError(
        "invalid-input",
        `${options.name} has no list "${options.sheet}". Choose from ${listNames(names)}.`,
      )
    );
  const { origin, ...records } = await readRecords(source, options, list);
  if (fault) throw fault;
  const beside = list.around.reduce((sum, { keys }) => sum + keys - 1, 0);
  const sheets = names.map((name) => ({ name, hidden: false, empty: false, table: true }));
  return {
    ...records,
    origin: { ...origin, sheets, sheet: names[lists.indexOf(list)], beside },
  };
}

async function readText(source: ByteSource, name: string): Promise<JsonText> {
  const text = new ByteBuffer(source.size + SLACK);
  for await (const piece of utf8Pieces(source, name)) text.append(piece);
  return new JsonText(text.take());
}

/** It goes in runs of whole characters, since Node decodes a stream several times slower. */
function requireUtf8({ bytes, length }: JsonText, name: string): void {
  const decode = exactDecoder("utf-8", () => notUtf8(name));
  for (let at = 0, end = 0; at < length; at = end) {
    end = at + CHECKED_RUN;
    while ((bytes[end] & 0xc0) === 0x80) end++;
    decode(bytes.subarray(at, end));
  }
}

interface FoundTable {
  table: Table;
  rowsAt: number;
  wrapping?: Pick<Origin, "sheet" | "beside">;
}

async function convert(
  json: JsonText,
  { table, rowsAt, wrapping }: FoundTable,
  options: UnpackOptions,
): Promise<Unpacked> {
  const { name } = options;
  requireUtf8(json, name);
  const { headers } = table;
  if (headers.length === 0)
    throw new ColanderError(
      "empty-file",
      `${name} is a table with no headers. Name its columns in "headers".`,
    );

  const output = new ConvertedText(options);
  for (const at of convertRows(json, rowsAt, headers, output)) {
    await output.flush();
    options.onProgress?.(at / json.length);
  }
  return {
    origin: { format: "json", name, tableName: table.name, description: table.description, ...wrapping },
    ...(await output.finish()),
  };
}

/** Validates all of the table but its rows, and says where those start. Records are no table. */
function findTable(json: JsonText, byShape: boolean): FoundTable | undefined {
  const { bytes } = json;
  let { members, end } = json.object(json.skipSpace(0));
  if (json.skipSpace(end) < json.length) return undefined;

  const opens = (member: Member, byte: number): boolean => bytes[member.start] === byte;
  const wrapped = members.find(({ key }) => key === "table" || key === "result_table");
  if (wrapped && opens(wrapped, OPEN_OBJECT)) members = json.object(wrapped.start).members;
  const arrays = members.filter((member) => opens(member, OPEN_ARRAY));
  const named = (wanted: string): boolean => arrays.some(({ key }) => key === wanted);
  const found =
    !byShape || (named("headers") && named("rows")) ? undefined : tableByShape(json, members, arrays);
  if (found || (!named("headers") && !named("rows"))) return found;

  const rows = members.findLast(({ key, start }) => key === "rows" && bytes[start] === OPEN_ARRAY);
  const entry = (member: Member) => [member.key, member === rows ? [] : json.parse(member.start, member.end)];
  return { table: parseTable(Object.fromEntries(members.map(entry))), rowsAt: (rows as Member).start };
}

/** Rows and their names under any keys, as in `{ "columns": [...], "data": [[...]] }`, if only one array can be each. */
function tableByShape(json: JsonText, members: Member[], arrays: Member[]): FoundTable | undefined {
  const firstIn = ({ start }: Member): number => json.skipSpace(start + 1);
  const grids = arrays.filter((member) => json.bytes[firstIn(member)] === OPEN_ARRAY);
  if (grids.length !== 1) return undefined;
  const [rows] = grids;
  const { length } = json.parse(firstIn(rows), json.valueEnd(firstIn(rows))) as unknown[];
  const names = arrays
    .filter((member) => json.bytes[firstIn(member)] === QUOTE)
    .map(({ start, end }) => json.parse(start, end) as string[])
    .filter((list) => list.length === length && list.every((name) => typeof name === "string"));
  if (names.length !== 1) return undefined;
  return {
    table: { headers: names[0], rows: [] },
    rowsAt: rows.start,
    wrapping: { sheet: rows.key, beside: members.length - 2 },
  };
}
