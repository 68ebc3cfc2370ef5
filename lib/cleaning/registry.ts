import { ColanderError } from "../base/errors.ts";
import type { MadeColumn } from "../projection/made.ts";
import type { Clean } from "./step.ts";
import { template } from "./template.ts";

/** A made column's cells, on any thread and from any recipe, come from this list. */
const STEPS = [template] as const;

/** All of a column's steps as one function of its sources' values. */
export function cleanFor({ name: column, sources, steps }: MadeColumn): Clean {
  const cleans = steps.map(({ name, settings }, at) => {
    const entry = STEPS.find((known) => known.name === name);
    const clean = entry?.prepare(settings, at === 0 ? sources.length : 1);
    if (clean) return clean;
    const fault = entry ? "lacks its settings, which a receipt does not store" : "is not known";
    throw new ColanderError(
      "invalid-input",
      `The column ${JSON.stringify(column)} cannot be made: its step ${JSON.stringify(name)} ${fault}.`,
    );
  });
  return cleans.reduce((before, clean) => (values) => clean([before(values)]));
}
