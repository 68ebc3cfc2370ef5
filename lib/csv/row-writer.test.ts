import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { RowWriter } from "./row-writer.ts";
import { dialectOf, eachRow, everyCut } from "./testing/read.ts";

function write(text, width, columns, { dialect = dialectOf(), cuts = [], ...changes } = {}) {
  const options = { delimiter: dialect.delimiter, quote: dialect.quote, guardFormulas: true, ...changes };
  const wanted = columns.map((column) => (typeof column === "number" ? { source: column } : column));
  return eachRow(text, { dialect, width, cuts }, (reader) => {
    const writer = new RowWriter(reader, wanted, options);
    return () => {
      writer.row();
      return new TextDecoder().decode(writer.out.take());
    };
  }).join("");
}

test.each([
  [
    "quoting and line ends stay as they were",
    '"a",b,c\r\n1,"2",3\n4,5,"6"',
    [0, 2],
    {},
    '"a",c\r\n1,3\n4,"6"',
  ],
  ["columns come in any order", "a,b,c\n", [2, 0, 1], {}, "c,a,b\n"],
  ["a short row is padded", "a\n", [0, 1, 2], {}, "a,,\n"],
  [
    "alone, an empty cell and any common separator are quoted",
    "a,,c\na,x;y,c\na,x y,c\n",
    [1],
    {},
    '""\n"x;y"\nx y\n',
  ],
  [
    "a new separator is quoted where a cell holds it",
    'a\tb,"c",d\n',
    [0, 1, 2],
    { delimiter: "\t" },
    '"a\tb"\t"c"\td\n',
  ],
  ["padding goes", 'a, "b, c", d\n', [1, 2], { dialect: dialectOf({ padding: "after" }) }, '"b, c",d\n'],
  [
    "backslash escapes become doubled quotes",
    '"9\\" tray",b,c\n',
    [0, 1],
    { dialect: dialectOf({ escape: "backslash" }) },
    '"9"" tray",b\n',
  ],
  [
    "single quotes become double where the output has them",
    `'a''b',"c,d\n`,
    [0, 1],
    { dialect: dialectOf({ quote: "'" }), quote: '"' },
    `"a'b","""c"\n`,
  ],
  [
    "a broken quote is written well-formed",
    'a,"b "x" y",c\na,"open,c\n',
    [1, 2],
    {},
    '"b ""x"" y",c\n"""open",c\n',
  ],
  [
    "a transform's text is quoted as it needs",
    "a,b,c\n",
    [0, { source: 1, transform: () => 'x,"y"' }, 2],
    {},
    'a,"x,""y""",c\n',
  ],
  ["a formula is guarded inside its quotes", '"=A1\n+1",=1,-5\n', [0, 1, 2], {}, `"'=A1\n+1",'=1,-5\n`],
  [
    "a transform's formula is guarded too",
    "a,b,c\n",
    [0, { source: 1, transform: () => "=1" }],
    {},
    "a,'=1\n",
  ],
  ["the guard can be turned off", "=1,b,c\n", [0, 1], { guardFormulas: false }, "=1,b\n"],
  ["a quoted text literal is left alone", '"=""007""",="007",c\n', [0, 1], {}, '"=""007""",="007"\n'],
])("%s", (_, text, columns, options, expected) => {
  expect(write(text, 3, columns, options)).toBe(expected);
});

test("Papa Parse reads back the chosen cells, wherever chunks are cut", () => {
  const piece = fc.constantFrom(
    "a",
    "long text ".repeat(18),
    "é",
    " ",
    ",",
    ";",
    "\t",
    "|",
    '"',
    "\n",
    "\r\n",
    "\r",
  );
  const cell = fc.array(piece, { maxLength: 3 }).map((parts) => parts.join(""));
  const example = fc.record({
    rows: fc.array(fc.tuple(fc.constant("id"), cell, cell, cell), { minLength: 1, maxLength: 3 }),
    columns: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 1 }),
    from: fc.constantFrom(",", ";", "\t", "|"),
    to: fc.constantFrom(null, null, ",", "\t"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotes: fc.boolean(),
  });
  fc.assert(
    fc.property(example, ({ rows, columns, from, to, newline, quotes }) => {
      const text = Papa.unparse(rows, { delimiter: from, newline, quotes });
      const options = { dialect: dialectOf({ delimiter: from }), delimiter: to ?? from };
      const written = write(text, 4, columns, options);
      expect(Papa.parse(written, { delimiter: to ?? from, newline }).data).toEqual(
        rows.map((row) => columns.map((column) => row[column])),
      );
      if (text.length < 60)
        for (const cuts of everyCut(text))
          expect(write(text, 4, columns, { ...options, cuts })).toBe(written);
    }),
    { seed: 5, numRuns: 500 },
  );
});
