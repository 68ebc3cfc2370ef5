/**
 * Which columns hold keys of the same things. A link may take in too much, since it only has more coded. Rows go by
 * these, so each pair must show it: by values that nobody shares by chance, or else by their names.
 */
import type { PacedJob } from "../../csv/feed.ts";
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

/** What a column and those that hold the same keys say together. Every pair asks, so it is kept until they change. */
interface Kin {
  /** The name of the things, if a table is named after them. */
  namedHome?: string;
  isPeople: boolean;
  isClaimed: boolean;
  tables: Set<number>;
}

const kins = new WeakMap<KeyColumn, Kin>();

function kinOf(key: KeyColumn): Kin {
  const known = kins.get(key);
  if (known) return known;
  const all = [key, ...key.same];
  const kin = {
    namedHome: all.find(({ claim }) => claim >= BY_NAME)?.subject.join(),
    isPeople: all.some(({ kind, aside, isOf }) => kind || aside || isOf === "people"),
    isClaimed: all.some(({ claim }) => claim > 0),
    tables: new Set(all.map(({ table }) => table)),
  };
  kins.set(key, kin);
  return kin;
}

const namedHome = (key: KeyColumn): string | undefined => kinOf(key).namedHome;
const isPeople = (key: KeyColumn): boolean => kinOf(key).isPeople;

/** The values of `key` in `other` that nobody would share by chance, if there are enough of them. */
function tellingValues(key: KeyColumn, other: KeyColumn): string[] {
  if (!key.isTelling && other.kind !== "name") return [];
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
  const saysWhat = (key: KeyColumn): boolean =>
    isPeople(key) || Boolean(key.isOf) || (key.saysKey && !key.bare);
  if (saysWhat(a) && saysWhat(b) && !(isPeople(a) && isPeople(b))) return false;
  if (a.claim === 0) return !kinOf(a).isClaimed;
  // Two tables with a row for each of the same things.
  const isAlone = keyed[a.table].columns.every(({ same }) => same.length === 0);
  return a.table !== b.table && isAlone && !a.aside && !b.aside && !(a.isOf && namedHome(a));
}

/** `pid` or `client` for `customer_id`. */
function peopleAgree(key: KeyColumn, home: KeyColumn, keyed: KeyedTable[]): boolean {
  if (home.kind !== "id" || home.aside || key.aside || !isFirstFor(key, home, keyed)) return false;
  if (!key.bare && key.isOf === "people" && home.isOf === "people" && isStaff(key) !== isStaff(home))
    return false;
  return key.kind === "id" || (key.bare ? key.saysKey && !key.unique : key.mayRefer);
}

/** Whether `key` may refer to the rows of `home`, and no other column of its table does yet. */
function isFirstFor(key: KeyColumn, home: KeyColumn, keyed: KeyedTable[]): boolean {
  const table = keyed[home.table];
  if (home !== table.home && home !== table.person) return false;
  if (key.bare && key.unique ? key.isOf || key.same.length > 0 : namedHome(key)) return false;
  return overlap(key, home) && !kinOf(home).tables.has(key.table);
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

/** For each key, in the job's order, the only ones that it could agree with: those that share a value or its name. */
function neighbours(keys: KeyColumn[]): Map<KeyColumn, Set<KeyColumn>> {
  const heldBy = new Map(keys.map((key) => [key, [] as KeyColumn[]]));
  const named = new Map(keys.map(({ loose }) => [loose, [] as KeyColumn[]]));
  for (const key of keys) {
    for (const other of key.holds.keys()) heldBy.get(other)?.push(key);
    if (!key.bare) named.get(key.loose)?.push(key);
  }
  const near = new Map(keys.map((key) => [key, new Set<KeyColumn>()]));
  for (const key of keys) {
    for (const others of [key.holds.keys(), heldBy.get(key), named.get(key.loose)])
      for (const other of others ?? []) if (other !== key) near.get(other)?.add(key);
  }
  return near;
}

export async function findRelations(tables: TableToKey[], job: PacedJob): Promise<KeyedTable[]> {
  const keyed = await findKeys(tables, job);
  const open = neighbours(keyed.flatMap(({ columns }) => columns));
  // The surest first, since each later test counts only where nothing explains a column better.
  for (const agree of [namesAgree, valuesAgree, namesOverlap, numbersAgree, peopleAgree, mayAgree]) {
    const how = agree === mayAgree ? "maybe" : "same";
    const agreed = [...open].map(([a, near]) => [a, [...near].filter((b) => agree(a, b, keyed))] as const);
    for (const [a, others] of agreed) {
      for (const b of others) {
        if (!open.get(a)?.delete(b)) continue;
        open.get(b)?.delete(a);
        a[how].push(b);
        b[how].push(a);
      }
    }
    for (const key of open.keys()) kins.delete(key);
  }
  return keyed;
}

export function keyAt(keyed: KeyedTable[], { table, column }: Place): KeyColumn | undefined {
  return keyed[table]?.columns.find((key) => key.column === column);
}

const POOLS = { same: new WeakMap<KeyColumn, KeyColumn[]>(), maybe: new WeakMap<KeyColumn, KeyColumn[]>() };

/** A column with all that hold its keys, or that may, however many steps away, in the job's order. They share one list. */
export function poolOf(key: KeyColumn, how: "same" | "maybe" = "same"): readonly KeyColumn[] {
  const known = POOLS[how].get(key);
  if (known) return known;
  const pool = new Set([key]);
  for (const each of pool)
    for (const others of [each.same, each[how]]) for (const other of others) pool.add(other);
  const sorted = [...pool].sort((a, b) => a.table - b.table || a.column - b.column);
  for (const each of sorted) POOLS[how].set(each, sorted);
  return sorted;
}
