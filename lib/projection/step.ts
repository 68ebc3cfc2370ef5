import { positionsByName, UnknownColumnsError } from "./names.ts";

export type Step = { select: readonly string[] } | { drop: string | readonly string[] };

/** The source positions that a step keeps, in output order. Names match exactly. */
export function resolveStep(names: readonly string[], step: Step): number[] {
  if ("drop" in step) {
    const dropped = new Set([step.drop].flat());
    return names.flatMap((name, position) => (dropped.has(name) ? [] : [position]));
  }
  const positions = positionsByName(names);
  const wanted = [...new Set(step.select)];
  const unknown = wanted.filter((name) => !positions.has(name));
  if (unknown.length > 0) throw new UnknownColumnsError(unknown, names);
  return wanted.flatMap((name) => positions.get(name) ?? []);
}
