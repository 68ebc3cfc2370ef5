import type { ErrorCode } from "../../base/errors.ts";

/**
 * Everything that a job may stop to ask, by the code of its error, with the flags that answer it. The page shows a
 * dialog instead, and the library takes the flags in camel case. No advice names a flag that would let a value out.
 */
export const QUESTIONS = {
  misfits: "Use --misfits skip to leave damaged rows out.",
  "new-columns": "Use --new-columns keep or --new-columns drop.",
  undecodable: "For delimited text, --encoding sets the encoding.",
  header: "Use --header-line none if that row is data, or --header-line N if it holds the column names.",
  "unsure-title": "Use --keep-unsure title to start the table there, or --skip-unsure title to leave it out.",
  "unsure-footer": "Use --keep-unsure footer to export it, or --skip-unsure footer to leave it out.",
  "unsure-header":
    "Use --keep-unsure header to export it as a row, or --skip-unsure header to leave it out, with any table that it heads.",
  "unsure-separator":
    "Look at a row. Use --trailing 1 if each value stands under its name, or --trailing 0 to have the rows count as damaged.",
  "date-order": "Use --date-order dmy or --date-order mdy.",
  spellings: "Use --spellings same or --spellings different.",
  "unmatched-list": "If none of them is expected here, use --ignore-unmatched.",
  person: "Use --person NAME.",
  part: "Use --part TABLE=N, with the name of the file or sheet, or --part N for every such table.",
  list: "Use --without-list NAME=FILE, with an empty file if there is nobody to leave out.",
  "code-list": "Use --code-list FILE with the list from last time, or --new-codes to start afresh.",
  findings:
    "Use --protect to settle all of it, or settle each column yourself. --accept NAME lets one stay as it is, and --for partner asks less.",
} satisfies Partial<Record<ErrorCode, string>>;

/** No proposal settles a column that is not judged, and another audience would give Safe Harbor up. */
export function safeHarborAdvice(concerns: { kind: string }[]): string {
  const unjudged = concerns.filter(({ kind }) => kind === "unjudged").length;
  return [
    unjudged < concerns.length &&
      "--safe-harbor settles the columns that you have not treated yourself. Drop the others or change their treatment, or let one stay with --accept NAME.",
    unjudged > 0 &&
      "Look at each column that is not judged. Drop it, keep it with --accept NAME, or say what it holds with --mark NAME=KIND, such as age, city or none.",
  ]
    .filter(Boolean)
    .join(" ");
}

export type Question = keyof typeof QUESTIONS;

export function isQuestion(code: string): code is Question {
  return Object.hasOwn(QUESTIONS, code);
}
