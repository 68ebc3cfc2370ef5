import { isDigit, latinSet } from "./letters.ts";

/** A local number without its area code. */
const FEWEST_DIGITS = 7;
/** A country code and a trunk zero. */
const LONGEST_PREFIX = 5;
const LONGEST_GAP = 3;

const isSeparator = latinSet(" ().-/");
const inOneNumber = latinSet(" ().-+");
const SEVEN_NIBBLES = 0xfffffff;
const PREFIX = /(?:(?:\+|\b00)\d{1,3}[ .-]?)?(?:\(0\) ?)?\(?$/;

/** The digits of each number in a phone cell, without extensions. */
export function phonesIn(cell: string): string[] {
  return cell
    .replace(/(?:x|ext\.?) ?\d+/gi, "")
    .split(/[,;|a-z\n]| \/ /i)
    .map((part) => part.replace(/\D/g, ""))
    .filter((digits) => digits.length >= FEWEST_DIGITS && /[1-9]/.test(digits.slice(-FEWEST_DIGITS)));
}

/** A quick look that spares most texts `phonesIn`: false if the cell is one number, whose last seven digits the text lacks. */
export function mayHoldPhone(cell: string, text: string): boolean {
  let wanted = 0;
  for (let at = 0; at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (isDigit(code)) wanted = ((wanted << 4) | (code & 15)) & SEVEN_NIBBLES;
    else if (!inOneNumber(code)) return true;
  }
  for (let at = 0, seen = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (!isDigit(code)) continue;
    seen = ((seen << 4) | (code & 15)) & SEVEN_NIBBLES;
    if (seen === wanted) return true;
  }
  return false;
}

/** Finds a phone however it is grouped, and with or without its prefixes, by comparing from the last digit back. */
export function findSamePhone(
  digits: string,
  text: string,
  report: (start: number, end: number) => void,
): void {
  const last = digits[digits.length - 1];
  for (let at = text.indexOf(last, FEWEST_DIGITS - 1); at >= 0; at = text.indexOf(last, at + 1)) {
    if (isDigit(text.charCodeAt(at + 1))) continue;
    let start = at;
    let matched = 1;
    for (let back = at - 1; back >= 0 && matched < digits.length && start - back <= LONGEST_GAP + 1; back--) {
      if (isSeparator(text.charCodeAt(back))) continue;
      if (text[back] !== digits[digits.length - 1 - matched]) break;
      start = back;
      matched++;
    }
    if (matched < FEWEST_DIGITS) continue;
    const shared = start;
    while (shared - start <= LONGEST_PREFIX && isDigit(text.charCodeAt(start - 1))) start--;
    if (shared - start > (matched > FEWEST_DIGITS ? LONGEST_PREFIX : 1)) continue;
    if (text[start - 1] === "+") start--;
    else start -= PREFIX.exec(text.slice(Math.max(0, start - 12), start))?.[0].length ?? 0;
    report(start, at + 1);
  }
}
