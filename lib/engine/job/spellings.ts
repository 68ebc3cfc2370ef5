/** IDs that differ only in case or leading zeros: whether they stand for one thing, or for several. */

import { ColanderError } from "../../base/errors.ts";
import { detached } from "../../base/memoised.ts";
import { counted, listed } from "../../base/wording.ts";
import { is } from "../../privacy/kinds.ts";
import { standsForNobody } from "../../privacy/same-value.ts";
import { IdStyle } from "../../profile/id-style.ts";
import type { SpellingsAnswer } from "../../projection/choice.ts";
import { quoteNames } from "../../projection/names.ts";
import { idKey } from "../../projection/rows.ts";
import type { Key } from "../../treatments/key.ts";
import { eachRow } from "../passes/each-row.ts";
import { findVariants, type IdColumn, type Spellings, type Variants } from "../passes/variants.ts";
import { tableTitle } from "./export-notes.ts";
import { namingOf, type Place } from "./key-columns.ts";
import type { WholeJob } from "./planned-table.ts";
import { keyAt, poolOf } from "./relations.ts";
import { asKey, type Fact } from "./study.ts";
import { idStyleOf } from "./wishes.ts";

async function holdsIds(job: WholeJob, { table, column }: Place, isLinked: boolean): Promise<boolean> {
  const planned = job.tables[table];
  const { marks, examples } = await planned.judgement();
  const kind = marks[column]?.kind;
  if (kind) return is(kind, "serial") || (isLinked && !is(kind, "settled"));
  const isNumbered = examples[column].every(
    (value) => /^\S*\d\S*$/.test(value.trim()) || standsForNobody(value),
  );
  return isLinked || isNumbered || namingOf(planned.table, column).saysKey;
}

/** Whether no two values of the columns could differ in spelling alone, which spares remembering them. */
async function isUniform(job: WholeJob, places: Place[]): Promise<boolean> {
  const style = new IdStyle();
  const keyed = job.tables.length > 1 ? await job.relations() : undefined;
  for (const { table, column } of places) {
    const surveyed = keyAt(keyed ?? [], { table, column })?.style;
    style.merge(
      surveyed ?? (await job.tables[table].learn(column, idStyleOf(column).topic, () => new IdStyle())),
    );
  }
  return style.isUniform();
}

const spellings: Fact<{ places: IdColumn[]; codeList?: Key }, Spellings> = {
  find: ({ places, codeList }, job) => findVariants(places, codeList?.stored?.() ?? [], job),
  kept: 12,
};

const shownBy = ({ named, alone, inRegister }: Variants): SpellingsAnswer | undefined =>
  named ?? (alone && !inRegister ? "same" : undefined);

async function spellingsIn(job: WholeJob, places: Place[], key?: Key): Promise<Spellings | undefined> {
  const keyed = (job.tables.length > 1 && (await job.relations())) || [];
  const columns: IdColumn[] = [];
  for (const place of places) {
    const { marks } = await job.tables[place.table].judgement();
    const { table } = job.tables[place.table];
    const { column } = place;
    const isIdentity = (other: number): boolean =>
      other !== column && is(marks[other], "identity") && !namingOf(table, other).aside;
    const own = keyAt(keyed, place);
    const refers = own?.same.some(({ claim }) => claim > own.claim) ?? false;
    columns.push({ table, column, identity: [...marks.keys()].filter(isIdentity), refers });
  }
  const codeList = key?.stored && asKey(key);
  return job.fact(job.tables[places[0].table].study, spellings, { places: columns, codeList });
}

function answerFor(job: WholeJob): SpellingsAnswer | undefined {
  return job.tables.map(({ choice }) => choice.spellings).find(Boolean) ?? undefined;
}

function whereOf(job: WholeJob, places: Place[]): string {
  const names = places.map(({ table, column }) => {
    const planned = job.tables[table];
    return planned.nameOf(column) + (job.tables.length > 1 ? ` in ${tableTitle(planned.table.info)}` : "");
  });
  return listed(names, 3);
}

function tooMany(job: WholeJob, places: Place[]): ColanderError {
  return new ColanderError(
    "spellings",
    `The IDs of ${whereOf(job, places)} are not all written alike, and past 5 million Colander cannot match them up. Write them alike first, or say that each spelling is a different ID.`,
  );
}

function question(job: WholeJob, places: Place[], open: string[][], more = ""): ColanderError {
  const [a, b] = open[0].map((value) => quoteNames([value]));
  return new ColanderError(
    "spellings",
    `${whereOf(job, places)}${more}: ${counted(open.length, "ID is", "IDs are")} written in more than one way, such as ${a} and ${b}. Say whether those match, or are different IDs.`,
  );
}

/** Random IDs in both cases differ by it. Nobody retypes one so. */
const hasMixedCase = (value: string): boolean => /\p{Ll}.*\p{Lu}/u.test(value);

/** The columns whose values must get the same codes as those of `place`. */
async function codedWith(job: WholeJob, place: Place): Promise<Place[]> {
  const planned = job.tables[place.table];
  const { marks } = await planned.judgement();
  if (job.tables.length === 1) {
    const isId = (column: number): boolean =>
      marks[column]?.kind === "id" && planned.choice.treatments.has(column);
    const columns = isId(place.column) ? [...marks.keys()].filter(isId) : [place.column];
    return columns.map((column) => ({ table: 0, column }));
  }
  const key = keyAt((await job.relations()) ?? [], place);
  return key ? poolOf(key, "maybe").map(({ table, column }) => ({ table, column })) : [place];
}

/** A code list serves every column, and its `007` of a patient is no earlier spelling of visit `7`. */
async function forgetOthers(
  job: WholeJob,
  places: Place[],
  variants: Variants[],
  inList: Map<string, string[]>,
): Promise<void> {
  const foreign = new Set(
    variants.flatMap(
      ({ key, held }) => inList.get(key)?.filter((value) => !held.flat().includes(value)) ?? [],
    ),
  );
  const theirs = new Set<string>();
  for (const planned of foreign.size > 0 ? job.tables : []) {
    const person = await planned.person();
    const others = [...planned.table.info.names.keys()]
      .filter((column) => column === person || planned.leaves(column, null) === "equality")
      .filter((column) => !places.some((place) => place.table === planned.index && place.column === column));
    if (others.length === 0) continue;
    await eachRow(planned.table, job.pass, (text) => () => {
      for (const column of others) {
        const value = text.cell(column).trim();
        if (foreign.has(value)) theirs.add(detached(value));
      }
    });
  }
  for (const { key, held } of variants) {
    const isOwn = (value: string): boolean => !theirs.has(value) || held.flat().includes(value);
    inList.set(key, inList.get(key)?.filter(isOwn) ?? []);
  }
}

type Aliases = Map<string, string> | undefined;
/** Columns that are coded together share their aliases, and a wide table may have hundreds. */
const pools = new WeakMap<WholeJob, Map<string, Promise<Aliases>>>();

/**
 * For a column that is coded or tells people's shifts: the spelling that stands for each other one. It may ask.
 * @param onLost Hears of each ID of the code list that could now be any of several people.
 */
export async function aliasesFor(job: WholeJob, place: Place, onLost?: () => void): Promise<Aliases> {
  if (answerFor(job) === "different") return undefined;
  const places = await codedWith(job, place);
  if (!(await holdsIds(job, place, places.length > 1))) return undefined;
  if (onLost) return aliasesIn(job, places, onLost);
  const known = pools.get(job) ?? new Map();
  const pool = places.map(({ table, column }) => `${table} ${column}`).join();
  pools.set(job, known.set(pool, known.get(pool) ?? aliasesIn(job, places)));
  return known.get(pool);
}

async function aliasesIn(job: WholeJob, places: Place[], onLost?: () => void): Promise<Aliases> {
  const answer = answerFor(job);
  const key = await job.key();
  if (!key.stored && (await isUniform(job, places))) return undefined;
  const found = await spellingsIn(job, places, key);
  if (found?.tooMany) throw tooMany(job, places);
  const { variants = [], known = 0 } = found ?? {};
  const inList = new Map(variants.map((each) => [each.key, [] as string[]]));
  for (const value of inList.size > 0 ? (key.stored?.() ?? []) : []) inList.get(idKey(value))?.push(value);
  if (key.stored) await forgetOthers(job, places, variants, inList);
  const isNew = ({ key, held }: Variants): boolean =>
    Boolean(inList.get(key)?.length) && !held.flat().some((value) => inList.get(key)?.includes(value));
  // A spreadsheet strips the zeros from a whole column. One such match among many exact ones may be a new person.
  const isRespelt = variants.filter(isNew).length > known;

  const aliases = new Map<string, string>();
  const open: string[][] = [];
  for (const each of variants) {
    const stored = inList.get(each.key) as string[];
    const used = [...new Set(each.held.flat())];
    const coded = used.filter((value) => stored.includes(value));
    const isInOneColumn = each.held.some(({ length }) => length > 1);
    const isSettled = coded.length === used.length && (used.length === 1 || isInOneColumn);
    if (each.named === "different" && isNew(each)) onLost?.();
    if (each.named === "different" || (isSettled && !answer)) continue;
    const all = [...new Set([...coded, ...stored, ...used])];
    const isSure =
      coded.length < 2 &&
      (!isNew(each) || (isRespelt && stored.length === 1)) &&
      (!isInOneColumn || shownBy(each) === "same") &&
      !all.every(hasMixedCase);
    if (!isSure && !answer) open.push(all);
    for (const value of used) if (value !== all[0]) aliases.set(value, all[0]);
  }
  if (open.length === 0) return aliases;
  const fromList = open.some(([value]) => inList.get(idKey(value))?.length);
  throw question(job, places, open, fromList ? ", with the code list" : "");
}

/**
 * The keys of a column that stand for several people, so that rows go by the exact spelling.
 * @param listed The user's list for the column. Where one of these could mean either, it asks.
 */
export async function keysApart(
  job: WholeJob,
  place: Place,
  listed: readonly string[] = [],
): Promise<string[]> {
  const key = job.tables.length > 1 ? keyAt((await job.relations()) ?? [], place) : undefined;
  const answer = answerFor(job);
  const places = (key ? poolOf(key) : [place]).map(({ table, column }) => ({ table, column }));
  const mixed: Place[] = [];
  for (const each of places)
    if (!(await isUniform(job, [each])) && (await holdsIds(job, each, places.length > 1))) mixed.push(each);
  const found = mixed.length > 0 ? await spellingsIn(job, mixed) : undefined;
  const variants = (found?.variants ?? []).filter(({ held }) => held.some(({ length }) => length > 1));
  const wanted = new Set(listed.map(idKey));
  const open = variants.filter(({ key, named, inRegister }) => inRegister && !named && wanted.has(key));
  if (open.length > 0 && !answer)
    throw question(
      job,
      mixed,
      open.map(({ held }) => [...new Set(held.flat())]),
    );
  return variants
    .filter(
      ({ named, inRegister }) => (named ?? answer ?? (inRegister ? "different" : "same")) === "different",
    )
    .map(({ key }) => key);
}
