import type { Mark } from "../../lib/privacy/marks.ts";
import type { ColumnProfile } from "../../lib/profile/profile.ts";
import type { ColumnTally } from "../../lib/profile/tally.ts";
import { looseKey } from "../../lib/projection/names.ts";

/** What a column is searched by: its name, then its labels and its new name. */
export interface Searchable {
  texts: string[];
  keys: string[];
}

export function searchable(texts: string[]): Searchable {
  return { texts, keys: texts.map(looseKey) };
}

/** Whether the pieces between a pattern's stars stand in `text` in order, from its start to its end. */
function matchesPieces(text: string, pieces: RegExp[]): boolean {
  let at = 0;
  for (const piece of pieces) {
    piece.lastIndex = at;
    if (!piece.test(text)) return false;
    at = piece.lastIndex;
  }
  return true;
}

/** Reads a query as `/regex/`, as a wildcard if it has `*`, and otherwise as text. Throws on a bad regex. */
export function compileQuery(query: string): (column: Searchable) => boolean {
  const typed = query.trim();
  const [, source, flags] = /^\/(.+)\/([imsu]*)$/.exec(typed) ?? [];
  if (source !== undefined) {
    const regex = new RegExp(source, flags || "i");
    return ({ texts }) => texts.some((text) => regex.test(text));
  }
  const key = looseKey(typed);
  const lower = typed.toLowerCase();
  const asText = ({ texts, keys }: Searchable): boolean =>
    // With "_" or "-" at its edge, as in "q1_", the query means that character.
    /^[_-]|[_-]$/.test(typed)
      ? texts.some((text) => text.toLowerCase().includes(lower))
      : keys.some((other) => other.includes(key));
  if (!/[*?]/.test(typed)) return asText;

  // One regex with many stars would backtrack without end.
  const pieces = typed.split("*").map((piece, index, all) => {
    const literal = piece.replace(/[\\^$.+()[\]{}|/]/g, "\\$&").replaceAll("?", ".");
    return new RegExp(`${index === 0 ? "^" : ""}${literal}${index === all.length - 1 ? "$" : ""}`, "gis");
  });
  // Survey questions end in "?", so the text itself matches too.
  return (column) => asText(column) || column.texts.some((text) => matchesPieces(text, pieces));
}

export interface ColumnFacts {
  isKept?: boolean;
  profile?: ColumnProfile;
  mark?: Mark | null;
  sensitive?: string | null;
  /** From every row. */
  tally?: ColumnTally;
  hasFindings?: boolean;
}

export const KINDS = {
  kept: ({ isKept }) => isKept === true,
  dropped: ({ isKept }) => isKept === false,
  numeric: ({ profile }) => profile?.type === "integer" || profile?.type === "decimal",
  categorical: ({ profile }) => Boolean(profile?.categorical),
  date: ({ profile }) => profile?.type === "date",
  empty: ({ tally }) => tally?.filled === 0,
  constant: ({ tally }) => Boolean(tally?.constant),
  personal: ({ mark, hasFindings }) => Boolean(mark || hasFindings),
  sensitive: ({ sensitive }) => Boolean(sensitive),
} satisfies Record<string, (facts: ColumnFacts) => boolean>;

export type Kind = keyof typeof KINDS;
