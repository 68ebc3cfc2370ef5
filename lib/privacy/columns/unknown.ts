// Among people, a column that tells rows apart must show that it is harmless: a measure, a date, ordinary words.
import { splitDate } from "../../profile/dates.ts";
import { countsUp, rises } from "../../profile/running.ts";
import { type Mark, markOf } from "../marks.ts";
import { isOpaque } from "../text/packed-ids.ts";
import { subjectOf } from "../text/subjects.ts";
import type { Column } from "./column.ts";
import { type Header, readHeader } from "./header.ts";
import { isPlainWords, isUsualWord } from "./names.ts";
import { isBystander } from "./person-id.ts";
import { fixes, ofKinds, type Seen, tally } from "./seen.ts";
import { topicOf } from "./sensitive.ts";
import { matches } from "./shapes.ts";
import { CODES, EVENTS, ID_WORDS, includesWord, THINGS, wordSet } from "./vocabulary.ts";
import { type Sign, weigh } from "./weighing.ts";

/** What has a number of its own, besides events. */
const RECORDS =
  wordSet(`record row line entry response submission issue case txn trans receipt confirmation tracking
  request application conversation meeting rx claim charge refund quote deal contract rental vorgang beleg auftrag`);
const QUANTITY =
  /\b(?:amount|total|price|cost|salary|pay|income|balance|count|qty|quantity|sum|size|bytes|value|time|timestamp|date|year|population|score|revenue|weight|duration|ms|seconds|limit|volume|turnover|cap|betrag|montant|importe|valor)s?\b/;
const CODE_LIST = /\b(?:icd|loinc|snomed|ndc|cpt|hcpcs|rx ?norm|rxcui|atc|drg|meddra|isco|naics|nace)\b/;
const GOODS = /\b(?:sku|product|item|article|ean|upc|gtin|barcode|isbn|part|model|version)\b/;
const ENOUGH = 4;

const isInteger = matches(/^\d+(?:\.0)?$/);
const isNumbered = matches(/^#\d{3,}$/);
const isRound = matches(/00$/);
/** Seconds or milliseconds since 1970, or a date without its dashes. */
const isTimeInDigits = matches(
  /^1[0-9]\d{8}(?:\d{3}){0,2}$|^(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d(?:\d{4}|\d{6})?$/,
);
const isTime = (value: string): boolean =>
  !isInteger(value) &&
  (/(?:^|[ T])\d\d?:\d\d\b|^\d{4}-?W\d\d$/.test(value) ? value.length < 48 : splitDate(value) !== null);
const SIGNED = /^[^\p{L}\d]{0,3}(?:[A-Z]{3} |\p{L}{1,3}[$.] ?|PT?)?[-+]?(?=[\d.])/u;

/** `12.5`, `$1,200`, `120/80`, `1h 20m` and `18-24`. */
function isMeasure(value: string): boolean {
  const sign = SIGNED.exec(value)?.[0];
  if (sign === undefined || isInteger(value) || /^PT?[-\d]+$/.test(value)) return false;
  const rest = value.slice(sign.length);
  const few = rest.replace(/\D/g, "").length <= 6 && !/\p{Lu}\d|\d{5}|^\d{3,}-\d{1,2}$/u.test(rest);
  return (
    few ||
    /^[0-2]\d[0-5][05] ?- ?[0-2]\d[0-5][05]$/.test(value) ||
    /^(?:\d{1,3}(?:[.,' \u00a0\u202f]\d{2,3})+|\d*)(?:[.,]\d+)?(?:e[-+]?\d+)? ?[\p{L}/]{0,5}[^\p{L}\d]*$/iu.test(
      rest,
    )
  );
}

const isDiagnosis = matches(/^[A-TV-Z]\d\d\.\d{1,3}$/);
const isCode = matches(/^(?=.*\d)\S{3,}$|^\p{L}+ #?\d{2,}$|^[\d -]{7,}$/u);
const isLongCode = (value: string): boolean => isCode(value) && !isInteger(value) && value.length >= 6;
/** A name's reading in a script without capitals, which would pass for a short sentence. */
const isCaselessName = (value: string): boolean =>
  /^[\p{Lo}\p{Lm}\p{M}]{1,12}(?:[\s・][\p{Lo}\p{Lm}\p{M}]{1,12}){0,3}$/u.test(value) &&
  !(/\p{sc=Han}/u.test(value) && value.length > 6);

/** A plural heads a count. */
export const namesQuantity = ({ text }: Header): boolean =>
  QUANTITY.test(text) || /\p{L}{3}[^s]s$/u.test(text);

/** Numbers that were handed out have one length, and are long or close together. */
function areSerials(column: Column): boolean {
  const { values, header } = column;
  if (column.share(isInteger) < 0.9 || namesQuantity(header) || column.share(isRound) > 0.3) return false;
  const { length } = values[values.length >> 1];
  const alike = values.filter((value) => value.length === length).length / values.length;
  const numbers = values.map(Number).filter(Number.isFinite);
  const close = Math.max(...numbers) - Math.min(...numbers) < 2 * column.distinct.length;
  const padded = values.some((value) => /^0\d/.test(value));
  if (length >= 8) return alike >= 0.9;
  return alike === 1 && (padded || (length >= 4 && close) || (length >= 6 && values.length >= 8));
}

/** It counts up while the same people come again, so it numbers rows and not them. */
function countsRows({ cells }: Seen, all: Seen[]): boolean {
  return (
    rises(cells) &&
    ofKinds(all, "id").some(
      ({ column, cells }) => !isBystander(column.header) && tally(cells).different * 2 <= cells.length,
    )
  );
}

/** Ticked answers, which come in many mixes of a few. */
function areChoices({ distinct }: Column): boolean {
  const parts = distinct.flatMap((value) => value.split(/ *[;,|] */));
  return new Set(parts).size * 2 <= parts.length;
}

const isKeyHeader = ({ words, text }: Header): boolean =>
  !/\b(?:number|no|num|numero) (?:of|de)\b/.test(text) &&
  (/^(?:id|codigo|codice)$/.test(words[0] ?? "") ||
    ID_WORDS.has(words.at(-1) ?? "") ||
    /\b(?:[pugs]id|reference|token|bib|dossard|dorsal)$/.test(text));
const namesRecord = ({ words, person }: Header): boolean =>
  !person && words.some((word) => includesWord(EVENTS, word) || RECORDS.has(word));

/** `address_id` is the key of an address, in a table of them. */
const namesKind = ({ text }: Header): boolean =>
  text.endsWith(" id") &&
  readHeader(text.slice(0, -3)).claims.some(({ vague, qualified }) => !vague && !qualified);

interface Doubted {
  column: Column;
  header: Header;
  different: number;
  /** The share of its filled cells that are the first with their value. */
  unique: number;
  coded: boolean;
}

/** Diagnoses and tariffs have codes too, and small numbers may be anything. */
const fewestKeys = ({ column, header }: Doubted): number =>
  header.text.endsWith("code") ? 20 : column.share(isCode) >= 0.5 ? 2 : 8;

const SIGNS: Sign<Doubted>[] = [
  [2, (it) => it.unique >= 0.8 && it.different > 1],
  // Among a few rows, any category is unique.
  [1, (it) => it.unique >= 0.8 && it.different >= 8],
  [4, (it) => it.column.share(isOpaque) >= 0.5],
  [2, (it) => it.column.share(isLongCode) >= 0.5 || areSerials(it.column)],
  [2, (it) => it.different >= 30 && it.column.share(isLongCode) >= 0.5],
  [1, (it) => it.column.share(isCode) >= 0.5 && it.column.share(isInteger) < 0.5],
  [2, (it) => it.coded && isKeyHeader(it.header) && it.different >= fewestKeys(it)],
  [
    2,
    (it) =>
      it.coded &&
      isKeyHeader(it.header) &&
      namesRecord(it.header) &&
      it.unique >= 0.3 &&
      it.column.share(isCode) >= 0.5,
  ],
  [4, (it) => it.column.share(isNumbered) >= 0.9],
  [1, (it) => !it.coded && it.different >= 3 && it.unique >= 0.8],
  // Nothing in the header says what the words are.
  [1, (it) => !it.coded && !it.header.words.some(isUsualWord)],
  [-9, (it) => it.column.share(isInteger) >= 0.5 && !isKeyHeader(it.header) && !areSerials(it.column)],
  [-9, (it) => it.column.share(isTimeInDigits) >= 0.9 && !isKeyHeader(it.header)],
  [-9, (it) => it.column.share(isTime) >= 0.5],
  // Diagnoses, drugs and tests have published codes, which many people share.
  [-9, (it) => CODE_LIST.test(it.header.text) || it.column.share(isDiagnosis) >= 0.3],
  [-9, (it) => topicOf(it.header) && !/\b(?:no|nr|number|token)$/.test(it.header.text)],
  [
    -9,
    (it) =>
      it.column.share(isNumbered) < 0.9 &&
      it.column.share(isMeasure) + it.column.share(isInteger) >= 0.8 &&
      it.column.share(isMeasure) > 0.1 &&
      !isKeyHeader(it.header),
  ],
  [-9, (it) => !it.coded && (it.column.share(isPlainWords) >= 0.5 || areChoices(it.column))],
];

/** Codes that come again, each time with the same age or name, stand for people whatever their header. */
function standsForPerson(seen: Seen, all: Seen[]): boolean {
  const { filled, different } = tally(seen.cells);
  if (different < 5 || different * 2 > filled) return false;
  const traits = ofKinds(all, "birth-date", "birth-year", "age", "gender", "name", "email").filter(
    ({ column }) => column.different > 1,
  );
  return (
    traits.some(({ cells }) => tally(cells).different < different) &&
    traits.every(({ cells }) => fixes(seen.cells, cells))
  );
}

/** The mark of a column that no rule has marked, in a table about people. */
export function notUnderstood(seen: Seen, all: Seen[], isText: boolean): Mark | null {
  const { column } = seen;
  const { header } = column;
  if (header.notes || column.different === 0 || countsUp(seen.cells)) return null;
  if (isText && column.share(isCaselessName) < 0.8) return null;
  const counts = tally(seen.cells);
  // So few cells are filled that the spread met hardly any.
  const { filled, different } = counts.filled < 2 ? tally(column.values) : counts;
  const coded = column.share(isCode) >= 0.5 || column.share(isInteger) >= 0.5;
  const record = namesRecord(header) || (!header.person && column.share(isNumbered) >= 0.9);
  // The last word says what a key is of: `store_member_id`.
  const nouns = header.words.filter((word) => !ID_WORDS.has(word)).slice(isKeyHeader(header) ? -1 : 0);
  const ofThing =
    (!coded && subjectOf(header.text) === "things") ||
    (!record &&
      nouns.some((word) => includesWord(THINGS, word) || (CODES.has(word) && word !== "reference")));
  const keyed = column.share(isInteger) < 0.5 ? coded && column.share(isMeasure) < 0.5 : isKeyHeader(header);
  const whose = header.text.replace(/ (?:id|no|number|key)$/, "");
  if (
    coded &&
    whose !== header.text &&
    ofKinds(all, "name").some(({ text }) => text === whose || text === `${whose} name`)
  )
    return markOf("id", "It is the ID of the people whom another column names");
  if (keyed && !ofThing && !record && column.share(isTime) < 0.5 && standsForPerson(seen, all))
    return markOf("id", "Each of these codes always comes with the same person's details");
  if (weigh(SIGNS, { column, header, different, unique: different / filled, coded }) < ENOUGH) return null;
  // A product comes again sooner or later. A thing that never does, such as a locker, is one row's own.
  if (ofThing && !(coded && different === filled && filled >= 20 && !GOODS.test(header.text))) return null;
  if (
    coded &&
    (record ||
      (ofThing && isKeyHeader(header)) ||
      header.text === "id" ||
      namesKind(header) ||
      countsRows(seen, all))
  )
    return markOf("record", "These numbers stand for records, and lead back to them");
  return markOf("unknown", "No rule knows these values, and they differ enough to tell people apart");
}
