/** What `colander inspect` prints, for a script and for a person. Neither form holds a cell's value, unless the words are asked for. */

import { capitalised, counted, listed } from "../../base/wording.ts";
import { originNotes } from "../../engine/job/export-notes.ts";
import { QUESTIONS } from "../../engine/job/questions.ts";
import { quotedQuestion, spokenName } from "../../engine/open/questions.ts";
import type { TableInfo } from "../../engine/open/table.ts";
import { inputFormat } from "../../engine/passes/output/output-format.ts";
import { reportOn } from "../../engine/passes/own-words.ts";
import { FORMATS } from "../../formats/registry.ts";
import { describeFinding } from "../../privacy/findings.ts";
import { displayName, quoteNames } from "../../projection/names.ts";
import type { Inspection } from "../inspect-file.ts";
import { ownWordLines } from "./own-words.ts";
import { printable } from "./terminal.ts";
import { tidyJson, tidyLines } from "./tidy.ts";

const WIDEST_NAME = 40;
const ROWS_LISTED = 5;

export function inspectionJson({
  info,
  layout,
  types,
  marks,
  sensitive,
  facts,
  verdict,
  tidy,
  words,
  ownWords,
}: Inspection) {
  const { names, dialect } = info;
  return {
    encoding: dialect.encoding,
    delimiter: dialect.delimiter,
    quote: dialect.quote,
    rows: facts.rows,
    ...(layout.questions.length > 0 && { unsure: layout.questions }),
    columns: names.map((name, column) => {
      const mark = marks[column];
      return {
        name,
        type: types[column],
        personal: mark && { level: mark.level, kind: mark.kind, reason: mark.reason },
        ...(sensitive[column] && { sensitive: sensitive[column] }),
      };
    }),
    findings: facts.found.map(({ column, kind, echoOf, count, rows }) => ({
      column: names[column],
      kind,
      echo_of: echoOf === undefined ? null : names[echoOf],
      count,
      rows: rows.map((row) => row + 1),
    })),
    verdict: {
      line: verdict.line,
      passes: verdict.concerns.length === 0,
      open: verdict.concerns.map(({ kind, columns, text }) => ({
        kind,
        columns: columns.map((column) => names[column]),
        text,
      })),
      groups: verdict.groups
        ? {
            columns: verdict.groups.columns.map((column) => names[column]),
            people: verdict.groups.people,
            singled_out: verdict.groups.singledOut,
            smallest: verdict.groups.smallest,
            sizes: verdict.groups.sizes,
            rows: verdict.groups.rows.map((row) => row + 1),
          }
        : null,
      notes: verdict.notes,
    },
    tidy: tidyJson(tidy, names, words !== undefined),
    ...(words && { words: words.words }),
    ...(ownWords.length > 0 && { own_words: ownWords.map(({ missed: _, ...use }) => use) }),
  };
}

export function inspectionLines({
  info,
  layout,
  types,
  marks,
  sensitive,
  facts,
  verdict,
  tidy,
  words,
  ownWords,
}: Inspection): string[] {
  const names = info.names.map((name, column) => printable(displayName(name, column)));
  const spoken = names.map((_, column) => printable(spokenName(info, column)));
  const width = Math.min(
    WIDEST_NAME,
    names.reduce((most, name) => Math.max(most, name.length), 0),
  );
  const columns = names.map((name, column) => {
    const mark = marks[column];
    const remarks = [
      printable(quotedQuestion(info, column)),
      info.origin.hiddenColumns?.includes(column) && "hidden",
      mark && `${mark.level} identifier, ${mark.label}: ${mark.reason}`,
      sensitive[column] && `sensitive: ${sensitive[column]}`,
    ];
    return `${name.padEnd(width)}  ${types[column].padEnd(7)}  ${remarks.filter(Boolean).join("; ")}`;
  });
  const findings = facts.found.map((finding) => {
    if (finding.inHeader) return `${capitalised(describeFinding(finding, names))}.`;
    const rows = listed(
      finding.rows.map((row) => String(row + 1)),
      ROWS_LISTED,
      finding.count,
    );
    return `${describeFinding(finding, spoken)} (${finding.count === 1 ? "row" : "rows"} ${rows}).`;
  });
  const untidy = tidyLines(tidy, info.names, "--tidy would fix:", () => words !== undefined);
  const singledOut = verdict.concerns.find(({ kind }) => kind === "singled-out");
  const rows = verdict.groups?.rows.map((row) => String(row + 1)) ?? [];
  return [
    `${counted(facts.rows, "row")}, ${counted(names.length, "column")}`,
    ...readingLines(info),
    ...layout.notes.map((note) => `${capitalised(note)}.`),
    ...layout.questions.map(({ kind, text }) => `${text} ${QUESTIONS[`unsure-${kind}`]}`),
    "",
    ...columns,
    "",
    ...(findings.length > 0 ? findings : ["Nothing found inside cells."]),
    "",
    ...(untidy.length > 0 ? [...untidy.map(printable), ""] : []),
    `Verdict: ${verdict.line}.`,
    ...(singledOut
      ? [
          `${singledOut.text}${rows.length > 0 ? ` (rows ${listed(rows, ROWS_LISTED, verdict.groups?.singledOut)})` : ""}.`,
        ]
      : []),
    ...verdict.notes,
    ...ownWords.map(({ word, matches }) => `${quoteNames([word])}: ${counted(matches, "match", "matches")}`),
    ...ownWordLines([{ ...reportOn(ownWords), unmatched: [] }]),
    ...(words ? wordLines(words) : []),
  ].map((line) => `  ${line}`.trimEnd());
}

function readingLines(info: TableInfo): string[] {
  const { origin, dialect } = info;
  const { encoding, delimiter, quote, firstLine, headerRows } = dialect;
  const guesses = [
    ...(origin.format === "delimited"
      ? [
          encoding.toUpperCase(),
          `separator ${JSON.stringify(delimiter)}`,
          quote ? `quote ${quote}` : "no quotes",
        ]
      : [origin.format === "workbook" ? "workbook" : FORMATS[inputFormat(info)].label]),
    headerRows === 0 ? "no header" : `header on line ${firstLine}`,
    ...(headerRows > 1 ? [`${headerRows} header rows`] : []),
    ...originNotes(info),
  ];
  const sheets = origin.sheets?.map(({ name, hidden }) => quoteNames([name]) + (hidden ? " (hidden)" : ""));
  return [
    `Read as ${guesses.join("; ")}`,
    ...(sheets ? [`Sheets: ${sheets.join(", ")}`] : []),
    ...(origin.entries ? [`Files: ${quoteNames(origin.entries)}`] : []),
  ];
}

function wordLines({ words, partial }: NonNullable<Inspection["words"]>): string[] {
  const lines = words.map(({ word, kind, masked, doubtful, before, after }) => {
    const counts = [masked > 0 && `${masked} masked`, doubtful > 0 && `${doubtful} doubtful`].filter(Boolean);
    return `${word} (${counts.join(", ")}${kind === "name" ? "" : ` ${kind}`}): ${before}${word}${after}`;
  });
  return [
    "",
    `${counted(words.length, "word")} taken for names, or doubtful${partial ? ", of many more" : ""}. Answer with --mask-word and --exempt-word.`,
    ...lines,
  ];
}
