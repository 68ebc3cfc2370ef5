import { judgeColumns } from "../columns/judge.ts";
import type { Kind } from "../kinds.ts";
import type { Mark } from "../marks.ts";
import type { Words } from "../search.ts";

export const NO_WORDS: Words = { mask: [], exempt: [] };

export const direct = (kind: Kind): Mark => ({ level: "direct", kind, label: kind, reason: "" });
export const indirect = (kind: Kind): Mark => ({ ...direct(kind), level: "indirect" });

/** A plan that keeps some columns of a table as they are. */
export function keeping(width: number, ...sources: number[]) {
  return { width, columns: sources.map((source) => ({ source, name: `c${source}` })) };
}

/** The kind that each column is marked as. Each column is given as its header, then its cells. */
export async function kindsOf(columns: string[][], fileName = "export.csv"): Promise<(string | null)[]> {
  const rows = columns[0].slice(1).map((_, row) => columns.map((column) => column[row + 1]));
  const { marks } = await judgeColumns({ fileName, names: columns.map(([name]) => name), labels: [], rows });
  return marks.map((mark) => mark?.kind ?? null);
}
