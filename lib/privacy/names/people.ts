import { plain } from "../text/letters.ts";
import * as Cue from "./cues.ts";
import { isOfField } from "./fields.ts";
import * as Gap from "./gaps.ts";
import {
  ADDRESSED,
  isBareGivenName,
  isKnownSubject,
  isVerb,
  personPoints,
  TITLED,
  thingPoints,
} from "./name-context.ts";
import { endOfName } from "./name-extent.ts";
import { spellingPoints } from "./name-spelling.ts";
import { startsName, withParticles } from "./name-start.ts";
import { isEponym, isInCode, isInPhrase } from "./namesakes.ts";
import * as Trait from "./traits.ts";
import type { NameEvidence } from "./vocabulary.ts";
import type { Words } from "./words.ts";

/** `cued` says that a title, a greeting or a verb treats the name as a person's. */
export type Report = (
  start: number,
  end: number,
  kind: "name" | "address" | "maybe-name",
  cued?: boolean,
) => void;

/** This many points make a name, and this many a doubt. A capitalised word that no list has starts at `SURE`. */
const SURE = 20;
const DOUBTFUL = 8;
/** Its neighbours give this many where they speak of a person. */
const CUED = 14;
const RECALLED = 24;

/** Goods and stories that go by a title. */
const BRAND =
  /^(Pepper|Martens|Oetker|Scholl|Seuss|Dre|Who|Bronner|Hauschka|Beckmann|Muscle|Clean|Coffee|Kipling|Sheen|Bean|Robot|Potato)$/;

/** "will" and "hope" are names only after a title, or as in "spoke to will". */
function isMereWord(words: Words, at: number): boolean {
  if ((words.traits[at] & (Trait.ENGLISH | Trait.USUAL_GIVEN | Trait.MOSTLY_NAME)) !== Trait.ENGLISH)
    return false;
  if (words.isCapitalised(at) || words.is(at, Cue.KNOWN) || words.is(at - 1, Cue.TITLE)) return false;
  return !words.is(at - 2, Cue.CONTACT);
}

/** Words that would get too few points, told at a glance. */
function isHopeless(words: Words, at: number): boolean {
  if (words.gaps[at + 1] !== Gap.SPACE || !words.isPlainEnglish(at + 1) || words.isCapitalised(at + 1))
    return false;
  if (words.is(at, Cue.KNOWN) || words.is(at - 1, ~0) || words.is(at + 1, Cue.ACT | Cue.AND)) return false;
  if (!words.isCapitalised(at)) return !words.has(at, ~0) && words.gaps[at] === Gap.SPACE;
  return words.has(at, Trait.EVERYDAY) && !words.has(at, Trait.USUAL | Trait.GIVEN | Trait.MOSTLY_NAME);
}

/** Finds people's names. It takes each run of words that could be one, and adds up the points for and against. */
export class PeopleReader {
  private opener = 0;
  private lastName = 0;
  private lastThing = -1;
  /** The words of the latest names in this text, since a name comes again with less around it. */
  private readonly recalled = new Int32Array(RECALLED);
  private recalledCount = 0;

  constructor(private readonly words: Words) {}

  startText(): void {
    this.opener = this.lastName = 0;
    this.lastThing = -1;
    this.recalledCount = 0;
  }

  read(from: number, limit: number, evidence: NameEvidence, report: Report): void {
    const { words } = this;
    const found: { start: number; last: number; sure: boolean; cued: boolean }[] = [];
    for (; words.openers[this.opener] < limit; this.opener++) {
      const first = words.openers[this.opener];
      if (first < from || words.hasDigit(first)) continue;
      if (isMereWord(words, first)) continue;
      if ((this.recalledCount === 0 && isHopeless(words, first)) || !startsName(words, first)) continue;
      const last = endOfName(words, first, limit);
      const cued = Math.max(personPoints(words, first, last), this.listPoints(first, last));
      const points = this.ownPoints(first, last, cued, evidence) + cued;
      const left = points < DOUBTFUL ? points : points - thingPoints(words, first, last);
      if (left < (points >= SURE ? 0 : DOUBTFUL) && !this.mayBeSubject(first, last)) continue;
      if (first === last && cued < TITLED && isInCode(words, first)) continue;
      const sure =
        left >= SURE &&
        (evidence.aboutPeople || this.isTreatedAsPerson(first, last, cued)) &&
        !this.isNamesake(first, last, cued, evidence);
      const start = withParticles(words, first, Math.max(from, this.lastName + 1));
      if (sure) this.remember(first, last);
      if (sure || words.isCapitalised(first) || !words.isOrdinary(first) || words.is(first, Cue.KNOWN))
        found.push({ start, last, sure, cued: cued >= CUED || words.is(first - 1, Cue.ACT) });
      from = last + 1;
    }
    for (const { start, last, sure, cued } of found) {
      // The text may give the whole name only later.
      const named =
        sure ||
        (start === last &&
          words.isCapitalised(last) &&
          !words.opensSentence(last) &&
          this.isRecalled(last) &&
          !isEponym(words, last, last));
      report(words.starts[start], words.ends[last], named ? "name" : "maybe-name", cued);
    }
  }

  /** "Stone is waiting" has no points, since any word has a capital there. It is still worth a look. */
  private mayBeSubject(first: number, last: number): boolean {
    const { words } = this;
    if (
      !words.isCapitalised(first) ||
      !words.opensSentence(first) ||
      words.isGrammar(first) ||
      words.has(first, Trait.THING)
    )
      return false;
    return (words.has(first, Trait.USUAL) || words.is(first, Cue.KNOWN)) && isVerb(words, last + 1);
  }

  /** A row's own name is always the person's, and so is one that the sentence treats as a person. */
  private isNamesake(first: number, last: number, cued: number, evidence: NameEvidence): boolean {
    const { words } = this;
    if (cued >= CUED) return false;
    if (!this.isRecalled(last) && isOfField(words, first, last, evidence.fields ?? 0, this.lastThing)) {
      this.lastThing = last;
      return true;
    }
    if (!isEponym(words, first, last) && !isInPhrase(words, first, last)) return false;
    if (
      first < last &&
      words.is(first, Cue.KNOWN) &&
      words.is(last, Cue.KNOWN) &&
      words.gaps[last] === Gap.SPACE
    )
      return false;
    return (
      !this.isRecalled(last) &&
      !(words.is(last, Cue.KNOWN) && evidence.isRowName?.(plain(words.written(last))))
    );
  }

  private remember(first: number, last: number): void {
    this.lastName = last;
    for (let at = first; at <= last; at++)
      this.recalled[this.recalledCount++ % RECALLED] = this.words.hashes[at];
  }

  private isRecalled(at: number): boolean {
    for (let slot = Math.min(this.recalledCount, RECALLED) - 1; slot >= 0; slot--)
      if (this.recalled[slot] === this.words.hashes[at]) return true;
    return false;
  }

  /** Names are listed with names. */
  private listPoints(first: number, last: number): number {
    const { words } = this;
    const gap = words.gaps[first];
    const joined = gap & Gap.SPACE && words.is(first - 1, Cue.AND);
    const before = joined ? first - 2 : gap & (Gap.COMMA | Gap.AMPERSAND | Gap.SLASH) ? first - 1 : -1;
    const after = words.is(last + 1, Cue.AND) && words.gaps[last + 2] === Gap.SPACE ? last + 2 : 0;
    const beforeName =
      (words.traits[after] & (Trait.USUAL_GIVEN | Trait.THING | Trait.EVERYDAY)) === Trait.USUAL_GIVEN &&
      words.isCapitalised(after) === words.isCapitalised(first);
    if (before === this.lastName && joined && !words.isCapitalised(before) && isBareGivenName(words, first))
      return SURE;
    if (before === this.lastName) return beforeName || (joined && !words.isOrdinary(first)) ? 12 : 8;
    return beforeName && !words.isOrdinary(first) && !words.has(first, Trait.THING) ? 8 : -Infinity;
  }

  /** The points of the likeliest word, and more for a run that is built as a full name is. */
  private ownPoints(first: number, last: number, cued: number, evidence: NameEvidence): number {
    const { words } = this;
    let best = -100;
    let parts = 0;
    let things = 0;
    for (let at = first; at <= last; at++) {
      let points = spellingPoints(words, at);
      const ordinary = words.isOrdinary(at);
      const capitalised = words.isCapitalised(at);
      if (words.isInitial(at)) parts++;
      else if (!words.is(at, Cue.PARTICLE)) {
        if ((capitalised || !ordinary) && this.isRecalled(at))
          points =
            ordinary && words.opensSentence(at) && !isVerb(words, at + 1)
              ? points + 10
              : Math.max(points, 30);
        if (!ordinary || words.has(at, Trait.NAMED) || words.is(at, Cue.KNOWN)) parts++;
        if (words.has(at, Trait.THING) && !words.has(at, Trait.NAMED)) things++;
      }
      const undecided = points < SURE && words.is(at, Cue.KNOWN) && (capitalised || cued > 0 || last > first);
      if (undecided && evidence.isRowName?.(plain(words.written(at)))) points += 8;
      best = Math.max(best, points);
    }
    if (last === first) return isKnownSubject(words, first) ? Math.max(best, SURE) : best;
    if (words.is(first, Cue.KNOWN) && words.is(last, Cue.KNOWN)) best += 14;
    if (words.gaps[last] & Gap.COMMA) return best + 14;
    if (words.has(first, Trait.USUAL_GIVEN)) return best + (parts > 1 ? 18 : 0);
    const likely = words.has(first, Trait.GIVEN) || words.isInitial(first) || !words.isCapitalised(first);
    if (parts > 1) best += likely ? 10 : 2;
    return best - things * 14;
  }

  /** In a table about things, a name may be a title or a brand. It takes a sentence that treats it as a person. */
  private isTreatedAsPerson(first: number, last: number, cued: number): boolean {
    const { words } = this;
    if (words.is(first, Cue.KNOWN)) return true;
    if (cued === TITLED) return words.isProse && !BRAND.test(words.written(first));
    if (cued >= ADDRESSED && words.gaps[first] & Gap.COMMA) return true;
    if (cued >= SURE) return words.isProse;
    if (!words.has(first, Trait.USUAL_GIVEN) || !words.isCapitalised(last) || !words.isProse) return false;
    if (cued >= CUED) return true;
    const next = last + 1;
    return (
      last > first &&
      !words.isOrdinary(last) &&
      !words.isCapitalised(next) &&
      (words.isGrammar(next) || isVerb(words, next))
    );
  }
}
