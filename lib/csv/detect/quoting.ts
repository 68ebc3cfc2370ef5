import { PLAIN_CSV, type Syntax } from "../dialect.ts";
import type { Row, Sample } from "./sample.ts";
import { isComment } from "./titles.ts";
import { regularRows } from "./widths.ts";

/** Damaged rows that a sample may hold without their counting as evidence. */
const DAMAGED_ROWS = 2;

const count = (rows: Row[], test: (row: Row) => boolean) => rows.filter(test).length;
const irregular = (rows: Row[]) => rows.length - regularRows(rows).length;
const faults = (rows: Row[]) => irregular(rows) + count(rows, (row) => row.stray);

/** The quote, escape and padding that suit a separator. Each departs from plain CSV only on evidence. */
export function detectQuoting(sample: Sample, delimiter: string, given: Partial<Syntax>): Syntax {
  const under = (quote: Syntax["quote"]): Syntax => {
    const syntax = { ...PLAIN_CSV, delimiter, quote, escape: given.escape ?? PLAIN_CSV.escape };
    syntax.padding = given.padding ?? detectPadding(sample, syntax);
    syntax.escape = given.escape ?? detectEscape(sample, syntax);
    return syntax;
  };
  const usual = under(given.quote ?? '"');
  if (given.quote !== undefined || !/(?:^|[^\p{L}\d])'/u.test(sample.text)) return usual;
  const single = under("'");
  return apostrophesQuote(sample.rows(single), sample.rows(usual)) ? single : usual;
}

/** Apostrophes quote when they wrap whole cells, throughout the file or wherever a cell needs it. */
function apostrophesQuote(single: Row[], double: Row[]): boolean {
  const wrapped = count(single, (row) => row.quoted > 0);
  const mended = irregular(double) - irregular(single);
  if (wrapped <= 2 * count(double, (row) => row.quoted > 0)) return false;
  if (mended > 0) return wrapped > count(single, (row) => row.broken);
  // Stray apostrophes that pair up across lines swallow rows, which can look like an improvement.
  return mended === 0 && single.length === double.length && wrapped > 1 && 2 * wrapped > single.length;
}

/** Backslashes escape when that mends more rows than there are rows that double their quotes. */
export function detectEscape(sample: Sample, syntax: Syntax): Syntax["escape"] {
  const { quote } = syntax;
  if (quote === "" || !sample.text.includes(`\\${quote}`)) return "double";
  const doubled = sample.rows({ ...syntax, escape: "double" });
  const mended = faults(doubled) - faults(sample.rows({ ...syntax, escape: "backslash" }));
  const doubles = (cell: string) => cell.includes(quote + quote) && !cell.includes(`\\${quote}`);
  return mended > count(doubled, (row) => !row.broken && !row.stray && row.cells.some(doubles))
    ? "backslash"
    : "double";
}

/** Padding is removed on export, so spaces count as padding only if all separators have them, or quotes need it. */
function detectPadding(sample: Sample, syntax: Syntax): Syntax["padding"] {
  const { delimiter, quote } = syntax;
  const { text } = sample;
  if (delimiter === " " || !(text.includes(`${delimiter} `) || text.includes(`${quote} ${delimiter}`)))
    return "none";
  const split = regularRows(
    sample
      .rows({ ...syntax, quote: "", padding: "none" })
      .filter((row) => row.cells.length > 1 && !isComment(row)),
  );
  const plain = sample.rows({ ...syntax, padding: "none" });
  const everywhere =
    split.length > 0 &&
    split.every(spacedAfter) &&
    plain.some((row) => row.cells.length > 1 && row.quoted < row.cells.length && spacedAfter(row));
  if (!everywhere && !quotesNeedPadding(sample, syntax)) return "none";
  const before = split.flatMap((row) => row.cells.slice(0, -1));
  // In aligned columns the longest value has no space after it.
  return 3 * before.filter((cell) => cell.endsWith(" ")).length > 2 * before.length ? "around" : "after";
}

function spacedAfter({ cells }: Row): boolean {
  return (
    cells.some((cell, index) => index > 0 && cell !== "") &&
    cells.every((cell, index) => index === 0 || cell === "" || cell.startsWith(" "))
  );
}

function quotesNeedPadding(sample: Sample, syntax: Syntax): boolean {
  const { delimiter, quote } = syntax;
  const { text } = sample;
  if (quote === "" || !(text.includes(` ${quote}`) || text.includes(`${quote} ${delimiter}`))) return false;
  const plain = sample.rows({ ...syntax, padding: "none" });
  const padded = sample.rows({ ...syntax, padding: "after" });
  const mended = faults(plain) - faults(padded);
  const quoting =
    count(padded, (row) => row.quoted > 0) - count(plain, (row) => row.quoted > 0 && !row.stray);
  if (irregular(plain) - irregular(padded) > DAMAGED_ROWS) return true;
  return quoting > 0 && mended >= 0 && 2 * quoting >= padded.length;
}
