import { type Mark, markOf } from "../marks.ts";
import type { Column } from "./column.ts";
import type { Claim, Header } from "./header.ts";
import { fitsName, isCapitalised, isFirm, isFirmOrPlace, isFullName, isKnownName } from "./names.ts";
import { holdsKeysOfPeople } from "./person-id.ts";
import { isDirect, RULES, type Rule, ruleFor } from "./rules.ts";
import { isHandle, isJobTitle, isStreetAddress, isUnmistakablePhone, isYear, matches } from "./shapes.ts";

/** What the table is about. Orders "mention people": their `city` is a customer's, their `name` may not be. */
export type Subject = "people" | "mentions people" | "unknown" | "things";

/** Passing a checksum this many times running is no accident. */
const ENOUGH_NUMBERS = 4;

const ENOUGH_IN_STRETCH = 8;

const isOneWord = matches(/^\S+$/);
const SUMMARY =
  /\b(?:mean|median|avg|average|percent|percentage|pct|share|ratio|gap|index|minimum|maximum)\b/;
/** A category that is stored as numbers has no more than these. */
const MOST_CODES = 20;
const isLongNumber = matches(/(?:\d\D?){6}/);
const isAccountLength = matches(/^(?:\d ?){7,}$|\d{7}|[*x]{4}/i);
const isKey = matches(/^(?!\d+\.\d*[1-9]$)(?:\S{1,64}|.{0,24}\d.{0,24})$/);
const holdsStreet = (value: string): boolean => value.split(/[,\n] */, 4).some(isStreetAddress);
const isToken = matches(/^(?=.*[a-z*])\S{4,}$/i);
const isPlainWord = matches(/^\p{L}+$/u);
const isFullNumber = matches(/(?:\d\D{0,2}){9}|\d[ -]\d/);
const isNumber = matches(/^[\d.]+$/);
const LOGIN =
  /\b(?:user|usr|by|author|assignee|owner|usuario|benutzer|utilisateur|utente|gebruiker)$|^acc(?:oun)?t$/;
const USER = /^(?:user|usuario|benutzer|utilisateur|utente|gebruiker)$/;
const isSystemUser = matches(/^(?:root|admin|system|guest|nobody|daemon|postgres|www|svc|new|free|pro|paid)/);
const NEVER_A_FIRM =
  /^(?:patient|student|pupil|employee|participant|volunteer|athlete|runner|swimmer|guest|passenger|teacher|nurse|applicant|attendee)$/;
/** Values that are a key, whatever else they look like. */
const KEY = /\b(?:id|code|key)$/;
const NUMBER_OF_SOMETHING = /. (?:no|nr|num|number|nummer)$|^(?:no|nr|num|numero) ./;
const PHONE_LABEL =
  /^(?:home|work|office|business|day|daytime|evening|night|main|primary|secondary|other|alt|alternate|best|direct|personal|private|emergency|callback|calling|called|dialled|dialed|from|to|line|number|no|nr|num|nummer|numero|privat|buro|dienstlich|domicile|bureau|casa|trabajo|trabalho|thuis|werk)$/;
const ENDPOINT = /\b(?:src|dst|source|destination|remote|host|peer|from|origin|addr|address)\b/;
const isVersion = matches(/^(?!10\.)(?:\d\d?|1[0-2]\d)\.\d\d?\./);
const isTimes = matches(/^(?:(?:[01]\d|2[0-4])[.:]?[0-5]\d(?:[ -]+|$)){2,}$/);
/** Grouped as in North America, where no area code or exchange starts with 0 or 1. */
const isUndiallable = matches(/^(?:1\d\d-\d{3}|[1-9]\d\d-[01]\d\d)-\d{4}$/);
const STREET = /^(?:street|strasse|rue|calle|rua|straat)(?: ?na(?:me|am))?$/;
const hasDigit = matches(/\d/);
const hasLetter = matches(/\p{L}/u);
/** Ledgers number their accounts in tens and hundreds. */
const isRound = matches(/0$/);
export const OF_A_BANK = /bank|banc|iban|routing|sort|aba|bsb|blz|rib|cbu|clabe|corr|nib/;
const ADDRESSEE =
  /^(?:(?:bill|billed|ship|sold|deliver|invoice|pay|payable|issued) to|attn|attention|who|wer|qui|quien|quem|wie|pt)$/;

export function isSingleWords(column: Column): boolean {
  return column.share(isOneWord) > 0.5;
}

/** Judges a column by its values as a whole, and failing that by each stretch of them that differs from the rest. */
export function judge(column: Column, subject: Subject): Mark | null {
  const mark = judgeValues(column, subject);
  const { notes, role, claims } = column.header;
  if (mark || notes || (column.prose && !role && claims.every(({ qualified }) => qualified))) return mark;
  for (const stretch of column.stretches) {
    const found = judgeValues(stretch, subject);
    if (found && convinces(found, stretch, subject)) {
      return markOf(found.kind, `Part of the column holds ${ruleFor(found.kind).plural}`);
    }
  }
  return null;
}

/** Among many stretches one may look like anything, so a stretch needs the header's backing, or strong proof. */
function convinces({ kind }: Mark, stretch: Column, subject: Subject): boolean {
  const { claims, role } = stretch.header;
  if (claims.some((claim) => claim.kind.kind === kind && !claim.vague && !claim.qualified)) return true;
  if (kind === "name") {
    const expected = role || claims.some((claim) => claim.kind.kind === kind && !claim.loose);
    if (subject === "things" && !role) return false;
    return expected && (role || subject === "people")
      ? stretch.share(isKnownName) >= 0.5
      : stretch.different >= ENOUGH_IN_STRETCH && stretch.share(isFullName) >= 0.6;
  }
  const rule = ruleFor(kind);
  const proven = rule.proof?.tests.some((test) => stretch.share(test) >= 0.8) ?? false;
  return proven && isDirect(rule) && stretch.different >= ENOUGH_IN_STRETCH;
}

/** Values that prove a kind come first, since they overrule a header. */
function judgeValues(column: Column, subject: Subject): Mark | null {
  const claim = column.header.claims
    .map((claim) => corrected(claim, column))
    .find((claim) => holds(claim, column, subject));
  for (const kind of RULES) {
    const share = provenShare(kind, column, subject);
    // Nine digits under `phone` may pass as some country's ID, and a city's name as a person's.
    const weak = kind.kind === "name" || column.share(isNumber) > 0.5 || claim?.kind.kind === "postcode";
    if (share === 0 || (claim && claim.kind !== kind && weak && kind.kind !== "email")) continue;
    return markOf(
      kind.kind,
      `${Math.round(share * 100)}% of values are ${kind.proof?.plural ?? kind.plural}`,
    );
  }
  if (claim) {
    const backing = column.values.length === 0 ? ", though no value was seen" : ", and the values fit";
    return markOf(claim.kind.kind, `The header suggests ${claim.kind.plural}${backing}`);
  }
  return judgeDisguised(column, subject) ?? judgeRole(column, subject);
}

/** `born` and `age` may both hold years, and `user.name` a full name. */
function corrected(claim: Claim, column: Column): Claim {
  const { kind } = claim.kind;
  if (kind === "credential" && column.header.text.endsWith("name") && !isSingleWords(column)) {
    return column.share(isCapitalised) >= 0.5 ? { ...claim, kind: ruleFor("name") } : claim;
  }
  const years = (kind === "birth-date" || kind === "age") && !claim.loose && column.share(isYear) >= 0.8;
  return years ? { ...claim, kind: ruleFor("birth-year") } : claim;
}

function provenShare(kind: Rule, column: Column, subject: Subject): number {
  const { proof } = kind;
  const { header, different } = column;
  if (!proof || different < (proof.fewest ?? 1) || !inPlace(kind, column, subject)) return 0;
  const named = header.claims.some((claim) => claim.kind === kind);
  const ofThing = header.code || (header.thing && !named && kind.kind !== "ip");
  if (ofThing && kind.kind !== "email" && !header.person) return 0;
  if (kind.kind === "phone" && !named && KEY.test(header.text)) return 0;
  if (different < ENOUGH_NUMBERS && kind.kind === "national-id" && column.share(isNumber) > 0) return 0;
  const share = Math.max(...proof.tests.map((test) => column.share(test)));
  if (share === 0) return 0;
  // Dropping or masking a column of notes whole would lose every note that is more than an identifier.
  if (header.notes ? share < 1 : !named && column.prose && share < 0.9) return 0;
  if (!named && !header.person && couldBeCodes(kind, column, subject)) return 0;
  return share >= (kind.kind === "name" ? shareOfNamesNeeded(column, subject, proof.share) : proof.share)
    ? share
    : 0;
}

/** Parts, parcels and versions are numbered in every form, so an unknown header counts against a bare number. */
function couldBeCodes({ kind, likeCodes }: Rule, column: Column, subject: Subject): boolean {
  const { header } = column;
  if (kind === "ip") return !header.blank && !ENDPOINT.test(header.text) && column.share(isVersion) === 1;
  if (kind === "address") return header.notes && subject !== "people";
  if (!likeCodes) return false;
  if (kind === "phone" && column.share(isUnmistakablePhone) >= 0.5) return false;
  if (kind === "phone" && column.share(isTimes) === 1) return true;
  if (kind === "phone" && subject !== "people" && !header.blank && column.share(isUndiallable) > 0.1)
    return true;
  if (NUMBER_OF_SOMETHING.test(header.text) && !isPhoneLabel(header)) return column.share(hasLetter) < 0.5;
  return subject === "things" && !header.blank && !isPhoneLabel(header);
}

/** A header that says which of a person's phones, and not that it is one. */
export function isPhoneLabel({ words }: Header): boolean {
  return words.length > 0 && words.every((word) => PHONE_LABEL.test(word));
}

/** Firms are named after their founders, but seldom with a given name. */
function holdsFirms(column: Column): boolean {
  return column.share(isFirm) >= 0.3 && column.share((value) => isFullName(value) && !isFirm(value)) < 0.15;
}

function shareOfNamesNeeded(column: Column, subject: Subject, usual: number): number {
  const { header, different } = column;
  const never = Number.POSITIVE_INFINITY;
  // Towns, brands, books and storms are named after people.
  if ((header.thing && !header.person) || header.text === "title") return never;
  if (header.claims.some(({ kind, vague }) => kind.kind !== "name" && !vague)) return never;
  if (header.person ? holdsFirms(column) : column.share(isFirm) >= 0.2) return never;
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
  // Where nothing else points to people, streets without house numbers are just streets.
  if (kind.kind === "address" && subject === "unknown" && isBareStreets(column)) return false;
  if (header.notes || !inPlace(kind, column, subject)) return false;
  if (column.onlyPlaceholders) return kind.yesOrNo === true && !qualified;
  if (kind.trait && qualified && isFigureAbout(kind, column)) return false;
  // A second line may hold only the number of a flat.
  if (kind.kind === "address" && header.text.endsWith("line") && !vague && subject === "people") return true;
  if (kind.kind === "url" && column.different < values.length * 0.9) return false;
  if (part) return subject === "people" && !loose && column.share(kind.part?.fits ?? kind.fits) >= 0.5;
  if (values.length > 0 && column.share(kind.fits) < 0.5) return false;
  if (values.length === 0 && (subject === "things" || (vague && kind.kind !== "name"))) return false;

  if (kind.kind === "bank" && isLedgerAccount(column, subject)) return false;
  if (header.text === "title" && kind.kind === "job" && column.share(isJobTitle) < 0.4) return false;
  // Plain numbers under `phone_minutes` or `twitter` are quantities, unless they have the right form.
  const counted = (qualified || (vague && kind.kind === "credential")) && column.share(isNumber) > 0.5;
  if (counted && kind.likely && column.share(kind.likely) < 0.5) return false;
  // A street can be Paved or Gravel, and a family Nuclear or Joint.
  const doubted = isDirect(kind) && (vague || kind.kind === "address") && !header.person;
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
  if (kind.long && column.share(isLongNumber) < 0.5) return false;
  if (header.person) return true;
  if (kind.kind === "phone" && subject !== "people")
    return subject !== "things" && column.share(isFullNumber) >= 0.5;
  if (kind.kind !== "name")
    return (
      subject === "people" || (subject === "mentions people" && !isDirect(kind) && header.text !== "title")
    );
  // The lists know few names outside Europe and the Americas, so among people an unknown name is still one.
  if (subject === "people") return column.share(isFirm) < 0.2;
  return subject !== "things" && column.share(isKnownName) >= 0.3;
}

function isBareStreets(column: Column): boolean {
  return STREET.test(column.header.text) && column.values.length > 0 && column.share(hasDigit) < 0.2;
}

/** `median_age` and `sex_ratio` describe many people at once. */
function isFigureAbout({ kind }: Rule, column: Column): boolean {
  if (SUMMARY.test(column.header.text)) return true;
  const counted =
    kind !== "age" && kind !== "birth-year" && kind !== "death-date" && column.share(isNumber) > 0.9;
  return counted && (column.different > MOST_CODES || column.header.words.length > 3);
}

/** An account number that no word ties to a bank may be a ledger's or a supplier's. */
function isLedgerAccount(column: Column, subject: Subject): boolean {
  const { header, different } = column;
  if (header.person || OF_A_BANK.test(header.text)) return false;
  if (header.code || (different >= 3 && column.share(isRound) >= 0.8)) return true;
  return (subject === "unknown" || subject === "things") && column.share(isAccountLength) < 0.5;
}

/** Whether a column of this kind would be a person's, given its header and its table. */
function inPlace({ needs }: Rule, { header }: Column, subject: Subject): boolean {
  if (!needs || header.person) return true;
  if (header.thing) return false;
  return (
    subject === "people" || subject === "mentions people" || (needs === "no things" && subject === "unknown")
  );
}

/** Among people, a mailbox without its domain or a scrambled phone number still stands for one of them. */
function judgeDisguised(column: Column, subject: Subject): Mark | null {
  const { claims, words } = column.header;
  const claim = claims.find(({ kind, vague }) => isDirect(kind) && !vague && !kind.needs);
  if (!claim || words.length > 1 || subject !== "people") return null;
  if (!column.varied || column.repetitive || column.share(isToken) < 0.9) return null;
  return markOf(
    claim.kind.kind,
    `The header suggests ${claim.kind.plural}, and the values differ from row to row`,
  );
}

/** A header such as `customer` or `created_by` says whose the values are, and the values say what. */
function judgeRole(column: Column, subject: Subject): Mark | null {
  const { header, different } = column;
  if (header.personId && different > 0 && column.share(isKey) >= 0.5) {
    return markOf("id", "The header suggests people's IDs");
  }
  if (holdsKeysOfPeople(column))
    return markOf("id", "The header refers to a person, and the values read as IDs");
  const addressee = ADDRESSEE.test(header.text);
  const role = header.role || addressee;
  if (!role && !LOGIN.test(header.text)) return null;
  if (addressee && column.share(holdsStreet) >= 0.4) {
    return markOf("address", "The header refers to a person, and the values hold addresses");
  }
  const unlisted =
    (subject === "people" || addressee || NEVER_A_FIRM.test(header.text)) &&
    (column.varied || different === column.values.length) &&
    !isSingleWords(column) &&
    column.share(isCapitalised) >= 0.9;
  const named =
    (column.share(isKnownName) >= 0.3 && !holdsFirms(column)) ||
    (unlisted && column.share(isFirmOrPlace) < 0.1);
  if (role && column.share(fitsName) >= 0.7 && named) {
    return markOf("name", "The header refers to a person, and the values read as names");
  }
  const enough =
    different >= 5 || (different > 1 && USER.test(header.text) && column.share(isSystemUser) === 0);
  if (enough && LOGIN.test(header.text) && column.share(isHandle) >= 0.7) {
    return markOf("credential", "The header refers to a person, and the values read as usernames");
  }
  return null;
}
