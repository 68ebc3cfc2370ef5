import { judgeHeader } from "./header.ts";
import type { Row } from "./sample.ts";

const fold = (name: string) => name.toLowerCase().replace(/[\s_]/g, "");

/** The number of header rows that a survey tool wrote at the top of `rows`, or nothing for other files. */
export function surveyHeaderRows(rows: Row[]): 2 | 3 | undefined {
  const [first, second, third] = rows;
  if (!second) return undefined;
  if (third && holdsImportIds(third)) return 3;
  if (holdsImportIds(second) || isSurveyMonkey(first, second)) return 2;
  return isQualtricsLabels(first, second) && judgeHeader(second, rows.slice(2)) !== "data" ? 2 : undefined;
}

function holdsImportIds(row: Row): boolean {
  return 2 * row.cells.filter((cell) => /^\{["'\\]+ImportId["'\\]/.test(cell)).length > row.filled;
}

/** The legacy export labels `V1` as `ResponseID`. Later ones repeat their own columns' names, with spaces. */
function isQualtricsLabels(first: Row, second: Row): boolean {
  if (first.cells[0] === "V1" && fold(second.cells[0]) === "responseid") return true;
  const repeated = first.cells.map(fold).filter((name, index) => name === fold(second.cells[index] ?? ""));
  return repeated.filter((name) => /^(?:startdate|enddate|responseid|ipaddress)$/.test(name)).length >= 2;
}

/** The second row names the answers to each question, and is empty under the respondent's id. */
function isSurveyMonkey(first: Row, second: Row): boolean {
  if (second.cells[0].trim() !== "") return false;
  const [id, collector] = first.cells.slice(0, 2).map(fold);
  if (id === "respondentid" && (collector === "collectorid" || second.cells.includes("Response")))
    return true;
  return second.cells.includes("Open-Ended Response");
}
