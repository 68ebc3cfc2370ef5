import { HashTable } from "../../base/hash-table.ts";
import { plain } from "../text/letters.ts";
import { ANY_STREET, cuesOf, GERMAN_NOUN, KNOWN } from "./cues.ts";
import { type Lexicon, listed } from "./lexicon.ts";
import {
  ACCENTED,
  ANY_LANGUAGE,
  ENGLISH,
  EVERYDAY,
  FAMILY,
  FREQUENT_SHIFT,
  GERMAN,
  GIVEN,
  PLACE,
  RARE_NAME,
  TERM,
  USUAL_FAMILY,
  USUAL_GIVEN,
} from "./traits.ts";

export interface NameEvidence {
  /** Whether any row's columns of names hold a word, given in lower case and without accents. Answers are remembered. */
  isKnownName(word: string): boolean;
  /** Whether this row's do. */
  isRowName?(word: string): boolean;
  /** Otherwise a name counts only where the words around it speak of a person. */
  aboutPeople: boolean;
}

/** How firms, products and towns are named, and people seldom are. */
const COINED =
  /^(?!Ma?c|D[aeiu]|L[ae]|Van|Fitz).+\p{Ll}\p{Lu}|..(ics|tech|soft|data|ware|ify|ity|ious|sion|tion|bury|mouth|ville|burgh?|borough|shire|town|haven)$/u;

const MOST_WORDS = 40_000;
const FIELDS = 2;
export const TRAITS = 0;
export const CUES = 1;

/** Remembers what each distinct word is, by two hashes, so that a word met again needs no string. */
export class Vocabulary {
  readonly entries = new Int32Array((MOST_WORDS + 1) * FIELDS);
  private readonly table = new HashTable();
  private evidence: NameEvidence | undefined;

  constructor(private readonly lexicon: Lexicon) {}

  use(evidence: NameEvidence): void {
    if (evidence !== this.evidence) this.table.clear();
    this.evidence = evidence;
  }

  /** Where a word's entry starts. It holds until the next call. */
  entry(text: string, start: number, end: number, hash: number, check: number): number {
    const { table } = this;
    const known = table.valueAt(table.find(hash, check));
    if (known !== 0) return known;
    if (table.size === MOST_WORDS) table.clear(MOST_WORDS);
    const at = (table.size + 1) * FIELDS;
    table.add(hash, check, at);
    this.learn(text.slice(start, end), at);
    return at;
  }

  private learn(written: string, at: number): void {
    const lower = written.toLowerCase();
    const bare = plain(lower);
    const word = bare === lower && !/[^a-z]/.test(bare) ? bare : listed(bare);
    let traits = this.lexicon.traits(word);
    let cues = cuesOf(word);
    // "Brandls" and "Obamas" are the names without their last letter.
    const inflected = word.length > 3 && word.endsWith("s") && !(traits & ANY_LANGUAGE);
    if (inflected && traits === 0) traits = this.lexicon.traits(word.slice(0, -1));
    if (this.evidence?.isKnownName(bare) || (inflected && this.evidence?.isKnownName(bare.slice(0, -1))))
      cues |= KNOWN;
    if (traits & (GIVEN | FAMILY | RARE_NAME | PLACE)) cues &= ~GERMAN_NOUN;
    else if (traits === 0 && written[0] !== lower[0]) {
      if (this.isGermanCompound(word)) cues |= GERMAN_NOUN;
      if (COINED.test(written) || this.isEnglishCompound(word)) traits = TERM;
    }
    if (word !== lower) {
      // "Tô" and "Ân" are not "to" and "an".
      if (!lower.includes("é") || word.length < 4)
        traits &= ~(ENGLISH | EVERYDAY | (ENGLISH << FREQUENT_SHIFT));
      if (/[^\0-ÿœ]/.test(lower.normalize()) && !(cues & ANY_STREET)) {
        traits &= ~(ANY_LANGUAGE | (ANY_LANGUAGE << FREQUENT_SHIFT));
        cues &= KNOWN;
      }
      traits |= ACCENTED;
    }
    this.entries[at + TRAITS] = traits;
    this.entries[at + CUES] = cues;
  }

  /** "Flightstats", "Ticketdesk" */
  private isEnglishCompound(word: string): boolean {
    if (word.length > 20) return false;
    for (let cut = 4; cut <= word.length - 3; cut++)
      if (
        this.lexicon.traits(word.slice(0, cut)) & ENGLISH &&
        this.lexicon.traits(word.slice(cut)) & EVERYDAY
      )
        return true;
    return false;
  }

  private isGermanCompound(word: string): boolean {
    if (word.length < 9 || word.length > 48) return false;
    const isNoun = (part: string): boolean => (this.lexicon.traits(part) & (GERMAN | USUAL_GIVEN)) === GERMAN;
    for (let cut = 3; cut <= word.length - 4; cut++) {
      const last = word.slice(cut);
      if (!isNoun(last)) continue;
      if (last.length > 5 && !(this.lexicon.traits(last) & USUAL_FAMILY)) return true;
      if (last !== "mann" && isNoun(word.slice(0, cut).replace(/(?<=...)[sn]$/, ""))) return true;
      if (last !== "mann" && isNoun(word.slice(0, cut))) return true;
    }
    return false;
  }
}
