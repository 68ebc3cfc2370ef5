/** The questions that a table's layout leaves open. No export is made until each is answered. */
import { ColanderError } from "../../base/errors.ts";
import { capitalised, listed } from "../../base/wording.ts";
import { type LeftOut, UNSURE, type Unsure } from "../../csv/left-out.ts";
import { misfitRule } from "../../projection/misfit.ts";
import type { Plan } from "../../projection/plan.ts";
import type { TableInfo } from "./table.ts";

export interface LayoutQuestion {
  kind: Unsure | "separator";
  /** It holds no cell values. */
  text: string;
}

/**
 * @param plan Null for what any plan might be asked.
 * @param leftOut Its reader's, once that has given the last row.
 */
export function layoutQuestions(info: TableInfo, plan: Plan | null, leftOut?: LeftOut): LayoutQuestion[] {
  const { dialect, origin, skipUnsure } = info;
  const unit = origin.format === "workbook" ? "row" : "line";
  const questions = UNSURE.flatMap((kind): LayoutQuestion[] => {
    const below = leftOut?.unsure?.filter(({ unsure, role }) => unsure === kind && role === kind);
    const lines = (kind === "title" ? dialect.unsureTitles : below?.map(({ line }) => line)) ?? [];
    if (lines.length === 0 || skipUnsure?.includes(kind)) return [];
    const one = lines.length === 1;
    const either = {
      title: one ? "a title, or the start of the table" : "titles, or the start of the table",
      footer: one
        ? "a total or a note, or the table's last row"
        : "totals or notes, or the table's last rows",
      header: lines.includes(leftOut?.nextTableLine ?? 0)
        ? "the header of another table, or one more row of this one"
        : "the header once more, or a row",
    };
    const where = `${unit}${one ? "" : "s"} ${listed(lines.map(String), 5)}`;
    return [{ kind, text: `${capitalised(where)} could be ${either[kind]}.` }];
  });
  // A shift does no harm unless it moves a withheld value.
  if (dialect.unsureTrailing && (!plan || misfitRule(plan)(plan.width + dialect.trailing, null))) {
    const text =
      "The rows have more cells than the header has names. Either they end in a spare comma, or a value in each holds a comma that pushes the others into the wrong columns.";
    questions.push({ kind: "separator", text });
  }
  return questions;
}

export function requireSureLayout(info: TableInfo, plan: Plan, leftOut?: LeftOut): void {
  const [question] = layoutQuestions(info, plan, leftOut);
  if (question) throw new ColanderError(`unsure-${question.kind}`, question.text);
}

export const isLayoutQuestion = (code: string): boolean => code.startsWith("unsure-");
