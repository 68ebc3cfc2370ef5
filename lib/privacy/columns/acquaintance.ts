// What an acquaintance knows of a person: their department, grade, family, height and so on.
// Measures, answers and amounts are not among it, however much they tell people apart.
import { oncePer } from "../../base/once.ts";
import { readAmount } from "../../profile/amounts.ts";
import { splitDate } from "../../profile/dates.ts";
import { withoutRemarks } from "../../profile/profile.ts";
import { dayOfSerial } from "../../profile/serial-dates.ts";
import { KINDS, type Kind } from "../kinds.ts";
import { type Mark, markOf } from "../marks.ts";
import { categoryOf } from "./acquaintance/categories.ts";
import { describesDisease, guessNumbers } from "./acquaintance/context.ts";
import { type Piece, piecesOf, UNKNOWN } from "./acquaintance/pieces.ts";
import { type Column, spreadOf } from "./column.ts";
import { isDateOrPeriod, isRating, isStatus, isYear, matches } from "./shapes.ts";
import { ID_WORDS } from "./vocabulary.ts";

export interface Known {
  kind: Kind;
  reason: string;
  /** Nothing but a person has it. */
  own: boolean;
  /** It could as well describe an order or a visit, as `class` and `location` could. */
  vague: boolean;
  /** It is the date of something that may happen again, unlike a date of hire. */
  passing?: boolean;
}

/** A header of more words than this is a question. */
const LONGEST_TITLE = 4;
/** A category that is stored as numbers has no more than these, unless it is a place or a group. */
const MOST_CODES = 30;
const COUNT = /^(?:n|nb|no|nr|how)$|^num/;
const PLURAL = /[^su]s\b/;
/** Something to agree with: "I enjoy my job". */
const STATEMENT = /^(?:i|we) \w+ \w|^(?:my|our)(?: \w+){3}/;
/** When a record was touched, which is nothing that happened to its person. */
const BOOKKEEPING = /\b(?:last)?(?:modified|updated?|loaded|exported|synced)\b/;
const FEW = 20;
const NUMBERED: Kind[] = ["unit", "site", "employer", "job", "region", "county", "city", "nationality"];
const OWN: Kind[] = ["marital", "ethnicity", "relative-age"];

function amountOf(value: string): number {
  return readAmount(value, /,\d\d?$/.test(value) ? "," : ".");
}

const between =
  (least: number, most: number) =>
  (value: string): boolean =>
    amountOf(value) >= least && amountOf(value) <= most;
const isNumber = (value: string): boolean => !Number.isNaN(amountOf(value));
const isWhole = matches(/^-?\d+(?:\.0+)?$/);
const isNested = matches(/^\[\s*[[{]|^\{\s*"/);
const isAge = between(0, 110);
const isYears = between(-5, 80);

const isFew = between(0, 30);
/** In metres, feet, inches, centimetres or millimetres. */
const isHeight = between(0.3, 2300);
/** `5-9`, `10+`, `under 2 years` and `5'11"`. */
const hasFigure = matches(/^\D{0,16}\d{1,3}(?:\D{1,12}\d{1,3})?\D{0,16}$/);
/** A school's marks, which no pay scale has. */
const isMark = matches(/^[A-F][-+−]$|^F$|^(?:pass|fail)/i);
const BAND = /^\D{0,10}?(\d\d?)(?:\D{1,6}(\d{2,3}))?(\D{0,16})$/;

function holdsDates({ values, distinct }: Column, test = isDateOrPeriod): boolean {
  if (!spreadOf(distinct, FEW / 2).some(test)) return false;
  const tried = spreadOf(withoutRemarks(values), FEW);
  return tried.length > 0 && tried.filter(test).length >= tried.length * 0.8;
}

/** Beside a word for a date, so are `20240309`, `March 2024`, a spreadsheet's day and a count of seconds. */
const mayBeDate = (value: string): boolean =>
  splitDate(value) !== null || dayOfSerial(value) !== undefined || /^1\d{9}(?:\d{3})?$/.test(value);
/** As statisticians write them: `1998.417`. */
const isYearAndPart = matches(/^(?:19|20)\d\d(?:\.\d+)?$/);

/** Seconds or milliseconds since 1970, from 2008 to 2030. */
const isRecentEpoch = matches(/^1[2-8]\d{8}(?:\d{3})?$/);

function dateOf(pieces: Piece[], column: Column): Known | null {
  if (BOOKKEEPING.test(column.header.text)) return null;
  const remembered = pieces.some(({ milestone }) => milestone);
  const named = pieces.some(({ date }) => date) || remembered;
  const isKeyOrMeasure =
    column.header.words.some((word) => ID_WORDS.has(word)) || pieces.some(({ measure }) => measure);
  const isDated =
    holdsDates(column) ||
    (column.share(isRecentEpoch) === 1 && column.different >= FEW && !isKeyOrMeasure) ||
    (named && holdsDates(column, mayBeDate)) ||
    (column.share(isYearAndPart) === 1 && (remembered || column.share(isYear) < 0.5));
  if (!isDated) return null;
  return {
    kind: "date",
    reason: "Others may know this date of a person",
    own: false,
    vague: true,
    passing: !remembered,
  };
}

/** Bands such as `18-24` and `65+`. Ages start where no other scale does, or say that they are years. */
function holdsAgeBands(column: Column): boolean {
  const { distinct, header } = column;
  if (distinct.length < 2 || distinct.length > 20) return false;
  const bands = distinct.flatMap((value) => (isNumber(value) ? [] : [BAND.exec(value) ?? []]));
  const edges = bands.flatMap(([, from, to]) => [from, to].filter(Boolean).map(Number));
  if (bands.filter(({ length }) => length > 0).length < distinct.length * 0.8) return false;
  if (distinct.some((value) => /[$€£%]|\d ?(?:k|h|min|cm|mm|mi)/i.test(value))) return false;
  const highest = Math.max(...edges);
  if (highest < 30 || highest > 120) return false;
  if (header.text.includes("age") || distinct.some((value) => /y(?:ea)?rs?\b|jahre|ans\b|años/i.test(value)))
    return true;
  return distinct.length >= 3 && highest >= 45 && edges.some((edge) => [17, 18, 64, 65].includes(edge));
}

function fits(kind: Kind, column: Column, vague: boolean): boolean {
  const { different, values, onlyPlaceholders } = column;
  const all = (test: (value: string) => boolean): boolean => column.share(test) >= 0.8;
  const numbers = all(isNumber);
  switch (kind) {
    case "age":
    case "relative-age":
      return numbers ? all(isAge) && different > 1 : !column.varied && different > 1;
    case "height":
      return numbers ? all(isHeight) && different > 2 : all(hasFigure) || (!vague && column.repetitive);
    case "tenure":
      if (all(isYear)) return false;
      return numbers ? !vague || all(isYears) : all(hasFigure) || (!vague && !column.varied);
    case "family":
      if (numbers) return all(isFew) && all(isWhole);
      break;
    case "rank":
      if (different > MOST_CODES || column.share(isMark) > 0.1 || (numbers && !all(isWhole))) return false;
      // A ranking gives each their own number.
      if (numbers && vague && (different > values.length / 2 || !all(isFew))) return false;
      break;
    case "job":
      // So does the `position` in a race.
      if (numbers && vague && different > values.length / 2) return false;
      break;
    case "education":
      if (numbers && !vague) return all(isFew) || different <= MOST_CODES;
  }
  if (onlyPlaceholders) return true;
  if (values.length === 0) return false;
  if (numbers) {
    if (!all(isWhole)) return different <= MOST_CODES / 3 && (!vague || kind === "status");
    return different <= MOST_CODES || NUMBERED.includes(kind);
  }
  if (vague && (column.share(isRating) >= 0.5 || (kind === "region" && column.share(isStatus) >= 0.5)))
    return false;
  // Answers in one's own words are text, which is masked.
  return !(column.prose && column.varied && different > FEW);
}

const isFlag = ({ onlyPlaceholders, different }: Column): boolean =>
  onlyPlaceholders || different === 1 || different === 2;
const isPlain = (piece: Piece): boolean =>
  Boolean(piece.qualifier || piece.relative || piece.topic || piece.span || piece.work || piece.answer);

/** Years with nearly anything, or another span with a word for work: `yrs_with_firm`, `months employed`. */
function bySpan(pieces: Piece[], column: Column): Kind | undefined {
  if (!pieces.some(({ span }) => span)) return undefined;

  const topic = pieces.find(({ sure }) => sure)?.topic;
  if (topic === "age" || topic === "education") return undefined;
  // In `pack_years` and `falls_2yrs` they measure something else.
  const inYears = pieces.find(({ qualifier }) => !qualifier)?.years;
  const worked = pieces.some(({ work, topic }) => work || topic === "tenure" || topic === "job");
  return (inYears || worked) && column.different > 2 && fits("tenure", column, !worked)
    ? "tenure"
    : undefined;
}

function byHeader(pieces: Piece[], column: Column): Pick<Known, "kind" | "vague"> | undefined {
  const spanned = bySpan(pieces, column);
  if (spanned) return { kind: spanned, vague: false };
  const worded = !column.onlyPlaceholders && column.share(isNumber) < 0.5;
  const described = worded && column.share(isRating) < 0.5;
  const isQuestion = column.header.words.length > LONGEST_TITLE;
  // What follows "in" or "at" narrows a noun, and does not replace it.
  const narrowed = pieces.findIndex(({ preposition }, at) => preposition && pieces[at - 1]?.topic);
  const plain = pieces.every((piece, at) => isPlain(piece) || (narrowed > 0 && at > narrowed && !isQuestion));
  const { words } = column.header;
  const counts =
    !worded && (pieces.some(({ total }) => total) || (COUNT.test(words[0]) && PLURAL.test(words.join(" "))));
  // The last word is usually the noun, and a sure one counts first: `school_level`.
  // In a question `work` is the verb, and yields to any other: "Which office do you work from?"
  const isVerb = ({ worded, qualifier }: Piece): number => Number(Boolean(isQuestion && worded && qualifier));
  const named = [...pieces.entries()]
    .filter(([, { topic }]) => topic)
    .reverse()
    .sort(([, a], [, b]) => Number(b.sure) - Number(a.sure) || isVerb(a) - isVerb(b));
  for (const [at, { topic, sure, worded: needsWords }] of named) {
    if ((needsWords && !worded && !isFlag(column)) || (topic === "age" && column.header.thing && !plain))
      continue;
    const relative = topic === "age" && pieces.some(({ relative }) => relative);
    const kind = relative ? "relative-age" : (topic as Kind);
    // Figures under `school_xyz` are about the school. Under `xyz_school` they are schools.
    const isNoun = !isQuestion && (topic === "age" || pieces.slice(at + 1).every(isPlain));
    const stands =
      plain ||
      (sure
        ? described || (isNoun && (column.different > 1 || topic === "gender"))
        : isQuestion && described);
    // A `class` of two is what a model is to predict, and a `level` of two is no scale.
    const isSplit = !sure && (kind === "unit" || kind === "rank") && isFlag(column) && pieces.length === 1;
    const isCount = counts && kind !== "family" && kind !== "tenure" && kind !== "education";
    // Figures under two unsure words, as `lang_post`, are neither.
    const isOdd = !sure && !worded && named.some(([, other]) => other.topic !== topic && !other.qualifier);
    if (stands && !isSplit && !isCount && !isOdd && fits(kind, column, !sure)) return { kind, vague: !sure };
  }
  // A column of yes and no may be headed by one value of a category: `female`, `is_retired`.
  const answer = pieces.findLast(({ answer }) => answer)?.answer;
  const isDummy = isFlag(column) && (plain || (!isQuestion && pieces.at(-1)?.answer === "job"));
  // `marketing` and `research` are what somebody has agreed to.
  return answer && answer !== "unit" && isDummy ? { kind: answer, vague: answer === "job" } : undefined;
}

/** What a column would tell about a person, if its table were about people. */
export const knownOf: (column: Column) => Known | null = oncePer((column) => {
  const { header } = column;
  if (header.notes && (column.prose || column.varied)) return null;
  // Its own keys say what it holds.
  if (column.share(isNested) >= 0.5) return null;
  const pieces = piecesOf(header);
  const measured = STATEMENT.test(header.text) || pieces.some(({ measure, topic }) => measure && !topic);
  const date = dateOf(pieces, column);
  if (date) return date;
  const category = categoryOf(column);
  const named = measured || pieces.every((piece) => piece === UNKNOWN) ? undefined : byHeader(pieces, column);
  if (named && !(named.vague && category)) {
    const reason = `The header suggests a person's ${KINDS[named.kind].label}, and the values fit`;
    return { ...named, reason, own: OWN.includes(named.kind) && !named.vague };
  }
  if (category) {
    const { kind, plural, own = false } = category;
    return { kind, reason: `The values read as ${plural}`, own, vague: !own && kind !== "gender" && !named };
  }
  return !measured && holdsAgeBands(column)
    ? { kind: "age", reason: "The values read as bands of age", own: false, vague: false }
    : null;
});

/** Whether a column keeps its value from one of a person's rows to the next. Undefined where nobody comes twice. */
function staysWith(person: number, column: number, rows: string[][]): boolean | undefined {
  const first = new Map<string, string>();
  let [again, same] = [0, 0];
  for (const { [person]: who, [column]: value } of rows) {
    if (!who || !value) continue;
    if (!first.has(who)) first.set(who, value);
    else {
      again++;
      if (first.get(who) === value) same++;
    }
  }
  return again === 0 ? undefined : same >= again * 0.8;
}

interface People {
  rows: string[][];
  rowIsPerson: boolean;
  /** A column that says whose row it is. */
  person: number | null;
}

/** Marks the columns of a table about people that have no mark yet. */
export function addKnown(
  marks: (Mark | null)[],
  columns: Column[],
  { rows, rowIsPerson, person }: People,
): void {
  const isDiseases = describesDisease(columns);
  for (const [index, column] of columns.entries()) {
    // What everybody shares tells nobody apart.
    const isConstant = column.distinct.length <= 1 && rows.every((row) => row[index] === rows[0][index]);
    if (marks[index] || isConstant) continue;

    const known = knownOf(column);
    if (!known || (known.vague && isDiseases(known.kind, column))) continue;
    const isPersons =
      !known.vague || rowIsPerson || (person !== null && !known.passing && staysWith(person, index, rows));
    if (isPersons) marks[index] = markOf(known.kind, known.reason);
  }
  const isPersons = (index: number): boolean =>
    rowIsPerson || (person !== null && staysWith(person, index, rows) === true);
  for (const [index, mark] of guessNumbers(marks, columns, rows)) if (isPersons(index)) marks[index] = mark;
}
