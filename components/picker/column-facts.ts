/** What the list, the menu and the preview's header say about a column. */
import type { Link, Place } from "../../lib/engine/job/links.ts";
import type { ColumnType } from "../../lib/profile/profile.ts";

export const TYPE_WORDS: Record<ColumnType, string> = {
  integer: "number",
  decimal: "number",
  boolean: "yes/no",
  date: "date",
  text: "text",
  empty: "empty",
};

/** Never 0% or 100% for a share that is only nearly so. */
export function percentOf(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return `${share < 1 ? Math.min(99, Math.round(share * 100)) : 100}%`;
}

/** The columns of other tables that hold the same IDs as this one. */
export function linkedTo(links: readonly Link[], table: number, column: number): Place[] {
  const link = links.find(({ places }) => places.some((at) => at.table === table && at.column === column));
  return link?.places.filter((at) => at.table !== table) ?? [];
}

/** A tag has room for "Bands of 5 years", and the column's menu says where they end. */
export const briefly = (label: string): string => label.split(/, (?:with|without|or) /)[0];
