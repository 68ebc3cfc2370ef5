/**
 * Finds the columns whose values are named by another cell of their row, as in a table of settings or a log of changes.
 * Each key is then judged as the header of a column of its own would be.
 */
import { memoised } from "../../base/memoised.ts";
import { is, KINDS, type Kind } from "../kinds.ts";
import type { Judgement, Keyed, TableSample } from "../marks.ts";
import { isPlaceholder } from "../text/stand-ins.ts";
import { type Claim, readHeader } from "./header.ts";
import { judgeColumns } from "./judge.ts";
import { holdsKeys, holdsValues, REACH } from "./key-pairs.ts";
import { type Rule, ruleFor } from "./rules.ts";

const LONGEST_KEY = 200;
/** In words. A longer key is a sentence, in which a word for a kind proves nothing. */
const LONGEST_QUESTION = 8;
/** Keys repeat, unless the table is short, or is narrow and describes one person. */
const LONE_KEYS = { few: 30, inNarrow: 300, narrow: 6 };
/** The rest are judged by their words alone, when they are met. */
const MOST_JUDGED = 150;
const MOST_TRIED = 50;
const MOSTLY = 0.6;
const SPELT_BY_PROGRAM = /^\S*(?:[a-z][A-Z]|\w[_.]\w)\S*$/;
/** So many values show that a key holds no sentences. */
const FEWEST_PLAIN = 4;

interface Key {
  /** The kind that its words name. */
  claim?: Claim;
  rows: string[][];
}

interface Evidence {
  /** The values differ from those under other keys. */
  differs: boolean;
  /** The key can be no topic, as "Mobile phones" is: a program has spelt it, it names who somebody is, or the values prove it. */
  isSure: boolean;
}

function claimOf(key: string): Claim | undefined {
  const { words, claims, role } = readHeader(key);
  // A code spells a short word by chance.
  if (words.length > LONGEST_QUESTION || /\d\p{L}/u.test(key)) return undefined;
  return claims.find(({ loose }) => !loose) ?? (role ? { kind: ruleFor("name"), vague: true } : undefined);
}

function formOf(value: string): string {
  if (value.includes("@")) return "email";
  if (!/\d/.test(value)) return "words";
  if (/\p{L}/u.test(value)) return "mixed";
  return /^\d{1,4}([-/.])\d\d?\1\d{2,4}\b/.test(value) ? "date" : "number";
}

const shareOf = (values: string[], test: (value: string) => boolean): number =>
  values.filter(test).length / (values.length || 1);

const valuesIn = (rows: string[][], column: number): string[] =>
  rows
    .map((row) => (row[column] ?? "").trim().slice(0, LONGEST_KEY))
    .filter((value) => !isPlaceholder(value));

/** A column's values as keys, if some of them name a kind. */
function keysIn(
  { names, rows }: TableSample,
  column: number,
  claimBy: typeof claimOf,
): Map<string, Key> | undefined {
  const grouped = new Map<string, string[][]>();
  for (const row of rows) {
    const key = (row[column] ?? "").trim();
    if (key !== "" && !grouped.get(key)?.push(row)) grouped.set(key, [row]);
  }
  const isWorded = (key: string): boolean =>
    key.length <= LONGEST_KEY && /\p{L}/u.test(key) && !/[@"]|\d{5}/.test(key);
  const lone = names.length > LONE_KEYS.narrow ? LONE_KEYS.few : LONE_KEYS.inNarrow;
  if (grouped.size < 2 || grouped.size > Math.max(lone, rows.length / 3)) return undefined;
  if (shareOf([...grouped.keys()], isWorded) < MOSTLY) return undefined;
  const keys = new Map([...grouped].map(([key, rows]) => [key, { claim: claimBy(key), rows }]));
  return [...keys.values()].some(({ claim }) => claim) ? keys : undefined;
}

/** For each kind that some key names and its values bear out: the best such evidence. */
function borneOut(keys: Map<string, Key>, column: number): Map<Rule, Evidence> {
  const all = [...keys].map(([key, { claim, rows }]) => ({
    key,
    claim,
    values: valuesIn(rows.slice(0, MOST_TRIED), column),
  }));
  const found = new Map<Rule, Evidence>();
  for (const { key, claim, values } of all) {
    if (!claim) continue;
    const { fits, likely, proof } = claim.kind;
    const test = (claim.vague && likely) || fits;
    if (shareOf(values, test) < MOSTLY) continue;
    const others = all.flatMap((other) => (other.claim?.kind === claim.kind ? [] : other.values));
    const [forms, elsewhere] = [new Set(values.map(formOf)), new Set(others)];
    const isLike = (value: string): boolean => forms.has(formOf(value)) && test(value);
    const differs =
      shareOf(others, isLike) < MOSTLY && shareOf(values, (value) => elsewhere.has(value)) < 0.5;
    const isSure =
      SPELT_BY_PROGRAM.test(key) ||
      (is(claim.kind.kind, "identity") && !claim.vague) ||
      (proof?.tests ?? []).some((proves) => shareOf(values, proves) >= MOSTLY);
    const before = found.get(claim.kind);
    found.set(claim.kind, {
      differs: before?.differs || (others.length > 0 && differs),
      isSure: before?.isSure || isSure,
    });
  }
  return found;
}

/** A column of topics has "Phone" and "Education" too, but what stands beside them is like what stands beside the rest. */
function isNamedBy(
  keys: Map<string, Key>,
  found: Map<Rule, Evidence>,
  aboutPeople: boolean,
  isPair: boolean,
  isListed: boolean,
): boolean {
  // Objects of a key and a value in a list are a map, and can be nothing else.
  const isMap = isPair && isListed;
  let weight = Number(isMap || (isPair && aboutPeople));
  for (const [{ kind, trait }, { differs, isSure }] of found) {
    if (KINDS[kind].level === "direct") weight += differs ? 1 + Number(isSure) : Number(isMap && isSure);
    else if (aboutPeople && (differs || trait === "own")) weight++;
  }
  // Among values that never repeat, such as firms' names, one may hold a telling word by chance.
  const repeat = [...keys.values()].some(({ claim, rows }) => claim && rows.length > 1);
  return weight >= (repeat ? 2 : 3);
}

/** The columns that one column's keys name. */
function namedBy(
  by: number,
  keys: Map<string, Key>,
  { names, rows, lists = [] }: TableSample,
  aboutPeople: boolean,
): number[] {
  const near = names.flatMap((name, column) => {
    if (column === by || Math.abs(column - by) > REACH || lists[column] !== lists[by]) return [];
    const header = readHeader(name);
    const speaks = header.personId || header.claims.some(({ vague, loose }) => !vague && !loose);
    return speaks ? [] : { column, noun: header.words.at(-1), found: borneOut(keys, column) };
  });
  // Headers such as `field` and `value` are evidence too. A column with one key can be treated whole.
  const isPair = (column: number): boolean =>
    holdsKeys(names[by]) &&
    holdsValues(names[column]) &&
    [...keys.values()].filter(({ rows }) => rows.some((row) => row[column])).length > 1;
  const sure = near.filter(({ column, found }) =>
    isNamedBy(keys, found, aboutPeople, found.size > 0 && isPair(column), lists[by] !== undefined),
  );
  if (sure.length === 0) return [];
  // `old_value` is mostly empty beside `new_value`, and `value_date` is filled for some keys only.
  const isAlike = ({ column, noun, found }: (typeof near)[number]): boolean =>
    sure.some((each) => each.column === column || (noun !== undefined && each.noun === noun)) ||
    ([...found.keys()].some(({ kind }) => KINDS[kind].level === "direct") &&
      shareOf([...keys.keys()], (key) => valuesIn(keys.get(key)?.rows ?? rows, column).length > 0) < MOSTLY);
  return near.filter(isAlike).map(({ column }) => column);
}

/** Lays the judgement of a table's keys and values, if it has any, over that of its columns. */
export function withKeyed<Judged extends Judgement>(judged: Judged, sample: TableSample): Judged {
  const { names, rows } = sample;
  // The columns of a survey share their answers.
  const claimBy = memoised(claimOf);
  const keyed: Keyed[] = [];
  const spread: { keyed: Keyed; key: string; rows: Set<string[]> }[] = [];
  const isTaken = (column: number): boolean =>
    keyed.some((each) => each.column === column || each.by === column);
  for (const by of names.keys()) {
    const keys = isTaken(by) ? undefined : keysIn(sample, by, claimBy);
    if (!keys) continue;
    const likeliest = [...keys]
      .sort(([, a], [, b]) => Number(!a.claim) - Number(!b.claim) || b.rows.length - a.rows.length)
      .slice(0, MOST_JUDGED);
    for (const column of namedBy(by, keys, sample, judged.aboutPeople).filter((column) => !isTaken(column))) {
      const pair: Keyed = { column, by, kinds: [], plain: [] };
      keyed.push(pair);
      for (const [key, { rows }] of likeliest) spread.push({ keyed: pair, key, rows: new Set(rows) });
    }
  }
  if (keyed.length === 0) return judged;

  const others = (cells: readonly string[]): string[] =>
    names.map((_, column) => (isTaken(column) ? "" : (cells[column] ?? "")));
  const wide = judgeColumns({
    fileName: sample.fileName,
    names: [...others(names), ...spread.map(({ key }) => key)],
    labels: others(sample.labels),
    rows: rows.map((row) => [
      ...others(row),
      ...spread.map((each) => (each.rows.has(row) ? (row[each.keyed.column] ?? "") : "")),
    ]),
  });
  if (!wide.aboutPeople) {
    if (judged.marks.some((mark, column) => mark && !isTaken(column))) return judged;
    // A sensor's address is no person's, under a key as under a header.
    const none = names.map(() => null);
    return { ...judged, marks: none, sensitive: none, person: null, rowIsPerson: false, aboutPeople: false };
  }
  for (const [index, { keyed, key, rows }] of spread.entries()) {
    const kind: Kind | undefined = wide.marks[names.length + index]?.kind;
    if (kind) keyed.kinds.push([key, kind]);
    if (!wide.text.includes(names.length + index) && (kind || rows.size >= FEWEST_PLAIN))
      keyed.plain.push(key);
  }
  const marks = judged.marks.map((mark, column) => (isTaken(column) ? null : (mark ?? wide.marks[column])));
  const values = keyed.map(({ column }) => column);
  return {
    ...judged,
    keyed,
    marks,
    sensitive: judged.sensitive.map((topic, column) => topic ?? wide.sensitive[column]),
    distinctive: judged.distinctive.filter((column) => !isTaken(column) && !is(marks[column], "echoing")),
    text: [...new Set([...judged.text, ...values])].filter((column) => !marks[column]),
    person: [judged.person, wide.person].find((column) => marks[column ?? -1]) ?? null,
    rowIsPerson: false,
    aboutPeople: true,
  };
}
