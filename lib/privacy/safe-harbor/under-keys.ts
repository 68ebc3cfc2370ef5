// A column of values is as many columns as there are keys beside it, and each of those must show that it is harmless.
import { profileColumns } from "../../profile/profile.ts";
import { readHeader } from "../columns/header.ts";
import type { UnderKeys } from "../columns/key-pairs.ts";
import { is, type Kind, type SafeHarborRule } from "../kinds.ts";
import { anyOf, type SafeHarborColumn, wordsOf } from "./facts.ts";
import { ruleOf, safeHarborRule } from "./rules.ts";

/** Under such a header, or beside units, every key names a measurement, known or not. */
const OF_TESTS = anyOf("test lab analyte assay loinc vital measure measurement observation component");
const UNIT = /\b(?:units|uom|(?:value|result|quantity) ?\w* unit)$/;

/** A web address names a key by its end. */
const nameOf = (key: string): string => key.replace(/^\w+:\/\/.*[/#](?=.)/, "");

/**
 * @param allKeys The keys from all over the table, of which the sampled rows may lack some.
 * @param masked The keys whose values a mask covers whole.
 */
export function ruleUnderKeys(
  column: SafeHarborColumn,
  { by, values }: UnderKeys,
  allKeys: string[],
  masked: Map<string, Kind>,
): SafeHarborRule | undefined {
  // `valueNumber` says how a value is stored, and numbers no record.
  const whole = safeHarborRule({ ...column, name: column.name.replace(/(?<=value).?num(?:ber)?$/i, "") });
  // What all its values show, they show under any key.
  if (column.isMarkedByUser || (whole && whole !== "text" && whole !== "unjudged")) return whole;
  const isOfTests =
    OF_TESTS.test(wordsOf(column.names[by])) || column.names.some((name) => UNIT.test(wordsOf(name)));
  const rules = new Set<SafeHarborRule | undefined>();
  for (const [key, examples] of values) {
    if (masked.has(key)) rules.add("text");
    if (masked.has(key) || examples.length === 0) continue;
    const [profile] = profileColumns(
      examples.map((value) => [value]),
      1,
    );
    const isText = column.isText && examples.some((value) => /\p{L} \p{Ll}+ \p{L}/u.test(value));
    const under = (name: string) =>
      safeHarborRule({ ...column, name, examples, isText, profile: { ...profile, categorical: true } });
    const rule = under(nameOf(key));
    // A number that is called a value is a measure, unless it looks like an age.
    const header = `${nameOf(key)} ${isOfTests ? "test" : "value"}`;
    rules.add(rule === "unjudged" && !under(header) ? undefined : rule);
  }
  const namesIdentifier = (key: string): boolean =>
    readHeader(nameOf(key)).claims.some(
      ({ kind: { kind }, vague, loose }) =>
        !vague && !loose && ruleOf(kind) && !(column.isText && is(kind, "identifying")),
    );
  const met = new Set(values.map(([key]) => key));
  if (allKeys.some((key) => !met.has(key.trim()) && namesIdentifier(key))) return "unjudged";
  if ([...rules].every((rule) => !rule || rule === "text"))
    return column.isText || rules.has("text") ? "text" : undefined;
  // A treatment that is right for one key would damage the values under the others.
  return rules.size === 1 ? [...rules][0] : "unjudged";
}
