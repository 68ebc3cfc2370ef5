/** Rows chosen by one column's input values, whatever their case and outer spaces. */
export interface RowRule {
  /** `list` leaves rows out as `without` does, but its values are people, so they are stored nowhere. */
  readonly kind: "only" | "without" | "list";
  readonly column: number;
  readonly values: readonly string[];
  /** Typed for this file, so a value that matches no row may be a slip. */
  readonly typed?: boolean;
  /** A list that may match nobody. */
  readonly mayMiss?: boolean;
}

/** Which rows go out, and in what order. */
export interface RowChoice {
  readonly rules: readonly RowRule[];
  /** Single rows to leave out, counted among the data rows from 0. They mean nothing in another file. */
  readonly picked: readonly number[];
  /** Keep only the first of rows whose whole input is equal. */
  readonly distinct: boolean;
  readonly shuffle: boolean;
}

export const ALL_ROWS: RowChoice = { rules: [], picked: [], distinct: false, shuffle: false };

export function leavesRowsOut({ rules, picked, distinct }: RowChoice): boolean {
  return rules.length > 0 || picked.length > 0 || distinct;
}

/** Replaces a column's rule of one kind. Without values, it takes the rule away. */
export function withRule(rows: RowChoice, rule: RowRule): RowChoice {
  const others = rows.rules.filter(({ kind, column }) => kind !== rule.kind || column !== rule.column);
  return { ...rows, rules: rule.values.length > 0 ? [...others, rule] : others };
}

export function ruleValues({ rules }: RowChoice, kind: RowRule["kind"], column: number): string[] {
  return rules.flatMap((rule) => (rule.kind === kind && rule.column === column ? rule.values : []));
}

/** A value as rules compare it. */
export function ruleKey(value: string): string {
  return value.trim().normalize().toLowerCase();
}

/** An ID without what spreadsheets and typists change: its case, its leading zeros and a closing `.0`. */
export function idKey(value: string): string {
  const key = ruleKey(value);
  return key.includes("0") ? key.replace(/^(\p{L}*[-_ #]?)0*(\d+)(?:\.0+)?$/u, "$1$2") : key;
}

/** How lists compare values. The keys in `apart` stand for several people, so there the spelling counts. */
export function listKey(apart: readonly string[] = []): (value: string) => string {
  const several = new Set(apart);
  return (value) => {
    const key = idKey(value);
    return several.has(key) ? value.trim() : key;
  };
}
