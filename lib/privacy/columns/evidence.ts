// What a column holds. Each kind is a guess, whose grounds and doubts are weighed, and the heaviest guess is the mark.

import type { Kind } from "../kinds.ts";
import { type Mark, markOf } from "../marks.ts";
import { subjectOf } from "../text/subjects.ts";
import { hasYear } from "./acquaintance/births.ts";
import type { Column } from "./column.ts";
import type { Claim, Header } from "./header.ts";
import {
  clippedName,
  fitsName,
  hasLegalForm,
  isCapitalised,
  isFirm,
  isFullName,
  isKnownName,
  isPerson,
  isPlainWords,
  isUsername,
  mayBePerson,
} from "./names.ts";
import { holdsKeysOfPeople } from "./person-id.ts";
import { isDirect, RULES, type Rule, ruleFor } from "./rules.ts";
import { isDate, isHandle, isJobTitle, isStreetAddress, isUnmistakablePhone, matches } from "./shapes.ts";
import { type Sign, weigh } from "./weighing.ts";

/** What the table is about. Orders "mention people": their `city` is a customer's, their `name` may not be. */
export type Subject = "people" | "mentions people" | "things";

interface Guess {
  kind: Kind;
  rule: Rule;
  /** What the header says of this kind. */
  claim?: Claim;
  column: Column;
  header: Header;
  /** The share of values that pass the rule's proof, if that is enough, or 0. */
  proven: number;
  /** The table is about people. */
  people: boolean;
  /** It mentions them at least. */
  mentioned: boolean;
}

const ENOUGH = 6;
const ENOUGH_IN_STRETCH = 8;

export const SUMMARY =
  /\b(?:mean|median|avg|average|percent|percentage|pct|share|ratio|gap|index|minimum|maximum)\b/;
export const OF_A_BANK = /bank|banc|iban|routing|sort|aba|bsb|blz|rib|cbu|clabe|corr|nib/;
const LOGIN =
  /\b(?:user|usr|by|author|assignee|owner|usuario|benutzer|utilisateur|utente|gebruiker)$|^acc(?:oun)?t$/;
const USER = /^(?:user|usuario|benutzer|utilisateur|utente|gebruiker)$/;
const ADDRESSEE =
  /^(?:(?:bill|billed|ship|sold|deliver|invoice|pay|payable|issued) to|attn|attention|who|wer|qui|quien|quem|wie|pt)$/;
/** Sole traders stand among these under their own names. */
const TRADER =
  /^(?:vendor|supplier|merchant|lieferant|fournisseur|proveedor|fornecedor|fornitore|leverancier)\b/;
const NUMBER_OF_SOMETHING = /. (?:no|nr|num|number|nummer)$|^(?:no|nr|num|numero) ./;
const PHONE_LABEL =
  /^(?:home|work|office|business|day|daytime|evening|night|main|primary|secondary|other|alt|alternate|best|direct|personal|private|emergency|callback|calling|called|dialled|dialed|from|to|line|number|no|nr|num|nummer|numero|privat|buro|dienstlich|domicile|bureau|casa|trabajo|trabalho|thuis|werk)$/;
const ENDPOINT = /\b(?:src|dst|source|destination|remote|host|peer|from|origin|addr|address)\b/;
const STREET = /^(?:street|strasse|rue|calle|rua|straat)(?: ?na(?:me|am))?$/;

const isOneWord = matches(/^\S+$/);
const isPlainWord = matches(/^\p{L}+$/u);
const isNumber = matches(/^[\d.]+$/);
const hasDigit = matches(/\d/);
const hasLetter = matches(/\p{L}/u);
const isLongNumber = matches(/(?:\d\D?){6}/);
const isFullNumber = matches(/(?:\d\D{0,2}){9}|\d[ -]\d/);
const isAccountLength = matches(/^(?:\d ?){7,}$|\d{7}|[*x]{4}/i);
/** A year, or a band of them such as `1980 to 1984` and `before 1950`. */
const isYears = matches(
  /^(?:(?:before|after|until|from) |[<>≤≥]=? ?)?(?:18|19|20)\d\d(?:\.0|\+|s| ?(?:to|[-–]) ?(?:19|20)\d\d)?$/,
);
const isRound = matches(/0$/);
const isKey = matches(/^(?!\d+\.\d*[1-9]$)(?:\S{1,64}|.{0,24}\d.{0,24})$/);
const isToken = matches(/^(?=.*[a-z*])\S{4,}$/i);
const isSystemUser = matches(/^(?:root|admin|system|guest|nobody|daemon|postgres|www|svc|new|free|pro|paid)/);
const isVersion = matches(/^(?!10\.)(?:\d\d?|1[0-2]\d)\.\d\d?\./);
const isTimes = matches(/^(?:(?:[01]\d|2[0-4])[.:]?[0-5]\d(?:[ -]+|$)){2,}$/);
/** Grouped as in North America, where no area code or exchange starts with 0 or 1. */
const isUndiallable = matches(/^(?:1\d\d-\d{3}|[1-9]\d\d-[01]\d\d)-\d{4}$/);
const holdsStreet = (value: string): boolean => value.split(/[,\n] */, 4).some(isStreetAddress);

export const isSingleWords = (column: Column): boolean => column.share(isOneWord) > 0.5;

/** A header that says which of a person's phones, and not that it is one. */
export const isPhoneLabel = ({ words }: Header): boolean =>
  words.length > 0 && words.every((word) => PHONE_LABEL.test(word));

const isRole = ({ role, text }: Header): boolean => role || ADDRESSEE.test(text);
const isNumeric = ({ column }: Guess): boolean => column.share(isNumber) > 0.5;
/** The header names the kind, and the values agree. */
const fits = ({ claim, column, rule }: Guess): boolean =>
  claim !== undefined &&
  !claim.loose &&
  (column.onlyPlaceholders
    ? rule.yesOrNo === true && !claim.qualified
    : column.values.length === 0
      ? !claim.vague
      : column.share((claim.part && rule.part?.fits) || rule.fits) >= 0.5);
/** The kind's word stands among unknown ones, and the values bear it out. */
const likely = ({ kind, claim, column, header, rule }: Guess): boolean =>
  claim?.loose === true &&
  !claim.part &&
  !header.code &&
  rule.likely !== undefined &&
  column.share(rule.likely) >= (kind === "name" ? 0.4 : 0.7) &&
  (kind !== "credential" || column.varied);
/** The header says nothing of the kind, nor of a person. */
const unannounced = ({ claim, header }: Guess): boolean => !claim && !header.person;
const namesPostcode = ({ header }: Guess): boolean => header.claims[0]?.kind.kind === "postcode";
const namesOther = ({ rule, header }: Guess): boolean =>
  header.claims.some(({ kind, vague, loose }) => kind !== rule && !vague && !loose);
const expectsNames = ({ claim, header }: Guess): boolean => isRole(header) || (!!claim && !claim.loose);

/** Signs for and against any kind. A doubt outweighs either the header or the values, but not both. */
const SIGNS: Sign<Guess>[] = [
  [8, (g) => g.proven],
  // Nine digits may pass as some country's ID, and a town's name as a person's, so a header that says otherwise wins.
  [-2, (g) => g.proven && (g.kind === "name" || isNumeric(g) || namesPostcode(g))],
  [7, (g) => (fits(g) || likely(g)) && (!g.claim?.vague || backsVague(g))],
  // Among people, a mailbox without its domain or a scrambled phone number still stands for one of them.
  [6, (g) => g.people && isDisguised(g)],

  // Shops and airports have towns and addresses too.
  [-20, (g) => g.rule.needs && !g.header.person && g.header.thing],
  [-20, (g) => g.rule.needs === "people" && !g.header.person && !g.mentioned],
  // Dropping a column of notes would lose every note that is more than an identifier.
  [-20, (g) => g.header.notes && (g.proven < 1 || (g.kind === "address" && !g.people))],
  [-4, (g) => !g.claim && g.proven && g.proven < 0.9 && g.column.prose],
  [-4, (g) => g.kind !== "email" && !g.header.person && !fits(g) && g.header.code],
  [-4, (g) => g.kind !== "email" && g.kind !== "ip" && g.kind !== "name" && unannounced(g) && g.header.thing],
  // Parts and parcels are numbered in every form.
  [-4, (g) => g.rule.likeCodes && unannounced(g) && numbersSomething(g)],
  // `median_age` and `sex_ratio` describe many people, and `phone_minutes` is a quantity.
  [-4, (g) => g.rule.trait && g.claim?.qualified && isFigure(g)],
  [-4, (g) => g.claim?.qualified && isNumeric(g) && g.rule.likely && g.column.share(g.rule.likely) < 0.5],
  // A street can be Paved or Gravel, and a family Nuclear or Joint.
  [-4, (g) => isDirect(g.rule) && (g.claim?.vague || g.kind === "address") && isCategory(g)],
  // Under `bank` or `document` stand names and small keys too.
  [-4, (g) => g.rule.long && g.claim?.vague && !g.claim.part && g.column.share(isLongNumber) < 0.5],
];

/** Signs of one kind. */
const OWN_SIGNS: { [kind in Kind]?: Sign<Guess>[] } = {
  name: [
    [6, (g) => !g.proven && g.header.blank && holdsSurnames(g.column)],
    [7, (g) => expectsNames(g) && g.column.share(fitsName) >= 0.7 && g.column.share(isKnownName) >= 0.3],
    [7, (g) => expectsNames(g) && (g.mentioned || g.header.role) && g.column.share(mayBePerson) >= 0.7],
    [7, (g) => isRole(g.header) && g.people && isUnlisted(g.column)],
    [10, holdsSomePeople],
    [-20, (g) => g.header.text === "title" || (namesOther(g) && !fits(g))],
    // Towns, brands, books and storms are named after people.
    [-20, (g) => subjectOf(g.header.text) === "things" && !fits(g)],
    [-20, (g) => g.header.thing && !g.header.person && !fits(g) && !holdsTraders(g) && !holdsHosts(g)],
    [-8, (g) => (!g.claim || g.claim.vague) && g.column.share(isFirm) >= 0.3 && !holdsSomePeople(g)],
    [-8, (g) => g.claim?.vague && !g.header.person && holdsGoods(g.column)],
    [-4, (g) => g.proven && !expectsNames(g) && !g.header.person && isThinProof(g)],
  ],
  id: [
    [6, (g) => g.header.personId && g.column.share(isKey) >= 0.5],
    [6, (g) => holdsKeysOfPeople(g.column)],
  ],
  credential: [
    [6, (g) => LOGIN.test(g.header.text) && g.column.share(isHandle) >= 0.7 && holdsUsers(g.column)],
    [6, (g) => holdsUsernames(g.column)],
    [-4, (g) => g.claim?.vague && !g.claim.part && isNumeric(g)],
  ],
  address: [
    [6, (g) => ADDRESSEE.test(g.header.text) && g.column.share(holdsStreet) >= 0.4],
    // A second line may hold only the number of a flat.
    [7, (g) => g.people && g.claim?.vague === false && g.header.text.endsWith("line")],
    // Where nothing points to people, streets without house numbers are just streets.
    [-4, (g) => !g.mentioned && STREET.test(g.header.text) && g.column.share(hasDigit) < 0.2],
  ],
  "birth-date": [[-4, (g) => g.claim?.qualified && g.column.repetitive && g.column.share(isDate) === 0]],
  phone: [
    [-4, (g) => !g.claim && /\b(?:id|code|key)$/.test(g.header.text)],
    [-4, (g) => unannounced(g) && g.column.share(isTimes) === 1],
    [-4, (g) => unannounced(g) && !g.people && !g.header.blank && g.column.share(isUndiallable) > 0.1],
  ],
  ip: [[-4, (g) => unannounced(g) && holdsVersions(g.column)]],
  // Passing a checksum is no accident only four times running.
  "national-id": [[-4, (g) => !g.claim && g.column.different < 4 && g.column.share(isNumber) > 0]],
  bank: [[-4, (g) => g.claim && !g.header.person && !OF_A_BANK.test(g.header.text) && isLedgers(g)]],
  url: [[-4, (g) => g.claim && g.column.different < g.column.values.length * 0.9]],
  job: [[-4, (g) => g.header.text === "title" && g.column.share(isJobTitle) < 0.4]],
};

/** Whether a header that could mean other things, such as `state` or `contact`, is to be taken at its word. */
function backsVague({ kind, rule, claim, column, header, people, mentioned }: Guess): boolean {
  if (people || claim?.part) return people;
  if (claim?.loose) return kind === "name" && !isSingleWords(column);
  if (kind === "phone" && column.share(isFullNumber) >= 0.5) return true;
  return header.person || (mentioned && !isDirect(rule) && header.text !== "title");
}

function isDisguised({ rule, claim, column, header }: Guess): boolean {
  const named = claim?.vague === false && header.words.length === 1 && isDirect(rule) && !rule.needs;
  return named && column.varied && !column.repetitive && column.share(isToken) >= 0.9;
}

function numbersSomething({ column, header }: Guess): boolean {
  const numbered = NUMBER_OF_SOMETHING.test(header.text) && !isPhoneLabel(header);
  return numbered && column.share(hasLetter) < 0.5 && column.share(isUnmistakablePhone) < 0.5;
}

function isFigure({ kind, column, header }: Guess): boolean {
  const coded =
    kind !== "age" && kind !== "birth-year" && kind !== "death-date" && column.share(isNumber) > 0.9;
  return SUMMARY.test(header.text) || (coded && (column.different > 20 || header.words.length > 3));
}

function isCategory({ kind, column, header }: Guess): boolean {
  const names = kind === "name" && column.share(isKnownName) >= 0.5 && column.share(isCapitalised) >= 0.5;
  return !header.person && !names && column.repetitive && column.share(isPlainWord) > 0.9;
}

/** Ledgers number their accounts in tens and hundreds, and shorter than banks do. */
function isLedgers({ column, header, mentioned }: Guess): boolean {
  const round = column.different >= 3 && column.share(isRound) >= 0.8;
  return header.code || round || (!mentioned && column.share(isAccountLength) < 0.5);
}

function holdsVersions(column: Column): boolean {
  return !column.header.blank && !ENDPOINT.test(column.header.text) && column.share(isVersion) === 1;
}

function holdsUsers(column: Column): boolean {
  const { different, header } = column;
  return different >= 5 || (different > 1 && USER.test(header.text) && column.share(isSystemUser) === 0);
}

/** Without a word for a person above them, they must be many. */
function holdsUsernames(column: Column): boolean {
  const { header, different } = column;
  if (header.role || LOGIN.test(header.text)) return different > 1 && column.share(isUsername) >= 0.3;
  return !header.thing && header.claims.length === 0 && different >= 8 && column.share(isUsername) >= 0.5;
}

/** Whether a tenth of the values hold a name, and at least `fewest` people are among them. */
export function namesSeveral(
  column: Column,
  nameIn: (value: string) => string | undefined,
  fewest = 4,
): boolean {
  if (column.share((value) => nameIn(value) !== undefined) < 0.1) return false;
  return new Set(column.values.flatMap((value) => nameIn(value) ?? [])).size >= fewest;
}

/** The lists hold about two in five surnames, and hardly any towns. */
function holdsSurnames(column: Column): boolean {
  return isSingleWords(column) && column.different >= 20 && column.share(isKnownName) >= 0.3;
}

function isUnlisted(column: Column): boolean {
  return !column.repetitive && !isSingleWords(column) && column.share(isCapitalised) >= 0.9;
}

/** People's names are common among firms, nicknames and such, as on a bank statement. */
function holdsSomePeople(guess: Guess): boolean {
  const { column, header, mentioned } = guess;
  const people = column.share(isPerson);
  if (!(mentioned || header.role) || (column.prose && people < 0.3)) return false;
  if (guess.claim || header.person || isRole(header))
    return people >= (column.share(isFirm) < 0.3 ? 0.1 : 0.15);
  // A town or a brand may read as a name, but seldom as a given name and a family name, or among firms.
  const backed =
    column.share(isFullName) >= 0.1 ||
    column.share(hasLegalForm) > 0 ||
    (people >= 0.6 && column.different > 2);
  return people >= 0.2 && backed && header.claims.every(({ loose }) => loose);
}

function holdsGoods(column: Column): boolean {
  return !isSingleWords(column) && column.different >= 8 && column.share(isPlainWords) >= 0.8;
}

function holdsTraders({ column, header }: Guess): boolean {
  return TRADER.test(header.text) && column.share(hasLegalForm) > 0 && column.share(isFullName) >= 0.25;
}

/** A host is a machine or a person. */
function holdsHosts({ column, header }: Guess): boolean {
  return /^host\b/.test(header.text) && column.share(isCapitalised) >= 0.9;
}

/** Under a header that does not announce names, they must be many, and more so if they are single words. */
function isThinProof({ column, header, proven, people }: Guess): boolean {
  const blank = header.blank && !isPhoneLabel(header);
  const few = column.different < (blank ? 3 : 5) && column.share(isFullName) < 0.6;
  const single = isSingleWords(column);
  return few || (!blank && (single ? column.different < 8 || proven < 0.7 : !people && proven < 0.7));
}

/** `born` and `age` may both hold years, `birth_month` its year too, and `user.name` a full name. */
function corrected(claim: Claim, column: Column): Claim {
  const { kind } = claim.kind;
  if (kind === "credential" && column.header.text.endsWith("name") && !isSingleWords(column)) {
    return column.share(isCapitalised) >= 0.5 ? { ...claim, kind: ruleFor("name") } : claim;
  }
  if (claim.part && kind === "birth-date" && column.share(hasYear) >= 0.8)
    return { ...claim, part: false, vague: false };
  const years = (kind === "birth-date" || kind === "age") && !claim.loose && column.share(isYears) >= 0.8;
  return years ? { ...claim, kind: ruleFor("birth-year") } : claim;
}

function provenShare({ proof }: Rule, column: Column): number {
  if (!proof || column.different < (proof.fewest ?? 1)) return 0;
  const share = Math.max(...proof.tests.map((test) => column.share(test)));
  return share >= proof.share ? share : 0;
}

function reasonFor({ rule, claim, column, header, proven }: Guess): string {
  if (proven) return `${Math.round(proven * 100)}% of values are ${rule.proof?.plural ?? rule.plural}`;
  if (!claim && !header.personId) return `Many of the values read as ${rule.plural}`;
  return `The header suggests ${rule.plural}, ${column.values.length === 0 ? "though no value was seen" : "and the values fit"}`;
}

function judgeValues(column: Column, subject: Subject): Mark | null {
  const { header } = column;
  const [people, mentioned] = [subject === "people", subject !== "things"];
  const claims = header.claims.map((claim) => corrected(claim, column));
  let best: Guess | undefined;
  let most = ENOUGH - 1;
  // Of equal guesses the first wins, so the header's come first.
  for (const rule of new Set([...claims.map(({ kind }) => kind), ...RULES])) {
    const claim = claims.find(({ kind }) => kind === rule);
    const { kind } = rule;
    const proven = provenShare(rule, column);
    const own = OWN_SIGNS[kind] ?? [];
    if (!claim && !proven && own.every(([weight]) => weight < 0)) continue;
    const guess = { kind, rule, claim, column, header, proven, people, mentioned };
    const ownWeight = weigh(own, guess);
    const weight = claim || proven || ownWeight > 0 ? ownWeight + weigh(SIGNS, guess) : 0;
    if (weight > most) [best, most] = [guess, weight];
  }
  return best ? markOf(best.kind, reasonFor(best)) : null;
}

/** Judges a column by its values as a whole, and failing that by each stretch of them that differs from the rest. */
export function judge(column: Column, subject: Subject): Mark | null {
  const mark = judgeValues(column, subject);
  const { notes, role, claims, thing } = column.header;
  // No mask finds all of these, so the column counts as names even if it is headed as notes.
  if (!mark && !thing && claims.length === 0 && namesSeveral(column, clippedName))
    return markOf("name", "Many of the values hold people's names");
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
  const many = stretch.different >= ENOUGH_IN_STRETCH;
  if (kind === "name") {
    const expected =
      role || (subject === "people" && claims.some((claim) => claim.kind.kind === kind && !claim.loose));
    return (expected && stretch.share(isKnownName) >= 0.5) || (many && stretch.share(isFullName) >= 0.6);
  }
  const rule = ruleFor(kind);
  return many && isDirect(rule) && provenShare(rule, stretch) >= 0.8;
}
