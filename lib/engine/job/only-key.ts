import { keyRankOf } from "../../privacy/kinds.ts";
import { namingOf } from "./key-columns.ts";
import type { PlannedTable } from "./planned-table.ts";

/** Fewer repeats than this share may be namesakes. */
const LEAST_REPEATS = 0.1;

/** The direct identifier without which a person's several rows would no longer belong together. */
export async function onlyKeyOf(planned: PlannedTable): Promise<number | undefined> {
  const { marks, ranked, whole, rowIsPerson } = await planned.judgement();
  const rankOf = (column: number): number => keyRankOf(marks[column]?.kind);
  const own = [...marks.keys()].filter(
    (column) => rankOf(column) > 0 && !namingOf(planned.table, column).aside,
  );
  const [key, next] = own.sort((a, b) => rankOf(a) - rankOf(b));
  // A given name alone is nobody's key.
  if (marks[key]?.level !== "direct" || (marks[key].kind === "name" && next !== undefined)) return undefined;
  // A list of people has namesakes.
  if (rowIsPerson && marks[key].kind === "name") return undefined;
  const { different, filled } = ranked[key];
  // A thin spread of rows meets few people twice.
  return different <= (1 - LEAST_REPEATS) * filled || (!whole && !rowIsPerson && different < filled)
    ? key
    : undefined;
}
