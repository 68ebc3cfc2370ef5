/** Marks are guesses from a file's first rows. A recipe remembers them, so that its masks hold where next month's guess fails. */
import type { Choice } from "../projection/choice.ts";
import { type Plan, untouchedColumns } from "../projection/plan.ts";
import { ECHOING_KINDS, identifierColumns } from "./findings.ts";
import type { Mark } from "./marks.ts";

/** A file's marks, with what a choice remembers. A column that is marked direct stays direct. */
export function recalled(marks: (Mark | null)[], identifiers: Choice["identifiers"]): (Mark | null)[] {
  return marks.map((mark, column) => {
    const kind = identifiers.get(column);
    if (kind === undefined || kind === mark?.kind) return mark;
    const level = ECHOING_KINDS.includes(kind) ? "indirect" : "direct";
    if (level === "indirect" && mark?.level === "direct") return mark;
    return { level, kind, label: kind, reason: "The recipe says so" };
  });
}

/** A choice that remembers the kind of each identifier that its plan drops, masks or codes. */
export function remembering(choice: Choice, plan: Plan, marks: (Mark | null)[]): Choice {
  const known = recalled(marks, choice.identifiers);
  const untouched = untouchedColumns(plan);
  const identifiers = new Map(choice.identifiers);
  for (const column of identifierColumns(known)) {
    if (!untouched.has(column)) identifiers.set(column, (known[column] as Mark).kind);
  }
  return { ...choice, identifiers };
}
