import { PLAIN_CSV } from "../dialect.ts";
import { RowReader } from "../row-reader.ts";
import { RowText } from "../row-text.ts";

export const dialectOf = (changes = {}) => ({
  ...PLAIN_CSV,
  encoding: "utf-8",
  firstLine: 1,
  headerRows: 0,
  trailing: 0,
  ...changes,
});

/** Feeds text in chunks that end at the byte positions `cuts`, and collects what `start(reader)()` gives for each row. */
export function eachRow(
  text,
  { dialect = dialectOf(), width = 0, cuts = [], from = { offset: 0, line: 1 } },
  start,
) {
  const bytes = new TextEncoder().encode(text);
  const reader = new RowReader(dialect, width, from);
  const visit = start(reader);
  const results = [];
  let at = from.offset;
  for (const cut of [...cuts, bytes.length, null]) {
    reader.feed(bytes.subarray(at, cut ?? at), cut === null);
    at = cut;
    while (reader.next()) results.push(visit());
  }
  return results;
}

export function readRows(text, options = {}) {
  return eachRow(text, options, (reader) => {
    const row = new RowText(reader);
    return () => ({
      line: reader.line,
      cells: row.all(reader.cells),
      ...(reader.fault && { fault: reader.fault }),
    });
  });
}

/** No cut, one cut at each position, and a cut at every position. */
export function everyCut(text) {
  const positions = [...new TextEncoder().encode(text).keys()];
  return [[], ...positions.map((position) => [position]), positions];
}
