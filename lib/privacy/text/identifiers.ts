// Finds identifiers by their form. One cheap pass looks for an @, a digit or a colon, and only there do
// the patterns run, each over a bounded stretch: the time is linear whatever the text.
import { isIp } from "../validators.ts";
import { thingCue } from "./cues.ts";
import { inWord, isDigit } from "./letters.ts";
import { HARMLESS, NUMBER_PATTERNS } from "./number-patterns.ts";

export type OnIdentifier = (start: number, end: number, kind: string) => void;

/** `a@b.co` */
const SHORTEST = 6;
const AT = 64;
const COLON = 58;
const DOT = 46;
/** No pattern asks for more digits than this. */
const ENOUGH_DIGITS = 17;

const DOMAIN =
  /(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d-]{1,63}\.){1,8}(?!(?:png|jpe?g|gif|svg|webp)\b)(?:xn--[a-z\d]{2,20}|[a-z]{2,24}|\p{sc=Cyrillic}{2,8})/iuy;
const IPV6 =
  /(?=[\da-f:]{0,34}::|(?:[\da-f]{1,4}:){7})[\da-f:]{3,38}[\da-f](?:(?:\.\d{1,3}){3})?(?![a-z\d])/iy;

function asciiSet(characters: string): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) =>
    Number(characters.includes(String.fromCharCode(code))),
  );
}
const IN_MAILBOX = asciiSet("._%+-'");
const IN_NUMBER = asciiSet(" ().-/");

/** Reports the emails, phones, cards, IBANs, national IDs and IP addresses in a text. */
export function findIdentifiers(text: string, report: OnIdentifier): void {
  if (text.length < SHORTEST) return;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (code > AT || code < 48) at++;
    else if (code < COLON) at = readNumber(text, at, report);
    else if (code === AT) at = readEmail(text, at, report);
    else if (code === COLON) at = readIpv6(text, at, report);
    else at++;
  }
}

// Each reader returns the position at which to go on.

function readEmail(text: string, at: number, report: OnIdentifier): number {
  let start = at;
  while (inWord(text, start - 1) || (start > 0 && IN_MAILBOX[text.charCodeAt(start - 1)] === 1)) start--;
  while (start < at && !inWord(text, start) && text[start] !== "_") start++;
  // A mailbox in a script without spaces has no visible start, unless it starts the cell.
  if (start === at && at <= 16 && /^\p{L}+$/u.test(text.slice(0, at))) start = 0;
  DOMAIN.lastIndex = at + 1;
  if (start === at || !DOMAIN.test(text)) return at + 1;
  const end = DOMAIN.lastIndex;
  report(start, end, "email");
  return end;
}

function readIpv6(text: string, at: number, report: OnIdentifier): number {
  if (text[at + 1] !== ":" && !inWord(text, at + 1)) return at + 1;
  let start = at;
  while (at - start < 4 && inWord(text, start - 1)) start--;
  IPV6.lastIndex = start;
  if (inWord(text, start - 1) || !IPV6.test(text)) return at + 1;
  const value = text.slice(start, IPV6.lastIndex);
  // Without a digit it is more likely code, such as `Face::add`.
  if (value.length < 7 || !/\d/.test(value) || !isIp(value)) return at + 1;
  report(start, start + value.length, "ip");
  return start + value.length;
}

function readNumber(text: string, at: number, report: OnIdentifier): number {
  let digits = 0;
  let dots = 0;
  for (let next = at, gap = 0; next < text.length && gap <= 3 && digits < ENOUGH_DIGITS; next++) {
    const code = text.charCodeAt(next);
    if (isDigit(code)) {
      digits++;
      gap = 0;
    } else if (code === 0xa0 || (code < 128 && IN_NUMBER[code] === 1)) {
      gap++;
      if (code === DOT) dots++;
    } else break;
  }
  let start = at;
  while (at - start <= 6 && inWord(text, start - 1)) start--;
  const lettered = start < at;
  if (lettered ? digits >= 2 && at - start <= 6 : digits >= 6 || dots >= 3) {
    const end = matchAround(text, start, lettered, digits, report);
    if (end > at) return end;
  }
  return skipToken(text, at);
}

function matchAround(
  text: string,
  start: number,
  lettered: boolean,
  digits: number,
  report: OnIdentifier,
): number {
  if (lettered) return matchAt(text, start, true, digits, report);
  let from = start;
  if (from > 0 && text[from - 1] === "+") from--;
  if (from > 0 && text[from - 1] === "(") from--;
  HARMLESS.lastIndex = start;
  if (HARMLESS.test(text)) return HARMLESS.lastIndex;
  if (start === 0) return matchAt(text, 0, false, digits, report);
  // The tail of a code such as ORD-555-123-4567 or Chrome/90.0.44.12.
  if (
    /[-/_]/.test(text[start - 1]) &&
    inWord(text, start - 2) &&
    !LABELLED.test(text.slice(Math.max(0, start - 8), start))
  )
    return 0;
  return (
    (from < start && matchAt(text, from, false, digits, report)) ||
    (text[start - 1] === "+" && from < start - 1 && matchAt(text, start - 1, false, digits, report)) ||
    // A British insurance number is often written AB 12 34 56 C.
    (digits === 6 &&
      start >= 3 &&
      !inWord(text, start - 4) &&
      matchAt(text, start - 3, true, digits, report)) ||
    matchAt(text, start, false, digits, report)
  );
}

const LABELLED = /(?:\d\/|(?:tel|phone|ph|cell|mobile|fax|ssn|ip|card|me|at|home|work).)$/i;

function matchAt(
  text: string,
  start: number,
  lettered: boolean,
  digits: number,
  report: OnIdentifier,
): number {
  for (const pattern of NUMBER_PATTERNS) {
    if (digits < pattern.digits || pattern.lettered === !lettered || (pattern.cue && start === 0)) continue;
    const { shape } = pattern;
    shape.lastIndex = start;
    if (!shape.test(text) || (pattern.cue && !pattern.cue(text, start))) continue;
    const length = pattern.accept(text.slice(start, shape.lastIndex));
    if (length === 0) continue;
    // An IBAN or a number with a country code is what it is, even after "ref".
    if (lettered || text[start] === "+" || !thingCue(text, start))
      report(start, start + length, pattern.kind);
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
    if ((code !== DOT && code !== 45) || at + 1 >= text.length || !isDigit(text.charCodeAt(at + 1))) break;
  }
  return at;
}
