import { ByteBuffer } from "../../../base/byte-buffer.ts";
import { codeOf, loadSteps } from "../../../cleaning/registry.ts";
import { makesBooleans } from "../../../cleaning/yes-no.ts";
import { Cell } from "../../../csv/cell.ts";
import { CHANGED, CleanedRows } from "../../../csv/cleaned-rows.ts";
import { RowText } from "../../../csv/row-text.ts";
import type { TypedOutput } from "../../../formats/format.ts";
import type { TableLayout } from "../../../formats/table-writer.ts";
import type { WrittenNumber } from "../../../formats/xlsx/written-number.ts";
import { eachHeaderRow, headerReader } from "../../open/header.ts";
import { requireSettledEncoding } from "../../open/settled-encoding.ts";
import { FLUSH_BYTES, hasRenames, namesRow, type Output, type OutputSetup } from "./output.ts";
import { wholeTable } from "./whole-table.ts";

/** These formats number their rows or write what stands between them, so a row is held as its values, in a line of JSON. */
type HeldRow = [cells: string[], line: number, emptied: number[]];

/** By the last step of each column that makes numbers or dates, or else for a spreadsheet by the input's own type. */
async function numbersIn(
  { table, plan }: OutputSetup,
  output: TypedOutput,
): Promise<TableLayout["numberOf"]> {
  const readers = new Map<number, (text: string) => WrittenNumber | undefined>();
  for (const { source } of plan.columns) {
    const form = output.spreadsheet ? table.cellTypes?.forms.get(source) : undefined;
    const own = form && { name: form, settings: [], learnt: { mark: "." } };
    if (own) await loadSteps([own]);
    const step = table.info.cleaning?.steps.get(source)?.findLast(({ name }) => codeOf(name).typed) ?? own;
    const read = step && codeOf(step.name).typed?.(step.settings, step.learnt);
    if (read) readers.set(source, read);
  }
  return readers;
}

/** The formats that need the value of every kept cell, and not only its bytes. */
export async function typedOutput(setup: OutputSetup, output: TypedOutput): Promise<Output> {
  const { table, plan, sink, held, reader, transforms } = setup;
  const { info, cellTypes } = table;
  requireSettledEncoding(info);
  const sources = plan.columns.map(({ source }) => source);
  const headerRows = info.labelRows.map((row) => sources.map((source) => row[source]));
  if (table.dialect.headerRows > 0 || hasRenames(table, plan))
    headerRows.splice(
      output.spreadsheet ? namesRow(table) : 0,
      0,
      plan.columns.map(({ name }) => name),
    );
  const header = headerReader(table);
  const headerText = new RowText(header);
  await eachHeaderRow(table, header, (row) => {
    // A name that does not decode stops the export, as a value would.
    for (const { source, name } of plan.columns)
      if (source < plan.width && (row !== namesRow(table) || name === info.names[source]))
        headerText.exact(source);
  });

  const untypedNumbers = output.spreadsheet && !cellTypes;
  const whole = wholeTable(setup);
  let emptied: number[] = [];
  const layout: TableLayout = {
    headerRows,
    sources,
    origin: info.origin,
    cellTypes,
    numberStyles: untypedNumbers ? await whole.numberStyles() : undefined,
    numberOf: await numbersIn(setup, output),
    booleans: new Set(sources.filter((source) => info.cleaning?.steps.get(source)?.some(makesBooleans))),
    isUtf8: setup.isUtf8,
    hadValue: (source) => emptied.includes(source),
    blanksAlike: new Set(sources.filter((_, index) => transforms[index]?.blanksAlike)),
    whole,
  };
  const writer = await (setup.sheet?.(layout) ?? (await output.load()).createWriter(sink, layout));
  const text = new RowText(reader);
  const copyRow =
    reader.dialect.encoding === "utf-8" && !held && !transforms.some(Boolean) ? writer.copyRow : undefined;
  const fates = reader instanceof CleanedRows ? reader.fates : undefined;
  const cursor = new Cell(reader.scanner);
  const exactText = (source: number): string => {
    const cell = text.cell(source);
    return cell.includes("\uFFFD") ? text.exact(source) : cell;
  };
  // Of input, with room for the name that some formats put before each cell.
  let gathered = 0;
  const waiting = new ByteBuffer();
  const ends: number[] = [];
  return {
    encoding: "utf-8",
    row(extraCells) {
      gathered += reader.scanner.end - reader.scanner.ends[0] + 8 * sources.length;
      if (copyRow && extraCells === 0) return copyRow(reader.scanner, cursor, reader.line, exactText);
      const original = text.all();
      emptied = [];
      const cells = sources.map((source, index) => {
        const cell = transforms[index]?.() ?? original[source];
        if (cell.includes("\uFFFD")) text.exact(source);
        if (cell === "" && (original[source] !== "" || (fates?.[source] ?? 0) & CHANGED))
          emptied.push(source);
        return cell;
      });
      for (let extra = 0; extra < extraCells; extra++) cells.push(text.exact(reader.columns + extra));
      if (!held) return writer.row(cells, reader.line);
      waiting.text(`${JSON.stringify([cells, reader.line, emptied] satisfies HeldRow)}\n`);
      ends.push(waiting.length);
    },
    gap: () => void (held && ends.push(waiting.length)),
    flush(all) {
      if (!all && gathered < FLUSH_BYTES) return;
      gathered = 0;
      return held ? held.add(waiting.take(), ends.splice(0)) : writer.flush();
    },
    put(rows) {
      for (const json of new TextDecoder().decode(rows).split("\n").slice(0, -1)) {
        const row: HeldRow = JSON.parse(json);
        emptied = row[2];
        writer.row(row[0], row[1]);
      }
      return writer.flush();
    },
    end: () => writer.end(),
    abort: () => writer.abort(),
    guarded: () => 0,
  };
}
