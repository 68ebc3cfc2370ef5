/** The cell that the keyboard is on. Row -1 is the header, and Infinity is the last row, however many are yet to be counted. */
export interface ActiveCell {
  row: number;
  column: number;
}

export interface GridSize {
  rows: number;
  columns: number;
  pageRows: number;
}

export function withinGrid({ row, column }: ActiveCell, { rows, columns }: GridSize): ActiveCell {
  return { row: Math.max(-1, Math.min(rows - 1, row)), column: Math.max(0, Math.min(columns - 1, column)) };
}

/** Where a key leads, or undefined for a key that does not move. */
export function afterKey(
  from: ActiveCell,
  key: string,
  control: boolean,
  size: GridSize,
): ActiveCell | undefined {
  const { row, column } = withinGrid(from, size);
  if (control && (key === "End" || key === "ArrowDown")) return { row: Infinity, column };
  if (control && (key === "Home" || key === "ArrowUp")) return withinGrid({ row: 0, column }, size);
  const moves: Record<string, Partial<ActiveCell>> = {
    ArrowDown: { row: row + 1 },
    ArrowUp: { row: row - 1 },
    ArrowRight: { column: control ? size.columns : column + 1 },
    ArrowLeft: { column: control ? 0 : column - 1 },
    PageDown: { row: row + size.pageRows },
    PageUp: { row: Math.max(0, row - size.pageRows) },
    Home: { column: 0 },
    End: { column: size.columns },
  };
  return key in moves ? withinGrid({ row, column, ...moves[key] }, size) : undefined;
}

export const ACTIVE_ID = "active-cell";
