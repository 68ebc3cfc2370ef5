import { memoised } from "../../base/memoised.ts";
import { withoutCamelCase } from "../../base/wording.ts";
import { KINDS } from "../kinds.ts";
import { FOREIGN_WORDS, folded, wordsFor } from "./languages.ts";
import { RULES, type Rule } from "./rules.ts";
import * as vocabulary from "./vocabulary.ts";
import { ABOUT, CODES, includesWord, MEASURED_AGES, MEASURES, wordSet } from "./vocabulary.ts";

export interface Claim {
  kind: Rule;
  /** The header can mean other things too, as `name` and `title` can. */
  vague: boolean;
  /** The header names a part, such as a house number. */
  part?: boolean;
  /** Other words may change its meaning, as in `phone_bill`. */
  qualified?: boolean;
  /** The word stands among unknown ones, or in a long question, so the values must bear it out. */
  loose?: boolean;
}

/** What a header, or a file's name, says. */
export interface Header {
  /** In lower case and without accents. */
  words: string[];
  /** The words with a space between them. */
  text: string;
  /** The kinds that it names, likeliest first. */
  claims: Claim[];
  /** It says nothing: it is empty, or like `c1` or `Column 7`. */
  blank: boolean;
  /** It holds a word for a person. */
  person: boolean;
  /** It holds nothing else, as `customer` and `created by`. */
  role: boolean;
  /** It is like `customer_id`. */
  personId: boolean;
  /** It holds a word for a thing or a place, besides those that name a kind. */
  thing: boolean;
  /** It is like `order_number` or `version`. */
  code: boolean;
  /** It is like `comments`. */
  notes: boolean;
}

const PEOPLE = new Set([...vocabulary.PEOPLE, ...wordsFor("people")]);
const THINGS = new Set([...vocabulary.THINGS, ...wordsFor("things"), ...wordsFor("firms")]);
const NEUTRAL = new Set([...vocabulary.NEUTRAL, ...wordsFor("fillers")]);
const NOTES = new Set([...vocabulary.NOTES, ...wordsFor("notes")]);
const ID_WORDS = new Set([...vocabulary.ID_WORDS, ...wordsFor("ids")]);

const PHRASES = new Map<string, Claim>();
for (const kind of RULES) {
  for (const vague of [true, false])
    for (const phrase of wordsFor(kind.kind, vague)) PHRASES.set(phrase, { kind, vague });
  for (const phrase of wordSet(kind.vague ?? "")) PHRASES.set(phrase, { kind, vague: true });
  for (const phrase of wordSet(kind.part?.headers ?? ""))
    PHRASES.set(phrase, { kind, vague: true, part: true });
  for (const phrase of wordSet(kind.headers)) PHRASES.set(phrase, { kind, vague: false });
}

const LONG_WORD = 7;
const SHORT_WORD = 5;
const FEWEST_LETTERS = 6;
/** A place can be part of these: `address_state`, `birth_region`. */
const HAS_PLACE = /^(?:addr|address|location|residence|birth)$/;
const LONGEST_PHRASE = 4;
/** A header of more words than this is a sentence. */
const LONGEST_TITLE = 4;
const LONGEST_HEADER = 200;
const LONGEST_UNSPACED = 20;
/** Thai, kana, Chinese characters and Hangul. */
const UNSPACED = /[\u0e01-\u0e4e\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3]+/;
/** The vowels of Indian scripts are marks, and no letters. */
const RUN = new RegExp(`${UNSPACED.source}|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}])+`, "gu");
const BLANK =
  /^(?:[a-z]{0,2}|столбец|列|col|column|field|var|unnamed|spalte|colonne|columna|coluna|colonna|kolom)$/;

/** Words that may stand in the header of a person's ID. */
const OF_AN_ID =
  /^(?:record|unique|internal|external|ext|global|master|legacy|old|new|fk|pk|study|crm|badge|sales|support|created|updated|modified|approved|assigned|anon)$/;
const SHORT_ID = /^(?:pt|subj|resp|kd|knd|mitgl|mbr|mem|ee)(?:id|no|nr|num|number)$/;
const PLURAL = /[^s]s$|^(?:people|children)$/;

const isPerson = (word: string): boolean => includesWord(PEOPLE, word);
const isThing = (word: string): boolean => includesWord(THINGS, word);

/** Several parts read each header, and every answer of a survey is tried as one. */
export const readHeader: (text: string) => Header = memoised(headerOf);

function headerOf(text: string): Header {
  const words = splitWords(text);
  const claims: (Claim & { length: number })[] = [];
  const claimed = new Set<number>();
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(words.length, start + LONGEST_PHRASE); end > start; end--) {
      const claim = lookUp(words.slice(start, end).join(""));
      if (!claim) continue;
      const rest = [...words.slice(0, start), ...words.slice(end)];
      const qualified = !rest.every((word) => leavesStanding(word, claim));
      const stands = claim.vague ? !qualified : !isAbout(words, end, claim.kind);
      const asksElse = words.length > LONGEST_TITLE && !words.slice(0, start).some(isPerson);
      const loose = claim.vague ? !stands : asksElse && claim.kind.likely !== undefined;
      const possible = stands || (loose && !ABOUT.has(words[end]) && !rest.some(isThing));
      if (possible) claims.push({ ...claim, loose, qualified, length: end - start });
      for (let at = start; at < end; at++) if (stands) claimed.add(at);
      // The words of `email address` do not also name a street address.
      if (!claim.vague) start = end - 1;
      break;
    }
  }
  const cut = claims.length === 0 && writtenOut(text);
  if (cut) claims.push({ kind: cut, vague: true, loose: false, qualified: false, length: words.length });
  const person = words.some(isPerson);
  const telling = words.filter((word) => !NEUTRAL.has(word));
  return {
    words,
    text: words.join(" "),
    // The last word is usually the noun: `address_city` is a city.
    claims: claims.reverse().sort((a, b) => Number(a.vague) - Number(b.vague) || b.length - a.length),
    blank: claims.length === 0 && BLANK.test(words.join("")),
    person,
    role:
      (person && telling.every(isPerson)) ||
      (words.length > 1 && /^(?:by|to)$/.test(words[words.length - 1])),
    personId: namesPersonId(/#\s*$/.test(text) ? [...words, "number"] : words),
    thing: words.some((word, at) => !claimed.has(at) && isThing(word)),
    code: words.some((word, at) => !claimed.has(at) && CODES.has(word)),
    // `job_description` and `phone_details` hold what they name.
    notes: words.some((word) => includesWord(NOTES, word) && !(claimed.size > 0 && /^de[st]/.test(word))),
  };
}

/** `customer_no` and `subject_id` do, but not `no_of_customers`, nor `parent_id`, which any tree has. */
function namesPersonId(words: string[]): boolean {
  if (SHORT_ID.test(words.join(""))) return true;
  const marker = words.findIndex((word) => ID_WORDS.has(word));
  const keyed = words.some((word) => /^(?:id|uuid|guid)$/.test(word));
  const whose = words.filter((word) => !ID_WORDS.has(word) && !NEUTRAL.has(word) && !OF_AN_ID.test(word));
  if (marker < 0 || whose.length === 0 || whose.every((word) => /^(?:parent|child|admin|hr)$/.test(word)))
    return false;
  if (!keyed && (words[marker + 1] === "of" || whose.some((word) => PLURAL.test(word)))) return false;
  return whose.every((word) => isPerson(word) || (word === "subject" && !words.includes("code")));
}

/** Whether a vague header keeps its meaning beside this word. A letter or two is a table's prefix: `c_mobile`. */
function leavesStanding(word: string, { kind, part }: Claim): boolean {
  if (isPerson(word) || NEUTRAL.has(word) || PHRASES.get(word)?.kind === kind) return true;
  if (kind.kind === "credential") return word === "id" || word === "name";
  if (kind.kind === "name") return false;
  // A category that is stored as a key is still that category.
  if (kind.trait && word === "id") return true;
  return (
    (word.length <= 2 && !ID_WORDS.has(word)) ||
    ((kind.needs === "people" || part === true) && HAS_PLACE.test(word))
  );
}

/** Whether what follows a kind's word makes the column something about it. A `passport_id` is still one. */
function isAbout(words: string[], end: number, { kind, takesId }: Rule): boolean {
  const following = words.length > LONGEST_TITLE ? words.slice(end, end + 1) : words.slice(end);
  if (KINDS[kind].level === "indirect" && kind !== "id" && MEASURES.has(words[end])) return true;
  if (kind === "age" && words.some((word) => MEASURED_AGES.has(word))) return true;
  if (kind === "age" && following.some((word) => /^(?:days|hours|limit|rating|min|max)$/.test(word)))
    return true;
  return following.some((word) => ABOUT.has(word) && !(word === "id" && takesId));
}

function lookUp(phrase: string): Claim | undefined {
  return (
    PHRASES.get(phrase) ??
    PHRASES.get(phrase.replace(/nr$/, "nummer").replace(/(?:no|num|nbr|nb)$/, "number"))
  );
}

/** The one kind that a header with a stop for a word's end can stand for: `Дата рожд.`, `Dat. nar.`. */
function writtenOut(header: string): Rule | undefined {
  if (!/\.(?: |$|\p{Lu})/u.test(header) || header.length > LONGEST_UNSPACED) return undefined;
  const parts = /^(\p{L}+)(\. ?| )(\p{L}+)(\.?)$/u.exec(folded(header.trim()));
  if (!parts || parts[1].length + parts[3].length < FEWEST_LETTERS) return undefined;
  const [, first, gap, last, stop] = parts;
  const whole = new RegExp(`^${first}${gap === " " ? "" : ".+"}${last}${stop && ".+"}$`);
  const kinds = RULES.filter(({ kind }) => wordsFor(kind).some((phrase) => whole.test(phrase)));
  return kinds.length === 1 ? kinds[0] : undefined;
}

function splitWords(header: string): string[] {
  const spaced = withoutCamelCase(header.slice(0, LONGEST_HEADER)).replace(
    /(\p{Lu})(\p{Lu}\p{Ll}{2})/gu,
    "$1 $2",
  );
  const text = folded(spaced);
  // Compiling the classes of all letters would slow a short command.
  const runs = text.match(/^[ -~]*$/.test(text) ? /[a-z]+/g : RUN) ?? [];
  return rejoined(runs.flatMap((run) => (UNSPACED.test(run) ? segmented(run) : run))).flatMap(unglue);
}

/** Cuts text that has no spaces at its longest known words. What lies between them stays together. */
function segmented(run: string): string[] {
  const words = [""];
  for (let start = 0; start < run.length; ) {
    let end = Math.min(run.length, start + LONGEST_UNSPACED);
    while (end > start && !FOREIGN_WORDS().has(run.slice(start, end))) end--;
    if (end > start) words.push(run.slice(start, end), "");
    else words[words.length - 1] += run[end++];
    start = end;
  }
  return words.filter(Boolean);
}

/** Vietnamese spaces its syllables, and Arabic joins "the" and "and" to the next word. */
function rejoined(words: string[]): string[] {
  const joined: string[] = [];
  for (let start = 0; start < words.length; ) {
    let end = Math.min(words.length, start + LONGEST_PHRASE);
    const phrase = (): string => words.slice(start, end).join("").replace(/^و?ال/, "");
    while (end > start + 1 && !FOREIGN_WORDS().has(phrase())) end--;
    joined.push(phrase() || words[start]);
    start = end;
  }
  return joined;
}

/** Parts `customeremail` and `Kundenname` into two known words. `hostel` holds no `tel`. */
function unglue(word: string): string[] {
  if (word.length > 32 || isKnown(word) || FOREIGN_WORDS().has(word)) return [word];
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const tail = word.slice(cut);
    const head = word.slice(0, cut);
    // Two letters turn up by chance, so they count only beside a word for a person.
    const sure = (head.length > 2 || isPerson(tail)) && (tail.length > 2 || ID_WORDS.has(tail));
    if (sure && isKnown(tail) && isKnown(head)) return [head, tail];
  }
  if (/.(?:name|naam)$/.test(word)) return [word.slice(0, -4), word.slice(-4)];
  // A long word for a kind is no accident, whatever it is joined to: Lieferadresse, telefonico.
  for (let length = word.length - 1; length >= SHORT_WORD; length--) {
    if (isUnmistakable(word.slice(-length))) return [word.slice(0, -length), word.slice(-length)];
    if (isUnmistakable(word.slice(0, length))) return [word.slice(0, length), word.slice(length)];
  }
  return [word];
}

function isUnmistakable(word: string): boolean {
  const claim = PHRASES.get(word);
  return claim?.vague === false && (word.length >= LONG_WORD || claim.kind.distinctive === true);
}

function isKnown(word: string): boolean {
  // Among so many languages, any few letters are a word in one.
  if (word.length < SHORT_WORD && FOREIGN_WORDS().has(word)) return false;
  return (
    PHRASES.has(word) ||
    NEUTRAL.has(word) ||
    ABOUT.has(word) ||
    CODES.has(word) ||
    isPerson(word) ||
    isThing(word)
  );
}
