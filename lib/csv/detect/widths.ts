import type { Row } from "./sample.ts";

/** Damaged rows that a sample may hold without their counting as evidence. */
export const DAMAGED_ROWS = 2;

/** The width that comes most often. A tie goes to `preferred`, and then to the earliest. */
export function commonestWidth(widths: number[], preferred = 0): number {
  const counts = new Map<number, number>([[preferred, 0]]);
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  let usual = preferred;
  let most = 0;
  for (const [width, count] of counts) if (count > most) [usual, most] = [width, count];
  return usual;
}

export function usualWidth(rows: Row[], preferred = 0): number {
  return commonestWidth(
    rows.map(({ cells }) => cells.length),
    preferred,
  );
}

/** The rows of the usual width whose quotes close: those whose cells can be trusted to line up. */
export function regularRows(rows: Row[], preferred = 0): Row[] {
  const sound = rows.filter((row) => !row.broken);
  const width = usualWidth(sound, preferred);
  return sound.filter((row) => row.cells.length === width);
}
