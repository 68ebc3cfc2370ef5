import type { Words } from "./findings.ts";
import type { Mark } from "./marks.ts";
import { isPlaceholder } from "./text/stand-ins.ts";

export interface Match {
  start: number;
  end: number;
  /** What the mask says in brackets. An echo has the kind of the column that it repeats. */
  kind: string;
}

type CellAt = (source: number) => string;

export interface Masker {
  /** The stretches of a cell that a mask covers, in order and apart. `cellAt` reads its row, and each row needs its own. */
  matches(text: string, column: number, cellAt: CellAt): Match[];
  mask(text: string, column: number, cellAt: CellAt): string;
}

/** Plain words in such a column, like "do not call", are a remark rather than a badly typed value. */
const WRITTEN_WITH_SIGNS = new Set(["email", "phone", "card", "ip"]);

/** @param echoSources The columns whose values are masked wherever they turn up in their row. */
export async function createMasker(
  marks: (Mark | null)[],
  echoSources: number[],
  words: Words,
): Promise<Masker> {
  const { Matcher } = await import("./text/matcher.ts");
  let found: Match[] = [];
  let row: CellAt | undefined;
  const matcher = new Matcher(marks, echoSources, words, (start, end, kind, echoOf) => {
    found.push({ start, end, kind: kind === "echo" ? (marks[echoOf]?.kind ?? "identifier") : kind });
  });

  function matches(text: string, column: number, cellAt: CellAt): Match[] {
    if (text === "") return [];
    found = [];
    if (cellAt !== row) matcher.startRow(cellAt);
    row = cellAt;
    matcher.search(text, column);
    const joined = joinOverlaps(found);
    const mark = marks[column];
    if (mark?.level !== "direct" || isPlaceholder(text) || matcher.isExempt(text)) return joined;
    if (WRITTEN_WITH_SIGNS.has(mark.kind) && !/[\d@.:]/.test(text)) return joined;
    // A cell of a direct column identifies someone even where no pattern fits it.
    const start = text.length - text.trimStart().length;
    const end = text.trimEnd().length;
    const whole = joined.length === 1 && joined[0].start === start && joined[0].end === end;
    return whole ? joined : [{ start, end, kind: mark.kind }];
  }

  function mask(text: string, column: number, cellAt: CellAt): string {
    let masked = "";
    let from = 0;
    for (const { start, end, kind } of matches(text, column, cellAt)) {
      masked += `${text.slice(from, start)}[${kind}]`;
      from = end;
    }
    return from === 0 ? text : masked + text.slice(from);
  }

  return { matches, mask };
}

/** Overlapping matches become one, named by the longest of those that start first. */
function joinOverlaps(matches: Match[]): Match[] {
  const joined: Match[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else joined.push(match);
  }
  return joined;
}
