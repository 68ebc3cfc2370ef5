import fc from "fast-check";
import { expect, test } from "vitest";
import { CellMemo } from "./cell-memo.ts";
import { RowReader } from "./row-reader.ts";
import { RowText } from "./row-text.ts";

const DIALECT = {
  delimiter: ",",
  quote: '"',
  escape: "double",
  padding: "none",
  trailing: 0,
  encoding: "utf-8",
};

/** For each row, the second cell as it is read and as the memo gives it, and how often the memo had to ask. */
function through(lines, dialect = {}) {
  const reader = new RowReader({ ...DIALECT, ...dialect }, 3, { offset: 0, line: 1 });
  const text = new RowText(reader);
  let asked = 0;
  const memo = new CellMemo(1, (cell) => {
    asked++;
    return cell;
  });
  reader.feed(new TextEncoder().encode(lines.join("\n")), true);
  const [read, remembered] = [[], []];
  while (reader.next()) {
    read.push(text.at(1));
    remembered.push(memo.of(text));
  }
  return { read, remembered, asked };
}

test("a remembered answer is the one for the cell's own text, however the row is written", () => {
  const piece = fc.constantFrom("a", "aaaa", "é", " ", "\0", '"', '""', ",", "\\");
  const line = fc.array(piece, { maxLength: 6 }).map((pieces) => `x,${pieces.join("")}`);
  const dialect = fc.record({
    padding: fc.constantFrom("none", "after", "around"),
    escape: fc.constantFrom("double", "backslash"),
  });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), dialect, (lines, syntax) => {
      const { read, remembered } = through([...lines, ...lines.map((each) => `${each},y`), ...lines], syntax);
      expect(remembered).toEqual(read);
    }),
    { seed: 3, numRuns: 500 },
  );
});

test("each of thousands of values is asked about once", () => {
  const lines = Array.from({ length: 20_000 }, (_, row) => `x,value ${row % 5000},y`);
  const { read, remembered, asked } = through(lines);
  expect([remembered, asked]).toEqual([read, 5000]);
});
