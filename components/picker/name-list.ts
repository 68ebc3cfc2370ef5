import Papa from "papaparse";
import { matchNames } from "../../lib/projection/names.ts";

/** The names in pasted text: one to a line, or between tabs, commas or semicolons. A known name is never split. */
export function splitNames(text: string, columnNames: readonly string[]): string[] {
  let pieces = text.split(/[\r\n]+/);
  for (const delimiter of ["\t", ";", ","]) {
    const unknown = new Set(matchNames(pieces, columnNames).missing);
    pieces = pieces.flatMap((piece) => (unknown.has(piece) ? split(piece, delimiter) : [piece]));
  }
  const known = new Set(columnNames);
  return pieces.map((piece) => (known.has(piece) ? piece : piece.trim())).filter((piece) => piece !== "");
}

function split(piece: string, delimiter: string): string[] {
  // Lists are typed with a space after each comma, which would keep a quote from opening.
  const { data, errors } = Papa.parse<string[]>(piece.trim().replaceAll(`${delimiter} "`, `${delimiter}"`), {
    delimiter,
  });
  return errors.length === 0 && data.length === 1 ? data[0] : [piece];
}
