import { placeholderPattern } from "../../base/placeholders.ts";

/** What a cell looks like: just enough to tell a name from a value. */
export type Kind = "empty" | "number" | "date" | "email" | "link" | "boolean" | "id" | "code" | "text";

/** No kind needs more to be recognised, and the patterns stay quick on huge cells. */
const TELLING_LENGTH = 80;

const PATTERNS: [Kind, RegExp][] = [
  ["empty", placeholderPattern(["signs", "nulls"], /[-?.]*/)],
  ["date", /^(?:\d{4}([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2\d\d(?:\d\d)?|\d\d?:\d\d)(?![\d.-])/],
  ["date", /^(?:(?:19|20)\d\d[-/][01]\d|\d\d?[-/. ]+\p{L}{3,9}[-/. ]+\d{2,4}|\p{L}{3,9}\.? \d\d?, \d{4})$/u],
  // Amounts and everything else made of digits and punctuation, such as phone numbers and IP addresses.
  ["number", /^[-−+(<>=~'\p{Sc} ]*[.,]?\d[-\d.,'’/()\s]*(?:e[-+]?\d+|x\d+)?[%\p{Sc}]?$/iu],
  ["email", /^[^\s@]+@[^\s@]+\.[^\s@]+$/],
  ["link", /^(?:[a-z]+:\/\/|www\.)\S+$/i],
  ["boolean", /^(?:true|false)$/i],
  ["id", /^(?=.*\d)[\da-f:-]{12,}$/i],
  ["code", /\d/],
];

export function kindOf(cell: string): Kind {
  const value = cell.slice(0, TELLING_LENGTH).trim();
  return PATTERNS.find(([, pattern]) => pattern.test(value))?.[0] ?? "text";
}

/** A cell with its runs of letters and of digits folded: `SKU-0042` and `AB-7` have one shape. */
export function shapeOf(cell: string): string {
  return cell
    .slice(0, TELLING_LENGTH)
    .trim()
    .replace(/\p{L}+/gu, "a")
    .replace(/\d+/g, "9");
}

export function isYear(cell: string): boolean {
  return /^\s*(?:1[89]|2[01])\d\d\s*$/.test(cell);
}
