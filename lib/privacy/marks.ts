// The page loads this file at once, so it imports no detector.

export interface Mark {
  /** A direct identifier names a person alone. Indirect ones do so together. */
  level: "direct" | "indirect";
  /** A key of `MARK_KINDS`. */
  kind: string;
  /** In plain lower-case words, such as "email address". */
  label: string;
  /** Why the column is marked. It holds no cell values. */
  reason: string;
}

/** What each column of a table says about people. It holds no cell values. */
export interface Judgement {
  marks: (Mark | null)[];
  /** What a column would give away about someone who is recognised: "health", "pay", "religion" and so on. */
  sensitive: (string | null)[];
  /** Unmarked columns whose values would be recognised in another cell, as a badge number would. */
  distinctive: number[];
  /** Columns of free text. */
  text: number[];
  /** The column of IDs that says whose row it is. Others may hold IDs too, such as a manager's. */
  person?: number | null;
  /** False for a table about things, in which no column is marked or sensitive. */
  aboutPeople: boolean;
}

type Entry = Pick<Mark, "level" | "label">;
const direct = (label: string): Entry => ({ level: "direct", label });
const indirect = (label: string): Entry => ({ level: "indirect", label });

/** Every kind of mark, in the order of a menu. */
export const MARK_KINDS: Readonly<Record<string, Entry>> = {
  name: direct("name"),
  email: direct("email address"),
  phone: direct("phone number"),
  address: direct("street address"),
  "birth-date": direct("birth date"),
  coordinates: direct("coordinates"),
  "national-id": direct("national ID"),
  insurance: direct("insurance number"),
  licence: direct("licence number"),
  card: direct("card number"),
  bank: direct("account number"),
  credential: direct("username or password"),
  ip: direct("IP address"),
  device: direct("device number"),
  vehicle: direct("vehicle number"),
  url: direct("personal web address"),
  photo: direct("photo or biometric"),
  direct: direct("direct identifier"),
  id: indirect("person's ID"),
  postcode: indirect("postcode"),
  city: indirect("city"),
  county: indirect("county or district"),
  region: indirect("state or region"),
  age: indirect("age"),
  "birth-year": indirect("birth year"),
  "death-date": indirect("date of death"),
  gender: indirect("gender"),
  job: indirect("job"),
  marital: indirect("marital status"),
  education: indirect("education"),
  ethnicity: indirect("ethnicity"),
  nationality: indirect("nationality"),
  background: indirect("personal background"),
  indirect: indirect("indirect identifier"),
};

/** A mark of one of `MARK_KINDS`. */
export function markOf(kind: string, reason: string): Mark {
  return { ...MARK_KINDS[kind], kind, reason };
}

export interface TableSample {
  fileName: string;
  /** Empty strings for a file without a header. */
  names: string[];
  /** What a survey tool's extra header rows say about each column. */
  labels: string[];
  /** All of the rows, or an even spread of them. */
  rows: string[][];
  /** Where `rows` are not all: each column's changing values from the whole file, in the file's order. */
  changes?: string[][];
}
