// Values that prove nothing alone, and give themselves away in a table about people.
import { oncePer } from "../../base/once.ts";
import type { Kind } from "../kinds.ts";
import { plain } from "../text/letters.ts";
import { holdsBirthDates } from "./acquaintance/births.ts";
import { isUnexplained } from "./acquaintance/pieces.ts";
import { knownOf } from "./acquaintance.ts";
import type { Column } from "./column.ts";
import { isPhoneLabel, isSingleWords } from "./evidence.ts";
import {
  fitsName,
  isCapitalised,
  isFirm,
  isFirmOrPlace,
  isGivenName,
  isKnownName,
  isPlainWords,
} from "./names.ts";
import { groupedLikePhone, isCourtesyTitle, isCrossing, isOutline, isStreetName, matches } from "./shapes.ts";
import { ID_WORDS } from "./vocabulary.ts";

export interface Inference {
  kind: Kind;
  reason: string;
}

/** Fewer words that no list has may be anything, unless given names call for surnames. */
const MANY_NAMES = 10;

const isDegrees = matches(/^-?(?:1[0-7]\d|\d\d?)\.\d{4,}$/);
const isOneToken = matches(/^[a-z][\w.\\-]{2,40}$/i);
const isNumberedStreet = matches(
  /^\d{1,5},? \p{Lu}\p{L}+,? \p{Lu}[\p{L} .,]+$|^\p{Lu}[\p{L} .'-]{5,},? \d{1,4}[a-z]?$/u,
);
const isTitleCase = matches(/^\p{Lu}\p{Ll}+$/u);
const hasGroups = matches(/\d\D+\d/);
/** Ten or thirteen digits from 12 to 18 are more likely a time, counted from 1970. */
const isLongNumber = matches(/^(?!1[2-8]\d{8}(?:\d{3})?$)\d{9,12}$/);
const isDiallable = matches(/^(?:1?[2-9]\d\d[2-9]\d{4}(?!00)\d\d|0[1-9]\d{8,9})$|^[2-9]\d\d5550\d{3}$/);
const isInGroups = matches(/^(?=(?:\D?\d){8})\d{1,3}(?:[ .']\d{3}){2,}$/);
const isRoundSum = matches(/^[1-9]\d*000$/);
const isScrambled = matches(/^(?=[^\s/;]{6,64}$)(?=.*[a-z].*[A-Z]).*[^a-zA-Z]/);

const FORM_OF_ADDRESS = /^(?:salutation|honorific|anrede|civilite|tratamiento|tratamento|aanhef)$/;

/** Measurements have long decimals too, but seldom come as a pair, or stay as close as the places of a region. */
const columnsOfDegrees = oncePer((columns: Column[]): Column[] => {
  const all = columns.filter((column) => column.varied && column.share(isDegrees) >= 0.8);
  const blank = all.filter(({ header }) => header.blank);
  if (blank.length === 2) return blank;
  const ranges = all.flatMap((column) => {
    const sizes = column.values.filter(isDegrees).map((value) => Math.abs(Number(value)));
    const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
    return least > 1 ? { column, least, most } : [];
  });
  const axes = ranges.filter(({ column }) => /^[xy]|[xy]$/.test(column.header.text));
  const stems = new Set(axes.map(({ column }) => column.header.text.replace(/^[xy]|[xy]$/, "")));
  const close = ranges.filter(
    ({ column, least, most }) => isUnexplained(column.header) && most - least < Math.max(1, least / 10),
  );
  const found = axes.length === 2 && stems.size === 1 ? axes : close;
  return found.length >= 2 && found.some(({ most }) => most <= 90) ? found.map(({ column }) => column) : [];
});

/** A sum of money may be grouped so too, but sums differ in length, are often round, and never start with 0. */
function holdsGroupedSerials(column: Column): boolean {
  const grouped = column.values.filter(isInGroups);
  if (column.share(isInGroups) < 0.9 || column.different < grouped.length * 0.2) return false;
  if (new Set(grouped.map((value) => value.replace(/\d/g, "0"))).size > 1) return false;
  const round = grouped.filter((value) => value.endsWith("00")).length;
  return (
    grouped.some((value) => value.startsWith("0")) ||
    (isUnexplained(column.header) && column.different >= 8 && round < grouped.length / 4)
  );
}

/** Numbers that a system hands out in order differ only in their last digits. */
function startAlike({ values }: Column): boolean {
  return new Set(values.map((value) => value.slice(0, -3))).size < values.length / 2;
}

/** Under `Home` any number of the right length will do. Under an unknown header it must be one that can be dialled. */
function holdsPhones(column: Column): boolean {
  const { header, values } = column;
  if (isPhoneLabel(header)) {
    const counted = startAlike(column) && values.every((value, at) => at === 0 || value >= values[at - 1]);
    return (
      column.share(groupedLikePhone) >= 0.7 &&
      column.share(isRoundSum) < 0.5 &&
      !(counted && /^n\w+$/.test(header.text))
    );
  }
  if (header.thing || header.code || header.words.some((word) => ID_WORDS.has(word))) return false;
  return column.different >= 3 && column.share(isDiallable) >= 0.9;
}

/** A few rows are too few to prove names, but a table of people with no other names needs less proof. */
function holdsMissingNames(column: Column, kinds: (Kind | undefined)[]): boolean {
  const { header } = column;
  if (kinds.includes("name") || header.thing || header.code || header.claims.length > 0) return false;
  return (
    !column.repetitive &&
    !isSingleWords(column) &&
    column.share(isCapitalised) >= 0.9 &&
    column.share(isKnownName) >= 0.4 &&
    column.share(isFirmOrPlace) < 0.1
  );
}

/** One column of single names, and no other, lacks its other half. */
function lacksHalfOfName({ different }: Column, columns: Column[], kinds: (Kind | undefined)[]): boolean {
  const names = columns.filter((_, at) => kinds[at] === "name");
  if (names.length !== 1 || !isSingleWords(names[0])) return false;
  return different >= MANY_NAMES || names[0].share(isGivenName) >= 0.5;
}

function spelledInMailbox(column: number, identities: number[], rows: string[][]): boolean {
  const spelled = rows.filter((row) => {
    const word = plain(row[column] ?? "").replace(/\P{L}/gu, "");
    return (
      word.length >= 3 &&
      identities.some((identity) => {
        const email = row[identity] ?? "";
        return email
          .slice(0, Math.max(0, email.indexOf("@")))
          .toLowerCase()
          .replace(/\P{L}/gu, "")
          .includes(word);
      })
    );
  });
  return spelled.length > rows.length * 0.4;
}

/** Most values spell out, without a space, a name or the mailbox in their own row. */
function followsIdentity(column: number, identities: number[], rows: string[][]): boolean {
  const follows = rows.filter((row) => {
    const handle = (row[column] ?? "").toLowerCase();
    return identities.some((identity) =>
      (row[identity] ?? "")
        .split("@", 1)[0]
        .toLowerCase()
        .split(/[^\p{L}]+/u, 4)
        .some((part) => part.length >= 4 && handle.includes(part)),
    );
  });
  return follows.length > rows.length * 0.6;
}

/** @param kinds What each column has been marked as so far. */
export function infer(
  index: number,
  columns: Column[],
  kinds: (Kind | undefined)[],
  identities: number[],
  rows: string[][],
): Inference | null {
  const column = columns[index];
  const { header, different } = column;
  if (holdsPhones(column)) return { kind: "phone", reason: "The values read as phone numbers" };
  if (different > 1 && (FORM_OF_ADDRESS.test(header.text) || column.share(isCourtesyTitle) >= 0.7))
    return { kind: "gender", reason: "Titles such as Mr and Mrs show a person's gender" };
  // Whatever thing the header names, its outline shows where its owner is.
  if (column.share(isOutline) >= 0.5)
    return { kind: "coordinates", reason: "The values are the outlines of places" };
  if (column.share(isCrossing) >= 0.5)
    return { kind: "address", reason: "The values read as street corners" };
  if (holdsMissingNames(column, kinds))
    return { kind: "name", reason: "The values read as full names, and no other column names the people" };
  if (different < 3 || header.thing || header.code || header.claims.some(({ loose }) => !loose)) return null;
  if (holdsBirthDates(index, columns, kinds, rows))
    return {
      kind: "birth-date",
      reason: "The dates are spread like people's birth dates, or go with their ages",
    };
  if (columnsOfDegrees(columns).includes(column))
    return { kind: "coordinates", reason: "This column and another read as latitude and longitude" };
  if (!header.blank && holdsGroupedSerials(column))
    return { kind: "unknown", reason: "The numbers all have one length, as those that are handed out do" };
  if (!column.varied) return null;
  if (
    column.share(isOneToken) >= 0.9 &&
    column.share(isTitleCase) < 0.9 &&
    followsIdentity(index, identities, rows)
  ) {
    return { kind: "credential", reason: "The values are made from the name or email address in their row" };
  }
  if (header.text === "hash" && kinds.includes("credential")) {
    return { kind: "credential", reason: "A hash beside usernames is likely to be a password's" };
  }
  // The rest is too weak to go against a header, even one that is not understood.
  if (!header.blank) return null;
  if (column.share(isNumberedStreet) >= 0.5 || column.share(isStreetName) >= 0.5) {
    return { kind: "address", reason: "The values read as streets" };
  }
  if (column.share(fitsName) >= 0.9 && column.share(isFirm) < 0.1) {
    const listed = column.share(isKnownName) >= 0.15;
    const completes = listed
      ? kinds.includes("name")
      : isSingleWords(column) && lacksHalfOfName(column, columns, kinds);
    if (completes && column.share(isPlainWords) < 0.3 && !knownOf(column)) {
      return { kind: "name", reason: "The values read as names, and another column holds names too" };
    }
  }
  if (column.share(isCapitalised) >= 0.9 && spelledInMailbox(index, identities, rows)) {
    return { kind: "name", reason: "The values also appear in the email address of their row" };
  }
  if (column.share(hasGroups) >= 0.7 && column.share(groupedLikePhone) >= 0.7) {
    return { kind: "phone", reason: "The values are grouped like phone numbers" };
  }
  if (column.share(isLongNumber) >= 0.8 && !startAlike(column)) {
    return { kind: "phone", reason: "The values are as long as phone or ID numbers, and in no sequence" };
  }
  if (column.share(isScrambled) >= 0.6) {
    return { kind: "credential", reason: "The values mix letters and other characters as passwords do" };
  }
  return null;
}
