// Which identifier of 45 CFR 164.514(b)(2)(i) a column holds. docs/publish.md gives the sources.
import { readHeader } from "../columns/header.ts";
import { EVENTS, includesWord } from "../columns/vocabulary.ts";
import { is, KINDS, type Kind, type SafeHarborRule } from "../kinds.ts";
import { hasDate, withoutDatesAndAges } from "../text/dates-and-ages.ts";
import { anyOf, type Facts, factsOf, type SafeHarborColumn } from "./facts.ts";
import { isHarmless, mayBeAges } from "./harmless.ts";
import { isStateOrMore } from "./states.ts";
import { dateRule, isAge } from "./times.ts";
import { CROSSING, shareOf } from "./words.ts";

/** HHS counts a part of an identifier, and whatever is derived from one, as the identifier. */
const PART =
  /\b(?:(?:last|first|final|l) ?(?:\d|three|four|five|six)(?: digits| chars| letters)?|suffix|prefix|partial|masked|truncated|ending|soundex|nysiis|metaphone|[34])\b/;
const PART_ALONE = /\b(?:initials|(?:first|last|middle|name) initial|area ?code)$|^last ?(?:4|four)$/;
const EMPLOYER =
  /\b(?:employer|workplace|company|(?:works?|employed) (?:at|by|for)|place of (?:work|employment)|plan sponsor)\b/;
const PLACE =
  anyOf(`city town village county precinct borough township municipality neighbou?rhood tract fips geoid
  geocode geohash birthplace block_group census_block cbg zcta cbsa msa puma plus_code grid_ref\\w* parcel easting
  northing utm mgrs [xy]?coord coordinate state_plane geom geometry wkt`);
/** What may follow a word for a place in the name of a column of places. `county_poverty` is a figure about one. */
const NAMES_IT = /^(?: (?:name|nm|code|cd|id|fips|number|no|desc|north|east|[mnexy]|ft|\d+))*$|^ (?:of|at) /;
const SORT = /\b(?:type|status|size|class|category|industry|sector|of service)$/;
const DURATION = /^(?:time|days|nights|hours|length)\b/;
const ORIGINS: Kind[] = ["nationality", "ethnicity", "background"];
const AXIS = /^(?:.* )?[xy](?: .*)?$/;
const SHAPE = /^(?:SRID=\d+;)?(?:MULTI)?(?:POINT|POLYGON|LINESTRING) ?\(/i;
/** These may be a state or more, or a building. HHS does not ask that a provider's name go, but it can give a town away. */
const SOME_PLACE = anyOf("location place area district residence facility hospital clinic campus school");
const BODY = anyOf(
  "primary tumou?r cancer body anatom\\w* lesion injection infection wound pain biopsy urinary gi respiratory biliary metasta\\w*",
);
const STATE = /\b(?:state|province|country|nation)(?: (?:code|cd|abbr|name|fips))?$|\b(?:state|country) of\b/;
const KEY =
  /\b(?:id|identifier|key|number|num|no|nbr|nr|ref|reference|uu?id|guid|sk|token|hash|md 5|sha \d+)s?(?: value| \d)?$/;
const RECORD = /\b(?:mrn|csn|fin|accession|serial|barcode|npi)$/;
/** Only the keys of these are sure to number kinds. A `procedure_id` may as well number the events. */
const LIST =
  /\b(?:type|status|category|class|concept|disposition|source|gender|sex|race|ethnicity|icd|ndc|cpt|loinc|snomed|rxnorm|drg)(?: \d+)?$/;
const ORDINAL = /\b(?:number|num|no|nbr|nr)$/;
const UNIQUE = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|^[\da-f]{32,}$/i;

/** Too long for a ZIP code or a day's serial number, or a long number among letters. */
const HANDED_OUT = /^\d{7,}$|^(?=.*\p{L})\S*\d{5}\S*$/u;

export const ruleOf = (kind: Kind): SafeHarborRule | undefined =>
  KINDS[kind].safeHarbor ?? (KINDS[kind].level === "direct" ? "identifier" : undefined);

/** What a header names for certain. It counts here even in a table that does not seem to be about people. */
function kindNamed(facts: Facts): Kind | undefined {
  return readHeader(facts.name).claims.find(({ kind, vague, loose }) =>
    vague || loose ? facts.isList && kind.likely && facts.most(kind.likely) : facts.most(kind.fits),
  )?.kind.kind;
}

function isPart({ words, most }: Facts): boolean {
  if (PART_ALONE.test(words) || (/\b(?:zip|plus) 4$/.test(words) && most(/^\d{1,4}$/))) return true;
  if (!PART.test(words)) return false;
  const whole = words.replace(PART, "").trim();
  const { claims, personId } = readHeader(whole);
  const isOfIdentifier = claims.some(({ kind: { kind } }) => kind === "id" || ruleOf(kind) === "identifier");
  // `phone_3` is the third of several, and whole.
  return (
    (personId || isOfIdentifier) && (!/\b[34]$/.test(words) || /last|first/.test(words) || most(/^\d{3,4}$/))
  );
}

function isPlace({ words, most }: Facts): boolean {
  if (most(SHAPE) || most((value) => value.length < 60 && CROSSING.test(value))) return true;
  // Metres or feet on a map's grid.
  if (AXIS.test(words) && most(/^-?\d{5,8}(?:[.,]\d+)?$/)) return true;
  const place = PLACE.exec(words);
  return place !== null && !BODY.test(words) && NAMES_IT.test(words.slice(place.index + place[0].length));
}

/** The key of a record, a household or a doctor. */
function isKey({ words, most, mark }: Facts): boolean {
  if (RECORD.test(words) || most(UNIQUE, 0.1)) return true;
  const isLong = most(/\d{4}/) && !most(/[.,]\d/);
  if (isLong && (includesWord(EVENTS, words) || /^(?:id|no|num|numero) (?!of\b)/.test(words))) return true;
  // A small number is a place in a row of visits, or a category that is stored as its key.
  if (!KEY.test(words) || ((mark || ORDINAL.test(words)) && most(/^\d\d?$/, 0.95))) return false;
  return !LIST.test(words.replace(KEY, "").trim());
}

function isEmployer({ words, most }: Facts): boolean {
  return EMPLOYER.test(words) && !/insur/.test(words) && !SORT.test(words) && !most(/^\d{1,3}$|\.\d/);
}

/** For a column that no rule names. */
function isUnsure(facts: Facts, kind?: Kind): boolean {
  const { words, most } = facts;
  if (mayBeAges(facts)) return true;
  if (STATE.test(words) || BODY.test(words)) return !isHarmless(facts) && most(/\d{4}/);
  if (kind === "region") return !most(isStateOrMore, 0.9);
  if (DURATION.test(words) && most(/^\d{1,3}(?:[.,]\d+)?$/)) return false;
  // A department may be named after its town, but a nationality is no smaller than a state.
  if (kind && !ORIGINS.includes(kind) && shareOf(facts, "place") > 0.5) return true;
  const mayBePlace =
    (kind && ruleOf(kind) === "unjudged") || PLACE.test(words) || (SOME_PLACE.test(words) && most(/^\D{3}/));
  return mayBePlace ? !SORT.test(words) : !kind && !isHarmless(facts) && !most(isStateOrMore, 0.9);
}

/** Undefined for a column that is none of the 18. */
export function safeHarborRule(column: SafeHarborColumn): SafeHarborRule | undefined {
  const facts = factsOf(column);
  const { mark, words, values, profile, isMarkedByUser, most } = facts;
  const marked = mark ? ruleOf(mark.kind) : undefined;
  if (column.hasKeys) return is(mark, "identifying") ? "identifier" : "text";
  const dated = dateRule(facts);
  // No treatment of one value can read a list of them.
  if (facts.isList && (dated || isAge(facts))) return facts.most(hasDate) ? "text" : "date-part";
  if (isMarkedByUser) {
    if (marked === "date" || marked === "death" || marked === "birth") return dated ?? marked;
    if (marked && marked !== "unjudged") return marked;
    return profile.type === "date" ? dated : column.isText ? "text" : undefined;
  }
  const isFlag = profile.type === "boolean" || values.every((value) => value === "1");
  if (isFlag) return is(mark, "identifying") ? marked : undefined;
  if (isPart(facts)) return "part";
  if (marked === "identifier" || mark?.kind === "id") return marked;
  // Cutting such a column to years would blank most of what it says.
  if (
    dated &&
    most(/^\D*$/) &&
    values.some(hasDate) &&
    values.every((value) => !/\d/.test(withoutDatesAndAges(value)))
  )
    return "text";
  if (dated) return dated;
  if (isAge(facts)) return "age";
  const kind = mark?.kind ?? kindNamed(facts);
  const rule = kind && ruleOf(kind);
  if (rule === "zip" || (/\bzip/.test(words) && most(/^\d{3,5}(?:-\d{4})?$/))) return "zip";
  if (isPlace(facts)) return "place";
  if (isEmployer(facts)) return "employer";
  // "Adult" and "child" are not ages that can be pooled, and would only be blanked.
  if (rule === "age" && !values.some((value) => /\d/.test(value))) return undefined;
  if (rule && rule !== "unjudged" && !(rule === "place" && STATE.test(words))) return rule;
  if (
    column.namesValues &&
    !kind &&
    !column.isText &&
    !most(/\d{4}/, 0) &&
    shareOf(facts, "place", "name") < 0.2
  )
    return undefined;
  if (isKey(facts)) return "code";
  if (column.isText || most(hasDate)) return "text";
  // The address of a list of codes, which many rows share, is nobody's.
  if (most(/^(?:https?:\/\/|www\.)/i))
    return profile.categorical && /\b(?:system|profile|url)$/.test(words) ? undefined : "identifier";
  if (!isUnsure(facts, kind)) return undefined;
  if (/\b(?:residence|home|lives in)$/.test(words) && !most(isStateOrMore)) return "place";
  // Codes lose nothing of such values but the way back.
  return most(HANDED_OUT, 0.8) ? "code" : "unjudged";
}
