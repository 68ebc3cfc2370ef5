/** Values whose kind something beside them names: a cell of their row, or a member of their object. */
import { is, type MatchKind } from "../kinds.ts";
import type { Keyed } from "../marks.ts";
import { detectorOf, type Heading, readKey } from "./headings.ts";
import type { JsonPart } from "./json-cell.ts";
import { isTruePlaceholder } from "./stand-ins.ts";

export interface Named {
  kind: MatchKind;
  /** What its mask says, if that is more exact. */
  maskedAs?: MatchKind;
}

export type KindUnder = (key: string, value: string) => Named | undefined;

/** Tells what a trimmed value of a keyed column is, if it is to be masked. */
export function kindUnder({ kinds }: Keyed): KindUnder {
  const judged = new Map(kinds);
  return (key, value) => {
    const kind = judged.get(key.trim());
    if (kind && !isTruePlaceholder(value, kind))
      return {
        kind: is(kind, "identifying") ? detectorOf(kind) : kind,
        maskedAs: kind === "unknown" ? "identifier" : kind,
      };
    const heading = readKey(key, true);
    return heading.kind && heading.holds(value) ? { kind: heading.kind } : undefined;
  };
}

/** The members of an object that hold what another member names, whatever that one is called. */
const HOLDS_VALUE =
  /val|answer|response|wert|antwort|waarde|r[ée]ponse|respuesta|^(?:old|new|from|to|before|after|previous|current|text|content|data|v)$/i;
const LONGEST_KEY = 100;
const NONE: Heading[] = [];

/** For `{"field": "surname", "value": "Marrow"}`: gives the headings that the members beside a value make. */
export function headingsBeside(
  text: string,
  parts: JsonPart[],
  aboutPeople: boolean,
): (part: JsonPart) => Heading[] {
  const byObject = new Map<number, Heading[]>();
  for (const { key, object } of parts) if (HOLDS_VALUE.test(key)) byObject.set(object, []);
  for (const { start, end, key, object } of byObject.size > 0 ? parts : []) {
    const headings = byObject.get(object);
    if (!headings || key === "" || end - start > LONGEST_KEY || HOLDS_VALUE.test(key)) continue;
    const heading = readKey(text.slice(start, end), aboutPeople);
    if (heading.kind && headings.every(({ kind }) => kind !== heading.kind)) headings.push(heading);
  }
  return ({ key, object }) => (byObject.size > 0 && HOLDS_VALUE.test(key) && byObject.get(object)) || NONE;
}
