/** Finds the IDs that are written in several ways, and what the names beside them show. */
import { detached } from "../../base/memoised.ts";
import type { PacedJob } from "../../csv/feed.ts";
import { standsForNobody } from "../../privacy/same-value.ts";
import type { SpellingsAnswer } from "../../projection/choice.ts";
import { idKey, ruleKey } from "../../projection/rows.ts";
import type { OpenTable } from "../open/table.ts";
import { eachRow } from "./each-row.ts";

/** The spellings of one ID. */
export interface Variants {
  key: string;
  /** For each of the columns. */
  held: string[][];
  /** What the names beside them show. */
  named?: SpellingsAnswer;
  /** A column whose values do not repeat has just one of them. */
  alone?: boolean;
  /** They stand in a column whose values do not repeat, each in a row of its own. */
  inRegister: boolean;
}

export interface Spellings {
  variants: Variants[];
  /** How many values a code list has as they are spelt. */
  known: number;
  tooMany: boolean;
}

/** As many as a code list holds. */
const MOST_IDS = 5_000_001;
const MOST_PEOPLE = 100;

export interface IdColumn {
  table: OpenTable;
  column: number;
  /** The columns that name the person of its row. */
  identity: number[];
  /** Another column has a better claim to list these IDs. */
  refers: boolean;
}

/** @param stored The values of a code list. */
export async function findVariants(
  places: IdColumn[],
  stored: Iterable<string>,
  job: PacedJob,
): Promise<Spellings> {
  const first = new Map<string, string>();
  const varied = new Map<string, Variants>();
  const note = (value: string, isNew: boolean): string | undefined => {
    const key = idKey(value);
    const known = first.get(key);
    if (known === undefined && isNew) first.set(detached(key), detached(value));
    if (known !== undefined && known !== value && !varied.has(key))
      varied.set(detached(key), { key: detached(key), held: places.map(() => []), inRegister: false });
    return known;
  };
  const isRegister: boolean[] = [];
  for (const { table, column, refers } of places) {
    const some = new Set<string>();
    let rows = 0;
    await eachRow(table, job, (text) => () => {
      const value = text.cell(column).trim();
      if (standsForNobody(value)) return;
      note(value, first.size < MOST_IDS);
      if (rows < 5000 && ++rows) some.add(detached(value));
    });
    isRegister.push(some.size >= 0.9 * rows && !refers);
  }
  let known = 0;
  for (const value of stored) if (note(value, false) === value) known++;
  for (const [at, place] of varied.size > 0 ? places.entries() : [])
    await judgeIn(job, place, at, varied, isRegister[at]);
  return { variants: [...varied.values()], known, tooMany: first.size === MOST_IDS };
}

/** Notes which spellings a column holds, and what the names beside them show. */
async function judgeIn(
  job: PacedJob,
  { table, column, identity }: IdColumn,
  at: number,
  varied: Map<string, Variants>,
  isRegister: boolean,
): Promise<void> {
  const people = new Map<Variants, string[][]>();
  await eachRow(table, job, (text) => () => {
    const value = text.cell(column).trim();
    const variants = varied.get(idKey(value));
    if (!variants) return;
    if (!variants.held[at].includes(value)) variants.held[at].push(detached(value));
    const who = identity.map((other) => ruleKey(text.cell(other)));
    const met = people.get(variants) ?? [];
    people.set(variants, met);
    // More people than spellings show nothing, however many they are.
    const isNew = !met.some((other) => other.every((cell, at) => cell === who[at]));
    if (isNew && met.length < MOST_PEOPLE) met.push(who.map(detached));
  });
  for (const [variants, names] of people) {
    const { length } = variants.held[at];
    if (isRegister) variants[length === 1 ? "alone" : "inRegister"] = true;
    if (length === 1 || names.some((who) => !who.some(Boolean))) continue;
    if (names.length === 1) variants.named ??= "same";
    else if (isRegister && names.length === length && !agreeInPart(names)) variants.named = "different";
  }
}

/** One name with two emails may be a person who moved, or two people: only the user knows. */
function agreeInPart([first, ...others]: string[][]): boolean {
  return first.some((value, at) => !standsForNobody(value) && others.every((other) => other[at] === value));
}
