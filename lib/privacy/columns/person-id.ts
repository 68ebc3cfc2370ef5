// Tells a person's ID from that of a row, an order or a visit.
import type { Kind } from "../kinds.ts";
import type { Mark } from "../marks.ts";
import type { Column } from "./column.ts";
import { type Header, readHeader } from "./header.ts";
import { isDate, matches } from "./shapes.ts";
import { BYSTANDERS, EVENTS, ID_WORDS, includesWord } from "./vocabulary.ts";

/** In the singular, since `patients` holds counts. */
const SUBJECT_OF_ROW =
  /^(?:patient|participant|respondent|subject|proband|customer|client|employee|student|pupil|member|person|applicant|candidate|donor|volunteer|kunde|mitarbeiter|teilnehmer|paciente|cliente|empleado|paziente|klant|buyer|purchaser|subscriber|borrower|cust|emp|pat|pt|holder|policyholder|claimant)$/;
const BARE_ID =
  /^(?:(?:unique|internal|external|study) )?(?:id|uuid|guid|uid|pid|identifier|id (?:no|number))$|^badge(?: (?:id|no|number))?$/;
/** These are an ID only at the head of a list of people. */
const LEADING_ID = /^(?:ref|reference|key|code|record (?:id|no|number))$/;
/** Columns that describe one event. A person's row has `last_order` or `visits` instead. */
const OF_AN_EVENT = /^(?:amount|qty|quantity|price|product|item|sku|action)$/;
/** These describe a person too, where the table gives plain names or ages. */
const OF_EITHER = /^(?:total|timestamp|subject|duration)$/;
const isCode = matches(/^(?=.*\d)(?=.*[a-z])(?:[a-z]{0,8}[-_ #]?\d[\w-]*|[\da-f-]{16,64})$/i);
const hasDigit = matches(/\d/);
const NUMBER = /^(?:no|nr|number|nummer|numero)$/;
/** Rows are numbered from 1, and phones are longer. */
const isShortNumber = matches(/^\d{3,6}$/);
const isInteger = matches(/^\d+(?:-\d+)*$/);

const isBystander = ({ words }: Header): boolean => words.some((word) => includesWord(BYSTANDERS, word));
const isDealing = ({ header }: Column): boolean =>
  header.notes || OF_EITHER.test(header.text) || /^(?:date|status)$/.test(header.text);
const isEvent = (word: string): boolean => includesWord(EVENTS, word);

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

/** Whether a column called just `id`, in a table about people, numbers the people. */
export function numbersPeople(
  index: number,
  file: Header,
  columns: Column[],
  marks: (Mark | null)[],
  rows: string[][],
): boolean {
  const column = columns[index];
  const { text } = column.header;
  // A survey tool finds the respondent by this.
  if (text === "response id" && column.different > 0) return true;
  const leads =
    index === 0 &&
    (LEADING_ID.test(text) || (NUMBER.test(text) && column.values.every(isShortNumber))) &&
    column.different === column.values.length &&
    !columns.some(isDealing);
  const isAward = text === "badge" && column.share(hasDigit) < 0.9;
  if (!(BARE_ID.test(text) || leads) || isAward || column.different === 0) return false;
  const marked = (...kinds: Kind[]): number[] =>
    marks.flatMap((mark, at) =>
      mark && kinds.includes(mark.kind) && !isBystander(columns[at].header) ? [at] : [],
    );
  const ids = marked("id").filter((at) => !BARE_ID.test(columns[at].header.text));
  const identity = [...ids, ...marked("email", "national-id", "name", "birth-date")];
  const known = identity.length > 0 ? identity : marked("age", "birth-year", "gender");
  const pairs = rows
    .map((row) => [row[index], known.map((at) => row[at]).join("\n")])
    .filter(([id, who]) => id && who.trim());
  const count = (key: (pair: string[]) => string): number => new Set(pairs.map(key)).size;
  const [keys, people, both] = [count(([id]) => id), count(([, who]) => who), count(String)];
  // An ID that comes again is a person's if the same person comes with it.
  if (keys < pairs.length * 0.9) return both <= keys * 1.5 && (ids.length === 0 || people >= keys * 0.9);
  const telling =
    ids.length > 0 || marked("email").length > 0 || identity.some((at) => columns[at].distinct.length > 1);
  if (telling && people < keys * 0.8) return false;
  if (file.words.some(isEvent)) return false;
  if (file.person) return true;
  // Where each row is a person's own, the headers have no need to say "customer".
  if (ids.length > 0 && marked("name", "email").length === 0) return false;
  const plainly = marked("name", "age", "birth-year", "birth-date").some((at) => !columns[at].header.person);
  return !columns.some(
    ({ header: { text, words } }) =>
      OF_AN_EVENT.test(text) ||
      (!plainly && OF_EITHER.test(text)) ||
      (isEvent(words[0] ?? "") && /^(?:\S+ )(?:date|time|total|status|type)$/.test(text)),
  );
}

/** The column of IDs that says whose row it is. */
export function personColumn(file: Header, columns: Column[], marks: (Mark | null)[]): number | null {
  const ids = marks.flatMap((mark, index) =>
    mark?.kind === "id" && columns[index].different > 0 ? [index] : [],
  );
  const own = ids.find((index) => !isBystander(columns[index].header));
  // In a list of doctors, the doctor is no bystander.
  const listed = ids.find((index) => {
    const { header, different, values } = columns[index];
    const named = header.words.some((word) => includesWord(BYSTANDERS, word) && file.text.includes(word));
    return index === 0 && (named || different === values.length) && own === undefined;
  });
  return own ?? listed ?? null;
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
