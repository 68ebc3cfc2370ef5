/** The sentences of a Tidy list. Each leaves the column's name and the example to whoever shows it. */
import { counted } from "../../base/wording.ts";
import { stepNamed } from "../registry.ts";
import { type Doubt, type Fix, HEADER, type Problem } from "./list.ts";

export const fixText = ({ step }: Fix): string =>
  step.name === HEADER ? "Fix the column's name" : stepNamed(step.name).label(step.settings);

export function doubtText({ code, count }: Doubt): string {
  const dates = counted(count, "date");
  return {
    "date-order": `${dates} could have the day or the month first`,
    "date-orders": "Some dates have the day first and others the month",
    century: `${dates} could be in either century`,
    "decimal-mark": `${counted(count, "number")} could have decimals or thousands`,
    units: "The numbers may have different units or currencies",
    "blank-or-value": `${counted(count, "cell")} could be blank or a real value`,
    spellings: `${counted(count, "value")} could be another's spelling, or something else`,
    form: `${counted(count, "value does", "values do")} not say enough to be written like the others`,
    layout: `${counted(count, "cell has", "cells have")} spaces that may be meant`,
  }[code];
}

export function problemText({ code, count, what, isPartial }: Problem): string {
  const values = (one: string, many: string): string => counted(count, `value ${one}`, `values ${many}`);
  return {
    invalid: `${values("is", "are")} not a valid ${what}`,
    repeats: `${isPartial ? "At least " : ""}${values("appears", "appear")} in an earlier row too`,
    rounded: `${values("was", "were")} rounded, as a spreadsheet does to long numbers`,
    "lost-zeros": `${values("seems", "seem")} to have lost a leading zero`,
    "formula-error": `${counted(count, "cell shows", "cells show")} a formula error`,
    "made-date": `${values("seems", "seem")} to have been turned into a date`,
    "lost-letters": `${values("has", "have")} lost a letter`,
  }[code];
}
