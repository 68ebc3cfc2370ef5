import Papa from "papaparse";

/** Reads an export with Papa Parse, which wants one kind of line end. */
export function parse(text, delimiter = ",") {
  return Papa.parse(text.replace(/\r\n?/g, "\n").replace(/\n$/, ""), { delimiter, newline: "\n" }).data;
}
