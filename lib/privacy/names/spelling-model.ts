/** Guesses from its letters whether a word that no list has is somebody's name. */

export const SLOTS = 1 << 14;
/** A weight is written as one letter, this many of which make 1. */
export const STEPS = 8;
export const WEIGHT_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
export const NO_WEIGHT = WEIGHT_LETTERS.indexOf("_");
/** By a letter's code. */
const WEIGHTS = Int8Array.from(
  { length: 128 },
  (_, code) => WEIGHT_LETTERS.indexOf(String.fromCharCode(code)) - NO_WEIGHT,
);

/** From these odds on, a word counts as a rare name, so the list need not hold it. */
export const NAME_LIKE = 2.5;
/** Below these, it is a compound, a slip of the pen or a firm. */
export const WORD_LIKE = -1.5;

/** Calls back with the slot of each run of one to five letters. A word's two ends count as letters. */
export function eachSlot(word: string, visit: (slot: number) => void): void {
  const marked = `^${word}$`;
  for (let start = 0; start < marked.length; start++)
    for (let at = start, hash = 0; at < Math.min(start + 5, marked.length); at++) {
      hash = Math.imul(hash + marked.charCodeAt(at), 0x9e3779b1);
      visit(hash >>> 18);
    }
}

export class SpellingModel {
  constructor(private readonly letters: string) {}

  /** The log odds of a name against a word, a firm or a town. */
  odds(word: string): number {
    let sum = 0;
    eachSlot(word, (slot) => {
      sum += WEIGHTS[this.letters.charCodeAt(slot)];
    });
    return sum / STEPS;
  }
}
