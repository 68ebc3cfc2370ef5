/**
 * Which columns hold keys of the same things. A link may take in too much, since it only has more coded. Rows go by
 * these, so each pair must show it: by values that nobody shares by chance, or else by their names.
 */
import type { PacedJob } from "../../csv/feed.ts";
import { mayReferToPeople } from "../../privacy/columns/person-id.ts";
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

export const hasSameName = (a: KeyColumn, b: KeyColumn): boolean => !a.bare && a.loose === b.loose;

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

/** The values of `key` in `other` that nobody would share by chance, if there are enough of them. */
function tellingValues(key: KeyColumn, other: KeyColumn): string[] {
  const found = (other.holds.get(key) ?? []).map((value) => key.sample.get(value) as string);
  const isName = (value: string): boolean => other.kind === "name" && /\S\s+\S/.test(value);
  const telling = found.filter((value) => isDistinctive(value) || isName(value));
  const isId = isMostlyIn(key, other) || (isKey(key) && isKey(other)) || (key.aside && other.kind !== "name");
  return isId && telling.length >= Math.min(2, found.length) ? telling : [];
}

const valuesAgree = (a: KeyColumn, b: KeyColumn): boolean =>
  tellingValues(a, b).some((value) => /\D/.test(value));

/** Whether nothing yet says what a column refers to. A table's own `id` refers to nothing. */
const isOpen = (key: KeyColumn): boolean => !(key.bare && key.unique) && !namedHome(key);

/** `customer_id` for the `id` of shop_customers.csv, and `billing_customer_id` for `customer_id`. */
function namesOverlap(key: KeyColumn, home: KeyColumn, keyed: KeyedTable[]): boolean {
  const table = keyed[home.table];
  if (key.bare || !isFirstFor(key, home, keyed)) return false;
  // The `id` of customer_notes.csv is no customer's, since that table has a `customer_id` itself.
  if (home.bare && isWithin(key.subject, home.subject))
    return !table.columns.some((other) => other !== home && sameWords(other.subject, key.subject));
  return isWithin(home.subject, key.subject) && home.subject.at(-1) === key.subject.at(-1);
}

/** Long numbers are no proof, since two tables may count from the same million. */
function numbersAgree(a: KeyColumn, b: KeyColumn, keyed: KeyedTable[]): boolean {
  if (a.claim > b.claim || tellingValues(a, b).length + tellingValues(b, a).length === 0) return false;
  const isPeople = (key: KeyColumn): boolean =>
    [key, ...key.same].some(({ kind, aside, isOf }) => kind || aside || isOf === "people");
  const saysWhat = (key: KeyColumn): boolean =>
    isPeople(key) || Boolean(key.isOf) || (key.saysKey && !key.bare);
  if (saysWhat(a) && saysWhat(b) && !(isPeople(a) && isPeople(b))) return false;
  if (a.claim === 0) return a.same.every(({ claim }) => claim === 0);
  // Two tables with a row for each of the same things.
  const isAlone = keyed[a.table].columns.every(({ same }) => same.length === 0);
  return a.table !== b.table && isAlone && !a.aside && !b.aside && !(a.isOf && namedHome(a));
}

/** `pid` or `client` for `customer_id`. */
function peopleAgree(key: KeyColumn, home: KeyColumn, keyed: KeyedTable[]): boolean {
  if (home.kind !== "id" || home.aside || key.aside || !isFirstFor(key, home, keyed)) return false;
  if (!key.bare && key.isOf === "people" && home.isOf === "people" && isStaff(key) !== isStaff(home))
    return false;
  return key.kind === "id" || (key.bare ? key.saysKey && !key.unique : mayReferToPeople(key.name));
}

/** Whether `key` may refer to the rows of `home`, and no other column of its table does yet. */
function isFirstFor(key: KeyColumn, home: KeyColumn, keyed: KeyedTable[]): boolean {
  const table = keyed[home.table];
  if (home !== table.home && home !== table.person) return false;
  if (key.bare && key.unique ? key.isOf || key.same.length > 0 : namedHome(key)) return false;
  return overlap(key, home) && ![home, ...home.same].some((other) => other.table === key.table);
}

/** Whether the table of `own` refers to `key` by another column, however many tables away. */
export function leadsTo(keyed: KeyedTable[], own: KeyColumn, key: KeyColumn): boolean {
  const above = new Set([own]);
  for (const each of above) {
    for (const { same, claim } of keyed[each.table].columns.filter((other) => other !== each))
      for (const other of same) if (other.claim > claim) above.add(other);
  }
  return above.has(key);
}

/** A second column of people's numbers, or a table that is numbered like the people. Its rows are only counted. */
function mayAgree(key: KeyColumn, home: KeyColumn, keyed: KeyedTable[]): boolean {
  if (home.kind !== "id" || home !== (keyed[home.table].person ?? keyed[home.table].home)) return false;
  if (!isMostlyIn(key, home) || (key.same.length > 0 && !/^referr/i.test(key.name))) return false;
  return key.bare && key.unique
    ? isFirstFor(key, home, keyed) && ![home, ...home.same].some((other) => leadsTo(keyed, key, other))
    : isOpen(key) && (key.kind === "id" || key.aside);
}

function join(a: KeyColumn, b: KeyColumn, how: "same" | "maybe"): void {
  if (a.same.includes(b) || a[how].includes(b)) return;
  a[how].push(b);
  b[how].push(a);
}

export async function findRelations(tables: TableToKey[], job: PacedJob): Promise<KeyedTable[]> {
  const keyed = await findKeys(tables, job);
  const keys = keyed.flatMap(({ columns }) => columns);
  // The surest first, since each later test counts only where nothing explains a column better.
  for (const agree of [namesAgree, valuesAgree, namesOverlap, numbersAgree, peopleAgree, mayAgree]) {
    const pairs = keys.flatMap((a) => keys.filter((b) => a !== b && agree(a, b, keyed)).map((b) => [a, b]));
    for (const [a, b] of pairs) join(a, b, agree === mayAgree ? "maybe" : "same");
  }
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
