/** pandas stores no column for an index of evenly spaced numbers, even one that was a column of IDs. It only notes their range. */
import type { Field } from "./fields.ts";
import { valueTypeOf } from "./value-types.ts";

/** In place of a chunk's number. */
export const RANGE = -1;

/** The index as a field, if it has a name. */
export function rangeIndex(pandas: string | undefined, rows: number): Field | undefined {
  try {
    const [{ kind, name, start, stop, step }] = JSON.parse(pandas ?? "").index_columns;
    const fits = [start, stop, step].every(Number.isSafeInteger) && Math.ceil((stop - start) / step) === rows;
    if (kind !== "range" || typeof name !== "string" || !fits) return undefined;
    return {
      name,
      optional: true,
      type: valueTypeOf({ type: "INT64" }),
      chunk: RANGE,
      range: { start, step },
    };
  } catch {
    return undefined;
  }
}
