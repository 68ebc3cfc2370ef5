import { distance } from "fastest-levenshtein";
import { ColanderError } from "../base/errors.ts";

/** What a column is called on screen. A stand-in name is never exported. */
export function displayName(name: string, position: number): string {
  return name.trim() === "" ? `Column ${position + 1}` : name;
}

/** A name without the differences that people do not see: case, Unicode form, spaces, `_` and `-`, except between digits. */
export function looseKey(name: string): string {
  // Upper case first, so that ß and SS meet.
  return name
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/(\d?)[\s_\p{Pd}]+(?=(\d?))/gu, (_, before: string, after: string) =>
      before && after ? `${before}_` : before,
    );
}

/** The positions of each name, in order. */
export function positionsByName(names: readonly string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  names.forEach((name, position) => {
    const known = positions.get(name);
    if (known) known.push(position);
    else positions.set(name, [position]);
  });
  return positions;
}

export function quoteNames(names: readonly string[]): string {
  return names.map((name) => JSON.stringify(name)).join(", ");
}

/** Up to three of the file's names that `name` may be a slip for, the nearest first. */
export function nearMatches(name: string, available: readonly string[]): string[] {
  const key = looseKey(name);
  const reach = key.length < 4 ? 1 : Math.max(2, Math.floor(key.length / 4));
  const near: { other: string; gap: number }[] = [];
  for (const other of new Set(available)) {
    const otherKey = looseKey(other);
    if (otherKey === "") continue;
    const contained = key.length > 2 && otherKey.includes(key);
    if (!contained && Math.abs(otherKey.length - key.length) > reach) continue;
    const gap = distance(key, otherKey);
    if (contained || gap <= reach) near.push({ other, gap });
  }
  const alike = near.filter(({ gap }) => gap === 0);
  return (alike.length > 0 ? alike : near)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, 3)
    .map(({ other }) => other);
}

/** Suggestions cost a pass over every column, so a long list of unknown names gets them for its start only. */
const MOST_SUGGESTED = 50;
const MOST_LISTED = 12;

export class UnknownColumnsError extends ColanderError {
  override name = "UnknownColumnsError";
  /** Every name that was asked for and not found. */
  readonly columns: string[];
  readonly nearMatches: Map<string, string[]>;

  constructor(columns: readonly string[], available: readonly string[]) {
    const near = new Map(
      columns.map((name, i) => [name, i < MOST_SUGGESTED ? nearMatches(name, available) : []]),
    );
    const each = [...near].map(
      ([name, hints]) =>
        quoteNames([name]) + (hints.length > 0 ? ` (did you mean ${quoteNames(hints)}?)` : ""),
    );
    const more = available.length > MOST_LISTED ? ` and ${available.length - MOST_LISTED} more` : "";
    const known =
      available.length > 0 ? ` The columns are ${quoteNames(available.slice(0, MOST_LISTED))}${more}.` : "";
    super("unknown-columns", `No column is named ${each.join(" or ")}.${known}`);
    this.columns = [...columns];
    this.nearMatches = near;
  }
}

export interface NameMatches {
  /** The matched positions, in the order of the typed names. */
  positions: number[];
  /** Names that matched only loosely, with the columns that they matched. */
  loose: { typed: string; columns: number[] }[];
  /** Columns left unmatched that differ from a matched name only in what `looseKey` ignores. */
  lookalikes: { typed: string; column: number }[];
  missing: string[];
}

/** Matches names that a person typed or saved: exactly if possible, and otherwise loosely. */
export function matchNames(typedNames: readonly string[], names: readonly string[]): NameMatches {
  const exact = positionsByName(names);
  const similar = positionsByName(names.map((name, position) => looseKey(displayName(name, position))));
  const found = new Set<number>();
  const matches: NameMatches = { positions: [], loose: [], lookalikes: [], missing: [] };
  for (const typed of new Set(typedNames)) {
    const key = looseKey(typed);
    const alike = key === "" ? [] : (similar.get(key) ?? []);
    const same = exact.get(typed) ?? alike.filter((column) => displayName(names[column], column) === typed);
    for (const column of same.length > 0 ? same : alike) found.add(column);
    if (same.length > 0) for (const column of alike) matches.lookalikes.push({ typed, column });
    else if (alike.length > 0) matches.loose.push({ typed, columns: alike });
    else matches.missing.push(typed);
  }
  matches.positions = [...found];
  matches.lookalikes = matches.lookalikes.filter(({ column }) => !found.has(column));
  return matches;
}

/** Selecting by a name that loosely fits differently named columns could ship the wrong one. */
export function requireUnambiguous({ loose }: NameMatches, names: readonly string[]): void {
  for (const { typed, columns } of loose) {
    const candidates = [...new Set(columns.map((column) => names[column]))];
    if (candidates.length > 1) {
      throw new ColanderError(
        "ambiguous-column",
        `${quoteNames([typed])} could mean any of ${quoteNames(candidates)}. Give the exact name.`,
      );
    }
  }
}

/** For a path into a record, such as `user.home.city`: `user` and `user.home`. */
export function namesAbove(name: string): string[] {
  return [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index));
}
