import { isJson, skipSpace, valueEnd } from "./spans.ts";

const UNMISTAKABLE = /^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*\[\s*["\d]/;
const PLAIN_ARRAY = /^\[\s*("[^"\n]*"|-?[\d.]+)\s*,\s*["\d-]/;

/** Tells JSON from a CSV that begins with a bracket, such as `[id],[name]` or `{"a":1},x`. */
export function looksLikeJson(head: string): boolean {
  const text = head.slice(skipSpace(head, 0));
  if (!/^[[{]/.test(text)) return false;
  const end = valueEnd(text, 0);
  if (end === Infinity) return UNMISTAKABLE.test(text) || PLAIN_ARRAY.test(text);
  const aloneOrInLines = /^\s*$|^[ \t]*[\r\n]\s*[[{]/.test(text.slice(end));
  return aloneOrInLines && (UNMISTAKABLE.test(text) || isJson(text.slice(0, end)));
}
