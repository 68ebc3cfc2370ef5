import { counted, listed } from "../../base/wording.ts";
import type { LeftOut } from "../../csv/left-out.ts";
import type { TableInfo } from "./table.ts";

/** What a pass left out because it is no part of the table. `leftOut` is its reader's, after the last row. */
export function readingNotes(
  { table, titleLines, dialect, skipUnsure }: TableInfo,
  leftOut: LeftOut,
): string[] {
  const { repeatedHeaders, footerLines, footerLine, nextTableLine } = leftOut;
  const unsure = [
    ...(skipUnsure?.includes("title") ? (dialect.unsureTitles ?? []) : []),
    ...(leftOut.unsure ?? []).flatMap(({ unsure, line }) =>
      unsure && skipUnsure?.includes(unsure) ? line : [],
    ),
  ].map(String);
  return [
    titleLines.length > 0 && `${counted(titleLines.length, "line")} above the table left out`,
    table > 1 && `${counted(table - 1, "table")} above this one left out`,
    repeatedHeaders > 0 && `${counted(repeatedHeaders, "repeated header")} left out`,
    footerLines > 0 && `${counted(footerLines, "footer line")} left out (from line ${footerLine})`,
    nextTableLine !== undefined &&
      `table ${table + 1} and all below it left out (from line ${nextTableLine})`,
    unsure.length > 0 &&
      `${unsure.length === 1 ? "line" : "lines"} ${listed(unsure, 5)} could belong to the table, and went as you chose`,
  ].filter((note) => typeof note === "string");
}
