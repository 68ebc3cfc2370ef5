/** What Protect proposed stays a suggestion once it is applied: the next proposal starts from the user's own choice. */
import { type Choice, isKept, rename, setKept, treat } from "./choice.ts";

export function asSuggestion(own: Choice, proposed: Choice): Choice {
  return { ...proposed, suggested: { own, proposed } };
}

const stateOf = (choice: Choice, column: number): string =>
  JSON.stringify([isKept(choice, column), choice.treatments.get(column)]);

/** Takes back each suggestion that the user has not changed since. */
export function withoutSuggestions({ suggested, ...choice }: Choice): Choice {
  if (!suggested) return choice;
  const { own, proposed } = suggested;
  const ownUnlessChanged = <Value>(read: (choice: Choice) => Value): Value =>
    read(String(read(choice)) === String(read(proposed)) ? own : choice);
  let next: Choice = {
    ...choice,
    groupSize: ownUnlessChanged(({ groupSize }) => groupSize),
    person: ownUnlessChanged(({ person }) => person),
    needs: ownUnlessChanged(({ needs }) => needs),
    rows: { ...choice.rows, shuffle: ownUnlessChanged(({ rows }) => rows.shuffle) },
  };
  for (const column of new Set([...own.ticked, ...proposed.ticked, ...proposed.treatments.keys()])) {
    const state = stateOf(proposed, column);
    if (state === stateOf(own, column) || state !== stateOf(choice, column)) continue;
    next = treat(setKept(next, [column], isKept(own, column)), [column], own.treatments.get(column));
  }
  for (const [column, name] of proposed.renames)
    if (name === choice.renames.get(column)) next = rename(next, column, own.renames.get(column));
  return next;
}
