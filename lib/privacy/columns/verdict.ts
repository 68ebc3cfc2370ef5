import type { Mark } from "../marks.ts";
import type { Column } from "./column.ts";
import type { Claim } from "./header.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { fitsName, isCapitalised, isFirm, isFullName, isKnownName } from "./names.ts";
import { isHandle, matches } from "./shapes.ts";

/** What the table is about. Orders "mention people": their `city` is a customer's, their `name` may not be. */
export type Subject = "people" | "mentions people" | "unknown" | "things";

/** Passing a checksum this many times running is no accident. */
const ENOUGH_NUMBERS = 4;

const isOneWord = matches(/^\S+$/);
const NUMBERED = ["bank", "national-id"];
const isLongNumber = matches(/(?:\d\D?){6}/);
const isToken = matches(/^(?=.*[a-z*])\S{4,}$/i);
const isPlainWord = matches(/^\p{L}+$/u);
const isFullNumber = matches(/(?:\d\D{0,2}){9}|\d[ -]\d/);
const isNumber = matches(/^[\d.]+$/);
const LOGIN =
  /\b(?:user|usr|by|author|assignee|owner|usuario|benutzer|utilisateur|utente|gebruiker)$|^acc(?:oun)?t$/;
/** Values that are a key, whatever else they look like. */
const KEY = /\b(?:id|code|key)$/;

export function isSingleWords(column: Column): boolean {
  return column.share(isOneWord) > 0.5;
}

/** Values that prove a kind come first, since they overrule a header. */
export function judge(column: Column, subject: Subject): Mark | null {
  const claim = column.header.claims.find((claim) => holds(claim, column, subject));
  for (const kind of KINDS) {
    const share = provenShare(kind, column, subject);
    // Nine digits under `phone` may pass as some country's ID, and a city's name as a person's.
    const weak = kind.kind === "name" || column.share(isNumber) > 0.5 || claim?.kind.kind === "postcode";
    if (share === 0 || (claim && claim.kind !== kind && weak && kind.kind !== "email")) continue;
    return markOf(kind, `${Math.round(share * 100)}% of values are ${kind.proof?.plural ?? kind.plural}`);
  }
  if (claim) {
    const backing = column.values.length === 0 ? ", though the first rows are empty" : ", and the values fit";
    return markOf(claim.kind, `The header suggests ${claim.kind.plural}${backing}`);
  }
  return judgeDisguised(column, subject) ?? judgeRole(column, subject);
}

function provenShare(kind: Kind, column: Column, subject: Subject): number {
  const { proof } = kind;
  const { header, different } = column;
  if (!proof || different < (proof.fewest ?? 1) || !inPlace(kind, column, subject)) return 0;
  const named = header.claims.some((claim) => claim.kind === kind);
  const ofThing = header.code || (header.thing && !named && kind.kind !== "ip");
  if (ofThing && kind.kind !== "email" && !header.person) return 0;
  if (kind.kind === "phone" && !named && KEY.test(header.text)) return 0;
  if (different < ENOUGH_NUMBERS && kind.kind === "national-id" && column.share(isNumber) > 0) return 0;
  const share = Math.max(...proof.tests.map((test) => column.share(test)));
  return share >= (kind.kind === "name" ? shareOfNamesNeeded(column, subject, proof.share) : proof.share)
    ? share
    : 0;
}

function shareOfNamesNeeded(column: Column, subject: Subject, usual: number): number {
  const { header, different } = column;
  const never = Number.POSITIVE_INFINITY;
  // Towns, brands, books and storms are named after people.
  if ((header.thing && !header.person) || header.text === "title") return never;
  if (header.claims.some(({ kind, vague }) => kind.kind !== "name" && !vague)) return never;
  if (!header.person && column.share(isFirm) >= 0.2) return never;
  const expected = header.person || header.blank || header.claims.some((claim) => !claim.loose);
  const single = isSingleWords(column);
  if (single && !header.person && (subject === "things" || (different < 8 && !expected))) return never;
  if (different < (expected ? 3 : 5) && column.share(isFullName) < 0.6) return never;
  if (subject === "things" || (!expected && (single || subject !== "people"))) return 0.7;
  // The lists hold about two in five surnames, and hardly any towns.
  return single && different >= 20 ? 0.3 : usual;
}

function holds({ kind, vague, part, qualified, loose }: Claim, column: Column, subject: Subject): boolean {
  const { header, values } = column;
  if (column.onlyPlaceholders || !inPlace(kind, column, subject)) return false;
  if (part) return subject === "people" && !loose && column.share(kind.part?.fits ?? kind.fits) >= 0.5;
  if (values.length > 0 && column.share(kind.fits) < 0.5) return false;
  // Plain numbers under `phone_minutes` or `twitter` are quantities, unless they have the right form.
  const counted = (qualified || (vague && kind.kind === "credential")) && column.share(isNumber) > 0.5;
  if (counted && kind.likely && column.share(kind.likely) < 0.5) return false;
  // A street can be Paved or Gravel, and a family Nuclear or Joint.
  const doubted = kind.level === "direct" && (vague || kind.kind === "address") && !header.person;
  if (doubted && values.length > 0 && column.repetitive && column.share(isPlainWord) > 0.9)
    return kind.kind === "name" && subject !== "things" && column.share(isKnownName) >= 0.5;
  if (loose) {
    const needed = kind.kind === "name" ? 0.4 : 0.7;
    const placed = !vague || subject === "people" || (kind.kind === "name" && !isSingleWords(column));
    if (kind.kind === "credential" && !column.varied) return false;
    return placed && !header.code && kind.likely !== undefined && column.share(kind.likely) >= needed;
  }
  if (!vague) return true;
  // Under `bank` or `document` stand names and small keys too.
  if (NUMBERED.includes(kind.kind) && column.share(isLongNumber) < 0.5) return false;
  if (header.person) return true;
  if (kind.kind === "phone" && subject !== "people")
    return subject !== "things" && column.share(isFullNumber) >= 0.5;
  if (kind.kind !== "name")
    return subject === "people" || (subject === "mentions people" && kind.kind === "region");
  // The lists know few names outside Europe and the Americas, so among people an unknown name is still one.
  if (subject === "people") return column.share(isFirm) < 0.2;
  return subject !== "things" && column.share(isKnownName) >= 0.3;
}

/** Whether a column of this kind would be a person's, given its header and its table. */
function inPlace({ needs }: Kind, { header }: Column, subject: Subject): boolean {
  if (!needs || header.person) return true;
  if (header.thing) return false;
  return (
    subject === "people" || subject === "mentions people" || (needs === "no things" && subject === "unknown")
  );
}

/** Among people, a mailbox without its domain or a scrambled phone number still stands for one of them. */
function judgeDisguised(column: Column, subject: Subject): Mark | null {
  const { claims, words } = column.header;
  const claim = claims.find(({ kind, vague }) => kind.level === "direct" && !vague && !kind.needs);
  if (!claim || words.length > 1 || subject !== "people") return null;
  if (!column.varied || column.repetitive || column.share(isToken) < 0.9) return null;
  return markOf(
    claim.kind,
    `The header suggests ${claim.kind.plural}, and the values differ from row to row`,
  );
}

/** A header such as `customer` or `created_by` says whose the values are, and the values say what. */
function judgeRole(column: Column, subject: Subject): Mark | null {
  const { header, different } = column;
  if (header.personId && different > 0) return markOf(kindCalled("id"), "The header suggests people's IDs");
  if (!header.role && !LOGIN.test(header.text)) return null;
  const unlisted =
    subject === "people" && column.varied && !isSingleWords(column) && column.share(isCapitalised) >= 0.9;
  const named = column.share(isKnownName) >= 0.3 || (unlisted && column.share(isFirm) < 0.1);
  if (header.role && column.share(fitsName) >= 0.7 && named) {
    return markOf(kindCalled("name"), "The header refers to a person, and the values read as names");
  }
  if (different >= 5 && LOGIN.test(header.text) && column.share(isHandle) >= 0.7) {
    return markOf(
      kindCalled("credential"),
      "The header refers to a person, and the values read as usernames",
    );
  }
  return null;
}

export function kindCalled(name: string): Kind {
  return KINDS.filter(({ kind }) => kind === name)[0];
}

export function markOf({ level, kind, label }: Kind, reason: string): Mark {
  return { level, kind, label, reason };
}
