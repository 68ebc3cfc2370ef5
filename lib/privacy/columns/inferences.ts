// Values that prove nothing alone, and give themselves away in a table about people.
import { plain } from "../text/letters.ts";
import type { Column } from "./column.ts";
import { fitsName, isKnownName } from "./names.ts";
import { groupedLikePhone, matches, yearOf } from "./shapes.ts";

export interface Inference {
  kind: string;
  reason: string;
}

const isDay = (value: string): boolean =>
  !Number.isNaN(yearOf(value)) && !/[1-9]\d?:\d\d|:[1-9]|:0[1-9]/.test(value);
const isDegrees = matches(/^-?(?:1[0-7]\d|\d\d?)\.\d{4,}$/);
const isCapitalised = (value: string): boolean => fitsName(value) && /^\p{Lu}/u.test(value);
const isHandle = matches(/^[a-z][a-z\d._-]{2,30}$/i);
const isNumberedStreet = matches(
  /^\d{1,5},? \p{Lu}\p{L}+ \p{Lu}[\p{L} .]+$|^\p{Lu}[\p{L} .'-]{5,},? \d{1,4}[a-z]?$/u,
);
const hasGroups = matches(/\d\D+\d/);
const OTHER_DATE =
  /hire|start|stop|end|since|join|creat|regist|death|died|marri|admi|enrol|issu|grad|retir|eintritt|seit|embauche|entree|alta|ingreso|assun|dienst/;

/** Dates of hire and of sale cluster in recent years. Births spread over a generation or more, further back. */
function spreadLikeBirths({ values }: Column): boolean {
  const years = values
    .filter(isDay)
    .map(yearOf)
    .sort((a, b) => a - b);
  const at = (share: number): number => years[Math.floor((years.length - 1) * share)];
  return years.length >= 4 && at(0.05) >= 1900 && at(0.25) < 1990 && at(0.95) - at(0.05) >= 12;
}

/** Measurements have long decimals too, but seldom come as exactly two columns. */
function inPairOfDegrees(index: number, columns: Column[]): boolean {
  const holds = (offset: number): boolean => (columns[index + offset]?.share(isDegrees) ?? 0) >= 0.8;
  return holds(1) ? !holds(-1) && !holds(2) : holds(-1) && !holds(-2);
}

function spelledInMailbox(column: number, identities: number[], rows: string[][]): boolean {
  const spelled = rows.filter((row) => {
    const word = plain(row[column] ?? "").replace(/\P{L}/gu, "");
    return (
      word.length >= 3 &&
      identities.some((identity) => {
        const email = row[identity] ?? "";
        return email
          .slice(0, Math.max(0, email.indexOf("@")))
          .toLowerCase()
          .replace(/\P{L}/gu, "")
          .includes(word);
      })
    );
  });
  return spelled.length > rows.length * 0.4;
}

/** Most values spell out, without a space, a name or the mailbox in their own row. */
function followsIdentity(column: number, identities: number[], rows: string[][]): boolean {
  const follows = rows.filter((row) => {
    const handle = (row[column] ?? "").toLowerCase();
    return identities.some((identity) =>
      (row[identity] ?? "")
        .split("@", 1)[0]
        .toLowerCase()
        .split(/[^\p{L}]+/u, 4)
        .some((part) => part.length >= 4 && handle.includes(part)),
    );
  });
  return follows.length > rows.length * 0.6;
}

/** @param kinds What each column has been marked as so far. */
export function infer(
  index: number,
  columns: Column[],
  kinds: (string | undefined)[],
  identities: number[],
  rows: string[][],
): Inference | null {
  const column = columns[index];
  const { header, values, different } = column;
  if (different < 3 || header.thing || header.code || header.claims.some(({ loose }) => !loose)) return null;
  if (!OTHER_DATE.test(header.text) && column.share(isDay) >= 0.9 && spreadLikeBirths(column)) {
    return { kind: "birth-date", reason: "The dates are spread like people's birth dates" };
  }
  if (different < values.length * 0.5) return null;
  if (
    column.share(isHandle) >= 0.9 &&
    column.share(isCapitalised) < 0.9 &&
    followsIdentity(index, identities, rows)
  ) {
    return { kind: "credential", reason: "The values are made from the name or email address in their row" };
  }
  // The rest is too weak to go against a header, even one that is not understood.
  if (!header.blank) return null;
  const beside = [index - 1, index + 1].filter((at) => at in columns);
  if (
    beside.some((at) => kinds[at] === "name") &&
    column.share(fitsName) >= 0.9 &&
    column.share(isKnownName) >= 0.15
  ) {
    return { kind: "name", reason: "Some values are people's names, and the next column holds names too" };
  }
  if (column.share(isCapitalised) >= 0.9 && spelledInMailbox(index, identities, rows)) {
    return { kind: "name", reason: "The values also stand in the email address of their row" };
  }
  if (column.share(isDegrees) >= 0.8 && inPairOfDegrees(index, columns)) {
    return { kind: "coordinates", reason: "With the next column, the values read as latitude and longitude" };
  }
  if (column.share(isNumberedStreet) >= 0.5) {
    return { kind: "address", reason: "The values read as a street and a house number" };
  }
  if (column.share(hasGroups) >= 0.7 && column.share(groupedLikePhone) >= 0.7) {
    return { kind: "phone", reason: "The values are grouped like phone numbers" };
  }
  return null;
}
