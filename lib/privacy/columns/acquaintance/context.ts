// What only the rest of a table about people shows: which bare numbers are ages or places, and whose a `grade` is.
import { once } from "../../../base/once.ts";
import { is, type Kind } from "../../kinds.ts";
import { type Mark, markOf } from "../../marks.ts";
import type { Column } from "../column.ts";
import { fixes, MOST_COMPARED } from "../seen.ts";
import { topicOf } from "../sensitive.ts";
import { isYear, matches } from "../shapes.ts";
import { hasYear, quantilesOf } from "./births.ts";
import { isUnexplained, piecesOf } from "./pieces.ts";

/** Fewer numbers show no spread. */
const ENOUGH = 20;
/** More columns than this that are spread alike are the scales of a test. */
const MOST_AGES = 2;
/** Scales of answers have up to seven steps, or ten. */
const FEWEST_CODES = 8;
const MOST_CODES = 30;

const isWhole = matches(/^\d{1,6}(?:\.0)?$/);
const isRound = matches(/00$/);

const TUMOUR =
  /\b(?:tumou?r|cancer|carcinom|neoplas|histolog|morpholog|metasta|oncolog|tnm|ajcc|gleason|biops)/i;
const isTumour = matches(/\b(?:tumou?r|cancer)|(?:carcin|sarc|melan|lymph|gli|blast)oma\b/i);
/** By name, or by its code in the ICD. */
const isPartOfBody = matches(
  /^C\d\d\.?\d?$|\b(?:lung|breast|colon|rect(?:um|al)|prostate|liver|pancrea\w+|stomach|kidney|bladder|skin|brain|ovary|cervix|uter\w+|thyroid|o?esophagus|bone|lymph|larynx|tongue|neck|chest|abdomen|trunk|arm|leg|knee|hip|shoulder|spine|thigh|foot|hand)s?\b/i,
);

/** Gives the test of whether a vague word, such as `grade` or `site`, is about a disease and not about its bearer. */
export function describesDisease(columns: Column[]): (kind: Kind, column: Column) => boolean {
  const ofTumours = once(() =>
    columns.some(
      (column) =>
        TUMOUR.test(column.header.text) || column.share(isTumour) >= 0.3 || column.share(isPartOfBody) >= 0.7,
    ),
  );
  return (kind, column) =>
    kind === "site"
      ? column.share(isPartOfBody) >= 0.5
      : kind === "rank" && column.different <= 5 && /\bgrade\b/.test(column.header.text) && ofTumours();
}

/** Scores start near 0 or lie around a high middle, and pulses and weights start above the young. */
function spreadLikeAges({ header, values, different }: Column): boolean {
  const at = quantilesOf(values.map(Number));
  if (different < 12 || at(1) > 105 || at(1) < 45) return false;
  if (piecesOf(header).some(({ years }) => years)) return at(0.5) >= 25;
  return at(0) >= 15 && at(0.05) <= 33 && at(0.5) >= 25 && at(0.5) <= 65 && at(0.95) - at(0.05) >= 25;
}

/** The scales of one test are spread alike. */
function hasLikes(column: Column, columns: Column[]): boolean {
  const quartiles = ({ values }: Column): number[] => [0.25, 0.75].map(quantilesOf(values.map(Number)));
  const own = quartiles(column);
  const isLike = (other: Column): boolean =>
    other.share(isWhole) === 1 && quartiles(other).every((edge, at) => Math.abs(edge - own[at]) <= 4);
  return columns.filter(isLike).length > MOST_AGES;
}

/** Postcodes have one length. Each lies in one town, or else they fill that length, where a measure would spill over. */
function spreadLikePostcodes(column: Column, fixesTown: () => boolean): boolean {
  const { values, different } = column;
  const { length } = values[0];
  if (length < 4 || different < 5 || values.some((value) => value.length !== length || value.includes(".")))
    return false;
  if (column.share(isYear) > 0.5 || column.share(isRound) > 0.5) return false;
  const at = quantilesOf(values.map((value) => Number(value) / 10 ** length));
  const fills = at(0.1) < 0.3 && at(0.9) > 0.7;
  // Numbers that are padded, or in order, may have been handed out to people. No part of those may stay.
  const serial = at(0) < 0.1 || values.every((value, row) => row === 0 || value >= values[row - 1]);
  return (length <= 5 && fills && !serial) || fixesTown();
}

/** Codes run from 1 without a gap. Answers and counts thin out towards an end, which the codes of a list need not. */
function highestCode({ values, different }: Column): number | undefined {
  const counts: number[] = [];
  if (different < FEWEST_CODES || different > MOST_CODES || different === 10) return undefined;
  if (values.length < 5 * different || values.some((value) => +value < 1 || +value > different))
    return undefined;
  for (const value of values) counts[+value - 1] = (counts[+value - 1] ?? 0) + 1;
  const usual = values.length / different;
  const ends = [counts[0] + counts[1], counts[different - 2] + counts[different - 1]];
  return Math.min(...ends) >= usual ? different : undefined;
}

/** Marks for the columns of whole numbers that no header explains, by index. */
export function guessNumbers(marks: (Mark | null)[], columns: Column[], rows: string[][]): Map<number, Mark> {
  const found = new Map<number, Mark>();
  const marked = (test: (mark: Mark, column: Column) => boolean): number[] =>
    marks.flatMap((mark, index) => (mark && test(mark, columns[index]) ? index : []));
  const bare = columns.flatMap((column, index) =>
    !marks[index] &&
    column.values.length >= ENOUGH &&
    column.share(isWhole) === 1 &&
    isUnexplained(column.header) &&
    !topicOf(column.header)
      ? index
      : [],
  );
  const add = (indices: number[], kind: Kind, reason: string): void => {
    for (const index of indices) if (!found.has(index)) found.set(index, markOf(kind, reason));
  };

  // A birthday without its year gives no age.
  const aged = marked(
    (mark, column) => is(mark, "aging") && (mark.kind !== "birth-date" || column.share(hasYear) > 0),
  );
  const ages = aged.length > 0 ? [] : bare.filter((index) => spreadLikeAges(columns[index]));
  if (ages.length <= MOST_AGES)
    add(
      ages.filter((index) => !hasLikes(columns[index], columns)),
      "age",
      "The numbers are spread like adults' ages, and no other column gives those",
    );

  const towns = marked(({ kind }) => kind === "city" || kind === "county").slice(0, MOST_COMPARED);
  const cellsOf = (index: number): string[] => rows.map((row) => row[index] ?? "");
  // Numbers that never come again would fix anything, so their first digits must.
  const fixesTown = (index: number): boolean => {
    const areas = cellsOf(index).map((cell) => cell.slice(0, -2));
    return (
      new Set(areas).size * 2 <= areas.length &&
      towns.some((town) => columns[town].different > 1 && fixes(areas, cellsOf(town)))
    );
  };
  if (towns.length > 0 && !marks.some((mark) => mark?.kind === "postcode")) {
    const postcodes = bare.filter((index) => spreadLikePostcodes(columns[index], () => fixesTown(index)));
    add(postcodes, "postcode", "The numbers read as postcodes, and another column holds towns");
  }

  // The questions of a survey share their scale.
  const highest = bare.map((index) => highestCode(columns[index]));
  const isLone = (code?: number): boolean => !!code && highest.indexOf(code) === highest.lastIndexOf(code);
  const codes = bare.filter(
    (index, at) => isLone(highest[at]) && !columns[index].header.blank && !cellsOf(index).includes("0"),
  );
  add(
    codes,
    "indirect",
    "The numbers read as the codes of a list, such as one of regions, and no rule knows which",
  );
  return found;
}
