import type { ByteSource } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { formatCount } from "../../base/wording.ts";
import { ConvertedText } from "../converted-text.ts";
import { JsonCells } from "../json/cells.ts";
import { type JsonText, OPEN_OBJECT, QUOTE } from "../json/spans.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { type Key, KeyTree, LETTER_N } from "./key-tree.ts";
import { type Range, RecordReader } from "./record-reader.ts";
import { EMPTY_STRING, nullAt, objectAt, placesOf, RecordTypes } from "./record-types.ts";

/** Each gap costs a comma. Past this many cells, one in a hundred must have a value. */
const SPARSE_CELLS = 30_000_000;

/**
 * Converts an array of objects, or JSON Lines. The columns are taken from the first records. If a later one
 * has another key, the rest is only searched for keys, and the file is read again.
 */
export async function readRecords(
  source: ByteSource,
  options: UnpackOptions,
  range?: Range,
): Promise<Unpacked> {
  const { name } = options;
  const keys = new KeyTree(name);
  for (; ; keys.rewind()) {
    const reader = new RecordReader(source, options, range);
    let table: RecordTable | undefined;
    for await (const { json, starts } of reader.batches()) {
      if (!table) {
        for (const start of starts) keys.read(json, start);
        refuseSparse(keys, name);
        keys.rewind();
        keys.changed = false;
        table = new RecordTable(keys, options);
      }
      for (const start of starts) {
        keys.read(json, start);
        if (keys.changed) continue;
        table.add(json);
        if (table.output.full) await table.output.flush();
      }
      refuseSparse(keys, name);
    }
    if (keys.changed) continue;
    if (!table?.columns.length)
      throw new ColanderError(
        "empty-file",
        `${name} is JSON with no values. Choose a file that has records.`,
      );
    return {
      origin: {
        format: "json",
        kind: reader.inArray ? "records" : "jsonl",
        name,
        ...placesOf(table.columns),
      },
      source: (await table.output.finish()).source,
      cellTypes: table.types,
    };
  }
}

/** Writes records as rows, for as long as their keys stay the same. */
class RecordTable {
  readonly output: ConvertedText;
  readonly columns: Key[];
  readonly types: RecordTypes;
  readonly #keys: KeyTree;
  readonly #cells: JsonCells;

  constructor(keys: KeyTree, options: UnpackOptions) {
    this.#keys = keys;
    this.output = new ConvertedText(options);
    this.columns = keys.columns(({ children }) => children.values());
    const ranks = new Map(keys.columns(({ written }) => written).map((key, rank) => [key, rank]));
    this.types = new RecordTypes(this.columns.map((key) => ({ path: key.path, rank: ranks.get(key) ?? 0 })));
    this.#cells = new JsonCells(this.output);
    this.#cells.header(this.columns.map(({ path }) => path.join(".")));
  }

  add(json: JsonText): void {
    const { columns, types, output } = this;
    const cells = this.#cells;
    const { line } = output;
    cells.blank = true;
    for (let column = 0; column < columns.length; column++) {
      const key = columns[column];
      const blank = this.#blank(json, key);
      if (blank === undefined) {
        cells.add(json, key.start);
        types.set(line, column, cells.type);
      } else {
        output.cell("");
        types.blanks.set(line, column, blank);
      }
    }
    if (!cells.blank) output.endRow();
    else {
      const text = ({ start }: Key) => json.parse(start, json.valueEnd(start)) as string;
      cells.endBlankRow(
        columns.map((key) => (this.#blank(json, key) === undefined ? text(key) : "")),
        0,
      );
    }
  }

  /** Why the current record leaves a column empty, if it does. */
  #blank({ bytes }: JsonText, column: Key): number | undefined {
    const { record } = this.#keys.root;
    if (column.list) return column.record === record ? undefined : objectAt(0);
    let key = column;
    while (key.record !== record) key = key.parent as Key;
    const byte = bytes[key.start];
    const depth = key.path.length;
    if (byte === LETTER_N) return nullAt(depth);
    if (byte === OPEN_OBJECT && (key !== column || key.children.size > 0)) return objectAt(depth);
    if (key !== column) return objectAt(depth - 1);
    return byte === QUOTE && bytes[key.start + 1] === QUOTE ? EMPTY_STRING : undefined;
  }
}

function refuseSparse({ members, records, width }: KeyTree, name: string): void {
  if (records * width <= Math.max(SPARSE_CELLS, 100 * members)) return;
  throw new ColanderError(
    "limit",
    `The records of ${name} have at least ${formatCount(width)} different keys, and share too few of them to make a table. Where a key is an ID, make it a value.`,
  );
}
