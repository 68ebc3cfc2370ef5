/** The lines that may be no part of a table: above its header, below its records, or a header among them. */
export const UNSURE = ["title", "footer", "header"] as const;
export type Unsure = (typeof UNSURE)[number];

/** A line that is no row of the table. */
export interface Aside {
  line: number;
  role: "title" | "footer" | "header";
  /** Set if it could be a row all the same: the question whose answer decides that. */
  unsure?: Unsure;
}

/** What a reader has passed over that is no row of its table. It holds no cell values. */
export interface LeftOut {
  /** Times that the header came again unchanged. */
  repeatedHeaders: number;
  /** Lines of totals or notes below the table. */
  footerLines: number;
  /** The line on which the first of them starts. */
  footerLine?: number;
  /** The line on which another table starts. Nothing from there on was read. */
  nextTableLine?: number;
  /** The first of those lines that could be rows. */
  unsure?: Aside[];
}

const MOST_OF_A_KIND = 100;

/** No number of lines of one kind crowds out another's, whose question would then go unasked. */
export function withUnsure(known: Aside[] = [], more: Aside[]): Aside[] {
  const all = [...known];
  for (const aside of more)
    if (
      all.filter(({ unsure, role }) => unsure === aside.unsure && role === aside.role).length < MOST_OF_A_KIND
    )
      all.push(aside);
  return all;
}

export const nothingLeftOut = (): LeftOut => ({ repeatedHeaders: 0, footerLines: 0 });
