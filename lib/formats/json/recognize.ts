import { isJson, JsonText } from "./spans.ts";

const UNMISTAKABLE = /^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*\[\s*["\d]/;
const PLAIN_ARRAY = /^\[\s*("[^"\n]*"|-?[\d.]+)\s*,\s*["\d-]/;

/** Tells JSON from a CSV that begins with a bracket, such as `[id],[name]` or `{"a":1},x`. */
export function looksLikeJson(head: string): boolean {
  const text = head.replace(/^[ \t\r\n]+/, "");
  if (!/^[[{]/.test(text)) return false;
  const json = JsonText.of(text);
  const end = json.valueEnd(0);
  if (end === Infinity) return UNMISTAKABLE.test(text) || PLAIN_ARRAY.test(text);
  const aloneOrInLines = /^\s*$|^[ \t]*[\r\n]\s*[[{]/.test(json.slice(end, json.length));
  return aloneOrInLines && (UNMISTAKABLE.test(text) || isJson(json.slice(0, end)));
}
