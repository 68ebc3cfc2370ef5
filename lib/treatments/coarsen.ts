import { counted, formatCount } from "../base/wording.ts";
import { is } from "../privacy/kinds.ts";
import type { Mark } from "../privacy/marks.ts";
import type { ColumnProfile } from "../profile/profile.ts";
import { type Coarseness, parseCoarseness } from "./coarsen/setting.ts";
import type { ColumnFacts, TreatmentEntry } from "./treatment.ts";

const LABELS = {
  year: "Only the year",
  quarter: "Only the quarter",
  month: "Only the month",
  day: "Only the day, without the time",
  postcode: "Only the postcode's area",
  top: "Top amounts averaged",
  domain: "Only the email's domain",
  zip3: "Only three digits, or 000 where few people live",
  age90: "Ages over 89 as 90+",
  year90: "Only the year, or 90+ for people over 89",
};
const DATE_STEPS = ["month", "quarter", "year"];
const isYear = (sample: string): boolean => /^\d{4}(?:\.\d+)?$/.test(sample);
const YEAR_BANDS = ["band:5", "band:10", "band:20"];

export const coarsen: TreatmentEntry<"coarsen"> = {
  name: "coarsen",
  help: "make a column less exact",
  setting: {
    required: true,
    forms:
      "year, quarter, month, day, band:WIDTH[:TOP[:BOTTOM]], top, round:N, first:N, postcode[:N], domain, zip3, age90 or year90",
    accepts: (setting) => parseCoarseness(setting) !== null,
  },
  offers,
  label(setting, mark) {
    const how = parseCoarseness(setting);
    return how ? labelOf(how, mark) : "Make less exact";
  },
  done: "coarsened",
  summary: (cells) => `${counted(cells, "value")} made less exact`,
  leaves(setting, mark) {
    const how = parseCoarseness(setting);
    if (how?.form === "first") return "part";
    if (how?.form === "top") return is(mark, "identifying") ? "value" : "part";
    return how && mark && leavesWhole(how, mark) ? "value" : "likeness";
  },
  type(setting) {
    const how = parseCoarseness(setting);
    if (how?.form === "top") return undefined;
    if (how?.form === "round") return how.size === 0 ? "integer" : "decimal";
    return how?.form === "year" ? "integer" : how?.form === "day" ? "date" : "text";
  },
  prepare: async (context) =>
    Object.assign(await (await import("./coarsen/cells.ts")).coarsener(context), { merges: true }),
};

/** Rounding leaves a phone number or an ID whole, and four decimals of a degree still point at a house. */
function leavesWhole({ form, size }: Coarseness, { kind }: Mark): boolean {
  if (kind === "birth-date") return form === "day" || form === "round";
  if (kind === "coordinates") return form === "age90" || (form === "round" && size > 3);
  return is(kind, "identifying") && (form === "round" || (form === "band" && size === 1));
}

function labelOf({ form, size, top, bottom }: Coarseness, mark?: Mark | null): string {
  if (form === "band") {
    const isYears = is(mark, "aging") || mark?.kind.endsWith("date");
    const width = isYears ? counted(size, "year") : formatCount(size);
    const ends = [bottom !== undefined && `under ${bottom}`, top !== null && `${top}+`].filter(Boolean);
    const bands =
      size === 1 && ends.length > 0 ? `Whole ${isYears ? "years" : "numbers"}` : `Bands of ${width}`;
    return ends.length > 0 ? `${bands}, with ${ends.join(" and ")} together` : bands;
  }
  if (form === "postcode" && size > 0)
    return `Only the postcode's first ${size === 1 ? "character" : `${size} characters`}`;
  if (form === "round") return size === 0 ? "Whole numbers" : `Rounded to ${counted(size, "decimal")}`;
  if (form === "first") return `Only the first ${size === 1 ? "character" : `${size} characters`}`;
  return LABELS[form];
}

function offers({ mark, profile }: ColumnFacts): string[] {
  const { type, samples } = profile;
  if (type === "empty" || type === "boolean") return [];
  // An age that is written as a range already would only be blanked.
  const isNumber =
    type === "integer" || type === "decimal" || samples.every((sample) => /^\d+$/.test(sample));
  const dateSteps = DATE_STEPS.slice(profile.period === "quarter" ? 1 : 0);
  switch (mark?.kind) {
    case "birth-date":
      return ["year", ...YEAR_BANDS];
    case "birth-year":
      return isNumber || type === "date" ? YEAR_BANDS : [];
    case "date":
    case "death-date":
      if (type === "date" && mark.kind === "date") break;
      // A day may be written as a number too: 20240309, or 45360.
      return [...(samples.every(isYear) ? [] : dateSteps), ...YEAR_BANDS];
    case "age":
      return isNumber ? ["band:5:90", "band:10:90", "band:20:80"] : [];
    case "postcode":
      return ["postcode", "postcode:2", "postcode:1"];
    case "coordinates":
      return ["round:2", "round:1", "round:0"];
    case "email":
      return samples.some((sample) => sample.includes("@")) ? ["domain"] : [];
  }
  if (is(mark, "identifying")) return [];
  if (type === "date")
    return [
      ...(samples.some((sample) => /\d:\d/.test(sample)) ? ["day"] : []),
      ...dateSteps,
      ...YEAR_BANDS.slice(0, 2),
    ];
  if (type === "text") return profile.categorical ? [] : ["first:3", "first:1"];
  return [
    ...(type === "decimal" ? ["round:1", "round:0"] : []),
    ...bandsFor(profile),
    ...(mark ? [] : ["top"]),
  ];
}

/** Three round widths, from about a twentieth of the column's range. */
function bandsFor({ range: [low, high] = [0, 0] }: ColumnProfile): string[] {
  const widths = Array.from({ length: 24 }, (_, step) => (step % 2 ? 10 : 5) * 10 ** (step >> 1));
  return widths
    .filter((width) => width >= (high - low) / 25 && width < high - low)
    .slice(0, 3)
    .map((width) => `band:${width}`);
}
