/** Reads on from a line that may be no record, and says which lines are no part of the table. */
import type { Aside, Unsure } from "../left-out.ts";
import { footerStanding, type Standing } from "./footer.ts";
import { headerStanding, repeatStanding } from "./new-header.ts";
import { isApart, lacking, misplaced, type TableShape } from "./shape.ts";
import { isSameRow, type TextRow } from "./text-row.ts";
import type { Totals } from "./totals.ts";

/** What the user has said of the lines below the records. */
export interface Answers {
  oneTable?: boolean;
  keepUnsure?: readonly Unsure[];
}

/** A footer, then titles, then a header. Any may be missing. */
export interface Break {
  /** For each line, from the judged one on. */
  lines: Pick<Aside, "role" | "unsure">[];
  followedBy: "nothing" | "same header" | "another table";
}

export interface Lines {
  /** A line, counted from the judged one. Undefined past the table's last, and null when it is too far off. */
  at(index: number): TextRow | null | undefined;
  /** Of all the records above the judged line. It is called only where they decide. */
  totals(): Totals;
}

const MOST_LINES = 60;
const ROWS_BELOW = 8;

/** Null if the first of `lines` is a record. */
export function findBreak(shape: TableShape, lines: Lines, answers: Answers): Break | null {
  // Most lines are seen to be records, or to have one below them, before anything is added up.
  const possible = readBreak(shape, lines, { oneTable: answers.oneTable });
  return possible?.lines.some(({ unsure }) => unsure)
    ? readBreak(shape, lines, answers, lines.totals)
    : possible;
}

function readBreak(shape: TableShape, lines: Lines, answers: Answers, totals?: () => Totals): Break | null {
  const answered = (standing: Standing, kind: Unsure): Standing =>
    standing === "unsure" && answers.keepUnsure?.includes(kind) ? "row" : standing;
  const found: Break["lines"] = [];
  let apart = false;
  let above: Standing | undefined;
  /** Where the lines start that would be titles if a header followed, and whether one of them can be no footer. */
  let titles: number | undefined;
  let onlyTitle = false;

  for (let index = 0; index <= MOST_LINES; index++) {
    const row = lines.at(index);
    if (!row)
      return row === undefined && index > 0 && !onlyTitle ? { lines: found, followedBy: "nothing" } : null;
    apart ||= isApart(shape, row);
    const below = (): TextRow[] => rowsBelow(shape, lines, index);
    const repeat = answered(repeatStanding(shape, row, below), "header");
    const approach = { apart, titled: above === "proven" || titles !== undefined };
    const header =
      repeat !== "row" || answers.oneTable
        ? repeat
        : answered(headerStanding(shape, row, approach, below), "header");
    if (header !== "row") {
      found.fill({ role: "title" }, titles ?? index);
      found.push({ role: "header" });
      const isNew = repeat === "row" || (!answers.oneTable && isRetitled(shape, lines, found));
      for (const labels of isNew ? [] : shape.header.slice(1)) {
        const next = lines.at(found.length);
        if (next && isSameRow(next, labels)) found.push({ role: "header" });
      }
      return {
        lines: header === "unsure" ? found.map(({ role }) => ({ role, unsure: "header" })) : found,
        followedBy: isNew ? "another table" : "same header",
      };
    }

    const standing = answered(footerStanding(shape, row, { apart, above }, totals), "footer");
    const isTitle = couldBeTitle(shape, row, apart);
    if (standing === "row" && !isTitle) return null;
    if (isTitle) titles ??= index;
    else if (!onlyTitle) titles = undefined;
    onlyTitle ||= standing === "row";
    if (above !== "unsure") above = standing === "row" ? above : standing;
    found.push({ role: "footer", unsure: standing === "proven" ? undefined : "footer" });
  }
  return null;
}

/** A title, whatever its page number or the value after its key. */
const subjectOf = (title: string): string => title.replace(/:.*|\P{L}/gsu, "");

/** The same header starts another table, and not another page, below this one's total and under a title of its own. */
function isRetitled({ titles }: TableShape, lines: Lines, found: Break["lines"]): boolean {
  const rows = (wanted: Aside["role"]): TextRow[] =>
    found.flatMap(({ role, unsure }, index) => (role === wanted && !unsure && lines.at(index)) || []);
  const subjects = rows("title").map(({ cells }) => subjectOf(cells.join("")));
  const isClosed = rows("footer").some(({ isLone }) => !isLone);
  return (
    isClosed &&
    titles.length * subjects.length > 0 &&
    !titles.some((title) => subjects.includes(subjectOf(title)))
  );
}

/** The table's own title once more, or words by themselves where no record stands so. */
function couldBeTitle(shape: TableShape, row: TextRow, apart: boolean): boolean {
  const subject = shape.titles.length > 0 && subjectOf(row.cells.join(""));
  if (subject && shape.titles.some((title) => subjectOf(title) === subject)) return true;
  if (row.isLone && shape.width > 1 && misplaced(shape, row).length > 0 && !apart)
    return !shape.columns[row.first].standsAlone;
  if (!apart || shape.width === 1 || row.broken || row.typeAt(row.first) === "number") return false;
  if (row.isLone) return !shape.columns[row.first]?.standsAlone;
  return row.filled === 2 && row.typeAt(row.used - 1) !== "number" && lacking(shape, row).length > 0;
}

function rowsBelow(shape: TableShape, lines: Lines, index: number): TextRow[] {
  const rows: TextRow[] = [];
  while (rows.length < ROWS_BELOW) {
    const row = lines.at(index + 1 + rows.length);
    if (!row || (rows.length > 0 && isApart(shape, row))) break;
    rows.push(row);
  }
  return rows;
}
