import { ALONE, fold } from "./text/letters.ts";

const SHORTEST_PROSE = 16;
const FEWEST_WORDS = 4;
/** After this many rows, cells as short as a timestamp or a UUID are no longer read for words. */
const CLOSE_ROWS = 5000;
const LONGER_THAN_KEYS = 37;
/** A category repeats a few phrases, which the preview shows. Free text keeps finding new ones. */
const ENOUGH_DIFFERENT = 20;
const FEW_DIFFERENT_SHARE = 0.1;

/** Tells which columns hold sentences. */
export class FreeText {
  /** By column: fingerprints of the different sentences seen, until there are enough to be sure. */
  private readonly seen: (Set<number> | undefined)[];
  private readonly sentences: Float64Array;
  private readonly certain: Uint8Array;

  constructor(width: number) {
    this.seen = Array.from({ length: width }, () => undefined);
    this.sentences = new Float64Array(width);
    this.certain = new Uint8Array(width);
  }

  add(column: number, text: string, rowsSeen: number): void {
    const shortest = rowsSeen < CLOSE_ROWS ? SHORTEST_PROSE / 2 : LONGER_THAN_KEYS;
    if (text.length < shortest || this.certain[column] === 1 || !isSentence(text)) return;
    this.sentences[column]++;
    this.seen[column] ??= new Set();
    if (this.seen[column].add(fingerprint(text)).size >= ENOUGH_DIFFERENT) this.certain[column] = 1;
  }

  has(column: number): boolean {
    const different = this.seen[column]?.size ?? 0;
    return (
      this.certain[column] === 1 ||
      (different > 0 && different >= this.sentences[column] * FEW_DIFFERENT_SHARE)
    );
  }
}

function isSentence(text: string): boolean {
  if (text.length < SHORTEST_PROSE)
    return fold(text.charCodeAt(0)) >= ALONE && fold(text.charCodeAt(7)) >= ALONE;
  let words = 1;
  for (let at = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 64 && text.charCodeAt(at - 1) <= 32) words++;
    // Scripts without spaces run to about two characters a word.
    else if (code > 0xe00 && fold(code) >= ALONE) words += at & 1;
    if (words >= FEWEST_WORDS) return true;
  }
  return false;
}

function fingerprint(text: string): number {
  let hash = text.length;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) & 0x3fffffff;
  return hash;
}
