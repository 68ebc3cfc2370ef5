export interface Mark {
  /** A direct identifier names a person alone. Indirect ones do so together. */
  level: "direct" | "indirect";
  kind: string;
  /** In plain lower-case words, such as "email address". */
  label: string;
  /** Why the column is marked. It holds no cell values. */
  reason: string;
}

export interface TableSample {
  fileName: string;
  /** Empty strings for a file without a header. */
  names: string[];
  /** What a survey tool's extra header rows say about each column. */
  labels: string[];
  rows: string[][];
}

/** Says of each column whether it identifies a person. The word lists and validators load on first use. */
export async function markColumns(table: TableSample): Promise<(Mark | null)[]> {
  const { judgeTable } = await import("./columns/judge.ts");
  return judgeTable(table);
}
