import { ColanderError } from "../../projection/errors.ts";
import { parseTable, type Table } from "../../projection/table.ts";
import { type ByteSource, readBytes } from "../bytes.ts";
import type { CellType } from "../cell-types.ts";
import { ConvertedText } from "../converted-text.ts";
import { decodeHead, HEAD_SIZE } from "../identify.ts";
import { MAX_JSON_BYTES, MAX_ROW_SIZE, rowTooLong, sizeInWords } from "../limits.ts";
import { unsupported } from "../refusals.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { children, compact, JsonFault, parseSpan, type Span, skipSpace, valueEnd } from "./spans.ts";

const TABLE_SHAPE = 'Save it as CSV, or as a JSON table: { "headers": [...], "rows": [[...]] }.';

/** Converts a JSON table. Rows are parsed one at a time, so memory holds little more than the text. */
export async function readJson(source: ByteSource, options: UnpackOptions): Promise<Unpacked> {
  const text = await readText(source, options.name);
  try {
    return await convert(text, options);
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
    let line = 1;
    for (let at = 0; at < Math.min(error.offset, text.length); at++) if (text[at] === "\n") line++;
    const fault = error.offset < text.length ? `is not valid JSON at line ${line}` : "is cut off";
    throw new ColanderError("damaged-file", `${options.name} ${fault}. Correct it or save it again.`);
  }
}

async function readText(source: ByteSource, name: string): Promise<string> {
  if (source.size > MAX_JSON_BYTES)
    throw new ColanderError(
      "limit",
      `${name} is JSON of more than ${sizeInWords(MAX_JSON_BYTES)}. Save it as CSV, which has no size limit, and open that.`,
    );
  const bytes = await readBytes(source);
  try {
    return new TextDecoder(decodeHead(bytes.subarray(0, HEAD_SIZE))?.encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new ColanderError("undecodable", `${name} is JSON that is not valid UTF-8. Save it as UTF-8.`);
  }
}

async function convert(text: string, options: UnpackOptions): Promise<Unpacked> {
  const { name } = options;
  const { table, rowsAt } = findTable(text, name);
  const { headers } = table;
  if (headers.length === 0)
    throw new ColanderError(
      "empty-file",
      `${name} is a table with no headers. Name its columns in "headers".`,
    );

  const output = new ConvertedText(options);
  const add = (cells: string[], types: CellType[]) => {
    const blank = cells.every((cell) => cell.trim() === "");
    if (blank) while (cells.length < headers.length) cells.push("");
    output.add(cells, types, blank);
  };
  add(
    headers,
    headers.map(() => "text"),
  );
  let index = 0;
  for (const row of children(text, rowsAt)) {
    if (row.end - row.start > MAX_ROW_SIZE) throw rowTooLong(name);
    const values = parseSpan(text, row);
    if (!Array.isArray(values))
      throw new ColanderError("invalid-input", `Invalid table: rows.${index} must be an array of cells.`);
    const types = values.map(typeOf);
    if (types.some((type) => type !== "text")) {
      let column = 0;
      for (const cell of children(text, row.start)) {
        if (types[column] !== "text") values[column] = types[column] === "null" ? "" : compact(text, cell);
        column++;
      }
    }
    add(values, types);
    index++;
    if (output.full) {
      await output.flush();
      options.onProgress?.(row.end / text.length);
    }
  }
  return {
    origin: { format: "json", name, tableName: table.name, description: table.description },
    ...(await output.finish()),
  };
}

function typeOf(value: unknown): CellType {
  if (typeof value === "string") return "text";
  if (typeof value === "number") return "number";
  if (typeof value === "boolean") return "boolean";
  return value === null ? "null" : "json";
}

/** Validates all of the table but its rows, and says where those start. */
function findTable(text: string, name: string): { table: Table; rowsAt: number } {
  const start = skipSpace(text, 0);
  if (text[start] === "[") throw unsupported(name, "a JSON array", TABLE_SHAPE);
  let members = [...children(text, start)];
  if (skipSpace(text, valueEnd(text, start)) < text.length)
    throw unsupported(name, "JSON lines", TABLE_SHAPE);

  const wrapped = members.find(({ key }) => key === "table" || key === "result_table");
  if (wrapped && text[wrapped.start] === "{") members = [...children(text, wrapped.start)];
  if (!members.some(({ key }) => key === "headers" || key === "rows"))
    throw unsupported(name, "JSON that is not a table", TABLE_SHAPE);

  const rows = members.findLast(({ key, start }) => key === "rows" && text[start] === "[");
  const entry = (member: Span) => [member.key, member === rows ? [] : parseSpan(text, member)];
  return { table: parseTable(Object.fromEntries(members.map(entry))), rowsAt: (rows as Span).start };
}
