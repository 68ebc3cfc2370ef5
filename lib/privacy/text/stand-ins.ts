import { PLACEHOLDERS as GRADED, placeholderPattern } from "../../base/placeholders.ts";
import { wordSet } from "../columns/vocabulary.ts";
import type { Kind } from "../kinds.ts";
import { plain } from "./letters.ts";

/** By their letters alone. */
export const PLACEHOLDERS: string[] = [GRADED.nulls, GRADED.unknowns, GRADED.answers, GRADED.namesakes]
  .flat()
  .map((word) => word.replace(" ", ""));

/** Titles and particles, which are part of a name and identify no one. */
export const NAME_FILLERS: Set<string> =
  wordSet(`mr mrs ms miss mx dr prof sir jr sr ii iii iv md phd dds dvm esq rev herr frau
  mme mlle sra srta sig dott dhr mevr the and of for in on to at or und et de del della der den des di da das do dos
  du la le las los el al van von ten ter zu bin ibn st inc ltd llc gmbh co`);

const PLACEHOLDER_SET = new Set(PLACEHOLDERS);
const LONGEST_PLACEHOLDER = 24;

/** Of the letters of a text in ASCII, whatever their case. 0 if it has none, or is not ASCII. */
function printOf(text: string): number {
  let print = 0;
  for (let at = 0; at < text.length; at++) {
    const small = text.charCodeAt(at) | 32;
    if (small >= 0x80) return 0;
    if (small >= 97 && small <= 122) print = (Math.imul(print, 31) + small) & 0xfffffff;
  }
  return print;
}

const PRINTS = new Set([0, ...PLACEHOLDERS.map(printOf)]);

/** Also true of a cell of nothing but punctuation and zeros, such as `-` or `000-000-0000`. */
export function isPlaceholder(value: string): boolean {
  if (value.length > LONGEST_PLACEHOLDER) return value.trim() === "";
  if (!PRINTS.has(printOf(value)) || /[1-9]/.test(value)) return false;
  const letters = plain(value).replace(/[^\p{L}1-9]/gu, "");
  return letters === "" || PLACEHOLDER_SET.has(letters);
}

const MAY_BE_NAME = placeholderPattern(["nulls", "namesakes"]);

/** Whether a cell of an identifier column is sure to stand for no value. The surname Null and the password 000000 are values. */
export function isTruePlaceholder(value: string, kind: Kind | ""): boolean {
  if (!isPlaceholder(value)) return false;
  if (/^\s*(?:n\/a|[-?]{0,3})\s*$/i.test(value)) return true;
  if (kind === "credential") return false;
  if (kind === "name") return !MAY_BE_NAME.test(value.trim());
  return !(kind === "id" && value.includes("0"));
}
