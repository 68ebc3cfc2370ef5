/** What a condition asks of a cell. All but the last two compare it with a value. */
export const TESTS = ["=", "!=", "<", "<=", ">", ">=", "~", "!~", "filled", "valid"] as const;
export type RowTest = (typeof TESTS)[number];

export const takesValue = (test?: RowTest): boolean => test !== "filled" && test !== "valid";

/** Rows chosen by one column's input values, whatever their case and outer spaces. */
export interface RowRule {
  /** `list` leaves rows out as `without` does, but its values are people, so they are stored nowhere. */
  readonly kind: "only" | "without" | "list" | "where";
  readonly column: number;
  /** For `where`, which keeps the rows that pass it. It has one value at most. */
  readonly test?: RowTest;
  readonly values: readonly string[];
  /** Typed for this file, so a value that matches no row may be a slip. */
  readonly typed?: boolean;
  /** A list that may match nobody. */
  readonly mayMiss?: boolean;
  /** The tables of a list's recipe that were not opened with it. */
  readonly absent?: readonly string[];
}

export interface SortKey {
  readonly column: number;
  readonly descending: boolean;
}

/** Which rows go out, and in what order. */
export interface RowChoice {
  readonly rules: readonly RowRule[];
  /** Single rows to leave out, counted among the data rows from 0. They mean nothing in another file. */
  readonly picked: readonly number[];
  /** Keep only the first of rows whose whole input is equal. */
  readonly distinct: boolean;
  /** Keep only the first, as `sort` orders them, of rows that are equal in these columns. */
  readonly distinctBy?: readonly number[];
  /** The first key counts most. */
  readonly sort?: readonly SortKey[];
  /** With `sort`, the order follows nothing but the values that go out, and ties are shuffled. */
  readonly shuffle: boolean;
}

export const ALL_ROWS: RowChoice = { rules: [], picked: [], distinct: false, shuffle: false };

export function leavesRowsOut({ rules, picked, distinct, distinctBy = [] }: RowChoice): boolean {
  return rules.length + picked.length + distinctBy.length > 0 || distinct;
}

/** The columns that rows are chosen, sorted or told apart by. */
export function columnsNamedBy({ rules, sort = [], distinctBy = [] }: RowChoice): number[] {
  return [...[...rules, ...sort].map(({ column }) => column), ...distinctBy];
}

export const movesRows = ({ shuffle, sort = [] }: RowChoice): boolean => shuffle || sort.length > 0;

/** Replaces a column's rule of one kind. Without values, it takes the rule away. */
export function withRule(rows: RowChoice, rule: RowRule): RowChoice {
  const others = rows.rules.filter(({ kind, column }) => kind !== rule.kind || column !== rule.column);
  const absent = rows.rules.find((old) => !others.includes(old))?.absent;
  return {
    ...rows,
    rules: rule.values.length > 0 ? [...others, absent ? { ...rule, absent } : rule] : others,
  };
}

export function ruleValues({ rules }: RowChoice, kind: RowRule["kind"], column: number): string[] {
  return rules.flatMap((rule) => (rule.kind === kind && rule.column === column ? rule.values : []));
}

/** A value as rules compare it. */
export function ruleKey(value: string): string {
  return value.trim().normalize().toLowerCase();
}

const NUMBERED = /^(?:([a-z]+)[-_ #]?|([-_ #]?))0*([1-9]\d*|0)(?:\.0+)?$/;

/** An ID without what spreadsheets and typists change: its case, a dash after its letters, its leading zeros and a closing `.0`. */
export function idKey(value: string): string {
  // Every cell of a key comes through here, and most are ASCII without a zero to strip.
  let isPlain = true;
  let mayStrip = false;
  let hasDigit = false;
  for (let at = 0; at < value.length; at++) {
    const unit = value.charCodeAt(at);
    if (unit <= 0x20 || unit > 0x7e) isPlain = false;
    else if (unit === 0x30 && (!hasDigit || value.charCodeAt(at - 1) === 0x2e)) mayStrip = true;
    mayStrip ||= !hasDigit && (unit === 0x2d || unit === 0x5f || unit === 0x20 || unit === 0x23);
    hasDigit ||= unit >= 0x30 && unit <= 0x39;
  }
  const key = isPlain ? value.toLowerCase() : ruleKey(value);
  const parts = mayStrip && NUMBERED.exec(key);
  return parts ? (parts[1] ?? parts[2]) + parts[3] : key;
}

/** How lists compare values. The keys in `apart` stand for several people, so there the spelling counts. */
export function listKey(apart: readonly string[] = []): (value: string) => string {
  if (apart.length === 0) return idKey;
  const several = new Set(apart);
  return (value) => {
    const key = idKey(value);
    return several.has(key) ? value.trim() : key;
  };
}
