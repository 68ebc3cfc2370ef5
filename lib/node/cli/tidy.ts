/** A Tidy list in the terminal. */
import { counted, listed } from "../../base/wording.ts";
import type { TidyList } from "../../cleaning/tidy/list.ts";
import { doubtText, fixText, problemText } from "../../cleaning/tidy/wording.ts";
import { QUESTIONS } from "../../engine/job/questions.ts";
import { displayName } from "../../projection/names.ts";

const LINES_LISTED = 5;
const LONGEST_EXAMPLE = 40;

const quoted = (text: string, from = 0): string =>
  JSON.stringify(
    `${from > 0 ? "…" : ""}${text.slice(from, from + LONGEST_EXAMPLE)}${text.length > from + LONGEST_EXAMPLE ? "…" : ""}`,
  ).replace(/(?! )[\p{Z}\p{Cf}]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);

function change(before: string, after: string): string {
  let same = 0;
  while (same < after.length && before[same] === after[same]) same++;
  const from = same < LONGEST_EXAMPLE - 10 ? 0 : same - LONGEST_EXAMPLE / 2;
  return `${quoted(before, from)} → ${quoted(after, from)}`;
}

/** @param shows Whether a column's values may be printed. */
export function tidyLines(
  { fixes, doubts, problems }: TidyList,
  names: readonly string[],
  lead: string,
  shows: (column: number) => boolean,
): string[] {
  const line = (column: number, text: string, example: string): string =>
    `  ${displayName(names[column], column)}: ${text}${shows(column) ? `, such as ${example}` : ""}`;
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...lines] : []);
  return [
    ...section(
      lead,
      fixes.map(
        (fix) =>
          `${line(fix.column, `${fixText(fix)}: ${counted(fix.count, "cell")}`, change(fix.before, fix.after))}.`,
      ),
    ),
    ...section(
      "Left alone, since a fix would be a guess:",
      doubts.map((doubt) =>
        `${line(doubt.column, doubtText(doubt), quoted(doubt.example))}. ${doubt.code === "date-order" ? QUESTIONS[doubt.code] : ""}`.trimEnd(),
      ),
    ),
    ...section(
      "For you to check:",
      problems.map((problem) => {
        const lines = listed(
          problem.places.map(({ line }) => String(line)),
          LINES_LISTED,
          problem.count,
        );
        return `${line(problem.column, problemText(problem), quoted(problem.example))} (${problem.count === 1 ? "line" : "lines"} ${lines}).`;
      }),
    ),
  ];
}

/** For a script. */
export function tidyJson(
  { fixes, doubts, problems }: TidyList,
  names: readonly string[],
  showsValues: boolean,
) {
  return {
    fixes: fixes.map(({ column, step, count, before, after }) => ({
      column: names[column],
      clean: step.name,
      count,
      ...(showsValues && { before, after }),
    })),
    passed_over: doubts.map(({ column, code, count, example }) => ({
      column: names[column],
      kind: code,
      count,
      ...(showsValues && { example }),
    })),
    problems: problems.map(({ column, code, count, example, places }) => ({
      column: names[column],
      kind: code,
      count,
      rows: places.map(({ row }) => row + 1),
      ...(showsValues && { example }),
    })),
  };
}
