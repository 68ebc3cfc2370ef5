import type { Mark, TableSample } from "../marks.ts";
import { Column } from "./column.ts";
import { type Claim, readHeader } from "./header.ts";
import { infer } from "./inferences.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { fitsName, isKnownName } from "./names.ts";
import { matches } from "./shapes.ts";

/** What the table is about. Orders "mention people": their `city` is a customer's, their `name` may not be. */
type Subject = "people" | "mentions people" | "unknown" | "things";

/** The values tested in all, so that a wide table takes no longer than a narrow one. */
const VALUES_IN_ALL = 40_000;
const MOST_VALUES = 200;
const FEWEST_VALUES = 4;
/** Passing a checksum this many times running is no accident. */
const ENOUGH_NUMBERS = 4;

/** The parts of a file's name that any file could have. */
const ANY_FILE = /^.*[\\/]|\.\w+$|table|file|column|field|book|app/gi;

const isNumber = matches(/^[\d.]+$/);
const isUsername = matches(/^[a-z]{2,}[._]?[a-z]+\d{0,4}$/);

export function judgeTable({ fileName, names, labels, rows }: TableSample): (Mark | null)[] {
  const mostValues = Math.max(FEWEST_VALUES, Math.min(MOST_VALUES, Math.floor(VALUES_IN_ALL / names.length)));
  const columns = names.map(
    (name, index) =>
      new Column(
        name,
        labels[index] ?? "",
        rows.map((row) => row[index] ?? ""),
        mostValues,
      ),
  );
  const subject = subjectOf(fileName, columns);
  const marks = columns.map((column) => judge(column, subject));
  if (subject !== "people") return marks;
  const kinds = marks.map((mark) => mark?.kind);
  const identities = kinds
    .flatMap((kind, index) => (kind === "name" || kind === "email" ? [index] : []))
    .slice(0, 4);
  return marks.map((mark, index) => {
    const guess = mark ? null : infer(index, columns, kinds, identities, rows.slice(0, mostValues));
    return guess ? markOf(kindCalled(guess.kind), guess.reason) : mark;
  });
}

function subjectOf(fileName: string, columns: Column[]): Subject {
  const file = readHeader(fileName.replace(ANY_FILE, " "));
  if (file.person && !file.thing) return "people";
  const aboutThings =
    file.thing || file.claims.some(({ kind }) => kind.kind === "city" || kind.kind === "region");
  const shown = new Set(columns.map((column) => judge(column, aboutThings ? "things" : "unknown")?.kind));
  const claimed = new Set(columns.flatMap(({ header }) => header.claims.map(({ kind }) => kind.kind)));
  // A list of shops has emails and managers' names too, but no birth dates.
  if (aboutThings) {
    if (shown.has("birth-date") || shown.has("national-id") || (shown.has("name") && claimed.has("gender")))
      return "people";
    if (columns.some(({ header }) => header.claims.some(({ kind, vague }) => kind.kind === "name" && !vague)))
      return "people";
    return file.person || columns.some(({ header }) => header.personId) ? "mentions people" : "things";
  }
  if (KINDS.some(({ kind, showsPeople }) => showsPeople && shown.has(kind))) return "people";
  if (claimed.has("age") && (claimed.has("gender") || claimed.has("job"))) return "people";
  if (shown.has("id") || shown.has("card") || shown.has("ip") || (shown.has("phone") && claimed.has("name")))
    return "mentions people";
  return columns[0]?.header.thing ? "things" : "unknown";
}

/** Values that prove a kind come first, since they overrule a header. */
function judge(column: Column, subject: Subject): Mark | null {
  const claim = column.header.claims.find((claim) => holds(claim, column, subject));
  for (const kind of KINDS) {
    const share = provenShare(kind, column, subject);
    // Nine digits under `phone` may pass as some country's ID, and a city's name as a person's.
    const yields = claim && claim.kind !== kind && (kind.kind === "name" || column.share(isNumber) > 0.5);
    if (share > 0 && !yields)
      return markOf(kind, `${Math.round(share * 100)}% of values are ${kind.proof?.plural}`);
  }
  if (claim) {
    const backing = column.values.length === 0 ? "; the first rows hold no values" : ", and the values fit";
    return markOf(claim.kind, `The header suggests ${claim.kind.label}${backing}`);
  }
  return judgeRole(column);
}

function provenShare(kind: Kind, column: Column, subject: Subject): number {
  const { proof } = kind;
  const { header, different } = column;
  if (!proof || different < (proof.fewest ?? 1) || !inPlace(kind, column, subject)) return 0;
  if (header.code && kind.kind !== "email" && !header.person) return 0;
  if (different < ENOUGH_NUMBERS && kind.kind === "national-id" && column.share(isNumber) > 0) return 0;
  const share = Math.max(...proof.tests.map((test) => column.share(test)));
  if (kind.kind !== "name") return share >= proof.share ? share : 0;
  // Towns, brands and storms are named after people.
  if ((header.thing && !header.person) || header.claims.some((claim) => claim.kind !== kind && !claim.vague))
    return 0;
  const expected = header.person || header.blank || header.claims.length > 0;
  const single = column.values.filter((value) => !value.includes(" ")).length > column.values.length / 2;
  if (single && !header.person && (subject === "things" || (different < 8 && !expected))) return 0;
  if (!expected || subject === "things") return share >= 0.7 ? share : 0;
  // The lists hold about two in five surnames, and hardly any towns.
  return share >= (single && different >= 20 ? 0.3 : proof.share) ? share : 0;
}

function holds({ kind, vague }: Claim, column: Column, subject: Subject): boolean {
  const { header, values } = column;
  if (column.onlyPlaceholders || !inPlace(kind, column, subject)) return false;
  if (values.length > 0 && column.share(kind.fits) < 0.5) return false;
  if (!vague || header.person) return true;
  if (kind.kind === "phone") return values.length > 0 && subject !== "things";
  if (kind.kind !== "name")
    return subject === "people" || (subject === "mentions people" && kind.kind === "region");
  const known = column.share(isKnownName);
  if (subject !== "people") return subject !== "things" && known >= 0.3;
  // The lists know few names outside Europe and the Americas, so they can only rule out a long column.
  return (
    known > 0 || column.different < 20 || /[^\p{sc=Latin}\P{L}]/u.test(values[0]) || !besideThings(column)
  );
}

function besideThings({ values }: Column): boolean {
  return (
    values.filter((value) => /\b(?:inc|ltd|llc|gmbh|corp|group|co)\b/i.test(value)).length >
    values.length * 0.1
  );
}

/** Whether a column of this kind would be a person's, given its header and its table. */
function inPlace({ needs }: Kind, { header }: Column, subject: Subject): boolean {
  if (!needs || header.person) return true;
  if (header.thing) return false;
  return (
    subject === "people" || subject === "mentions people" || (needs === "no things" && subject === "unknown")
  );
}

/** A header such as `customer` or `created_by` says whose the values are, and the values say what. */
function judgeRole(column: Column): Mark | null {
  const { header, different } = column;
  if (header.personId && different > 0) return markOf(kindCalled("id"), "The header suggests a person's ID");
  if (!header.role) return null;
  if (column.share(fitsName) >= 0.7 && column.share(isKnownName) >= 0.3) {
    return markOf(kindCalled("name"), "The header names a person, and the values read as names");
  }
  if (
    different >= 5 &&
    /\b(?:user|by|author|assignee|owner|usuario|benutzer|utilisateur|utente|gebruiker)$/.test(header.text) &&
    column.share(isUsername) >= 0.7
  ) {
    return markOf(kindCalled("credential"), "The header names a person, and the values read as usernames");
  }
  return null;
}

function kindCalled(name: string): Kind {
  return KINDS.filter(({ kind }) => kind === name)[0];
}

function markOf({ level, kind, label }: Kind, reason: string): Mark {
  return { level, kind, label, reason };
}
