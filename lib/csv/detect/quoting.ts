import { PLAIN_CSV, type Syntax } from "../dialect.ts";
import { hasLeadingSpace, isComment, type Row, type Sample } from "./sample.ts";
import { DAMAGED_ROWS, regularRows } from "./widths.ts";

const count = (rows: Row[], test: (row: Row) => boolean) => rows.filter(test).length;
const irregular = (rows: Row[]) => rows.length - regularRows(rows).length;
const faults = (rows: Row[]) => irregular(rows) + count(rows, (row) => row.stray);
const isQuoted = (row: Row) => row.quoted > 0;
const isSplit = (row: Row) => row.cells.length > 1 && !isComment(row);

/** The quote, escape and padding that suit a separator. Each departs from plain CSV only on evidence. */
export function detectQuoting(sample: Sample, delimiter: string, given: Partial<Syntax>): Syntax {
  const under = (quote: Syntax["quote"]): Syntax => {
    const syntax = { ...PLAIN_CSV, delimiter, quote, escape: given.escape ?? PLAIN_CSV.escape };
    syntax.padding = given.padding ?? detectPadding(sample, syntax);
    syntax.escape = given.escape ?? detectEscape(sample, syntax);
    return syntax;
  };
  const usual = under(given.quote ?? '"');
  if (given.quote !== undefined || !opensCell(sample, "'", delimiter)) return usual;
  const single = under("'");
  return apostrophesQuote(sample.rows(single), sample.rows(usual)) ? single : usual;
}

/** A cheap test that spares most files a reading under another quote. */
function opensCell({ text }: Sample, quote: string, delimiter: string): boolean {
  const after = (before: string) => text.includes(before + quote);
  return text.startsWith(quote) || [delimiter, `${delimiter} `, "  ", "\n", "\r"].some(after);
}

/** Apostrophes quote when they wrap whole cells, throughout the file or wherever a cell needs it. */
function apostrophesQuote(single: Row[], double: Row[]): boolean {
  const wrapped = count(single, isQuoted);
  if (wrapped <= 2 * count(double, isQuoted)) return false;
  const mended = irregular(double) - irregular(single);
  if (mended > 0) return wrapped > count(single, (row) => row.broken);
  // Stray apostrophes that pair up across lines swallow rows without leaving a fault.
  return (
    mended >= -DAMAGED_ROWS && single.length === double.length && wrapped > 1 && 2 * wrapped > single.length
  );
}

/** Backslashes escape when that mends more rows than there are rows that double their quotes. */
export function detectEscape(sample: Sample, syntax: Syntax): Syntax["escape"] {
  const { quote } = syntax;
  if (quote === "" || !sample.text.includes(`\\${quote}`)) return "double";
  const doubled = sample.rows({ ...syntax, escape: "double" });
  const mended = faults(doubled) - faults(sample.rows({ ...syntax, escape: "backslash" }));
  const doubles = (cell: string) => cell.includes(quote + quote) && !cell.includes(`\\${quote}`);
  const against = count(doubled, (row) => !row.broken && !row.stray && row.cells.some(doubles));
  return mended > against ? "backslash" : "double";
}

/** Padding goes on export, so spaces count as padding only if every separator has them, or quotes need it. */
function detectPadding(sample: Sample, syntax: Syntax): Syntax["padding"] {
  const { delimiter, quote } = syntax;
  const spaced = sample.text.includes(`${delimiter} `);
  if (delimiter === " " || !(spaced || sample.text.includes(`${quote} ${delimiter}`))) return "none";
  const plain = sample.rows({ ...syntax, padding: "none" });
  const rows = regularRows(plain.filter(isSplit));
  const everywhere = rows.slice(0, 1).some(hasLeadingSpace) && !rows.some((row) => row.tight);
  if (!everywhere && !quotesNeedPadding(sample, syntax)) return "none";
  const before = rows.flatMap((row) => row.cells.slice(0, -1));
  // In aligned columns the longest value has no space after it.
  return 3 * before.filter((cell) => cell.endsWith(" ")).length > 2 * before.length ? "around" : "after";
}

function quotesNeedPadding(sample: Sample, syntax: Syntax): boolean {
  const { delimiter, quote } = syntax;
  const beside = [`${delimiter} ${quote}`, `  ${quote}`, `${quote} ${delimiter}`];
  if (quote === "" || !beside.some((spelling) => sample.text.includes(spelling))) return false;
  const plain = sample.rows({ ...syntax, padding: "none" });
  const padded = sample.rows({ ...syntax, padding: "after" });
  if (irregular(plain) - irregular(padded) > DAMAGED_ROWS) return true;
  const gained = count(padded, isQuoted) - count(plain, (row) => isQuoted(row) && !row.stray);
  return gained > 0 && faults(padded) <= faults(plain) && 2 * gained >= count(padded, isSplit);
}
