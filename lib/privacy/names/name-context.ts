/** What the words around a possible name say of it, in the points that `people.ts` adds up. */
import * as Cue from "./cues.ts";
import * as Gap from "./gaps.ts";
import * as Sense from "./senses.ts";
import * as Trait from "./traits.ts";
import type { Words } from "./words.ts";

export const TITLED = 60;
export const ADDRESSED = 24;
const SPOKEN_TO = 40;

const NO_INITIALS = /^(na|uk|us|eu|hr|it|qa|pm|pc|tv|id|ty|xd|xx|xo|ha|lg|vg)$/i;
const AFTER_PLURAL = /^(?:are|were|have|do)$/;

export function isVerb(words: Words, at: number): boolean {
  if (words.gaps[at] !== Gap.SPACE || words.isCapitalised(at)) return false;
  return words.is(at, Cue.ACT) || words.means(at, Sense.VERB);
}

/** "continues", which for all that the lists know is a plural. */
function mayBeVerb(words: Words, at: number): boolean {
  return (
    words.gaps[at] === Gap.SPACE &&
    !words.isCapitalised(at) &&
    words.has(at, Trait.ENGLISH) &&
    /[^s]s$/.test(words.written(at))
  );
}

/** "Grace shouts at us", where the table has a Grace. In "Grace periods apply" the plural is followed by its own verb. */
export function isKnownSubject(words: Words, at: number): boolean {
  if (!words.is(at, Cue.KNOWN) || words.is(at, Cue.TIME)) return false;
  // Nobody is spoken of by a surname such as Price alone.
  const isGiven =
    words.has(at, Trait.USUAL_GIVEN) || (words.has(at, Trait.GIVEN) && !words.has(at, Trait.USUAL_FAMILY));
  if (!isGiven || !words.isCapitalised(at) || !words.opensSentence(at)) return false;
  if (isVerb(words, at + 1)) return true;
  const ends = words.gaps[at + 2] !== Gap.SPACE;
  const goesOn = (): boolean =>
    words.isGrammar(at + 2) && !isVerb(words, at + 2) && !AFTER_PLURAL.test(words.written(at + 2));
  return mayBeVerb(words, at + 1) && (ends || goesOn());
}

export function followsTitle(words: Words, at: number): boolean {
  const title = at - 1;
  const gap = words.gaps[at];
  if (!words.is(title, Cue.TITLE | Cue.ROLE)) return false;
  if (words.means(title, Sense.HONORIFIC) && gap === Gap.SPACE)
    return (
      words.isCapitalised(title) &&
      words.isCapitalised(at) &&
      !words.isOrdinary(at) &&
      !words.has(at, Trait.LAND) &&
      !words.means(title - 1, Sense.SELF)
    );
  if (!words.is(title, Cue.TITLE) || gap & ~(Gap.SPACE | Gap.DOT)) return false;
  // "meine Frau. Danach"
  if (words.length(title) > 2)
    return !(gap & Gap.DOT) || (words.length(title) <= 4 && !words.has(title, Trait.GERMAN));
  // "20 ms", "MS Word"
  if (words.hasDigit(title - 1) && words.gaps[title] === Gap.SPACE && !words.isCapitalised(title))
    return false;
  return !words.isShouted(title) || words.isShouted(at);
}

/** The first word of "Buon Natale". */
export function isWish(words: Words, at: number): boolean {
  return (
    words.means(at, Sense.WISH) && words.means(at + 1, Sense.OCCASION) && words.gaps[at + 1] === Gap.SPACE
  );
}

/** The "k" of "by k. oyelaran", but not the "g" of "e.g." or the "s" of "it's." */
export function isSmallInitial(words: Words, at: number): boolean {
  if (words.length(at) !== 1 || words.isCapitalised(at) || words.hasDigit(at) || words.hasDigit(at - 1))
    return false;
  return (
    words.gaps[at] === Gap.SPACE &&
    (words.gaps[at + 1] & ~Gap.SPACE) === Gap.DOT &&
    words.length(at + 1) > 2 &&
    words.is(at - 1, Cue.LINK | Cue.BEFORE_NAME) &&
    !words.isOrdinary(at + 1)
  );
}

/** A given name that is a verb too, where no verb could stand for want of an object: "will and mark yesterday". */
export function isBareGivenName(words: Words, at: number): boolean {
  if (!words.has(at, Trait.GIVEN) || !words.has(at, Trait.USUAL)) return false;
  if (words.gaps[at + 1] !== Gap.SPACE) return words.gaps[at + 1] !== Gap.HYPHEN;
  return words.is(at + 1, Cue.AND | Cue.TIME) || /^(about|re)$/.test(words.written(at + 1));
}

/** "spoke to will": unlike "asked to", these take no verb. */
export function isSpokenTo(words: Words, at: number): boolean {
  return (
    words.is(at - 2, Cue.CONTACT) &&
    words.gaps[at] === Gap.SPACE &&
    isBareGivenName(words, at) &&
    /^(spoke|speak|talk|chat)\w* (to|with)$/i.test(words.written(at - 2, at - 1))
  );
}

/** For a person. */
export function personPoints(words: Words, first: number, last: number): number {
  if (followsTitle(words, first)) return TITLED;
  if (isSpokenTo(words, first)) return SPOKEN_TO;
  const before = isSmallInitial(words, first - 1)
    ? 10 + leadPoints(words, first - 1)
    : Math.max(letterPoints(words, first, last), leadPoints(words, first));
  const next = last + 1;
  const gap = words.gaps[next];
  if (gap === Gap.SPACE && words.means(next, Sense.AFTER_NAME) && !words.isOrdinary(last)) return before + 14;
  if (gap === Gap.SPACE && words.is(next, Cue.ACT)) return before + 14;
  if (gap === Gap.SPACE && words.means(next, Sense.CIRCLE) && words.has(last, Trait.NAMED | Trait.RARE_NAME))
    return before + 14;
  if (
    gap === Gap.SPACE &&
    words.is(next, Cue.AND) &&
    words.means(next + 1, Sense.SELF) &&
    words.gaps[next + 2] === Gap.SPACE &&
    !words.isOrdinary(first)
  )
    return before + 6;
  const small = isSmallName(words, first);
  if (gap === Gap.APOSTROPHE && words.is(next, Cue.COPULA))
    return before + (isLikelyPerson(words, first) || small ? 12 : 4);
  if (small && !words.is(first - 1, Cue.ARTICLE) && isVerb(words, next)) {
    if (words.opensSentence(first) || words.isGrammar(first - 1)) return before + 10;
    return before + (words.isOrdinary(first) ? 4 : 7);
  }
  const opens = words.isCapitalised(first) && words.opensSentence(first);
  if (
    opens &&
    !words.isOrdinary(first) &&
    (gap & (Gap.COMMA | Gap.COLON) || isVerb(words, next) || mayBeVerb(words, next))
  )
    return before + 3;
  // Only a name has a capital in the middle of a sentence and no article.
  if (!opens && words.isCapitalised(first) && words.isOrdinary(first) && isVerb(words, next))
    return before + 4;
  // "Mark it", "to bill the customer", "Will you"
  const hasObject = first === last && gap === Gap.SPACE && words.is(next, Cue.ARTICLE | Cue.PRONOUN);
  const couldBeVerb = words.has(first, Trait.ENGLISH) && (opens || !words.isCapitalised(first));
  return hasObject && couldBeVerb && before < 20 ? before - 14 : before;
}

/** A word that needs only a little help to be read as a name. */
function isLikelyPerson(words: Words, at: number): boolean {
  return (
    words.isCapitalised(at) &&
    !words.is(at, Cue.TIME) &&
    (words.is(at, Cue.KNOWN) || (words.has(at, Trait.USUAL_GIVEN) && !words.has(at, Trait.THING)))
  );
}

/** In small letters, and more often a name than a word. */
function isSmallName(words: Words, at: number): boolean {
  if (
    words.isCapitalised(at) ||
    words.has(at, Trait.EVERYDAY | Trait.THING) ||
    !(words.languages & Trait.ENGLISH)
  )
    return false;
  return words.has(at, words.isOrdinary(at) ? Trait.MOSTLY_NAME : Trait.NAMED | Trait.RARE_NAME);
}

/** Greetings, signatures and introductions. */
function letterPoints(words: Words, first: number, last: number): number {
  const cue = first - 1;
  if (words.isMask(cue) || (words.isMask(cue - 1) && words.is(cue, Cue.COPULA))) return 0;
  const gap = words.gaps[first];
  const after = words.gaps[last + 1];
  const closes = (after & (Gap.BREAK | Gap.COMMA | Gap.HYPHEN)) !== 0;
  const thanked = words.is(cue - 1, Cue.GREETING) && words.is(cue, Cue.NOBODY | Cue.PRONOUN);
  const alone = gap & (Gap.COMMA | Gap.LINE | Gap.HYPHEN) && after & (Gap.LINE | Gap.EDGE);
  if (alone && (thanked || words.is(cue, Cue.FAREWELL))) return 28;
  if ((words.is(cue, Cue.GREETING) || isWish(words, cue - 1)) && !(gap & ~(Gap.SPACE | Gap.COMMA))) {
    if (closes) return ADDRESSED;
    return gap === Gap.SPACE ? 12 : 4;
  }
  if (words.is(cue, Cue.FAREWELL) && gap !== Gap.SPACE && (closes || last > first)) return 14;
  // "Viele Grüße June"
  if (
    words.is(cue, Cue.FAREWELL) &&
    gap === Gap.SPACE &&
    !words.has(cue, Trait.EVERYDAY) &&
    (words.has(first, Trait.GIVEN) || words.is(first, Cue.KNOWN))
  )
    return ADDRESSED;
  if (words.is(cue, Cue.NAMING) && gap & Gap.COLON) return 20;
  if (words.is(cue, Cue.COPULA) && words.is(cue - 1, Cue.NAMING) && !words.is(cue - 1, Cue.LINK)) return 28;
  if (words.isOrdinary(first) && !words.isCapitalised(first)) return 0;
  if (
    words.is(cue, Cue.PRONOUN) &&
    words.is(cue - 1, Cue.CONTACT) &&
    gap === Gap.SPACE &&
    closes &&
    !words.is(first, Cue.TIME)
  )
    return !words.isOrdinary(first) && /^calls? /i.test(words.written(cue - 1, cue)) ? ADDRESSED : 0;
  if (isInitialled(words, first, last)) return 34;
  if (!words.isCapitalised(first)) return 0;
  if (gap & (Gap.DOT | Gap.STOP) && gap & Gap.SPACE && after === Gap.EDGE && isLikelyPerson(words, first))
    return 13;
  if (gap & Gap.EDGE && after & (Gap.COMMA | Gap.COLON) && isLikelyPerson(words, first) && words.isProse)
    return 13;
  if (gap & (Gap.LINE | Gap.HYPHEN) && gap !== Gap.HYPHEN && after & (Gap.EDGE | Gap.LINE))
    return isLikelyPerson(words, first) && words.isProse ? 13 : after & Gap.EDGE ? 6 : 0;
  // "Who said what" in a transcript.
  return gap & (Gap.LINE | Gap.EDGE) &&
    after & Gap.COLON &&
    words.has(first, Trait.GIVEN) &&
    !words.has(first, Trait.EVERYDAY)
    ? 8
    : 0;
}

/** "Rang back, no answer. JS" */
function isInitialled(words: Words, first: number, last: number): boolean {
  const gap = words.gaps[first];
  if (first !== last || words.length(first) !== 2 || words.gaps[first + 1] !== Gap.EDGE) return false;
  if (!(gap & Gap.BLANK) || !(gap & (Gap.DOT | Gap.STOP | Gap.LINE) || words.is(first - 1, Cue.FAREWELL)))
    return false;
  return (
    !words.has(first, Trait.ENGLISH | Trait.THING) && !NO_INITIALS.test(words.written(first)) && words.isProse
  );
}

/** The one or two words before it in a sentence. */
function leadPoints(words: Words, first: number): number {
  const cue = first - 1;
  const gap = words.gaps[first];
  const capitalised = words.isCapitalised(first);
  if (gap !== Gap.SPACE) return gap === (Gap.COMMA | Gap.SPACE) && words.is(cue, Cue.ROLE) ? 8 : 0;
  if (words.is(cue, Cue.NAMING) && !words.is(cue, Cue.LINK | Cue.CONTACT)) return 16;
  const former = words.gaps[cue] === Gap.HYPHEN && /^(ex|co|vice)$/i.test(words.written(cue - 1));
  if (former || words.is(cue, Cue.ROLE)) return capitalised ? 16 : 8;
  // The Dutch "met" is no verb.
  if (words.is(cue, Cue.CONTACT))
    return words.is(cue, Cue.LINK) && words.means(cue - 1, Sense.BEFORE_THING) ? 0 : 14;
  if (words.is(cue, Cue.LINK)) {
    if (words.is(cue - 1, Cue.CONTACT)) return 20;
    if (words.means(cue - 1, Sense.DONE) && !words.isOrdinary(first)) return 14;
    if (words.is(first, Cue.KNOWN)) return words.is(first, Cue.TIME) ? 0 : 8;
  }
  if (!capitalised)
    return isSmallName(words, first) &&
      (words.is(cue, Cue.LINK | Cue.ACT) || words.means(cue, Sense.TAKES_OBJECT))
      ? 8
      : 0;
  if (words.is(cue, Cue.LINK)) return 0;
  if (words.is(cue, Cue.COPULA) && words.is(cue - 1, Cue.PRONOUN)) return 4;
  return words.is(cue, Cue.ACT) ? 10 : 0;
}

/** For a place, a firm or a product. */
export function thingPoints(words: Words, first: number, last: number): number {
  if (followsTitle(words, first)) return 0;
  const full = last > first && words.has(first, Trait.GIVEN);
  const before = words.gaps[first];
  const after = words.gaps[last + 1];
  let points = pointsOfLongerName(words, first, last);
  if (before === Gap.SPACE) points += pointsOfGrammar(words, first, last, full);
  if (!words.has(first, Trait.USUAL_GIVEN)) points += pointsOfCompany(words, first, last);
  if (
    first === last &&
    (words.is(last + 1, Cue.AND) || words.is(last + 2, Cue.AND) || words.is(first - 1, Cue.AND)) &&
    isPartnership(words, first)
  )
    points += 22;
  else if (!words.has(first, Trait.USUAL_GIVEN) && isCalledFirm(words, last)) points += 16;
  // Parts of a link, a file name or a compound.
  if ((after === Gap.DOT || after === Gap.SLASH || before === Gap.DOT) && !words.isCapitalised(first))
    points += 20;
  if (after === Gap.DOT && !words.isCapitalised(last + 1)) points += 14;
  if ((after === Gap.HYPHEN || before === Gap.HYPHEN) && !full) points += 10;
  return points;
}

/** "the Jetta", "in Gardena", "flew to Loeches" */
function pointsOfGrammar(words: Words, first: number, last: number, full: boolean): number {
  const { languages } = words;
  const cue = first - 1;
  const english = (languages & Trait.ENGLISH) !== 0;
  if (
    words.isArticle(cue) &&
    (english || !words.is(cue, Cue.LINK) || words.is(cue - 1, Cue.LINK | Cue.WHERE | Cue.PARTICLE))
  ) {
    // "van der Berg", or a German relative pronoun.
    if (words.is(cue - 1, Cue.PARTICLE) && words.is(cue, Cue.PARTICLE) && languages !== Trait.GERMAN)
      return 0;
    if (languages === Trait.GERMAN && words.gaps[cue] & Gap.COMMA && words.has(first, Trait.NAMED)) return 4;
    if (words.means(last + 1, Sense.CIRCLE)) return 0;
    const place = words.is(cue - 1, Cue.WHERE) ? 4 : 0;
    // Portuguese and Italian put an article before a name.
    if (languages & (Trait.PORTUGUESE | Trait.ITALIAN) && !english)
      return place + (words.has(first, Trait.USUAL_GIVEN) ? 2 : 10);
    if (qualifiesNoun(words, first, last)) return place + 3;
    // So does spoken German.
    if (
      languages === Trait.GERMAN &&
      words.has(first, Trait.USUAL_GIVEN) &&
      !words.has(first, Trait.GERMAN | Trait.NOUN)
    )
      return place + 12;
    return place + (full ? 14 : 18);
  }
  if (words.is(cue, Cue.WHERE)) {
    if (full && words.has(first, Trait.USUAL_GIVEN)) return 8;
    return words.has(first, words.is(cue, Cue.LINK) ? Trait.NAMED : Trait.FAMILY) && !english ? 5 : 14;
  }
  if (full) return 0;
  const linked = words.is(cue, Cue.LINK) && words.written(cue) !== "with";
  if (words.is(cue, Cue.TRAVEL) || (linked && words.is(cue - 1, Cue.TRAVEL))) return 12;
  if (languages === Trait.GERMAN && followsAdjective(words, first))
    return words.has(first, Trait.USUAL_FAMILY) ? 6 : 10;
  if (!linked || words.has(first, Trait.NAMED)) return 0;
  return /^(work(s|ed|ing)?|is|am|are|here) (for|from)$/i.test(words.written(cue - 1, cue)) ? 6 : 0;
}

/** In German: "der alte Koch" */
export function followsAdjective(words: Words, at: number): boolean {
  if (!words.isArticle(at - 2) || words.gaps[at - 1] !== Gap.SPACE || words.isCapitalised(at - 1))
    return false;
  return /e[mnrs]?$/.test(words.written(at - 1));
}

/** "Lake Louise", "Miller Ltd", "Canon 7" */
function pointsOfLongerName(words: Words, first: number, last: number): number {
  const previous = first - 1;
  const next = last + 1;
  const before = words.gaps[first];
  const after = words.gaps[next];
  const capitalsTell = words.languages !== Trait.GERMAN;
  let points = 0;
  if (words.isCapitalised(previous)) {
    const plain = !words.is(previous, Cue.BEFORE_NAME | Cue.PRONOUN | Cue.TIME | Cue.PARTICLE);
    if (words.is(previous, Cue.THING_BEFORE) && !(before & ~(Gap.SPACE | Gap.DOT)))
      points =
        words.is(first, Cue.KNOWN) ||
        (last > first && words.has(first, Trait.USUAL_GIVEN) && words.has(previous, Trait.EVERYDAY))
          ? 14
          : 28;
    else if (
      before === Gap.SPACE &&
      capitalsTell &&
      plain &&
      !words.opensSentence(previous) &&
      words.hasSmallLetters
    )
      points = words.has(first, Trait.NAMED) ? 5 : 8;
  }
  if (
    before === Gap.SPACE &&
    !words.is(last, Cue.KNOWN) &&
    !(last > first && words.has(last, Trait.USUAL_FAMILY)) &&
    words.means(previous, Sense.OPENS_PLACE)
  )
    points = 40;
  const suffixed = after === Gap.SPACE || (after === (Gap.COMMA | Gap.SPACE) && words.length(next) <= 4);
  if (suffixed && words.is(next, Cue.THING_AFTER) && words.isCapitalised(next)) return points + 40;
  if (after !== Gap.SPACE) return points;
  if (words.is(next, Cue.THING_AFTER)) return points + 8;
  if (words.hasDigit(next))
    return (
      points +
      (words.has(first, Trait.USUAL_GIVEN)
        ? 0
        : words.has(first, Trait.NAMED) && !words.isShouted(first)
          ? 4
          : 6)
    );
  const goesOn = words.isCapitalised(next) && !words.isShouted(next) && !words.isGrammar(next);
  if (!goesOn || !capitalsTell || words.is(next, Cue.TIME | Cue.ACT | Cue.TITLE | Cue.UNIT)) return points;
  return words.means(next, Sense.CIRCLE) ? points : points + 10;
}

/** "town", "Firma" */
function isKind(words: Words, at: number): boolean {
  if (!words.is(at, Cue.THING_BEFORE | Cue.THING_AFTER) || words.has(at, Trait.USUAL)) return false;
  return words.length(at) > 3 && words.isOrdinary(at);
}

function isThing(words: Words, at: number): boolean {
  if (!words.isCapitalised(at)) return false;
  return isKind(words, at) || (words.has(at, Trait.THING) && !words.has(at, Trait.NAMED));
}

/** What it is called, or listed with: "the town of Awenne", "Biovia and Siemens". */
function pointsOfCompany(words: Words, first: number, last: number): number {
  const spaced = words.gaps[first] === Gap.SPACE;
  if (spaced && words.isCapitalised(first)) {
    if (isKind(words, first - 1) && (!words.isCapitalised(first - 1) || words.languages === Trait.GERMAN))
      return 8;
    if (words.means(first - 1, Sense.OF) && isKind(words, first - 2)) return 10;
  }
  if (words.has(first, Trait.USUAL_FAMILY) || (last > first && words.has(first, Trait.GIVEN))) return 0;
  if (spaced && words.is(first - 1, Cue.AND) && isThing(words, first - 2)) return 7;
  if (words.gaps[first] & Gap.COMMA && isThing(words, first - 1) && !words.has(first, Trait.NAMED)) return 4;
  // Past further items to the last.
  let and = last + 1;
  if (words.gaps[and] & Gap.COMMA) while (and < last + 4 && words.isCapitalised(and)) and++;
  if (!words.is(and, Cue.AND)) return 0;
  const lastItem = words.isCapitalised(and + 1) && (isThing(words, and + 1) || isThing(words, and + 2));
  return lastItem || isThing(words, and - 1) ? 7 : 0;
}

/** "the Jensen account" */
function qualifiesNoun(words: Words, first: number, last: number): boolean {
  if (words.languages !== Trait.ENGLISH || words.gaps[last + 1] !== Gap.SPACE || words.isGrammar(last + 1))
    return false;
  if (!words.has(first, Trait.NAMED | Trait.RARE_NAME | Trait.ACCENTED) || words.has(first, Trait.TERM))
    return false;
  return !words.isOrdinary(first) || (words.has(first, Trait.MOSTLY_NAME) && words.has(first, Trait.USUAL));
}

/** "Smith and Davis Ltd", "Brightwell is a design agency" */
function isCalledFirm(words: Words, last: number): boolean {
  if (words.gaps[last + 1] !== Gap.SPACE) return false;
  if (words.is(last + 1, Cue.AND))
    return (
      words.isCapitalised(last + 2) && words.isCapitalised(last + 3) && words.is(last + 3, Cue.THING_AFTER)
    );
  if (!words.is(last + 1, Cue.COPULA) || !words.is(last + 2, Cue.ARTICLE)) return false;
  let noun = last + 3;
  while (
    noun < Math.min(last + 8, words.limit) &&
    !words.is(noun, Cue.THING_AFTER | Cue.ROLE | Cue.LINK | Cue.WHERE | Cue.ACT) &&
    !(words.gaps[noun + 1] & Gap.BREAK)
  )
    noun++;
  // "a bank manager" is a person.
  return (
    words.is(noun, Cue.THING_AFTER) && (words.gaps[noun + 1] !== Gap.SPACE || !words.is(noun + 1, Cue.ROLE))
  );
}

/** Three surnames in a row, as in "Harper, Dunn and Walsh", are a firm. */
function isPartnership(words: Words, at: number): boolean {
  return [at, at - 1, at - 3].some((first) => {
    if (!words.is(first + 2, Cue.AND) || words.gaps[first + 1] !== (Gap.COMMA | Gap.SPACE)) return false;
    const partners = [first, first + 1, first + 3];
    const isSurname = (word: number): boolean =>
      words.isCapitalised(word) === words.isCapitalised(at) &&
      !words.is(word, Cue.KNOWN) &&
      words.has(word, words.has(word, Trait.GIVEN) ? Trait.USUAL_FAMILY : Trait.FAMILY);
    return partners.every(isSurname) && !partners.every((word) => words.has(word, Trait.GIVEN));
  });
}
