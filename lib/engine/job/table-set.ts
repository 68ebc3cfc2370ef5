/** The tables that one file holds, and what each is called once it is exported beside the others. */
import { checkTableCount } from "../../formats/limits.ts";
import type { Origin } from "../../formats/origin.ts";
import type { OpenTable, ReadOptions, TableInfo } from "../open/table.ts";
import { type OutputFormat, outputName, takeName } from "../passes/output/output-format.ts";

export type Part = Pick<ReadOptions, "entry" | "sheet">;

/** The sheets that hold a table. Covers, and empty and hidden sheets, are none. */
function tableSheets({ sheets = [] }: Origin): string[] {
  return sheets.filter(({ table }) => table).map(({ name }) => name);
}

/** Every file of a zip and every table sheet of a workbook, or those inside `within`. A part that fails to open is listed too, and fails again for whoever opens it. */
export async function partsOf(open: (part: Part) => Promise<OpenTable>, within: Part = {}): Promise<Part[]> {
  const origin = await open(within).then(
    ({ info }) => info.origin,
    () => undefined,
  );
  if (within.entry === undefined && origin?.entries && origin.entries.length > 1) {
    const parts: Part[] = [];
    for (const [done, entry] of origin.entries.entries()) {
      checkTableCount(parts.length + origin.entries.length - done);
      parts.push(...(await partsOf(open, { ...within, entry })));
    }
    return parts;
  }
  const sheets = origin && within.sheet === undefined ? tableSheets(origin) : [];
  checkTableCount(sheets.length);
  return sheets.length > 0 ? sheets.map((sheet) => ({ ...within, sheet })) : [within];
}

/** A different file name for each table. Sheets of one workbook are told apart by their names. */
export function exportNames(
  tables: readonly { info: TableInfo; format: OutputFormat }[],
  taken = new Set<string>(),
): string[] {
  return tables.map(({ info, format }) => {
    const { name, sheet } = info.origin;
    const isOneOfSeveral = tables.some(
      (other) => other.info.origin.name === name && other.info.origin.sheet !== sheet,
    );
    const suffix = isOneOfSeveral && sheet ? `-${sheet.replace(/[^\p{L}\p{M}\p{N} _()-]+/gu, "_")}` : "";
    return takeName(
      outputName(info, format).replace(/-cleaned\.\w+$/, (end) => suffix + end),
      taken,
    );
  });
}
