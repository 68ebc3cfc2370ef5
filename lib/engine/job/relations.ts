/**
 * Which columns hold keys of the same things. A link may take in too much, since it only has more coded. Rows go by
 * these, so each pair must show it: by values that nobody shares by chance, or else by their names.
 */
import type { PacedJob } from "../../csv/feed.ts";
import { mayReferToPeople } from "../../privacy/columns/person-id.ts";
import { looseKey } from "../../projection/names.ts";
import {
  BY_NAME,
  findKeys,
  isDistinctive,
  isWithin,
  type KeyColumn,
  type KeyedTable,
  type Place,
  sameWords,
  type TableToKey,
} from "./key-columns.ts";

/** Other words for people stand for each other, as "client" for "customer". These do not. */
const WORKFORCE = /^(?:employe|emp|staff|worker|personnel|mitarbeiter|empleado|medewerker)$/;

export const isStaff = ({ subject }: KeyColumn): boolean => subject.some((word) => WORKFORCE.test(word));

const isMostlyIn = (key: KeyColumn, other: KeyColumn): boolean =>
  2 * (other.holds.get(key)?.length ?? 0) >= Math.max(1, key.sample.size);

const overlap = (a: KeyColumn, b: KeyColumn): boolean => isMostlyIn(a, b) || isMostlyIn(b, a);

const isKey = ({ saysKey, kind }: KeyColumn): boolean => saysKey || (kind !== undefined && kind !== "name");

export const hasSameName = (a: KeyColumn, b: KeyColumn): boolean =>
  !a.bare && looseKey(a.name) === looseKey(b.name);

function namesAgree(a: KeyColumn, b: KeyColumn, keyed: KeyedTable[]): boolean {
  if (a.table === b.table) return false;
  if (hasSameName(a, b) && (isKey(a) || isKey(b))) return true;
  const fits = (one: KeyColumn, other: KeyColumn): boolean =>
    sameWords(one.subject, other.subject) && overlap(one, other);
  // In a table with both `id` and `patient_id`, another's `patient_id` means its namesake.
  const yields = (one: KeyColumn, other: KeyColumn): boolean =>
    one.bare && keyed[one.table].columns.some((key) => !key.bare && fits(key, other));
  return fits(a, b) && !yields(a, b) && !yields(b, a);
}

/** The name of the things, if a table is named after them. */
const namedHome = (key: KeyColumn): string | undefined =>
  [key, ...key.same].find(({ claim }) => claim >= BY_NAME)?.subject.join();

/** Two registers may number their rows from the same million. */
function numberOthers(a: KeyColumn, b: KeyColumn): boolean {
  const [mine, theirs] = [namedHome(a), namedHome(b)];
  if (mine && theirs) return mine !== theirs;
  const isPeople = (key: KeyColumn): boolean =>
    [key, ...key.same].some(({ kind, aside, isOf }) => kind || aside || isOf === "people");
  const [named, other] = mine ? [a, b] : [b, a];
  if (!(mine ?? theirs)) return false;
  return isPeople(named) ? other.isOf !== undefined && !isPeople(other) : isPeople(other);
}

function valuesAgree(key: KeyColumn, other: KeyColumn): boolean {
  const found = (other.holds.get(key) ?? []).map((value) => key.sample.get(value) as string);
  const isName = (value: string): boolean => other.kind === "name" && /\S\s+\S/.test(value);
  const telling = found.filter((value) => isDistinctive(value) || isName(value));
  if (telling.length < Math.min(2, found.length) || telling.length === 0) return false;
  if (telling.every((value) => /^\d+$/.test(value)) && numberOthers(key, other)) return false;
  return isMostlyIn(key, other) || (isKey(key) && isKey(other)) || (key.aside && other.kind !== "name");
}

/** Whether `key`, which no table is named after, may by its name refer to the rows of `home`. */
function mayRefer(key: KeyColumn, home: KeyColumn, table: KeyedTable): boolean {
  // `customer_id` for the `id` of shop_customers.csv, but not for that of customer_notes.csv, which has one itself.
  if (home.bare && !key.bare && isWithin(key.subject, home.subject))
    return !table.columns.some((other) => other !== home && sameWords(other.subject, key.subject));
  if (!key.bare && isWithin(home.subject, key.subject) && home.subject.at(-1) === key.subject.at(-1))
    return true;
  if (home.kind !== "id" || home.aside || key.aside) return false;
  if (!key.bare && key.isOf === "people" && home.isOf === "people" && isStaff(key) !== isStaff(home))
    return false;
  return key.kind === "id" || (key.bare ? key.saysKey && !key.unique : mayReferToPeople(key.name));
}

function join(a: KeyColumn, b: KeyColumn, how: "same" | "maybe"): void {
  if (a.same.includes(b) || a[how].includes(b)) return;
  a[how].push(b);
  b[how].push(a);
}

export async function findRelations(tables: TableToKey[], job: PacedJob): Promise<KeyedTable[]> {
  const keyed = await findKeys(tables, job);
  const keys = keyed.flatMap(({ columns }) => columns);
  for (const agree of [namesAgree, valuesAgree])
    for (const a of keys) for (const b of keys) if (a !== b && agree(a, b, keyed)) join(a, b, "same");

  // What is left are small numbers under different names. They count only where nothing explains them better.
  const guesses: Parameters<typeof join>[] = [];
  for (const table of keyed) {
    for (const home of new Set([table.home, table.person])) {
      for (const key of home ? keys : []) {
        if (!home || key === home || !overlap(key, home)) continue;
        const isOwnRow = key.bare && key.unique;
        if (isOwnRow ? key.isOf || key.same.length > 0 : namedHome(key)) continue;
        const isSecond = key.table === home.table || home.same.some((other) => other.table === key.table);
        if (!isSecond && mayRefer(key, home, table)) guesses.push([key, home, "same"]);
        else if (
          home.kind === "id" &&
          (key.same.length === 0 || /^referr/i.test(key.name)) &&
          isMostlyIn(key, home)
        ) {
          if (isOwnRow ? !isSecond : key.kind === "id" || key.aside) guesses.push([key, home, "maybe"]);
        }
      }
    }
  }
  for (const guess of guesses) join(...guess);
  return keyed;
}

export function keyAt(keyed: KeyedTable[], { table, column }: Place): KeyColumn | undefined {
  return keyed[table]?.columns.find((key) => key.column === column);
}

/** A column with all that hold its keys, however many steps away, in the job's order. */
export function poolOf(key: KeyColumn, next = (each: KeyColumn): KeyColumn[] => each.same): KeyColumn[] {
  const pool = new Set([key]);
  for (const each of pool) for (const other of next(each)) pool.add(other);
  return [...pool].sort((a, b) => a.table - b.table || a.column - b.column);
}
