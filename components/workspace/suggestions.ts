/** Suggestions that were applied follow the marks that the user gives afterwards. */
import { listed } from "../../lib/base/wording.ts";
import { type Choice, isKept, setKept, treat } from "../../lib/projection/choice.ts";
import { displayName } from "../../lib/projection/names.ts";
import { actionIn, actionKey, sharing } from "../privacy/draft.ts";

const MOST_NAMED = 5;

/** The columns whose mark is not the one that the suggestions were made for. */
function remarked({ marks, suggested }: Choice): number[] {
  const before = suggested?.proposed.marks ?? marks;
  return [...marks.keys(), ...before.keys()].filter((column) => marks.get(column) !== before.get(column));
}

export function isOutdated(choice: Choice): boolean {
  const { suggested, person } = choice;
  return suggested !== undefined && (remarked(choice).length > 0 || person !== suggested.proposed.person);
}

/** A new proposal is applied unseen, so it must not take back what the user did with another column since the last. */
export function renewed(present: Choice, proposal: Choice, width: number): Choice {
  const last = present.suggested?.proposed;
  if (!last) return present;
  const marked = remarked(present);
  let next = proposal;
  for (let column = 0; column < width; column++) {
    const isNew = present.made.has(column) && !last.made.has(column);
    const isChanged = actionKey(actionIn(present, column)) !== actionKey(actionIn(last, column));
    if (marked.includes(column) || !(isNew || isChanged)) continue;
    next = treat(setKept(next, [column], isKept(present, column)), [column], present.treatments.get(column));
  }
  if (present.rows.shuffle !== last.rows.shuffle) next = { ...next, rows: present.rows };
  const shared = sharing(present, next);
  // An answer about damaged rows holds only for the columns that it was given for.
  const hasOtherColumns = shared.ticked !== present.ticked || shared.treatments !== present.treatments;
  return hasOtherColumns ? { ...shared, misfits: null } : shared;
}

/** What became of the columns, since a proposal that is applied unseen may drop one. */
export function renewalNotice(tables: { names: readonly string[]; before: Choice; after: Choice }[]): string {
  const columns = tables.flatMap(({ names, before, after }) =>
    names.flatMap((name, column) => {
      const [was, now] = [before, after].map((choice) => actionKey(actionIn(choice, column)));
      const fate = now === "drop" ? "Now dropped" : was === "drop" ? "Put back" : "Changed";
      return was === now ? [] : { name: displayName(name, column), fate };
    }),
  );
  const fates = ["Now dropped", "Put back", "Changed"].flatMap((fate) => {
    const names = columns.filter((column) => column.fate === fate).map(({ name }) => name);
    return names.length > 0 ? `${fate}: ${listed(names, MOST_NAMED)}.` : [];
  });
  return ["The suggestions have followed your mark.", ...fates].join(" ");
}
