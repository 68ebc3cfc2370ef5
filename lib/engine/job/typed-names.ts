import { ColanderError } from "../../base/errors.ts";
import {
  displayName,
  matchNames,
  quoteNames,
  requireUnambiguous,
  UnknownColumnsError,
} from "../../projection/names.ts";

/** Finds the columns of one table that typed names mean, and notes each match that was not exact. */
export class TypedNames {
  names: readonly string[];
  readonly notes: string[];
  readonly found = new Set<string>();
  /** Each with whether going on without it is ever safe. */
  readonly missing = new Map<string, boolean>();

  private readonly nested: boolean;

  /** @param nested The names are paths into records, so withholding `user` withholds `user.email`. */
  constructor(names: readonly string[], notes: string[], nested = false) {
    this.nested = nested;
    this.names = names;
    this.notes = notes;
  }

  /** For withholding, where it is safe to take every column that a name may mean. */
  all(typed: readonly string[] = []): number[] {
    const below = this.nested
      ? typed.flatMap((name) => this.names.filter((other) => other.startsWith(`${name}.`)))
      : [];
    const isOnlyParent = (name: string): boolean =>
      !this.names.includes(name) && below.some((other) => other.startsWith(`${name}.`));
    for (const name of typed) if (isOnlyParent(name)) this.found.add(name);
    return this.find([...typed.filter((name) => !isOnlyParent(name)), ...below], false);
  }

  /** For keeping, where a name that may mean several columns is an error. */
  certain(typed: readonly string[] = []): number[] {
    return this.find(typed, true);
  }

  /** For choosing rows, where going on without the column would let every row out. */
  needed(typed: string): number[] {
    const columns = this.find([typed], true);
    if (columns.length === 0) this.missing.set(typed, false);
    return columns;
  }

  /**
   * Splits `NAME=VALUE`. Either side may hold a `=`.
   * @param form What to write, if the value cannot be left out.
   */
  split(pair: string, form: string | false): [name: string, value?: string] {
    const splits = [...pair.matchAll(/=/g)].map(({ index }): [string, string] => [
      pair.slice(0, index),
      pair.slice(index + 1),
    ]);
    if (!form && (splits.length === 0 || this.names.includes(pair))) return [pair];
    if (splits.length === 0)
      throw new ColanderError("invalid-input", `Write ${form}, not ${quoteNames([pair])}.`);
    return splits.find(([name]) => this.names.includes(name)) ?? splits[0];
  }

  shown(columns: readonly number[]): string[] {
    return columns.map((column) => displayName(this.names[column], column));
  }

  quoted(columns: readonly number[]): string {
    return quoteNames(this.shown(columns));
  }

  private find(typed: readonly string[], certain: boolean): number[] {
    if (typed.length === 0) return [];
    const matches = matchNames(typed, this.names);
    const missing = new Set(matches.missing);
    for (const name of typed) {
      if (missing.has(name)) this.missing.set(name, this.missing.get(name) ?? true);
      else this.found.add(name);
    }
    if (certain) requireUnambiguous(matches, this.names);
    for (const { typed, columns } of matches.loose)
      this.notes.push(`Took ${this.quoted(columns)} for ${quoteNames([typed])}.`);
    for (const { typed, column } of matches.lookalikes) {
      this.notes.push(
        `${this.quoted([column])} looks like ${quoteNames([typed])}, but was not taken for it.`,
      );
    }
    return matches.positions;
  }
}

/** A name that no table has is an error, unless the user has said to go on without. */
export function requireKnownNames(tables: readonly TypedNames[], ignoreMissing: boolean): void {
  const missing = tables
    .flatMap((typed) => [...typed.missing])
    .filter(([name]) => !tables.some(({ found }) => found.has(name)));
  const blocking = missing.filter(([, passable]) => !(passable && ignoreMissing)).map(([name]) => name);
  if (blocking.length > 0) {
    throw new UnknownColumnsError(
      [...new Set(blocking)],
      [...new Set(tables.flatMap(({ names }) => names.map(displayName)))],
    );
  }
  // In a set, a table that lacks a name may spell it otherwise.
  for (const typed of tables)
    if (typed.missing.size > 0)
      typed.notes.push(`Not in the file: ${quoteNames([...typed.missing.keys()])}.`);
}
