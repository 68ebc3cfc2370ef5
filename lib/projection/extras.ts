export interface DropExtras {
  /** When the columns were dropped, in ISO 8601. */
  drop_applied: string;
  columns_before: number;
  columns_after: number;
  /** The names that were really dropped, each once, in the table's order. */
  columns_dropped: string[];
}

export function dropExtras(names: readonly string[], keptPositions: readonly number[]): DropExtras {
  const kept = new Set(keptPositions);
  return {
    drop_applied: new Date().toISOString(),
    columns_before: names.length,
    columns_after: kept.size,
    columns_dropped: [...new Set(names.filter((_, position) => !kept.has(position)))],
  };
}
