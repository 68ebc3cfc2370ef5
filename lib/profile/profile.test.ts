import fc from "fast-check";
import { expect, test } from "vitest";
import { profileColumns } from "./profile.ts";

const profile = (cells: string[]) =>
  profileColumns(
    cells.map((cell) => [cell]),
    1,
  )[0];

test.each([
  ["integer", ["1", "-20", "N/A", "1,234", "(5)"]],
  ["decimal", ["1.5", "$1,234.50", "-$2", "15%", "1e-3"]],
  ["decimal", ["1,5", "1.234,50 €", "2 000,25"]],
  ["boolean", ["Yes", "no", "TRUE"]],
  ["date", ["2024-02-29", "2024-03-01T12:00:00Z", "5 März 2021", "Jan 3, 2020", "3 de mayo de 2019"]],
  ["date", ["12/31/2020", "1/2/21 3:04 PM"]],
  ["date", ["1958-01", "2003-11-24", "03/1999", "March 2024", "2021-Q3"]],
  ["text", ["2019-20", "2020-21"]],
  ["text", ["4711-03", "4712-04"]],
  ["text", ["00501", "10001"]],
  ["text", ["2023-02-29"]],
  ["text", ["1.2.10", "1.3.11"]],
  ["text", ["+4915112345678"]],
  ["empty", ["", "  "]],
])("a column is %s when it holds %j", (type, cells) => expect(profile(cells).type).toBe(type));

test.each([
  ["month", ["1958-01", "1990-12", "2003-11-24"]],
  ["quarter", ["2021-Q3", "2022-Q1"]],
  [undefined, ["1958-01", "1990-12-01", "2003-11-24"]],
])("the period is %s in %j", (period, cells) => expect(profile(cells).period).toBe(period));

test("samples are three different values, cut short", () => {
  const { samples, filled } = profile(["a", "a", "", "x".repeat(99), "b", "c", "", "d"]);
  expect(samples).toEqual(["a", `${"x".repeat(39)}…`, "b"]);
  expect(filled).toBe(0.75);
});

test("text that repeats a few values is categorical, and shows the commonest first", () => {
  const { categorical, distribution } = profile(["red", "blue", "blue", "blue"]);
  expect(categorical).toBe(true);
  expect(distribution).toEqual({
    kind: "values",
    bars: [
      { label: "blue", count: 3 },
      { label: "red", count: 1 },
    ],
  });
  expect(profile(["red", "blue"]).categorical).toBe(false);
});

test("IDs and other values that never repeat are labels, and amounts and categories are not", () => {
  const labelling = (cell) => profile(Array.from({ length: 95 }, (_, n) => String(cell(n)))).labelling;
  expect([(n) => 1000 + n, (n) => `C-${n}`].map(labelling)).toEqual([true, true]);
  expect([(n) => n * n, (n) => n % 20, (n) => "ab"[n % 2]].map(labelling)).toEqual([false, false, false]);
});

test("whole numbers fall into bars with whole edges", () => {
  const { bars } = profile(Array.from({ length: 100 }, (_, index) => String(index))).distribution;
  expect([bars[0], bars[9]]).toEqual([
    { label: "0 to 9", count: 10 },
    { label: "90 to 99", count: 10 },
  ]);
});

test("a histogram has at most ten bars, which hold every number", () => {
  const numbers = fc.uniqueArray(fc.double({ noNaN: true, noDefaultInfinity: true }).map(String), {
    minLength: 11,
    maxLength: 40,
  });
  fc.assert(
    fc.property(numbers, (cells) => {
      const { bars } = profile(cells).distribution;
      expect(bars.length).toBeLessThanOrEqual(10);
      expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(cells.length);
    }),
    { seed: 1 },
  );
});

test('a column of dates with some "pending" among them is one of dates', () => {
  const typeOf = (...cells) =>
    profileColumns(
      cells.map((cell) => [cell]),
      1,
    )[0].type;
  expect(typeOf("2024-03-09", "pending", "2024-05-17", "TBD", "Pending", "2023-12-01")).toBe("date");
  expect(typeOf("2024-03-09", "called", "left a message", "no answer", "2024-05-17")).toBe("text");
});
