import type { MatchKind } from "../kinds.ts";
import type { Words } from "../search.ts";
import { splitsWord } from "./letters.ts";

type Picked = (cell: string, column: number) => { start: number; end: number; kind: MatchKind }[];

/** Finds the text that the user picked in single cells, if there is any. */
export function pickedIn({ here = [] }: Words): Picked | undefined {
  if (here.length === 0) return undefined;
  const byCell = new Map<string, typeof here>();
  for (const pick of here) byCell.set(pick.cell, [...(byCell.get(pick.cell) ?? []), pick]);
  return (cell, column) => {
    const found: ReturnType<Picked> = [];
    for (const { text, column: pickedColumn } of byCell.get(cell) ?? []) {
      if (pickedColumn !== column || text === "") continue;
      for (let at = cell.indexOf(text); at >= 0; at = cell.indexOf(text, at + text.length)) {
        const end = at + text.length;
        if (!splitsWord(cell, at) && !splitsWord(cell, end)) found.push({ start: at, end, kind: "word" });
      }
    }
    return found;
  };
}
