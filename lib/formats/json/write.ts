import type { ByteSink } from "../bytes.ts";
import type { CellType } from "../cell-types.ts";
import type { TableLayout, TableWriter } from "../table-writer.ts";
import { isJson } from "./spans.ts";

const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

/** Writes `{ name?, description?, headers, rows }`, a row to a line. */
export function createWriter(
  sink: ByteSink,
  { headerRows, sources, origin, cellTypes }: TableLayout,
): TableWriter {
  const types = origin.format === "json" ? cellTypes : undefined;
  const [headers = sources.map((source) => `Column ${source + 1}`), ...labels] = headerRows;
  let text = "{\n";
  for (const [key, value] of Object.entries({
    name: origin.tableName,
    description: origin.description,
    headers,
  }))
    if (value !== undefined) text += `  "${key}": ${JSON.stringify(value)},\n`;
  text += '  "rows": [';

  let separator = "\n    ";
  const add = (row: string) => {
    text += separator + row;
    separator = ",\n    ";
  };
  for (const label of labels) add(JSON.stringify(label));

  const flush = async () => {
    const bytes = new TextEncoder().encode(text);
    text = "";
    await sink.write(bytes);
  };
  return {
    row(cells, line) {
      if (!types) return add(JSON.stringify(cells));
      add(`[${cells.map((cell, column) => toJson(cell, types.get(line, sources[column])))}]`);
    },
    flush,
    end() {
      text += "\n  ]\n}\n";
      return flush();
    },
    abort() {
      text = "";
    },
  };
}

/** A cell keeps its type only while its text is still a value of that type, which a masked one is not. */
function toJson(cell: string, type: CellType): string {
  if (type === "null" && cell === "") return "null";
  const literal =
    (type === "number" && NUMBER.test(cell)) ||
    (type === "boolean" && (cell === "true" || cell === "false")) ||
    (type === "json" && /^[[{]/.test(cell) && isJson(cell));
  return literal ? cell : JSON.stringify(cell);
}
