import fc from "fast-check";
import { expect, test } from "vitest";
import { PLAIN_CSV } from "../dialect.ts";
import { detectDialect } from "./dialect.ts";

const VALUES: Record<string, string[]> = {
  id: ["1", "27", "304"],
  name: ["Ann Roe", "Bo", "Cy O'Neil"],
  city: ["Oslo", "Lima", "St. Ives"],
  email: ["ann@example.com", "bo@example.org"],
  born: ["1990-01-02", "1985-11-30"],
  address: ['"4 Elm Row, Northby"', '"9 Oak Way; rear"'],
  note: ["", "call back", "ok"],
};

const DAMAGE: ((cells: string[], at: number) => string[])[] = [
  (cells, at) => cells.toSpliced(at, 0, "extra"),
  (cells, at) => cells.toSpliced(at, 0, " extra"),
  (cells, at) => cells.toSpliced(at, 1),
  (cells, at) => cells.with(at, '"open'),
  (cells, at) => cells.with(at, '"a "b" c"'),
];

const TITLES = [[], ["Staff of the month"], ["Staff", ""], ["Staff", "Printed on Monday", ""]];

const files = fc.record({
  names: fc.shuffledSubarray(Object.keys(VALUES), { minLength: 2 }),
  picks: fc.array(fc.nat(), { minLength: 2, maxLength: 8 }),
  delimiter: fc.constantFrom(",", ";", "\t", "|"),
  titles: fc.constantFrom(...TITLES),
  damage: fc.array(fc.tuple(fc.constantFrom(...DAMAGE), fc.nat(), fc.nat()), { maxLength: 2 }),
});

test("a damaged row or two change no guess", () => {
  fc.assert(
    fc.property(files, ({ names, picks, delimiter, titles, damage }) => {
      const rows = picks.map((pick) =>
        names.map((name, at) => VALUES[name][(pick >> at) % VALUES[name].length]),
      );
      const sound = [...rows];
      for (const [harm, row, cell] of damage)
        rows[row % rows.length] = harm(sound[row % rows.length], cell % names.length);
      // Rows that are all shifted alike are not damage that anyone could see.
      fc.pre(rows.some((row, at) => row === sound[at]));
      // Two columns that lose two separators are one column with a stray separator.
      fc.pre(names.length > 2 || damage.length < 2);
      const text = [...titles, ...[names, ...rows].map((cells) => cells.join(delimiter))].join("\n");
      expect(detectDialect(text, true, {}), text).toEqual({
        ...PLAIN_CSV,
        delimiter,
        firstLine: titles.length + 1,
        headerRows: 1,
        trailing: 0,
      });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a broken quote does not hand the table to a separator that every value holds, but no name", () => {
  const text = 'a|b|c\nZoë|1|x;y\nAnn|2|x;y\nBo|""3|4"|x;y\nCy|5|x;y\n';
  expect(detectDialect(text, true, {})).toMatchObject({ delimiter: "|", firstLine: 1, headerRows: 1 });
});
