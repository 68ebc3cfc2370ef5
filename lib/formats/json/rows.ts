import { ColanderError } from "../../base/errors.ts";
import { SPACE } from "../../csv/scanner.ts";
import type { ConvertedText } from "../converted-text.ts";
import { JsonCells } from "./cells.ts";
import { CLOSE_ARRAY, COMMA, type JsonText, OPEN_ARRAY } from "./spans.ts";

/** Checks and converts a table's rows. Whenever the output is full, it yields the position that it has reached. */
export function* convertRows(
  json: JsonText,
  start: number,
  headers: readonly string[],
  output: ConvertedText,
): Generator<number> {
  const cells = new JsonCells(output);
  let at = json.after(OPEN_ARRAY, start);
  cells.header(headers);
  for (let index = 0; json.bytes[at] !== CLOSE_ARRAY; index++) {
    if (output.full) yield at;
    if (index > 0) at = json.after(COMMA, at);
    if (json.bytes[at] !== OPEN_ARRAY) {
      json.parse(at, json.valueEnd(at));
      throw new ColanderError("invalid-input", `Invalid table: rows.${index} must be an array of cells.`);
    }
    const end = addCells(json, at, cells);
    if (cells.blank) cells.endBlankRow(json.parse(at, end) as (string | null)[], headers.length);
    else output.endRow();
    at = json.skipSpace(end);
  }
}

/** Writes the cells of the row at `start`, and says where it ends. */
function addCells(json: JsonText, start: number, cells: JsonCells): number {
  const { bytes } = json;
  cells.blank = true;
  let at = json.skipSpace(start + 1);
  for (let first = true; bytes[at] !== CLOSE_ARRAY; first = false) {
    if (!first) at = bytes[at] === COMMA && bytes[at + 1] > SPACE ? at + 1 : json.after(COMMA, at);
    at = cells.add(json, at);
    if (bytes[at] <= SPACE) at = json.skipSpace(at);
  }
  return at + 1;
}
