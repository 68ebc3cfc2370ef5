/** What a verdict and a proposal remark on, as data. A screen picks notes by their codes, and only this file words them. */
import { counted, formatCount, listed } from "../base/wording.ts";

import type { SafeHarborRule } from "./kinds.ts";

type Bare = unknown;
type Named = { names: string[] };

const MOST_NAMED = 12;

export const percentOf = (share: number): string =>
  `${Number((100 * share).toPrecision(share < 0.1 ? 2 : 3))}%`;

export const gapText = ({ before, after }: { before: number; after: number }): string =>
  [before, after].map((share) => `${(100 * share).toFixed(1)}%`).join(" → ");

/** A gap that moves by this many points is pointed out. */
const NOTABLE_GAP = 0.01;

export function gapWarning({ before, after }: { before: number; after: number }): string | undefined {
  if (Math.abs(after - before) < NOTABLE_GAP) return undefined;
  return `Protecting ${after < 0 ? "reverses" : after < before ? "narrows" : "widens"} this gap, so take it from the original`;
}

export function singledOutText({ singledOut, people }: { singledOut: number; people: number }): string {
  return `${formatCount(singledOut)} of ${counted(people, "person", "people")} can be singled out`;
}

type Unsearched = Named & { inPart?: boolean };

export const unsearchedText = ({ names, inPart }: Unsearched): string =>
  `The text may still mention what was in ${listed(names, 3)} (${inPart ? "some was " : ""}not searched for)`;

type Rule = Exclude<SafeHarborRule, "unjudged">;

/** What Safe Harbor does not allow. */
const FORBIDDEN: Record<Rule | "implied", string> = {
  identifier: "names, contact details or numbers that identify people",
  part: "part of an identifier",
  employer: "a person's employer",
  place: "a place smaller than a state",
  zip: "more of a ZIP code than the first three digits of a populous area",
  code: "numbers that lead back to a person or their record",
  text: "dates, ages over 89, places, links or record numbers in text",
  age: "an age over 89",
  implied: "an age that comes to over 89 with a later year or a length of time",
  birth: "the day or month of a birth, or a year that shows an age over 89",
  death: "more of a date than its year",
  date: "more of a date than its year, or a year that shows an age over 89",
  "date-part": "a month, a day or a time",
};

const LACKS = {
  far: "the made-up value is less alike, such as a day of another year or a landline for a mobile",
  shared: "the made-up value is another value's too, so the column is less unique than it was",
  real: "the made-up value is also somebody else's real value",
};

/** Each is a sentence without its full stop. */
const WORDING = {
  // Concerns.
  identifier: ({ name, label }: { name: string; label: string }) =>
    `${name} is a direct identifier (${label})`,
  "person-id": ({ name }: { name: string }) => `${name} holds IDs that lead back to people`,
  unknown: ({ name }: { name: string }) =>
    `${name} holds codes or words that differ for nearly every row, and may lead back to people`,
  record: ({ name }: { name: string }) => `${name} holds numbers by which a record can be looked up`,
  survives: ({
    name,
    label,
    count,
    atLeast,
  }: {
    name: string;
    label: string;
    count?: number;
    atLeast: boolean;
  }) =>
    `${name} still identifies people (${label}): its treatment leaves ${atLeast ? "at least " : ""}${count === undefined ? "values" : counted(count, "value")} readable`,
  extreme: ({ name }: { name: string }) =>
    `The highest value of ${name} stands out, and people can guess whose it is`,
  running: ({ name }: { name: string }) => `${name} counts the rows, and so would undo the shuffle`,
  "in-list": ({ name }: { name: string }) =>
    `${name} tells people apart, and stands in a list, where rare values cannot be blanked`,
  link: ({ name, other, table, drops }: { name: string; other: string; table: string; drops: boolean }) =>
    `${name} holds the values of ${other}, which ${table} ${drops ? "drops" : "protects"}`,
  copy: ({ name, other, drops }: { name: string; other: string; drops: boolean }) =>
    `${name} shows the values of ${other}, which is ${drops ? "dropped" : "protected"}`,
  "given-back": ({
    name,
    other,
    table,
    drops,
  }: {
    name: string;
    other: string;
    table: string;
    drops: boolean;
  }) =>
    `Once the tables are joined, ${name} gives away ${other}, which ${table} ${drops ? "leaves out" : "hides in part"}`,
  joined: ({ names, tables, people, size }: Named & { tables: string[]; people: number; size: number }) =>
    `With the details in ${listed(tables, 3)}, ${counted(people, "person", "people")} can be ${size > 2 ? `narrowed down to fewer than ${size}` : "singled out"} by ${listed(names, MOST_NAMED)}`,
  released: ({ name }: { name: string }) => `${name} holds a spared word that may be somebody's name`,
  header: ({ column, labels }: { column: number; labels: string[] }) =>
    `The header of column ${column + 1} holds ${listed(labels)}`,
  breach: ({ name, rule }: { name: string; rule: keyof typeof FORBIDDEN }) =>
    `${name} shows ${FORBIDDEN[rule]}, which Safe Harbor does not allow`,
  "true-date": ({ name, other, isShifted }: { name: string; other: string; isShifted: boolean }) =>
    `${name} holds true dates, which give away ${isShifted ? `how far ${other} is shifted` : `the days that are cut from ${other}`}`,
  "singled-out": ({ names, count }: Named & { count?: Parameters<typeof singledOutText>[0] }) =>
    `${count ? singledOutText(count) : "Too many people to count can be singled out"} by ${listed(names, MOST_NAMED)}`,

  // What a verdict does not cover, or only warns of.
  alike: ({ name, people }: { name: string; people: number }) =>
    `${counted(people, "person is", "people are")} in a group where everyone has the same ${name}, so the group does not hide it`,
  "exact-dates": ({ names, secrets }: Named & { secrets: string[] }) =>
    `The exact dates in ${listed(names, 3)} are not counted: whoever knows one may recognise the person, and learn their ${listed(secrets, 3)}`,
  "few-stand-ins": ({ name, lack, count }: { name: string; lack: keyof typeof LACKS; count: number }) =>
    `There are too few made-up values for ${name}: for ${counted(count, "value")}, ${LACKS[lack]}`,
  unjoined: ({ name, other }: { name: string; other: string }) =>
    `${name} has made-up values and ${other} has codes, so the two no longer join. Give them the same treatment`,
  "all-damaged": (_: Bare) => "Every row is damaged, so none was checked",
  order: ({ names }: Named) =>
    `The rows are still in the order of ${listed(names, MOST_NAMED)}, which tells something of what was removed`,
  "known-in-part": (_: Bare) =>
    "There are too many names and IDs to look for each in every row, so some were looked for in their own row only",
  sensitive: ({ names }: Named) => `Sensitive, and kept: ${listed(names, MOST_NAMED)}`,
  text: ({ names }: Named) =>
    `The text in ${listed(names, MOST_NAMED)} was searched for names, addresses, contact details, ID numbers and secrets. Names can be missed, so read it before you share it`,
  unsearched: (note: Unsearched) =>
    `${unsearchedText(note)}. Those values look like ordinary words and numbers`,
  language: ({ names }: Named) =>
    `Some text in ${listed(names, MOST_NAMED)} is in a language whose names Colander does not know. Names and addresses in it are likely to be missed`,

  // Why a proposal changes a column. A concern comes in its own words.
  concern: ({ text, renamed }: { text: string; namesColumn: boolean; renamed?: boolean }) =>
    renamed ? `${text}, so it gets a new name` : text,
  "safe-harbor-rule": ({ rule, label }: { rule: Rule; label?: string }) =>
    rule === "text"
      ? "Text can hold names, dates and other identifiers"
      : rule === "identifier" && label
        ? `It identifies people (${label})`
        : `Safe Harbor does not allow ${FORBIDDEN[rule === "date" ? "death" : rule]}`,
  exact: ({ label }: { label?: string }) => `Exact values tell people apart (${label})`,
  "leads-back": ({ linked }: { linked: boolean }) =>
    `It leads back to people. With codes, ${linked ? "the tables can still be joined" : "one person's rows still belong together"}`,
  "as-linked": (_: Bare) =>
    "It holds the values of a column with made-up ones, and gets the same, so that the two still join",
  "as-in-text": (_: Bare) => "It names people. With codes, each has the same one here and in the text",
  remnant: ({ size, lost }: { size: number; lost: number }) =>
    `Groups of ${size} would blank ${percentOf(lost)} of it, and the rest would be a biased sample`,
  keyed: ({ by }: { by: string }) => `${by} says what each value is, and some are personal`,
  "few-amounts": (_: Bare) => "Too few people have a higher amount than the rest to share a mean",
  "moves-means": (_: Bare) => "The sum stays, but a mean for one group, and so a pay gap, can move",
  "free-text": (_: Bare) => "Free text can hold personal data",
  identifies: ({ label, last }: { label?: string; last: boolean }) =>
    `It identifies people (${label})${last ? ", and dropping it would leave no column" : ""}`,
  "all-masked": (_: Bare) => "The column is an identifier itself, so every value goes",
  "mostly-masked": (_: Bare) => "Nearly every cell has a match, so little of the column may be left",
  replaces: ({ label }: { label: string }) => `This replaces "${label}", which lets that through`,
  "with-list": ({ name }: { name: string }) => `It is part of ${name}, which is dropped`,
  "emptied-list": (_: Bare) => "Nothing is left in it",
  overrules: (_: Bare) => "You chose to keep it, and this drops it",

  // What a proposal says of the whole table.
  unjudged: ({ names }: Named) =>
    `Safe Harbor's rules could not judge ${listed(names, MOST_NAMED)}. Keep ${names.length === 1 ? "it only if it holds" : "them only if they hold"} no name, place, date or number of a person`,
  "implied-age": ({ names }: Named) =>
    `With a later year or a length of time, some values of ${listed(names)} would show an age over 89. They say only "or more", as in 79+`,
  "no-intervals": (_: Bare) =>
    "Years alone cannot give intervals, such as a length of stay. If the analysis needs one, add it to the file as a number of days first",
  "safe-harbor": (_: Bare) =>
    "This applies Safe Harbor's list of identifiers. It does not show that a release complies with HIPAA",
  blanked: ({ size, blanked }: { size: number; blanked: { name: string; share: number }[] }) =>
    `Groups of ${size} blank ${listed(
      blanked.map(({ name, share }) => `${percentOf(share)} of ${name}`),
      MOST_NAMED,
    )}, which can move an analysis by ${blanked.length === 1 ? "it" : "them"}`,
  shuffled: ({ names }: Named) =>
    `The rows are shuffled, since their order ${names.length > 0 ? `follows ${listed(names, 3)}` : "can give people away"}`,
};

type Code = keyof typeof WORDING;
export type Note = { [Each in Code]: { code: Each } & Parameters<(typeof WORDING)[Each]>[0] }[Code];

/** Without the last full stop. */
export const inWords = (...notes: Note[]): string =>
  notes.map((note) => WORDING[note.code](note as never)).join(". ");

export const sentence = (note: Note): string => `${inWords(note)}.`;
