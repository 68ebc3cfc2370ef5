import { displayName, looseKey } from "../../projection/names.ts";
import type { TableInfo } from "./table.ts";

const LONGEST = 48;
/** A header that asks something, or has five words, would run into the sentence around it. */
const IS_SENTENCE = /[?？]|^(\S+\s+){4}\S/;

/** The question that a survey tool wrote under a column's code, or "" if there is none. */
export function questionOf({ names, labelRows, dialect }: TableInfo, column: number): string {
  if (labelRows.length === 0 || dialect.grouped) return "";
  const name = looseKey(names[column]);
  const question = labelRows
    .map((row) => (row[column] ?? "").replace(/\s+/g, " ").trim())
    // Other rows repeat the name, or hold a unit, the kind of answer or the tool's own JSON.
    .find(
      (text) =>
        /^[^{]/.test(text) &&
        !/^(open-ended )?response$/i.test(text) &&
        looseKey(text) !== name &&
        (text.length > name.length || /\d/.test(name)),
    );
  return question ?? "";
}

/** Cut short, or "" if there is none. */
export function quotedQuestion(info: TableInfo, column: number): string {
  const question = [...questionOf(info, column)];
  if (question.length === 0) return "";
  return `“${question.slice(0, LONGEST).join("").trim()}${question.length > LONGEST ? "…" : ""}”`;
}

/** A column as a warning names it: a survey's "Q17" means nothing without its question. */
export function spokenName(info: TableInfo, column: number): string {
  const question = quotedQuestion(info, column);
  const name = displayName(info.names[column], column);
  if (question) return `${question} (${name})`;
  return IS_SENTENCE.test(name) ? `“${name}”` : name;
}
