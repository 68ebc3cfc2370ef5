// Takes a header such as `mothedu` or `yrs_in_dept` apart into the words that it was made from.
import { once, oncePer } from "../../../base/once.ts";
import type { Kind } from "../../kinds.ts";
import type { Header } from "../header.ts";
import { wordsFor } from "../languages.ts";
import { isUsualWord } from "../names.ts";
import { RULES } from "../rules.ts";
import { ID_WORDS, MEASURED_AGES, MEASURES, NEUTRAL, PEOPLE, wordSet } from "../vocabulary.ts";
import { CATEGORIES } from "./categories.ts";
import {
  DATES,
  MILESTONES,
  QUALIFIERS,
  RELATIVES,
  SPANS,
  TOPICS,
  TOTALS,
  type Topic,
  WORK,
  YEARS,
} from "./topics.ts";

type Role =
  | "qualifier"
  | "measure"
  | "relative"
  | "years"
  | "span"
  | "work"
  | "milestone"
  | "date"
  | "total"
  | "preposition";

/** All that one word can mean. A word that is not known has none of it. */
export interface Piece extends Partial<Record<Role, true>> {
  topic?: Kind;
  sure?: boolean;
  worded?: boolean;
  /** It is a value of this kind, as `female` is, and so may head a column of yes and no. */
  answer?: Kind;
}

export const UNKNOWN: Piece = {};
const LONGEST_PHRASE = 4;
const LONGEST_WORD = 32;
const MOST_PIECES = 4;
const PREFIX = 3;
/** A word of fewer letters turns up inside others by chance. */
const UNMISTAKABLE = 6;
/** Surveys put a letter before a word for whose it is: mother, father, husband, wife, parent, spouse, respondent. */
const WHOSE = /^[mfhwpsr]/;

const LONGEST_SHORTENED = 12;

const consonantsOf = (word: string): string => word.replace(/\B[aeiou]/g, "");

const dictionary = once(() => {
  const whole = new Map<string, Piece>();

  const byConsonants = new Map<string, string>();
  const put = (word: string, piece: Piece): unknown => whole.set(word, { ...piece, ...whole.get(word) });
  const add = (words: Iterable<string> | undefined, piece: Piece): void => {
    for (const entry of typeof words === "string" ? wordSet(words) : (words ?? [])) {
      const word = entry.replace("|", "");
      put(word, piece);
      for (let end = entry.indexOf("|"); end > 0 && end < word.length; end++) put(word.slice(0, end), piece);
      if (piece.topic && word.length <= LONGEST_SHORTENED) byConsonants.set(consonantsOf(word), word);
    }
  };
  for (const [topic, { sure, vague, worded }] of Object.entries(TOPICS) as [Kind, Topic][]) {
    add(sure, { topic, sure: true });
    add(vague, { topic, sure: false });
    add(worded, { topic, sure: false, worded: true });
    add(wordsFor(topic), { topic, sure: true });
  }
  for (const { kind, headers } of RULES) if (kind in TOPICS) add(headers, { topic: kind, sure: true });
  for (const { kind, values = "", words = "", also = "", fewest } of CATEGORIES)
    add(`${values} ${words} ${fewest === 1 ? also : ""}`, { answer: kind });
  add(DATES, { date: true });
  add(TOTALS, { total: true, qualifier: true });
  add(MEASURES, { measure: true });
  add(MEASURED_AGES, { measure: true });
  add(RELATIVES, { relative: true });
  add("in at with", { preposition: true });
  add(YEARS, { years: true, span: true });
  add(SPANS, { span: true });
  add(WORK, { work: true });
  add(MILESTONES, { milestone: true });
  for (const words of [QUALIFIERS, NEUTRAL, ID_WORDS, PEOPLE]) add(words, { qualifier: true });
  return { whole, byConsonants };
});

function lookUp(word: string): Piece | undefined {
  const { whole } = dictionary();
  const singular = word.length > 4 ? whole.get(word.replace(/s$/, "")) : undefined;
  // `units` and `steps` are counted.
  return whole.get(word) ?? withoutVowels(word) ?? (singular?.sure === false ? undefined : singular);
}

/** Programs that allow few letters drop some vowels, or all: `minrty`, `cntry`. */
function withoutVowels(word: string): Piece | undefined {
  const { whole, byConsonants } = dictionary();
  const consonants = consonantsOf(word);
  const full = consonants.length >= 4 && byConsonants.get(consonants);
  if (!full || !new RegExp(`^${full.replace(/[aeiou]/g, "$&?")}$`).test(word)) return undefined;
  // With a vowel left it may be a word of its own, as `party` is.
  return word === consonants || whole.get(full)?.sure ? whole.get(full) : undefined;
}

/** The fewest known words that make up the whole of a word. */
function cover(word: string, most: number): Piece[] | undefined {
  const piece = lookUp(word);
  if (piece) return [piece];
  let best: Piece[] | undefined;
  for (let end = word.length - 2; end >= 2 && most > 1; end--) {
    const first = lookUp(word.slice(0, end));
    // Two letters mean little, so they need a long word or a sure one beside them.
    if (!first || (end === 2 && !lookUp(word.slice(2))?.sure)) continue;
    if (end === word.length - 2 && !first.sure && !(first.topic && end > 3)) continue;
    const rest = cover(word.slice(end), (best?.length ?? most + 1) - 2);
    if (rest && rest.length < (best?.length ?? most + 1) - 1) best = [first, ...rest];
  }
  return best;
}

function split(word: string): Piece[] {
  if (word.length > LONGEST_WORD) return [UNKNOWN];
  if (word.length === 1) return [{ qualifier: true }];
  const covered = cover(word, MOST_PIECES);
  if (covered) return covered;
  const [tail, head] = [lookUp(word.slice(1)), lookUp(word.slice(0, -1))];
  const tells = (piece?: Piece): piece is Piece =>
    Boolean(piece?.sure || (word.length >= UNMISTAKABLE && (piece?.topic || piece?.answer)));
  if (word[0] === "n" && (tail?.topic === "family" || tail?.sure))
    return [{ total: true, qualifier: true }, tail];
  if (tells(tail) && WHOSE.test(word)) return [{ relative: true }, tail];
  if (head?.years || (tells(head) && !word.endsWith("s"))) return [head];
  // A large survey starts each name with the letters of its questionnaire: `demeduc`.
  const prefixed = word.length >= PREFIX + 4 ? cover(word.slice(PREFIX), 2) : undefined;
  if (prefixed?.[0].sure) return [UNKNOWN, ...prefixed];
  for (let length = word.length - 2; length >= 3; length--) {
    const [last, first] = [lookUp(word.slice(-length)), lookUp(word.slice(0, length))];
    const isLong = length >= UNMISTAKABLE;
    if (isLong && (last?.sure || last?.measure)) return [lookUp(word.slice(0, -length)) ?? UNKNOWN, last];
    if ((isLong && first?.sure) || first?.years) return [first, lookUp(word.slice(length)) ?? UNKNOWN];
  }
  return [UNKNOWN];
}

export const piecesOf: (header: Header) => Piece[] = oncePer(({ words }) => {
  const pieces: Piece[] = [];
  for (let start = 0; start < words.length; ) {
    let end = Math.min(words.length, start + LONGEST_PHRASE);
    const phrase = (): Piece | undefined => dictionary().whole.get(words.slice(start, end).join(""));
    while (end > start + 1 && !phrase()) end--;
    pieces.push(...(end > start + 1 ? [phrase() as Piece] : split(words[start])));
    start = end;
  }
  return pieces;
});

/** Nothing in a header says what its values are, so they must speak for themselves. Any three letters are a word somewhere. */
export function isUnexplained(header: Header): boolean {
  if (header.blank) return true;
  if (header.thing || header.code || header.notes || header.claims.some(({ loose }) => !loose)) return false;
  const isFiller = (piece: Piece): boolean =>
    Boolean(piece.date || piece.years || piece.qualifier) && !piece.total;
  return header.words.every((word) => {
    const pieces = split(word);
    return (
      pieces.every(isFiller) ||
      (pieces.every((piece) => piece === UNKNOWN) && (word.length <= 3 || !isUsualWord(word)))
    );
  });
}
