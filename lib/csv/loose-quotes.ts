/** Cells that open with a quote and are not well formed, but whose end is beyond doubt. */
import { hasUnpairedQuote } from "./damage.ts";
import { MAX_COLUMNS } from "./dialect.ts";
import { APOSTROPHE, BROKEN, CR, LF, MORE, type Scan, type Scanner, SOUND } from "./scanner.ts";

/**
 * Scans a broken row once more, and reads on past each such cell. The caller must still find the width right.
 * If it is `BROKEN` all the same, the scanner is left as the first scan left it.
 */
export function scanLoosely(scanner: Scanner, start: number): Scan {
  const ends = [start - 1];
  let breaks = 0;
  for (let from = start; ends.length < MAX_COLUMNS; ) {
    const scan = scanner.scan(from);
    if (scan === MORE) return MORE;
    // `Kids'` is a word, and a lost opening quote shows in the row's width.
    if (scanner.quote !== APOSTROPHE && hasUnpairedQuote(scanner)) break;
    for (let cell = 1; cell <= Math.min(scanner.count, MAX_COLUMNS); cell++) ends.push(scanner.ends[cell]);
    if (scan === BROKEN) {
      if (scanner.afterLineEnd(scanner.lineEnd(scanner.end)) < 0) return MORE;
      const end = looseCellEnd(scanner, scanner.end);
      if (end < 0) break;
      ends.push(end);
      breaks += scanner.breaksIn(from, end);
      from = end + 1;
      if (scanner.bytes[end] === scanner.delimiter) continue;
      scanner.end = end;
      scanner.next = scanner.afterLineEnd(end);
    } else breaks += scanner.breaks;
    if (ends.length > MAX_COLUMNS) break;
    scanner.ends.set(ends);
    scanner.count = ends.length - 1;
    scanner.breaks = breaks;
    scanner.stray = false;
    scanner.loose = true;
    return SOUND;
  }
  scanner.scan(start);
  return BROKEN;
}

/** Where the cell that opens at `open` ends, or -1 if that is in doubt. */
function looseCellEnd(scanner: Scanner, open: number): number {
  const { bytes, quote, delimiter } = scanner;
  if (quote === APOSTROPHE) {
    // Whoever quotes with apostrophes tends not to double those of `won't`.
    for (let at = open + 1; bytes[at] !== LF && bytes[at] !== CR; at++) {
      if (bytes[at] !== quote) continue;
      const end = scanner.cellEnd(at + 1);
      if (end >= 0) return end;
      if (bytes[at - 1] === delimiter) break;
    }
  }
  // In `"Old Mill" annex` the next separator ends the cell, whether the quotes are syntax or text.
  let quotes = 0;
  let at = open;
  for (; bytes[at] !== delimiter && bytes[at] !== LF && bytes[at] !== CR; at++)
    if (bytes[at] === quote) quotes++;
  return quotes % 2 === 0 ? at : -1;
}
