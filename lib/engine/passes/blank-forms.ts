import { Cell } from "../../csv/cell.ts";
import { CHANGED, CleanedRows } from "../../csv/cleaned-rows.ts";
import type { RowText } from "../../csv/row-text.ts";
import { RecordTypes } from "../../formats/records/record-types.ts";
import type { OpenTable } from "../open/table.ts";

/** Says how a column's blank in the current row is written: as null, `""`, spaces or no key at all. Equal forms look alike. */
export type BlankForm = (column: number, blank: string) => string;

export function blankForms({ cellTypes, info }: OpenTable, text: RowText): BlankForm {
  const { reader } = text;
  const cell = new Cell(reader.scanner);
  return (column, blank) => {
    cell.at(column);
    if (info.origin.format === "workbook") return blank;
    const isCleaned = reader instanceof CleanedRows && (reader.fates[column] & CHANGED) !== 0;
    const hadValue = isCleaned || cell.end - cell.start > (cell.quoted ? 2 : 0);
    if (info.origin.format === "delimited")
      return (hadValue ? cell.passesQuotesOn() : cell.quoted) ? `"${blank}` : blank;
    if (blank !== "") return blank;
    if (cellTypes instanceof RecordTypes) return `${cellTypes.blank(reader.line, column, hadValue)}`;
    return cellTypes?.isText(column) || (!hadValue && cellTypes?.get(reader.line, column) === "text")
      ? '"'
      : "";
  };
}
