/** What the user changes in the review. It lies over the present choice, and over whatever is proposed for that. */
import type { TableInfo } from "../../lib/engine/open/table.ts";
import type { Concern } from "../../lib/privacy/verdict.ts";
import {
  accept,
  type Choice,
  IDENTIFIER,
  isAccepted,
  isKept,
  rename,
  setKept,
  type Treatment,
  treat,
} from "../../lib/projection/choice.ts";
import { withListKeys } from "../../lib/projection/list-keys.ts";

/** `keep` lets a column stay exactly as it is. With `plain`, the group size may blank it and its name may change. */
export type Action = "drop" | "keep" | "plain" | Treatment;

export type Settings = Partial<
  Pick<
    Choice,
    | "marks"
    | "groupSize"
    | "person"
    | "dateOrder"
    | "spellings"
    | "words"
    | "misfits"
    | "needs"
    | "meanOf"
    | "keepOrder"
  >
>;

export interface Edits {
  lines: ReadonlyMap<number, Action>;
  settings: Settings;
}

export const NO_EDITS: Edits = { lines: new Map(), settings: {} };

/** `undefined` leaves the columns to the proposal again. */
export function withLines(edits: Edits, columns: number[], action: Action | undefined): Edits {
  const lines = new Map(edits.lines);
  for (const column of columns) action ? lines.set(column, action) : lines.delete(column);
  return { ...edits, lines };
}

export function withSettings(edits: Edits, settings: Settings): Edits {
  return { ...edits, settings: { ...edits.settings, ...settings } };
}

export function actionIn(choice: Choice, column: number): Action {
  if (!isKept(choice, column)) return "drop";
  return choice.treatments.get(column) ?? (isAccepted(choice, column, IDENTIFIER) ? "keep" : "plain");
}

/** Tells actions apart, as text. */
export function actionKey(action: Action): string {
  return typeof action === "string" ? action : [action.name, action.setting ?? []].flat().join("=");
}

export interface Grounds {
  /** The user's own choice as it stands outside the review. */
  present: Choice;
  info: TableInfo;
  /** Whether a column was shown as an identifier, so that to keep it is to accept that. */
  isMarked(column: number): boolean;
}

/** @param choice The present one, or a proposal. */
export function withEdits(
  choice: Choice,
  { lines, settings }: Edits,
  { present, info, isMarked }: Grounds,
): Choice {
  let next: Choice = { ...choice, ...settings };
  if (settings.keepOrder) next = { ...next, rows: { ...next.rows, shuffle: false } };
  for (const [column, action] of lines) {
    next = withListKeys(info, next, setKept(next, [column], action !== "drop"));
    next = treat(next, [column], typeof action === "string" ? undefined : action);
    if (action !== "keep") {
      next = accept(next, column, undefined);
      continue;
    }
    const answers = [...(choice.accepted.get(column) ?? []), ...(isMarked(column) ? [IDENTIFIER] : [])];
    next = rename(accept(next, column, [...new Set(answers)]), column, present.renames.get(column));
  }
  return next;
}

/** Answers what was found in the columns that the user keeps, kind by kind, so that another kind is asked about again. */
export function withAnswers(choice: Choice, { lines }: Edits, concerns: Concern[]): Choice {
  return accepting(
    choice,
    concerns.filter(({ kind, columns }) => kind !== "singled-out" && lines.get(columns[0]) === "keep"),
  );
}

export function accepting(choice: Choice, concerns: Concern[]): Choice {
  let next = choice;
  for (const { columns, answers } of concerns)
    for (const column of columns)
      next = accept(next, column, [...new Set([...(next.accepted.get(column) ?? []), ...answers])]);
  return next;
}

function asText(part: unknown): string {
  return JSON.stringify(part, (_, value) =>
    value instanceof Map || value instanceof Set ? [...value] : value,
  );
}

/** `next`, made of `present`'s own parts where they are equal: the page tells what has changed by identity. */
export function sharing(present: Choice, next: Choice): Choice {
  const changed = Object.entries(next).filter(
    ([part, value]) => asText(value) !== asText(present[part as keyof Choice]),
  );
  return changed.length > 0 ? { ...present, ...Object.fromEntries(changed) } : present;
}
