// What a column's header, or a key of JSON, says about the values under it.
import { type Claim, readHeader } from "../columns/header.ts";
import { isFullName, isKnownName } from "../columns/names.ts";
import { ABOUT, ID_WORDS, NOTES } from "../columns/vocabulary.ts";
import { KINDS, type Kind, type MatchKind } from "../kinds.ts";
import { isTruePlaceholder } from "./stand-ins.ts";

export interface Heading {
  /** The kind of identifier that it names, or an empty string. */
  kind: MatchKind | "";
  /** Whether a value under it is one of that kind. */
  holds(value: string): boolean;
  /** Its values are numbers of things, which look like phones or IP addresses by chance. */
  numbersThings: boolean;
  /** Its values are the names of firms, films or places, which are often called after people. */
  namesThings: boolean;
  /** It is itself a person's name, as in a rota. */
  isName: boolean;
}

/** The kind under which a match is counted, and switched off. */
export const detectorOf = (kind: Kind): MatchKind => KINDS[kind].foundAs ?? KINDS[kind].nearest ?? kind;

export function readHeading(text: string, aboutPeople: boolean): Heading {
  const { claims, code, thing, words, person, personId } = readHeader(text);
  const claim = thing ? undefined : claims.find((each) => identifies(each, aboutPeople));
  const ofThings = thing || (!aboutPeople && claims.length > 0);
  const test = claim?.part ? claim.kind.part?.fits : claim?.vague ? claim.kind.likely : claim?.kind.fits;
  const kind = claim?.kind.kind ?? (personId && aboutPeople ? "id" : "");
  const isUsername = kind === "credential" && USERNAME.test(words.join(" "));
  // People make up their own nickname or display name.
  const mayBeHandle = kind === "name" && aboutPeople && /.name$/.test(words.join(""));
  return {
    kind: isUsername ? "profile" : kind && detectorOf(kind),
    holds: (value) =>
      (claim
        ? test?.(value) === true ||
          (kind === "credential" && TOKEN.test(value)) ||
          (mayBeHandle && HANDLE.test(value))
        : kind !== "" && /\d/.test(value)) && !isTruePlaceholder(value, kind),
    numbersThings: aboutPeople
      ? // People type their own references, and put anything in them.
        code && !claim && !words.some((word) => word.startsWith("ref"))
      : code || ofThings || words.some((word) => ID_WORDS.has(word)),
    namesThings: (ofThings || ABOUT.has(words[words.length - 1])) && !words.some((word) => NOTES.has(word)),
    isName:
      !thing && !code && !person && /^\p{Lu}\S+ \p{Lu}/u.test(text) && isFullName(text) && isKnownName(text),
  };
}

const DESCRIPTION = /descri|beschreibung|omschrijving|features|\b(?:desc|specs?|body)\b/i;
const CATALOGUE = /price|preis|prix|pre[cç]i?o|prezzo|prijs|sku|product|produkt|artikel/i;

export function describesGoods(names: string[], column: number): boolean {
  return DESCRIPTION.test(names[column] ?? "") && names.some((name) => CATALOGUE.test(name));
}

const TOKEN = /^(?=.*\d)\S{6,}$/;
const HANDLE = /^\p{L}[\p{L}\d._-]{2,30}$/u;
const USERNAME = /^(?!.*(?:pass|pw|token|key|secret)).*(?:user|login|name|nom|handle|nick)/;

function identifies({ kind, loose, vague }: Claim, aboutPeople: boolean): boolean {
  if (loose || (!aboutPeople && (vague || kind.needs))) return false;
  return KINDS[kind.kind].level === "direct" || kind.kind === "postcode";
}

const LOWER_CASE_WORD = "(?:^| )(?!(?:and|the|for|und|des|del|van|von|like) )[a-zà-ÿ]{3}";
const SENTENCE = new RegExp(
  String.raw`${LOWER_CASE_WORD}[^]*${LOWER_CASE_WORD}|\b(?:Mrs?|Ms|Miss|Herrn?|Frau|Mme|[Cc]all|[Aa]sk|[Aa]ttn)\b`,
);
const LONGEST_TITLE = 200;

/** Whether a text is written as a title is, and not as a remark. */
export function isTitle(text: string): boolean {
  return text.length <= LONGEST_TITLE && !SENTENCE.test(text);
}

const MOST_REMEMBERED = 10_000;
const remembered = new Map<string, Heading>();

/** Keys recur in every row. */
export function readKey(key: string, aboutPeople: boolean): Heading {
  const name = `${Number(aboutPeople)}${key.slice(0, 100)}`;
  let heading = remembered.get(name);
  if (!heading) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    heading = readHeading(key, aboutPeople);
    remembered.set(name, heading);
  }
  return heading;
}
