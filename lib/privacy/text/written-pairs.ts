import { eachMatch } from "./finder.ts";
import type { JsonPart } from "./json-cell.ts";

const QUOTED = String.raw`"(?:[^"\\]|\\.){0,200}"|'(?:[^'\\]|\\.){0,200}'`;
/** JSON that is cut off or stands in a sentence, what Python and Ruby print, and what PHP serialises. */
const IN_QUOTES = new RegExp(
  String.raw`(["'])([\p{L}_][\p{L}\d _.-]{0,60})\1(?: ?(?::|=>) ?u?|;(?:s:\d+|[id]):)(${QUOTED}|-?\d[\d.]{0,30})`,
  "gu",
);
/** What a web form sends. */
const IN_QUERY = /(^|[?&])([a-z_][\w.[\]-]{0,60})=([^&#\s"'<>]{1,200})/gi;

/** The values that follow a key in text that is not JSON. Those between two braces are one object's. */
export function writtenPairs(text: string): JsonPart[] {
  const parts: JsonPart[] = [];
  let object = 0;
  let last = 0;
  const add = ({ 2: key, 3: value, index }: RegExpExecArray, end: number): void => {
    if (/[{}]/.test(text.slice(last, index))) object++;
    last = end;
    const quote = Number(/^["']/.test(value));
    parts.push({
      start: end - value.length + quote,
      end: end - quote,
      isNumber: false,
      key,
      outerKey: "",
      object,
    });
  };
  eachMatch(IN_QUOTES, text, add);
  if (/[?&]/.test(text)) eachMatch(IN_QUERY, text, add);
  return parts;
}
