// Finds identifiers by their form. The patterns run only at an @, a digit or a colon, each over a bounded
// stretch, so the time is linear whatever the text. Each reader returns the position at which to go on.
import { isIp } from "../validators.ts";
import { inWord, isDigit, latinSet } from "./letters.ts";
import { readNumber } from "./numbers.ts";

export type OnIdentifier = (start: number, end: number, kind: string) => void;

/** `a@b.co` */
const SHORTEST = 6;
const AT = 64;
const COLON = 58;

const inMailbox = latinSet("._%+-'");
const DOMAIN =
  /(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d-]{1,63}\.){1,8}(?!(?:png|jpe?g|gif|svg|webp)\b)(?:xn--[a-z\d]{2,20}|[a-z]{2,24}|\p{sc=Cyrillic}{2,8})/iuy;
const IPV6 =
  /(?=[\da-f:]{0,34}::|(?:[\da-f]{1,4}:){7})[\da-f:]{3,38}[\da-f](?:(?:\.\d{1,3}){3})?(?![a-z\d])/iy;

export function startsIdentifier(code: number): boolean {
  return isDigit(code) || code === AT || code === COLON;
}

/** Reports the emails, phones, cards, IBANs, national IDs and IP addresses in a text. */
export function findIdentifiers(text: string, report: OnIdentifier): void {
  for (let at = 0; at < text.length; ) {
    at = startsIdentifier(text.charCodeAt(at)) ? readIdentifier(text, at, "", report) : at + 1;
  }
}

/** @param expected A kind that need not be proved or reported. */
export function readIdentifier(text: string, at: number, expected: string, report: OnIdentifier): number {
  if (text.length < SHORTEST) return text.length;
  const code = text.charCodeAt(at);
  if (code === AT) return expected === "email" ? at + 1 : readEmail(text, at, report);
  return code === COLON ? readIpv6(text, at, report) : readNumber(text, at, expected, report);
}

function readEmail(text: string, at: number, report: OnIdentifier): number {
  let start = at;
  while (inWord(text, start - 1) || (start > 0 && inMailbox(text.charCodeAt(start - 1)))) start--;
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
