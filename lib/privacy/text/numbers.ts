// Decides which patterns a number is worth trying, and where it starts. Most numbers in a table are
// amounts, dates and keys, and are dismissed here by counting.
import { thingCue } from "./cues.ts";
import type { OnIdentifier } from "./identifiers.ts";
import { inWord, isDigit, latinSet } from "./letters.ts";
import { HARMLESS, NUMBER_PATTERNS } from "./number-patterns.ts";

const DOT = 46;
const DASH = 45;
const ZERO = 48;
/** No pattern asks for more digits than this. */
const ENOUGH_DIGITS = 17;
const FEWEST_DIGITS = 6;
const SHORTEST_MOBILE = 10;
const SHORTEST_CARD = 14;
/** An Italian fiscal code starts with six letters. */
const MOST_LETTERS = 6;

const inNumber = latinSet(" ().-/\u00a0");
/** A dash or slash after one of these does not make the number the tail of a code. */
const LABELLED = /(?:\d\/|\b(?:tel|phone|ph|cell|mobile|fax|ssn|ip|card|me|at|home|work).)$/i;

const TIMESTAMP = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?Z?)?$/;

/** Whether a cell that starts with a digit is a count, an amount or a time, and so holds no identifier. */
export function isPlainValue(text: string): boolean {
  let dots = 0;
  for (let at = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === DOT) dots++;
    else if (!isDigit(code)) return at === 4 && code === DASH && TIMESTAMP.test(text);
  }
  if (dots > 0) return dots === 1;
  return text.length < (text.charCodeAt(0) === ZERO ? SHORTEST_MOBILE : SHORTEST_CARD);
}

/** Reads from a digit, and returns the position at which to go on. */
export function readNumber(text: string, at: number, expected: string, report: OnIdentifier): number {
  let digits = 0;
  let dots = 0;
  let next = at;
  for (let gap = 0; next < text.length && gap <= 3 && digits < ENOUGH_DIGITS; next++) {
    const code = text.charCodeAt(next);
    if (isDigit(code)) {
      digits++;
      gap = 0;
    } else if (inNumber(code)) {
      gap++;
      if (code === DOT) dots++;
    } else break;
  }
  // In a phone column, only nine digits or a card's length could be something else.
  if (expected === "phone" && at <= 1 && digits >= 7 && digits !== 9 && digits < SHORTEST_CARD) return next;

  let start = at;
  while (at - start <= MOST_LETTERS && inWord(text, start - 1)) start--;
  let end = 0;
  if (start === at) {
    if (digits >= FEWEST_DIGITS || dots >= 3) end = matchAround(text, at, digits, expected, report);
  } else if (digits >= FEWEST_DIGITS || (digits >= 2 && (at - start === 2 || at - start === MOST_LETTERS))) {
    end = text.length - start > 8 ? matchAt(text, start, true, digits, expected, report) : 0;
  }
  return end > at ? end : skipToken(text, at);
}

function matchAround(
  text: string,
  at: number,
  digits: number,
  expected: string,
  report: OnIdentifier,
): number {
  HARMLESS.lastIndex = at;
  if (HARMLESS.test(text)) return HARMLESS.lastIndex;
  if (at === 0) return matchAt(text, 0, false, digits, expected, report);
  const before = text[at - 1];
  // The tail of a code such as ORD-555-123-4567 or Chrome/90.0.44.12.
  const joined = (before === "-" || before === "/" || before === "_") && inWord(text, at - 2);
  if (joined && !LABELLED.test(text.slice(Math.max(0, at - 8), at))) return 0;
  let from = at;
  if (before === " " && text[at - 2] === "+") from--;
  if (text[from - 1] === "+") from--;
  if (text[from - 1] === "(") from--;
  for (; from < at; from++) {
    const end = matchAt(text, from, false, digits, expected, report);
    if (end > 0) return end;
  }
  // A British insurance number is often written AB 12 34 56 C.
  const spaced = digits === 6 && at >= 3 && !inWord(text, at - 4);
  return (
    (spaced && matchAt(text, at - 3, true, digits, expected, report)) ||
    matchAt(text, at, false, digits, expected, report)
  );
}

function matchAt(
  text: string,
  start: number,
  lettered: boolean,
  digits: number,
  expected: string,
  report: OnIdentifier,
): number {
  for (const pattern of NUMBER_PATTERNS) {
    const { shape, cue, kind } = pattern;
    if (digits < pattern.digits || pattern.lettered === !lettered || (cue && start === 0)) continue;
    shape.lastIndex = start;
    if (!shape.test(text) || (cue && !cue(text, start))) continue;
    if (kind === expected) return shape.lastIndex;
    const length = pattern.accept(text.slice(start, shape.lastIndex));
    if (length === 0) continue;
    // An IBAN or a number with a country code is what it is, even after "ref".
    if (lettered || text[start] === "+" || !thingCue(text, start)) report(start, start + length, kind);
    return start + length;
  }
  return 0;
}

/** Skips the rest of a word, and what a dot or a dash joins to it, so that no match starts mid-number. */
function skipToken(text: string, from: number): number {
  let at = from + 1;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isDigit(code) || inWord(text, at)) continue;
    if ((code !== DOT && code !== DASH) || at + 1 >= text.length || !isDigit(text.charCodeAt(at + 1))) break;
  }
  return at;
}
