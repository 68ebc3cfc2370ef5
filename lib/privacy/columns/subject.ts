// What a table is about. Signs of people only add up: nothing counts against one, unless it belongs to a thing.
import { is, type Kind } from "../kinds.ts";
import { isSingleWords, judge, namesSeveral, SUMMARY, type Subject } from "./evidence.ts";
import { type Header, readHeader } from "./header.ts";
import { columnsOfThings, isTitle, numbersOf } from "./listing.ts";
import { hasLegalForm, isFullName, isKnownName, isPerson, mayBePerson, nameInPhrase } from "./names.ts";
import { isBystander } from "./person-id.ts";
import { headed, type Seen, some } from "./seen.ts";
import { isPayments, isSalary, topicOf } from "./sensitive.ts";
import { isCourtesyTitle, matches } from "./shapes.ts";
import { type Sign, weigh } from "./weighing.ts";

const MENTIONS_PEOPLE = 3;
const ABOUT_PEOPLE = 6;

const FOLDER_AND_ENDING = /^.*[\\/]|\.\w+$/g;
/** Words that any file's name could have. */
const ANY_FILE = /\b(?:table|file|book|app|test|project|by|your)\b/g;
/** People who come with a thing. They are marked, and do not make its address a person's. */
const STAFF = /\b(?:manager|supervisor|principal|head|headteacher|captain|skipper|rep|admin|by)\b/;
const CUSTOMER = /^(?:customer|cust|client|kunde|cliente)/;
const VOICE =
  /\b(?:feedback|complaint|transcript|(?:customer|patient|client|case|call) (?:note|comment|message))s?\b/;
const hasWord = matches(/\p{L}{3}/u);
const isWhole = matches(/^\d+(?:\.0)?$/);

/** A column of one of these kinds, whose values or header would show it in any table. */
const shown = (...kinds: Kind[]) =>
  some(({ kind, column }) => kind && kinds.includes(kind) && judge(column, "things")?.kind === kind);
/** A column that would be of one of these kinds among people, and whose header can mean little else. */
const plain = (...kinds: Kind[]) =>
  some(
    ({ kind, column }) =>
      kind && kinds.includes(kind) && column.different > 0 && !column.header.claims[0]?.vague,
  );
const topic = (name: string) =>
  some(({ column: { header } }) => !header.thing && !SUMMARY.test(header.text) && topicOf(header) === name);
/** A few single words such as Hazel and Rowan must not make the whole table one of people. */
const isSurelyNames = ({ column }: Seen): boolean =>
  column.header.person ||
  column.header.claims.some(({ vague }) => !vague) ||
  !isSingleWords(column) ||
  column.different >= 10;
const hintsAtNames = (seen: Seen): boolean =>
  (seen.column.header.blank || isTitle(seen)) &&
  seen.column.different > 1 &&
  seen.column.share(isKnownName) + seen.column.share(isCourtesyTitle) >= 0.5;
const holdsFullName = (value: string): boolean =>
  value.split(" ", 12).some((word, at, words) => at > 0 && isFullName(`${words[at - 1]} ${word}`));
const namesPayees = ({ column }: Seen): boolean => column.header.notes && column.share(holdsFullName) >= 0.1;
/** Each row has a thing of its own, by name. */
const listsThings = ({ column, kind }: Seen): boolean =>
  (column.header.thing || /^ship(?: name)?$/.test(column.header.text)) &&
  !column.header.person &&
  !is(kind, "identifying") &&
  column.different >= Math.max(8, column.values.length * 0.9) &&
  column.share(hasWord) >= 0.9;
const isAdults = ({ kind, column }: Seen): boolean =>
  kind === "age" && column.share(isWhole) >= 0.9 && numbersOf(column).every((age) => age >= 15 && age <= 100);

/** Each counts once, however many columns show it. */
const SIGNS: Sign<Seen[]>[] = [
  [6, shown("email", "credential", "national-id", "birth-date")],
  [6, (all) => shown("name")(all.filter((seen) => isSurelyNames(seen) && !isBystander(seen.column.header)))],
  [
    6,
    some(
      (seen) => isTitle(seen) && seen.column.share(mayBePerson) >= 0.7 && seen.column.share(isPerson) >= 0.4,
    ),
  ],
  [
    6,
    (all) =>
      all.filter(({ text }) => /^(?:first|last)$/.test(text)).filter(({ kind }) => kind === "name").length >
      1,
  ],
  [6, plain("gender", "marital", "ethnicity", "birth-year", "death-date", "relative-age")],
  [6, some(({ column }) => isSalary(column))],
  [4, (all) => shown("id")(all.filter(({ column }) => !isBystander(column.header)))],
  [4, some(isAdults)],
  [4, headed(/\bhired?\b/)],
  [3, shown("name")],
  [3, shown("phone")],
  [3, shown("address")],
  [3, shown("card", "bank", "ip", "vehicle")],
  [3, some(hintsAtNames)],
  [3, (all) => all.filter(hintsAtNames).length > 1],
  [
    3,
    some(
      (seen) =>
        seen.kind === "name" && seen.column.share(hasLegalForm) > 0 && seen.column.share(isPerson) >= 0.25,
    ),
  ],
  [
    3,
    (all) =>
      all.some(isPayments) && all.some(({ kind, column }) => kind === "name" && column.share(isPerson) > 0),
  ],
  [3, headed(/\b(?:diagnosis|diagnose|diagnostico|symptoms?|bmi)\b/)],
  [2, some((seen) => isTitle(seen) && seen.column.share(mayBePerson) >= 0.7)],
  [2, plain("age")],
  [2, plain("job")],
  [2, plain("education")],
  [2, plain("nationality", "background", "insurance")],
  [2, plain("family", "tenure", "status")],
  [2, some(({ kind }) => kind === "ethnicity")],
  [2, headed(/^(?:treatment|trt|arm|follow ?up)\b/)],
  [2, topic("health")],
  [2, topic("pay")],
  [1, (all) => plain("age")(all) && plain("postcode", "city", "address")(all)],
];

export function readFileName(fileName: string): Header {
  return readHeader(readHeader(fileName.replace(FOLDER_AND_ENDING, "")).text.replace(ANY_FILE, ""));
}

function weighName(file: Header, all: Seen[]): number {
  // `daily_users.csv` is named after its column of figures.
  if (
    all.some(
      ({ text, column }) =>
        column.header.person &&
        text.endsWith("s") &&
        column.header.words.some((word) => file.words.includes(word)) &&
        column.share(isWhole) >= 0.9,
    )
  )
    return 0;
  if (file.person) return file.thing ? MENTIONS_PEOPLE : ABOUT_PEOPLE;
  return file.claims.some(({ kind }) => is(kind, "identifying")) ? MENTIONS_PEOPLE : 0;
}

export interface Reading {
  subject: Subject;
  /** The columns that belong to things, and so get no mark. */
  ofThings: Set<Seen>;
  /** Its text is written by people and about them, even where no column says who. */
  spoken: boolean;
  /** The columns of phrases that name people. */
  naming: Seen[];
}

export function subjectOf(file: Header, all: Seen[]): Reading {
  const ofThings = columnsOfThings(all);
  const owns = (test: (kind?: Kind) => unknown): boolean => [...ofThings].some(({ kind }) => test(kind));
  const listed = all.some(listsThings);
  const comesWith = ({ text, kind }: Seen): boolean =>
    STAFF.test(text)
      ? owns(Boolean) || listed
      : kind === "id" && CUSTOMER.test(text) && owns((kind) => is(kind, "identifying"));
  const named = weighName(file, all);
  const left = weigh(
    SIGNS,
    all.filter((seen) => !ofThings.has(seen) && !comesWith(seen)),
  );
  // A catalogue's text names authors and founders.
  const naming =
    listed || ofThings.size > 0
      ? []
      : all.filter(({ kind, column }) => !kind && namesSeveral(column, nameInPhrase));
  const spoken =
    naming.length > 0 ||
    all.some(({ text, column }) => VOICE.test(text) && column.prose) ||
    (all.some(namesPayees) && all.some(isPayments));
  // Firms are customers too, and a count of students is no list of them.
  const owned = weigh(SIGNS, [...ofThings]) > 0;
  if (left + (owned ? Math.min(named, 2) : named) < MENTIONS_PEOPLE)
    return { subject: "things", ofThings, spoken, naming };
  // Once there are people, a firm's phone may be the way to one of them.
  const subject = named + weigh(SIGNS, all) >= ABOUT_PEOPLE ? "people" : "mentions people";
  return { subject, ofThings: new Set(), spoken, naming };
}
