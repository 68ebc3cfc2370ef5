import { markOf } from "../../privacy/marks.ts";

/** Runs a treatment over one column's values, all of one person, whose dates move by `days`. */
export async function treatColumn(entry, values, { kind = undefined, days = 0, ...context } = {}) {
  const treat = await entry.prepare({
    column: 0,
    name: "column",
    dateOrder: null,
    mark: async () => (kind ? markOf(kind, "") : null),
    key: async () => ({ shift: () => days }),
    person: async () => () => "person",
    excess: async () => undefined,
    async learn(_, start) {
      const learner = start();
      values.some((value) => learner.add(value));
      return learner;
    },
    ...context,
  });
  return values.map((value) => treat(value));
}
