import { quoteNames } from "../names.ts";

const MOST_LISTED = 20;

/** Names for a sentence. Thousands would bury it, so the rest are counted. */
export function listNames(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const listed = distinct
    .slice(0, MOST_LISTED)
    .map((name) => (name === "" ? "(no name)" : quoteNames([name])));
  const rest = distinct.length - listed.length;
  return listed.join(", ") + (rest > 0 ? ` and ${rest.toLocaleString("en")} more` : "");
}

/** A sentence that ends in a list of names, or none if there are no names. */
export function sentenceFor(lead: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${lead}: ${listNames(names)}.`] : [];
}
