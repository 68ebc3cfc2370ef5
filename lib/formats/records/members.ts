import type { RecordColumn } from "./record-types.ts";

/** One key of the records that are written. */
export interface Member {
  /** In quotes, with its colon. */
  opening: string;
  /** How many keys led to it in the source. */
  depth: number;
  /** The output column that holds its value, or -1 if it is only ever an object. */
  column: number;
  children: Map<string, Member>;
}

function member(key: string, depth: number): Member {
  return { opening: `${JSON.stringify(key)}:`, depth, column: -1, children: new Map() };
}

/** A column that is renamed stays inside its object if its new name still starts with the object's. */
function pathOf(name: string, { path }: RecordColumn): string[] {
  if (name === path.join(".")) return path;
  for (let depth = path.length - 1; depth > 0; depth--) {
    const prefix = `${path.slice(0, depth).join(".")}.`;
    if (name.startsWith(prefix)) return [...path.slice(0, depth), name.slice(prefix.length)];
  }
  return [name];
}

/** A key inside a list stays where it is when it is renamed, so the way to it is no part of its new name. */
export function keyInList(name: string, path: string[]): string {
  const way = `${path.slice(0, -1).join(".")}.`;
  return name.startsWith(way) ? name.slice(way.length) : name;
}

/** Nests columns as they were nested. A key that two columns want is numbered, since a reader would keep only one. */
export function nest(names: string[], sources: number[], columns?: RecordColumn[]): Member {
  const places = names.map((name, column) => {
    const origin = columns?.[sources[column]];
    const path = origin ? pathOf(name, origin) : [name || `Column ${sources[column] + 1}`];
    return { column, path, origin };
  });
  const reordered = sources.some((source, column) => source < sources[column - 1]);
  if (!reordered)
    places.sort((a, b) => (a.origin && b.origin ? a.origin.rank - b.origin.rank : a.column - b.column));

  const root = member("", 0);
  const holders = new Set(
    places.flatMap(({ path }) => path.map((_, depth) => JSON.stringify(path.slice(0, depth)))),
  );
  const copies = new Map<string, number>();
  for (const { column, path, origin } of places) {
    let parent = root;
    for (const key of path.slice(0, -1)) parent = childOf(parent, key);
    const id = JSON.stringify(path);
    const wanted = path[path.length - 1];
    // Only a key that was a value in some records and an object in others can be both.
    let copy = copies.get(id) ?? (holders.has(id) && path !== origin?.path ? 2 : 1);
    const key = () => (copy > 1 ? `${wanted} (${copy})` : wanted);
    while ((parent.children.get(key())?.column ?? -1) >= 0) copy++;
    copies.set(id, copy);
    const leaf = childOf(parent, key());
    leaf.column = column;
    leaf.depth = origin?.path.length ?? 1;
  }
  return root;
}

function childOf(parent: Member, key: string): Member {
  const child = parent.children.get(key) ?? member(key, parent.depth + 1);
  parent.children.set(key, child);
  return child;
}
