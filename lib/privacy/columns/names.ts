import { memoised } from "../../base/memoised.ts";
import { Lexicon } from "../names/lexicon.ts";
import { SHORT_WORD_LIST } from "../names/short-word-list.ts";
import { ANY_LANGUAGE, EVERYDAY, FAMILY, GIVEN } from "../names/traits.ts";
import { plain } from "../text/letters.ts";
import { NAME_FILLERS } from "../text/stand-ins.ts";

import { includesWord, PEOPLE } from "./vocabulary.ts";

const NAMES = new Lexicon(SHORT_WORD_LIST);
const has = (word: string, trait: number): boolean => (NAMES.traits(word) & trait) !== 0;

const WRITTEN_AS_NAME = /^\p{L}[\p{L}\p{M} .,'’"()·・-]{0,89}$/u;
/** Airlines write SMITH/JOHN MR. */
const ON_A_TICKET = /^([A-Z][A-Z -]+)\/(?=[A-Z]{2})/;
const TITLE_AND_INITIAL = /^(?:mr|mrs|ms|miss|mx|dr|herr|frau|mme)\.? (?:\p{L}[. ]+)+\p{L}{2}/u;
const FAMILY_FORM =
  /^mc...|...(?:sson|sen|mann|[sc]k[iy]|ska|[oe]va|[eo]vich?|wicz|escu|enko|poulos|elli|etti)$/;
const LEGAL_FORM =
  /\b(?:inc|ltd|limited|llc|llp|plc|pty|gmbh|corp|corporation|group|holdings|company|sons|srl|sarl|ltda)\b|[ ,](?:ag|kg|se|ug|ab|oy|sas|spa|co\.?|e\. ?v\.|s\.?[al]\.|[bn]\.?v\.?)$/i;
const JOINED = /\b(?:co|and)\b|&| - /i;
/** What a display name adds to a person's own: (Host), [Sales]. */
const ASIDE = / ?[([].*/;
/** Words that make a name that of a firm or a place: Morgan Stanley Inc, Victoria Station. */
const NOT_A_PERSON =
  /\b(?:inc|ltd|llc|plc|gmbh|ag|bv|srl|ltda|corp|corporation|company|group|holdings|sons|partners|bank|airport|intl|international|municipal|regional|county|city|school|college|university|hospital|hotel|museum|station|street|road|avenue|center|centre|stadium|island|river|fort|port|saint|san|sao|north|south|east|new|and|arena|lake|beach|bay|club|fc|united|market|store|shop|cafe|restaurant)\b/;

/** Could be a name, in any script. Numbers glued to its words are allowed, as anonymisers write them. */
export function fitsName(value: string): boolean {
  return (
    WRITTEN_AS_NAME.test(value.replace(ON_A_TICKET, "$1, ").replace(/(?<=\p{L}{3})\d{1,3}\b/gu, "")) &&
    value.split(" ").length <= 9 &&
    !/\.(?:csv|txt|png|jpe?g|pdf|wav|com|org|net)$/.test(value)
  );
}

export function isCapitalised(value: string): boolean {
  return fitsName(value) && /^\p{Lu}/u.test(value);
}

export function hasLegalForm(value: string): boolean {
  return LEGAL_FORM.test(value);
}

export function isFirm(value: string): boolean {
  return hasLegalForm(value) || JOINED.test(value);
}

export function isFirmOrPlace(value: string): boolean {
  return isFirm(value) || NOT_A_PERSON.test(plain(value));
}

export function isGivenName(word: string): boolean {
  return has(plain(word), GIVEN);
}

/** Starts with a given name and ends with a family name, which Victoria Sponge does not. */
export function isFullName(value: string): boolean {
  const words = plain(value).split(" ");
  return words.length > 1 && has(words[0], GIVEN) && isFamilyName(words[words.length - 1]);
}

function isFamilyName(word: string): boolean {
  return has(word, FAMILY) || FAMILY_FORM.test(word);
}

/** Is a name by the lists. `Rose`, `May` and `Georgia` alone prove nothing. */
export function isKnownName(value: string): boolean {
  if (!fitsName(value)) return false;
  const text = plain(value);
  const all = text.match(/\p{L}+/gu) ?? [];
  const words = all.filter((word) => word.length > 1 && !NAME_FILLERS.has(word));
  if (words.length === 0 || words.length > 6 || NOT_A_PERSON.test(text) || /['’]s\b/.test(text)) return false;
  if (TITLE_AND_INITIAL.test(text)) return true;
  const known = words.filter((word) => has(word, GIVEN) || isFamilyName(word));
  const telling = known.filter((word) => !has(word, EVERYDAY));
  // Three capitals are more often a code, such as an airport's.
  if (words.length === 1) return telling.length === 1 && !/^[A-Z]{2,3}$/.test(value);
  if (/^(?:mr|mrs|ms|miss|dr|herr|frau|mme)\b/.test(text)) return true;
  if (known.length * 2 < words.length) return false;
  const given = text.includes(",") ? words.slice(1) : words.slice(0, 1);
  if (given.some((word) => has(word, GIVEN)))
    return telling.length > 0 || has(words[words.length - 1], FAMILY);
  return telling.length > 0 && known.length === words.length;
}

const wordsOf = (value: string): string[] =>
  (plain(value).match(/\p{L}{2,}/gu) ?? []).filter((word) => !NAME_FILLERS.has(word));
export const isUsualWord = (word: string): boolean => has(word, ANY_LANGUAGE | EVERYDAY);
const isListed = (word: string): boolean => has(word, GIVEN) || isFamilyName(word);

const IN_ADDRESS = /[a-zà-ÿ]{3,}(?=[^@\s,;<]*@)/g;

/** Gives the words before an email's @ that are somebody's names. An ordinary one, such as "sales", needs a given name before it. */
export function emailNames(): (email: string) => string[] {
  const traitsOf = memoised((word) => NAMES.traits(plain(word)));
  return (email) =>
    (email.toLowerCase().match(IN_ADDRESS) ?? []).filter((word, at, words) => {
      const traits = traitsOf(word);
      const isOrdinary = traits & (ANY_LANGUAGE | EVERYDAY);
      const followsGiven = at > 0 && traitsOf(words[at - 1]) & GIVEN;
      return (
        traits & GIVEN || (followsGiven ? traits & FAMILY || !isOrdinary : traits & FAMILY && !isOrdinary)
      );
    });
}

/** A given name and a family name without a space between them. */
function isGlued(word: string): boolean {
  for (let cut = 3; cut <= Math.min(12, word.length - 4); cut++)
    if (has(word.slice(0, cut), GIVEN) && has(word.slice(cut), FAMILY))
      return !isUsualWord(word) && !isListed(word);
  return false;
}

/** Made of a person's name, as `jmiller7` and `maria.schmidt` are. Of a list of them, the first is read. */
export function isUsername(value: string): boolean {
  const [, first, second] = /^(?:\w+\\)?([a-z]+)(?:[._]([a-z]+))?\d{0,4}(?:$|[;,|])/.exec(value) ?? [];
  if (!first) return false;
  if (second)
    return (
      (first.length === 1 || has(first, GIVEN)) &&
      isFamilyName(second) &&
      !(isUsualWord(first) && isUsualWord(second))
    );
  if (isUsualWord(first) || isListed(first)) return false;
  return (first.length > 4 && has(first.slice(1), FAMILY)) || isGlued(first);
}

/** The family name in a line of capitals, where it follows an initial or is glued to a given name, as banks write it. */
export function clippedName(value: string): string | undefined {
  if (/[\p{Ll}&]/u.test(value) || hasLegalForm(value)) return undefined;
  const text = plain(value);
  const surname = /(?:^|[ *])\p{L}\.? (\p{L}{3,})(?: *[,*/]| \d|$)/u.exec(text)?.[1];
  return surname && isFamilyName(surname) && !has(surname, EVERYDAY) ? surname : wordsOf(value).find(isGlued);
}

/** The whole name that a phrase holds. One that more capitals follow is part of something else's. */
export function nameInPhrase(value: string): string | undefined {
  if (hasLegalForm(value) || NOT_A_PERSON.test(plain(value))) return undefined;
  return [...value.matchAll(/(?<= )(?=(\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+)(?!\p{L}| \p{Lu}))/gu)]
    .map(([, name]) => name)
    .find(isFullName);
}

/** The name that a label sets off or gives as its owner: `Finance (Maria Schmidt)`, `Peter's laptop`. */
export function nameInLabel(value: string): string | undefined {
  const aside = /(?:[([]| [-–] )(\p{Lu}[\p{L} .-]+)[)\]]?$/u.exec(value)?.[1];
  if (aside && isPerson(aside)) return aside;
  const owner = /^(\p{Lu}\p{Ll}+)['’]s /u.exec(value)?.[1];
  return owner && isGivenName(owner) ? owner : undefined;
}

/** Ends in a word that is nobody's name. One surname may, but not a column of them. */
export function endsInNoun(value: string): boolean {
  const last = wordsOf(value).at(-1) ?? "";
  return value.includes(" ") && last.length > 2 && isUsualWord(last) && !isListed(last);
}

/** Most of its words are in the dictionary, as those of goods, dishes and shops are. */
export function isPlainWords(value: string): boolean {
  const words = wordsOf(value);
  const ordinary = words.filter(isUsualWord);
  // Any three letters are a word somewhere.
  const mostly =
    ordinary.length * 2 > words.length ||
    (ordinary.length * 2 === words.length && ordinary.some(({ length }) => length > 3));
  return mostly && !isKnownName(value) && !isPerson(value);
}

/** Nearly all start with one word that is no name or title, such as the word for a pharmacy in any language. */
export function startAlike(values: string[]): boolean {
  const [word] = wordsOf(values[values.length >> 1] ?? "");
  const alike = values.filter((value) => value.includes(" ") && wordsOf(value)[0] === word);
  const isLabel = word?.length > 4 && !isListed(word) && !includesWord(PEOPLE, word);
  return isLabel && alike.length >= Math.max(5, values.length * 0.7);
}

/** Has the form of a whole name, and no word that speaks against it. The lists lack most of the world's names. */
export function mayBePerson(value: string): boolean {
  const name = value.replace(ASIDE, "");
  if (/^[\p{sc=Han}\p{sc=Hangul}]{2,4}$/u.test(name)) return true;
  if (!name.includes(" ") || !fitsName(name) || isFirmOrPlace(name)) return false;
  const words = wordsOf(name);
  const capitalised = /^\P{Ll}.* \P{Ll}\S*$/u.test(name);
  const against = words.filter((word) => isUsualWord(word) && !isListed(word));
  // A surname may be any word, but only after a given name.
  const excused =
    against.length === 1 &&
    words.length > 1 &&
    (against[0].length <= 3 ? !words.every(isUsualWord) : has(words[0], GIVEN) && !isUsualWord(words[0]));
  return isFullName(name) || (capitalised && words.length <= 4 && (against.length === 0 || excused));
}

/** Such a name, of which the lists know a part. One such value among firms or handles is a person. */
export function isPerson(value: string): boolean {
  if (!mayBePerson(value)) return false;
  const name = value.replace(ASIDE, "");
  return isFullName(name) || wordsOf(name).some((word) => isListed(word) && !isUsualWord(word));
}
