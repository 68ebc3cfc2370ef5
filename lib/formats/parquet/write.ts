/** Writes rows of text as Parquet. A column that comes unchanged from Parquet has its type, and any other's is learnt first. */
import type { ByteSink } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { EMPTY_STRING, nullAt, objectAt, RecordTypes } from "../records/record-types.ts";
import type { TableLayout, TableWriter, WholeTable } from "../table-writer.ts";
import { writerFor } from "./category-writer.ts";
import type { Field } from "./fields.ts";
import { FileWriter } from "./file-writer.ts";
import { FieldGuess } from "./guess-field.ts";
import { type Said, TEXT } from "./guess-type.ts";
import { metadataFor } from "./metadata.ts";
import { keptField, nestFields } from "./output-fields.ts";
import { ParquetTypes } from "./parquet-types.ts";
import { shredder } from "./shred.ts";

/** A row group is held until it is whole, so it ends at whichever comes first. */
const GROUP_ROWS = 200_000;
const GROUP_TEXT = 48 * 2 ** 20;

type Layout = TableLayout & { whole: WholeTable };

/** Why an output column's cell is empty, in the terms of `RecordTypes`. */
function blankOf(
  { cellTypes, origin, sources, blanksAlike }: Layout,
  column: number,
  line: number,
  hadValue = false,
): number {
  const source = sources[column];
  const isGone = hadValue || blanksAlike?.has(source) || line === 0;
  if (cellTypes instanceof RecordTypes) return cellTypes.blank(line, source, isGone);
  const isString = origin.format === "json" && !isGone && cellTypes?.get(line, source) === "text";
  return isString ? EMPTY_STRING : nullAt(1);
}

function saidOf(
  { origin, cellTypes, sources, numberOf, booleans }: Layout,
  column: number,
  cell: string,
  line: number,
): Said | "json" {
  const source = sources[column];
  if (numberOf?.get(source)?.(cell)?.value === cell) return "number";
  if (booleans?.has(source)) return "boolean";
  const type = cellTypes?.get(line, source, "null");
  // A page's cells are all called numbers, and count as such only where they look it.
  const isUnsure = type === "null" || (type === "number" && origin.format !== "json");
  return typeof type === "object" || isUnsure ? undefined : type;
}

async function learnFields(layout: Layout): Promise<Field[]> {
  const { sources, cellTypes, numberOf, booleans, whole } = layout;
  const file = cellTypes instanceof ParquetTypes ? cellTypes.file : undefined;
  const before = sources.map((source) => file && keptField(file, source, whole.kept));
  const guesses = sources.map((source, column) => {
    if (before[column] && !whole.changed.has(source)) return undefined;
    const isRetyped = before[column]?.type?.isString && (numberOf?.has(source) || booleans?.has(source));
    return new FieldGuess(isRetyped ? undefined : before[column]);
  });
  for (const labels of layout.headerRows.slice(1))
    for (const [column, label] of labels.entries()) guesses[column]?.addCell(label || null, "text");

  const open = [...guesses.keys()].filter((column) => guesses[column]?.isText === false);
  await whole.scan(open, (column, cell, line) => {
    const guess = guesses[column] as FieldGuess;
    const isNull = cell === "" && blankOf(layout, column, line) !== EMPTY_STRING;
    guess.addCell(isNull ? null : cell, saidOf(layout, column, cell, line));
    return guess.isText;
  });

  const isInDoubt = (column: number): boolean =>
    (!cellTypes || layout.origin.kind === "html") &&
    guesses[column]?.value?.mayBeThousands === true &&
    !guesses[column].isText;
  const styles = open.some(isInDoubt) ? await whole.numberStyles() : [];
  return guesses.map((guess, column) =>
    isInDoubt(column) && styles[sources[column]]?.mark !== "."
      ? { name: "", optional: true, type: TEXT }
      : (guess?.field ?? (before[column] as Field)),
  );
}

export async function createWriter(sink: ByteSink, given: TableLayout): Promise<TableWriter> {
  const layout = given as Layout;
  const { sources, cellTypes, whole } = layout;
  const file = cellTypes instanceof ParquetTypes ? cellTypes.file : undefined;
  const [names = sources.map(() => ""), ...labels] = layout.headerRows;
  const paths = cellTypes instanceof RecordTypes ? cellTypes.columns : undefined;
  const isChanged = (column: number): boolean => whole.changed.has(sources[column]);
  const learnt = await whole.once(() => learnFields(layout));
  const { fields } = nestFields({ names, sources, paths, file }, learnt, isChanged);
  const out = new FileWriter(sink, fields);
  const chunks = await Promise.all(out.leaves.map((leaf) => writerFor(leaf, file)));
  const isOrdered = (wanted: Field): boolean =>
    chunks[out.leaves.findIndex(({ field }) => field.arrow === wanted.arrow)].isOrdered === true;

  let cells: string[] = [];
  let [line, rows, size] = [0, 0, 0];
  const blank = (column: number): number => blankOf(layout, column, line, layout.hadValue?.(sources[column]));
  const shred = shredder(fields, chunks, {
    cell: (column) => cells[column] || (blank(column) === EMPTY_STRING ? "" : null),
    hasStruct: (column, depth) => blank(column) >= objectAt(depth) && blank(column) !== nullAt(depth),
  });

  function row(values: string[], from: number): void {
    if (values.length > sources.length)
      throw new ColanderError(
        "misfits",
        `Line ${from} has more cells than there are columns, which Parquet cannot hold. Leave the damaged rows out, or export as CSV.`,
      );
    [cells, line] = [values, from];
    shred();
    rows++;
    for (const cell of values) size += cell.length + 4;
  }

  /** Delimited text has one chunk for each column, and every blank is a null. */
  const copyRow: TableWriter["copyRow"] = (scanner, cell, _line, text) => {
    for (let column = 0; column < sources.length; column++) {
      const chunk = chunks[column];
      const { start, end, quoted } = cell.at(sources[column]);
      if (end - start === (quoted ? 2 : 0)) chunk.addNull(0, 0);
      else if (quoted || !chunk.copy?.(scanner.bytes, scanner.view, start, end))
        chunk.add(text(sources[column]), 0);
    }
    rows++;
    size += scanner.end - scanner.ends[0];
  };

  async function endGroup(): Promise<void> {
    if (rows > 0) await out.group(rows, (leaf) => chunks[leaf].take());
    rows = size = 0;
  }

  for (const label of labels) row(label, 0);
  return {
    row,
    copyRow: cellTypes ? undefined : copyRow,
    flush: async () => (rows >= GROUP_ROWS || size >= GROUP_TEXT ? endGroup() : undefined),
    async end() {
      await endGroup();
      await out.end(file ? await metadataFor(file, fields, { sources, isChanged, isOrdered }) : []);
    },
    abort() {},
  };
}
