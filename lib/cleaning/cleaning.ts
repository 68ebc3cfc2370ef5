/** A choice's cleaning, with all that its steps have learnt of one table. It is plain data, from which any thread makes the cells. */
import { ColanderError } from "../base/errors.ts";
import type { Cleaner, Spared } from "../csv/cleaned-rows.ts";
import type { CleaningStep, Edit, Made } from "../projection/made.ts";
import { codeOf, stepNamed } from "./registry.ts";
import type { Clean } from "./step.ts";

export interface LearntStep extends CleaningStep {
  learnt?: unknown;
}

export interface Cleaning {
  /** By column, the made ones too. */
  steps: ReadonlyMap<number, readonly LearntStep[]>;
  edits: readonly Edit[];
  /** By column: the blanks that are not filled from above, as a bit for each line, and how many they are. */
  unfilled?: ReadonlyMap<number, { lines: Int32Array; count: number }>;
}

export const carries = (steps: readonly CleaningStep[]): boolean =>
  steps.some(({ name }) => stepNamed(name).carries);

/** A reader of such a table can start only where an earlier one of the same table stood. */
export const carriesDown = (cleaning?: Cleaning): boolean =>
  [...(cleaning?.steps.values() ?? [])].some(carries);

/** A column's steps as one function. A value that one of them cannot read goes on as it is. */
export function cleanFor(column: string, steps: readonly LearntStep[], inputs = 1): Cleaner["clean"] {
  const cleans = steps.map(({ name, settings, learnt }, at): Clean => {
    const clean = codeOf(name).prepare(settings, at === 0 ? inputs : 1, learnt);
    if (clean) return clean;
    const fault =
      settings.length > 0 ? "cannot use its settings" : "lacks its settings, which a receipt does not store";
    throw new ColanderError(
      "invalid-input",
      `The column ${JSON.stringify(column)} cannot be made: its step ${JSON.stringify(name)} ${fault}.`,
    );
  });
  return (values, above) => {
    let text = values[0] ?? "";
    let isUnread = false;
    for (let at = 0; at < cleans.length; at++) {
      const result = cleans[at](at === 0 ? values : [text], above);
      isUnread ||= result === undefined;
      text = result ?? text;
    }
    return isUnread ? { text } : text;
  };
}

/** Whatever they have learnt, these leave plain numbers, blanks and ISO days as they are. */
const KEEPING = ["letters", "spaces", "blanks"];

function sparedBy(steps: readonly LearntStep[]): Spared {
  const allBut = (last: string): boolean =>
    steps.every(({ name, settings }) => KEEPING.includes(name) || (name === last && settings.length === 0));
  const lengths = steps.map(({ name }) => stepNamed(name).sparesFrom ?? Infinity);
  return { textFrom: Math.max(0, ...lengths), numbers: allBut("number"), days: allBut("date") };
}

/** In the order of the columns, so that a made one comes after its sources. */
export function cleanersOf(names: readonly string[], made: Made | undefined, cleaning?: Cleaning): Cleaner[] {
  const edits = new Map<number, Map<number, string>>();
  for (const { column, line, text } of cleaning?.edits ?? [])
    edits.set(column, (edits.get(column) ?? new Map()).set(line, text));
  const columns = new Set([...(cleaning?.steps.keys() ?? []), ...edits.keys(), ...(made?.keys() ?? [])]);
  return [...columns]
    .sort((a, b) => a - b)
    .map((column) => {
      const sources = made?.get(column)?.sources ?? [column];
      const steps = cleaning?.steps.get(column) ?? made?.get(column)?.steps ?? [];
      return {
        column,
        sources,
        clean: cleanFor(names[column], steps, sources.length),
        carries: carries(steps),
        spares: sparedBy(steps),
        edits: edits.get(column),
        unfilled: cleaning?.unfilled?.get(column)?.lines,
      };
    });
}
