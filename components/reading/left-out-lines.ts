import type { TableInfo } from "../../lib/engine/open/table.ts";
import type { LineLeftOut, RowCount } from "../../lib/engine/passes/row-index.ts";

export interface ShownAside extends Omit<LineLeftOut, "after"> {
  /** It could be a row, and the user has not said. */
  asked: boolean;
}

const withAnswer =
  ({ skipUnsure }: TableInfo) =>
  <Line extends Omit<LineLeftOut, "after">>(line: Line): Line & ShownAside => ({
    ...line,
    asked: line.unsure !== undefined && !skipUnsure?.includes(line.unsure),
  });

/** What is left out above the header. Each earlier table is one line. */
export function linesAbove(info: TableInfo): ShownAside[] {
  const { tablesAbove, titleLines, dialect } = info;
  const tables = tablesAbove.map(({ line, names }) => ({
    line,
    text: `${names.join(dialect.delimiter)} …`,
    role: "another table" as const,
  }));
  const titles = titleLines.map((title) => ({
    ...title,
    role: "title" as const,
    unsure: dialect.unsureTitles?.includes(title.line) ? ("title" as const) : undefined,
  }));
  return [...tables, ...titles].map(withAnswer(info));
}

export function linesBelow(info: TableInfo, rest: RowCount["rest"]): (ShownAside & LineLeftOut)[] {
  const next = rest?.leftOut.nextTableLine;
  return (rest?.lines ?? [])
    .map((line) => (line.line === next ? { ...line, role: "another table" as const } : line))
    .map(withAnswer(info));
}

/** How many lines of the file or sheet are neither blank, nor this table's header or rows. */
export function countLeftOut({ titleLines, tablesAbove }: TableInfo, rest: RowCount["rest"]): number {
  const { footerLines = 0, repeatedHeaders = 0 } = rest?.leftOut ?? {};
  const tables = [...tablesAbove, ...(rest?.tablesBelow ?? [])];
  return tables.reduce((sum, { lines }) => sum + lines, titleLines.length + footerLines + repeatedHeaders);
}
