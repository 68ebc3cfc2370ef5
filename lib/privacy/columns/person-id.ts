// Tells a person's ID from that of a row, an order or a visit.
import type { Kind } from "../kinds.ts";
import type { Column } from "./column.ts";
import { type Header, readHeader } from "./header.ts";
import { fixes, ofKinds, type Seen, tally, together } from "./seen.ts";
import { isDate, matches } from "./shapes.ts";
import { BYSTANDERS, ID_WORDS, includesWord } from "./vocabulary.ts";

/** In the singular, since `patients` holds counts. */
const SUBJECT_OF_ROW =
  /^(?:patient|participant|respondent|subject|proband|customer|client|employee|student|pupil|member|person|applicant|candidate|donor|volunteer|kunde|mitarbeiter|teilnehmer|paciente|cliente|empleado|paziente|klant|buyer|purchaser|subscriber|borrower|cust|emp|pat|pt|holder|policyholder|claimant)$/;
const BARE_ID =
  /^(?:(?:unique|internal|external|study) )?(?:id|uuid|guid|uid|pid|identifier|id (?:no|number))$|^badge(?: (?:id|no|number))?$/;
/** These are an ID only where they are no running number. */
const ANY_KEY = /^(?:ref|reference|key|record (?:id|no|number))$/;
const isCode = matches(/^(?=.*\d)(?=.*[a-z])(?:[a-z]{0,8}[-_ #]?\d[\w-]*|[\da-f-]{16,64})$/i);
const hasDigit = matches(/\d/);
const NUMBER = /^(?:no|nr|number|nummer|numero)$/;
/** Rows are numbered from 1, and phones are longer. */
const isShortNumber = matches(/^\d{3,6}$/);
const isInteger = matches(/^\d+(?:-\d+)*$/);

export const isBystander = ({ words }: Header): boolean =>
  words.some((word) => includesWord(BYSTANDERS, word));

/** A column headed by a word for a person alone, such as `PATIENT`, that holds keys in place of names. */
export function holdsKeysOfPeople(column: Column): boolean {
  const { header, different } = column;
  if (different < 2 || column.share(isDate) > 0) return false;
  if (SUBJECT_OF_ROW.test(header.text)) {
    // School subjects have codes too: MATH101.
    const keys = header.text === "subject" ? matches(/^(?:s|p|sub|subj)[-_]?\d+$/i) : isCode;
    return column.share(keys) + column.share(isInteger) >= 0.9;
  }
  return /^(?:user|driver|doctor|physician|nurse|teacher|manager|guest|passenger|tenant|player|staff)$/.test(
    header.text,
  )
    ? column.share((value) => isCode(value) && value.length > 3) >= 0.9
    : false;
}

/**
 * Whether a column called just `id`, in a table about people, numbers the people. Only its values can say otherwise.
 * @param comesAgain People have several rows.
 */
export function numbersPeople({ column, text, cells }: Seen, all: Seen[], comesAgain: boolean): boolean {
  const numbered = text !== "badge" || column.share(hasDigit) >= 0.9;
  const keyed =
    column.different === column.values.length &&
    (NUMBER.test(text)
      ? column.values.every(isShortNumber)
      : ANY_KEY.test(text) && column.share(hasDigit) >= 0.9 && cells[0] !== "1");
  if (!(keyed || (BARE_ID.test(text) && numbered)) || column.different === 0) return false;
  const marked = (...kinds: Kind[]): Seen[] =>
    ofKinds(all, ...kinds).filter(({ column }) => !isBystander(column.header));
  const identity = marked("id", "email", "national-id", "name", "birth-date");
  const who = together(
    (identity.length > 0 ? identity : marked("birth-year", "gender")).map(({ cells }) => cells),
  );
  const { filled, different } = tally(cells);
  // An ID that comes again is a person's if the same person comes with it.
  if (different < filled * 0.9) return fixes(cells, who) && (marked("id").length === 0 || fixes(who, cells));
  return !comesAgain && (marked("id").length === 0 || marked("name", "email").length > 0);
}

/** The column of IDs that says whose row it is. In a list of doctors, the doctor is no bystander. */
export function personColumn(all: Seen[]): number | null {
  const ids = all.filter(({ kind, column }) => kind === "id" && column.different > 0);
  const own = ids.filter(({ column }) => !isBystander(column.header));
  const listed = ids.filter(({ column }) => column.different === column.values.length);
  const [person] = (own.length > 0 ? own : listed).toSorted(
    (a, b) => tally(b.cells).different - tally(a.cells).different,
  );
  return person ? all.indexOf(person) : null;
}

const REFERENCE = /^(?:pid|uid|cid|eid|sid|mid|fk|acct?|account|konto|who|whose|owner|party|subj|case|file)$/;

/** Whether a header could stand over people's IDs, where another table holds the same small numbers. */
export function mayReferToPeople(name: string): boolean {
  const { words, role } = readHeader(name);
  const whose = words.filter((word) => !ID_WORDS.has(word));
  // A plural heads a count.
  if (role) return !/[^s]s$|^(?:people|children)$/.test(words[words.length - 1]);
  return whose.length > 0 ? whose.every((word) => REFERENCE.test(word)) : words.includes("ref");
}
