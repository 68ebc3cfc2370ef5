/** In any large table a Mr York lives in York, and a Ms Brown buys a brown one. Masking that cell would give the name away. */
import { is } from "./kinds.ts";
import { kindOfSource, type Search } from "./search.ts";
import type { Found } from "./text/matcher.ts";

export interface Namesakes {
  /** Whether any cell of a column could be one. */
  inColumn: boolean[];
  /** Whether all that a cell repeats of any name is one word, which may be there by chance. */
  isOne(matches: readonly Found[], text: string, column: number): boolean;
}

export function namesakesIn({ judgement, usual }: Search): Namesakes {
  const isOfKind = judgement.marks.map((mark) => is(mark, "namesake"));
  const isName = ({ source }: Found): boolean =>
    source !== undefined &&
    (typeof source === "object" ? source.kind : kindOfSource(judgement, source)) === "name";
  return {
    inColumn: isOfKind.map((may, column) => may || Boolean(usual?.[column].length)),
    isOne(matches, text, column) {
      if (!isOfKind[column] && !usual?.[column].includes(text.trim())) return false;
      const [{ start, end }] = matches;
      const isSame = (match: Found): boolean => isName(match) && match.start === start && match.end === end;
      return matches.every(isSame) && !/[\s,]/.test(text.slice(start, end));
    },
  };
}
