/**
 * A list is one cell, while the keys of the objects in it are columns: those that stand only in lists, and those that
 * other records have outside any, as in JSON that was made from XML. What is done to those columns is done inside it.
 */
import type { KeyPlace } from "../../projection/list-keys.ts";
import { CLOSE_ARRAY, COMMA, isJson, JsonText, OPEN_ARRAY, OPEN_OBJECT, QUOTE } from "../json/spans.ts";
import { toJson } from "../json/value.ts";

/** By key: the column that it is, if any, and the keys inside it. */
export type InnerKeys = Map<string, { column?: number; inner: InnerKeys }>;

/** A column's new text for a value, or undefined if the column is dropped. `beside` reads the other members of the value's object. */
type Change = (column: number, text: string, beside: (key: string) => string) => string | undefined;

/** For each kept column that has dropped or treated ones below it, the way to those. */
export function innerKeys(
  columns: readonly { path: string[] }[],
  isKept: (column: number) => boolean,
  isTreated: (column: number) => boolean,
): Map<number, InnerKeys> {
  const startOf = (path: string[], depth: number): string => JSON.stringify(path.slice(0, depth));
  const byPath = new Map(columns.map(({ path }, column) => [JSON.stringify(path), column]));
  const kept = new Set(
    columns.flatMap(({ path }, column) => (isKept(column) ? path.map((_, at) => startOf(path, at + 1)) : [])),
  );
  const found = new Map<number, InnerKeys>();
  for (const [column, { path }] of columns.entries()) {
    for (let depth = 1; depth < path.length; depth++) {
      const outer = byPath.get(startOf(path, depth));
      if (outer === undefined || !isKept(outer) || (isKept(column) && !isTreated(column))) continue;
      let key: { column?: number; inner: InnerKeys } = { inner: found.get(outer) ?? new Map() };
      found.set(outer, key.inner);
      // An object of which no column is kept goes whole, with any keys that only the lists have.
      for (let at = depth; at < path.length && kept.has(startOf(path, at)); at++) {
        const name = path[at];
        const next = key.inner.get(name) ?? { inner: new Map() };
        key.inner.set(name, next);
        key = next;
      }
      key.column = column;
    }
  }
  return found;
}

export const columnsIn = (keys: InnerKeys): number[] =>
  [...keys.values()].flatMap(({ column, inner }) => [
    ...(column === undefined ? [] : [column]),
    ...columnsIn(inner),
  ]);

const textOf = (json: string): string => (json === "null" ? "" : json[0] === '"' ? JSON.parse(json) : json);

/** A cell with those keys changed in each object that it lists. All else stays as it was written. */
export function changeInside(
  cell: string,
  keys: InnerKeys,
  change: Change,
  renames?: ReadonlyMap<number, string>,
): string {
  if (cell[0] !== "[" || !isJson(cell)) return cell;
  const json = JsonText.of(cell);
  const { bytes } = json;
  let changes = 0;

  function object(start: number, within: InnerKeys): string {
    const written = json.object(start).members;
    const beside = (name: string): string => {
      const member = written.find(({ key }) => key === name);
      return member ? textOf(json.slice(member.start, member.end)) : "";
    };
    const members = written.flatMap(({ key, start, end }) => {
      const { column, inner } = within.get(key) ?? {};
      let value: string | undefined = inner?.size ? walk(start, end, inner) : json.slice(start, end);
      if (column !== undefined && !(inner?.size && bytes[start] === OPEN_OBJECT)) {
        const text = textOf(value);
        const changed = change(column, text, beside);
        if (changed !== text || renames?.has(column)) changes++;
        const type = bytes[start] === QUOTE ? "text" : bytes[start] === OPEN_ARRAY ? "json" : "number";
        if (changed !== text)
          value = changed === undefined ? changed : toJson(changed, changed ? type : "null");
      }
      return value === undefined ? [] : [`${JSON.stringify(renames?.get(column ?? -1) ?? key)}:${value}`];
    });
    return `{${members.join()}}`;
  }

  /** Lists within lists are passed through without recursion, since nothing limits their depth. */
  function walk(start: number, end: number, within: InnerKeys): string {
    let text = "";
    for (let at = start; at < end; at = json.skipSpace(at)) {
      const isSign = [OPEN_ARRAY, CLOSE_ARRAY, COMMA].includes(bytes[at]);
      const stop = isSign ? at + 1 : json.valueEnd(at);
      text += bytes[at] === OPEN_OBJECT ? object(at, within) : json.slice(at, stop);
      at = stop;
    }
    return text;
  }

  const changed = walk(0, json.length, keys);
  return changes > 0 ? changed : cell;
}

/** A list of plain values, or of such lists, with each value changed. Undefined for any other cell. */
export function changeItems(cell: string, change: (text: string) => string): string | undefined {
  if (cell[0] !== "[" || !isJson(cell)) return undefined;
  const json = JsonText.of(cell);
  let text = "";
  for (let at = 0; at < json.length; at = json.skipSpace(at)) {
    const byte = json.bytes[at];
    if (byte === OPEN_OBJECT) return undefined;
    const isSign = [OPEN_ARRAY, CLOSE_ARRAY, COMMA].includes(byte);
    const stop = isSign ? at + 1 : json.valueEnd(at);
    const written = json.slice(at, stop);
    const item = isSign ? "" : textOf(written);
    const changed = item && change(item);
    text += changed === item ? written : toJson(changed, changed && byte === QUOTE ? "text" : "number");
    at = stop;
  }
  return text;
}

/**
 * For a search of cells. It gives a row in which each key that stands only in lists has all of its values, one to a
 * line, and the lists have lost them. What is found is then found in the column that decides over it.
 * Each object of those lists is added to `items`, as a row with nothing but its own values.
 */
export function listSpreader(keys: readonly KeyPlace[]): (cells: string[], items?: string[][]) => string[] {
  const lists = [
    ...innerKeys(
      keys,
      () => true,
      (column) => keys[column].onlyInLists,
    ),
  ].filter(([list]) => !keys[list].onlyInLists);
  return (cells, items) => {
    const byObject = new Map<unknown, string[]>();
    const spread = cells.map((cell, column) => (keys[column]?.onlyInLists ? "" : cell));
    for (const [list, inner] of lists)
      spread[list] = changeInside(cells[list], inner, (column, text, object) => {
        if (items && !byObject.has(object)) byObject.set(object, items[items.push([]) - 1]);
        if (items) (byObject.get(object) as string[])[column] = text;
        if (text !== "") spread[column] += spread[column] === "" ? text : `\n${text}`;
        return "";
      });
    return spread;
  };
}
