import { capitalised, counted } from "../../lib/base/wording.ts";
import { encodingLabel } from "../../lib/csv/detect/encodings.ts";
import { originNotes } from "../../lib/engine/job/export-notes.ts";
import type { TableInfo } from "../../lib/engine/open/table.ts";
import { inputFormat } from "../../lib/engine/passes/output/output-format.ts";
import type { RowCount } from "../../lib/engine/passes/row-index.ts";
import { FORMATS } from "../../lib/formats/registry.ts";
import { countLeftOut } from "./left-out-lines.ts";

export const SEPARATORS = new Map([
  [",", "Comma"],
  [";", "Semicolon"],
  ["\t", "Tab"],
  ["|", "Pipe"],
  [":", "Colon"],
  [" ", "Space"],
]);

/** Every guess about a file in one line of plain words. What is usual goes unsaid. */
export function describeReading(
  info: TableInfo,
  rest: RowCount["rest"],
  job: readonly { info: TableInfo }[],
): string {
  const { origin, dialect, titleLines } = info;
  const { delimiter, quote, padding, encoding, headerRows, firstLine } = dialect;
  const syntax = [
    `${SEPARATORS.get(delimiter) ?? JSON.stringify(delimiter)}-separated`,
    info.encodingCandidates ? "encoding unsure" : encodingLabel(encoding),
    quote !== '"' && (quote ? "single quotes" : "no quoting"),
    dialect.escape === "backslash" && "backslash escapes",
    padding !== "none" && "padded with spaces",
    dialect.trailing > 0 && "trailing separator",
  ];
  const where = `${origin.format === "workbook" ? "row" : "line"} ${firstLine}`;
  const layout = [
    headerRows === 0
      ? "no header"
      : headerRows === 1
        ? `header on ${where}`
        : `${headerRows} header rows from ${where}`,
    titleLines.length > 0 && `${counted(titleLines.length, "line")} above left out`,
    dialect.rowNames && "row names in the first column",
  ];
  // It stands first, since a narrow screen cuts the line short.
  const { footerLines = 0, repeatedHeaders = 0 } = rest?.leftOut ?? {};
  const leftOut = [
    footerLines > 0 && `${counted(footerLines, "footer line")} left out`,
    repeatedHeaders > 0 && `${counted(repeatedHeaders, "repeated header")} left out`,
  ];
  const notes = originNotes(
    info,
    job.map((each) => each.info),
  ).join("; ");
  const parts = {
    delimited: [...syntax, ...layout, notes],
    workbook: [notes, ...layout],
    json: [FORMATS[inputFormat(info)].label, notes],
  };
  return capitalised(
    [...leftOut, ...parts[origin.format], origin.archive && `from ${origin.archive}`]
      .filter(Boolean)
      .join(" · "),
  );
}

/** Its first line is the header, and every other one a row. */
export function isReadPlainly(info: TableInfo, rest?: RowCount["rest"]): boolean {
  const isSure = !info.encodingCandidates && originNotes(info).length === 0;
  return isSure && info.dialect.headerRows === 1 && countLeftOut(info, rest) === 0;
}
