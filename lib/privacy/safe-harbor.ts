// The identifiers of 45 CFR 164.514(b)(2)(i), applied to columns. docs/treatments.md gives the sources.

import { withoutCamelCase } from "../base/wording.ts";
import { readDate } from "../profile/dates.ts";
import type { ColumnProfile } from "../profile/profile.ts";
import { KINDS } from "./kinds.ts";
import type { Mark } from "./marks.ts";

export interface SafeHarborColumn {
  name: string;
  mark: Mark | null;
  profile: ColumnProfile;
  isText: boolean;
}

/** A reason is a sentence without its full stop. */
export type SafeHarborRuling =
  | { action: "keep" }
  | { action: "unjudged" }
  | { action: "drop"; reason: string }
  | { action: "treat"; treatment: { name: "mask" | "code" | "coarsen"; setting?: string }; reason: string };

const KEEP: SafeHarborRuling = { action: "keep" };
const UNJUDGED: SafeHarborRuling = { action: "unjudged" };
const drop = (reason: string): SafeHarborRuling => ({ action: "drop", reason });
const coarsen = (setting: string, reason: string): SafeHarborRuling => ({
  action: "treat",
  treatment: { name: "coarsen", setting },
  reason,
});

const PLACE = drop("It is a place smaller than a state");
const YEAR = coarsen("year", "A day or a month can identify someone");
const AGE = coarsen("age90", "Few people are that old");
const BIRTH = coarsen("year90", "It is a date of birth");
/** Paragraph (c) allows a code that cannot be translated back, which keeps a person's rows together. */
const CODE: SafeHarborRuling = {
  action: "treat",
  treatment: { name: "code" },
  reason: "It leads back to a person or their record",
};
const ZIP = coarsen("zip3", "A whole ZIP code is too small a place");
const RULINGS = {
  place: PLACE,
  zip: ZIP,
  age: AGE,
  birth: BIRTH,
  date: YEAR,
  code: CODE,
  unjudged: UNJUDGED,
};

// The rule goes further than the marks do: any date about a person counts, and any code of theirs.
const DATE_NAME = /\b(?:date|datetime|timestamp|dt|dos|dod)\b|\b(?:admitted|discharged)$/;
const DATE_PART_NAME =
  /^(?:(?:birth|death|admission|admit|discharge|visit|service) (?:month|day|week|quarter)|(?:month|day|week|quarter) of (?:birth|death|admission|discharge|visit|service))$/;
const PLACE_NAME =
  /\b(?:city|town|village|county|precinct|borough|township|municipality|neighbou?rhood|tract|fips|geocode|birthplace)\b/;
const AGE_NAME = /^age(?: (?:at|on|when) .*| years| in years)?$| age$/;
const RECORD_NAME =
  /\b(?:mrn|accession|serial|(?:record|account|claim|case|encounter|visit|admission|stay|specimen|sample|order|invoice|member|policy|address) (?:id|number|no|num))$/;
const STATE_NAME = /\b(?:state|province|country)\b/;
const UUID = /^\{?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\}?$/i;
/** A department's ID may stay and a card's may not, and nothing in the values tells them apart. */
const OTHER_CODE_NAME = /\b(?:id|code|number|no|num|ref)$/;

/** What Safe Harbor does with a column. "unjudged" is kept, and is for a person to look at. */
export function safeHarbor({ name, mark, profile, isText }: SafeHarborColumn): SafeHarborRuling {
  const words = withoutCamelCase(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  const rule = mark && KINDS[mark.kind].safeHarbor;
  const ruling = rule && RULINGS[rule];
  // "Adult" and "child" are not ages that can be pooled, and would only be blanked.
  if (ruling === AGE && profile.categorical && !profile.samples.some((sample) => /\d/.test(sample)))
    return UNJUDGED;
  if (ruling && ruling !== UNJUDGED) return ruling;
  if (mark?.level === "direct") return drop(`It identifies people (${mark.label})`);
  if (profile.type === "date") return YEAR;
  if (isText) {
    const reason = "Free text can hold identifiers";
    return { action: "treat", treatment: { name: "mask", setting: "with:dates" }, reason };
  }
  if (profile.type === "boolean") return KEEP;
  if (DATE_PART_NAME.test(words)) return drop("It is a part of a date other than its year");
  if (PLACE_NAME.test(words)) return PLACE;
  if (
    profile.samples.some(looksLikeDate) ||
    (DATE_NAME.test(words) && profile.samples.some((sample) => /\d{4}/.test(sample)))
  )
    return YEAR;
  if (AGE_NAME.test(words) && profile.range && profile.range[1] < 130) return AGE;
  if (RECORD_NAME.test(words) || profile.samples.some((sample) => UUID.test(sample))) return CODE;
  if (STATE_NAME.test(words) && profile.type === "text" && ruling !== UNJUDGED) return KEEP;
  // A region may be a state or a part of one.
  if (mark?.kind === "region" || (!mark && OTHER_CODE_NAME.test(words))) return UNJUDGED;
  if (mark) return ruling ?? KEEP;
  return profile.type === "decimal" || profile.type === "empty" || isSmallNumber(profile) ? KEEP : UNJUDGED;
}

/** A column with a few stray values has the type of text, and its dates must still go. */
function looksLikeDate(sample: string): boolean {
  return !Number.isNaN(readDate(sample, "day-first")) || !Number.isNaN(readDate(sample, "month-first"));
}

/** Too short for a ZIP code, a date or a record number. */
function isSmallNumber({ range }: ColumnProfile): boolean {
  return range !== undefined && range[1] < 1000;
}
