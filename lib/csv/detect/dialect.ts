import type { Answers } from "../bounds/find-break.ts";
import { readFirstRows } from "../bounds/first-rows.ts";
import { TextRow } from "../bounds/text-row.ts";
import type { Dialect } from "../dialect.ts";
import { isGroupedHeader } from "./grouped.ts";
import { judgeHeader } from "./header.ts";
import { readHint } from "./hint.ts";
import { detectEscape } from "./quoting.ts";
import { hasRowNames } from "./row-names.ts";
import { lineStart, type Row, Sample } from "./sample.ts";
import { detectSyntax } from "./separator.ts";
import { surveyHeaderRows } from "./survey.ts";
import { findTitles } from "./titles.ts";
import { findTrailing } from "./trailing.ts";

type Layout = Omit<Dialect, "encoding">;

const NEAR_LENGTH = 64 * 1024;
const NEAR_ROWS = 200;
/** One late row can overturn the guess of an escape or of a trailing separator, so those look further. */
const FAR_LENGTH = 256 * 1024;
const FAR_ROWS = 5000;

/**
 * Guesses the layout of a file that starts with `text`, and ends with it if `complete`.
 * What `given` holds is kept, and the rest is guessed under it.
 */
export function detectDialect(
  text: string,
  complete: boolean,
  given: Partial<Layout>,
  answers: Answers = {},
): Layout {
  const hint = readHint(text);
  const skipped = given.firstLine === undefined ? (hint?.lines ?? 0) : given.firstLine - 1;
  const rest = text.slice(lineStart(text, skipped));
  const near = new Sample(rest, complete, NEAR_LENGTH, NEAR_ROWS);
  const far = new Sample(rest, complete, FAR_LENGTH, FAR_ROWS);

  const syntax = detectSyntax(near, { ...given, delimiter: given.delimiter ?? hint?.delimiter });
  if (given.escape === undefined && syntax.escape === "double") syntax.escape = detectEscape(far, syntax);

  const rows = near.rows(syntax);
  const above =
    given.firstLine === undefined
      ? findTitles(rows, given.headerRows === 0, answers.keepUnsure?.includes("title") ?? false)
      : undefined;
  let titles = above?.count ?? 0;
  const mayBeGrouped = (given.headerRows ?? 2) === 2;
  if (titles > 0 && mayBeGrouped && isGroupedHeader(rows.slice(titles - 1))) titles--;
  const firstLine = given.firstLine ?? skipped + (rows[titles]?.line ?? 0) + 1;
  const unsureTitles = above?.unsure.map(({ line }) => skipped + line + 1).filter((line) => line < firstLine);

  const own = firstTable(rows.slice(titles), answers);
  const survey = surveyHeaderRows(own);
  const grouped = !survey && mayBeGrouped && isGroupedHeader(own);
  const headerRows = given.headerRows ?? survey ?? (grouped ? 2 : lacksHeader(own) ? 0 : 1);
  const trailingIn = (table: Row[]) =>
    findTrailing(table.slice(0, headerRows), table.slice(headerRows), syntax.delimiter);
  const { count: trailing, unsure } =
    given.trailing === undefined && trailingIn(own).count > 0
      ? trailingIn(firstTable(far.rows(syntax).slice(titles), answers))
      : { count: given.trailing ?? 0, unsure: false };
  const rowNames =
    headerRows === 1 &&
    trailing === 0 &&
    own.length > 1 &&
    hasRowNames(own[0], own.slice(1), syntax.delimiter);
  return {
    ...syntax,
    firstLine,
    headerRows,
    trailing,
    ...(grouped && { grouped }),
    ...(rowNames && { rowNames }),
    ...(unsureTitles?.length && { unsureTitles }),
    ...(unsure && { unsureTrailing: true }),
  };
}

/** Without the rows of any table below the first. */
function firstTable(rows: Row[], answers: Answers): Row[] {
  // A table that ends gives itself away by a blank line or another width, and most have neither.
  if (rows.slice(2).every((row) => !row.afterGap && row.cells.length === rows[1].cells.length)) return rows;
  const [header, ...data] = rows.map((row) => new TextRow(row.cells, row.afterGap, row.broken));
  const { nextTable = data.length } = readFirstRows(
    { header: [header], titles: [], width: header.cells.length },
    data,
    true,
    answers,
  );
  return rows.slice(0, 1 + nextTable);
}

function lacksHeader(table: Row[]): boolean {
  return table.length > 0 && judgeHeader(table[0], table.slice(1)) === "data";
}
