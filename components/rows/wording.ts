/** Conditions and orders in words that suit a column's values. */
import { calendarUnitOf } from "../../lib/profile/calendar-names.ts";
import { typeOf } from "../../lib/profile/column-reading.ts";
import type { RowTest } from "../../lib/projection/rows.ts";
import type { TabView } from "../workspace/use-tab.ts";

export type Wording = "number" | "date" | "time" | "text";

export function wordingOf({ judgement }: TabView, column: number): Wording {
  const examples = judgement?.examples[column] ?? [];
  const type = typeOf(examples);
  // Like times of day, months and weekdays come earlier or later, and have no picker.
  if (type === "text" && calendarUnitOf(examples.filter(Boolean))) return "time";
  return type === "email" || type === "boolean" ? "text" : type;
}

const TEST_WORDS: Record<RowTest, string | Record<Wording, string>> = {
  "=": "is",
  "!=": "is not",
  "<": { number: "is less than", date: "is before", time: "is before", text: "comes before" },
  "<=": {
    number: "is at most",
    date: "is on or before",
    time: "is at or before",
    text: "is or comes before",
  },
  ">": { number: "is more than", date: "is after", time: "is after", text: "comes after" },
  ">=": { number: "is at least", date: "is on or after", time: "is at or after", text: "is or comes after" },
  "~": "contains",
  "!~": "does not contain",
  filled: "is not blank",
  valid: "is valid",
};

export function testWords(test: RowTest, wording: Wording): string {
  const words = TEST_WORDS[test];
  return typeof words === "string" ? words : words[wording];
}

/** Ascending, and descending. */
export function directionWords(wording: Wording): string[] {
  if (wording === "text") return ["A to Z", "Z to A"];
  return wording === "number" ? ["Smallest first", "Largest first"] : ["Earliest first", "Latest first"];
}
