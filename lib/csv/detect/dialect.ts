import type { Dialect } from "../dialect.ts";
import { judgeHeader } from "./header.ts";
import { readHint } from "./hint.ts";
import { detectEscape } from "./quoting.ts";
import { lineStart, type Row, Sample } from "./sample.ts";
import { detectSyntax } from "./separator.ts";
import { surveyHeaderRows } from "./survey.ts";
import { countTitles } from "./titles.ts";
import { countTrailing } from "./trailing.ts";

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
export function detectDialect(text: string, complete: boolean, given: Partial<Layout>): Layout {
  const hint = readHint(text);
  const skipped = given.firstLine === undefined ? (hint?.lines ?? 0) : given.firstLine - 1;
  const rest = text.slice(lineStart(text, skipped));
  const near = new Sample(rest, complete, NEAR_LENGTH, NEAR_ROWS);
  const far = new Sample(rest, complete, FAR_LENGTH, FAR_ROWS);

  const syntax = detectSyntax(near, { ...given, delimiter: given.delimiter ?? hint?.delimiter });
  if (given.escape === undefined && syntax.escape === "double") syntax.escape = detectEscape(far, syntax);

  const rows = near.rows(syntax);
  const titles = given.firstLine === undefined ? countTitles(rows) : 0;
  const firstLine = given.firstLine ?? skipped + (rows[titles]?.line ?? 0) + 1;
  const headerRows = given.headerRows ?? countHeaderRows(rows.slice(titles));
  const trailingIn = (sample: Sample) => {
    const table = sample.rows(syntax).slice(titles);
    return countTrailing(table.slice(0, headerRows), table.slice(headerRows));
  };
  const trailing = given.trailing ?? (trailingIn(near) > 0 ? trailingIn(far) : 0);
  return { ...syntax, firstLine, headerRows, trailing };
}

function countHeaderRows(table: Row[]): Layout["headerRows"] {
  if (table.length === 0) return 1;
  return surveyHeaderRows(table) ?? (judgeHeader(table[0], table.slice(1)) === "data" ? 0 : 1);
}
