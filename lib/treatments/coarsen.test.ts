import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runOne } from "../engine/testing/job.ts";
import { run as exported } from "../engine/testing/run.ts";
import { markOf } from "../privacy/marks.ts";
import { profileColumns } from "../profile/profile.ts";
import { coarsen } from "./coarsen.ts";
import { treatColumn } from "./testing/column.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"], now: new Date(2026, 5, 15) }));
afterEach(() => vi.useRealTimers());

const run = (setting, values, more = {}) => treatColumn(coarsen, values, { setting, ...more });

test.each([
  [
    "year",
    "2024-03-09|9 Mar 2023|March 9, 2022|2021-12-31T23:30:00-05:00|2020|May 2019",
    "2024|2023|2022|2021|2020|2019",
  ],
  ["year", "03/04/2024|13/01/2023|01/13/2022|20210309|09MAR2020:10:15:00", "2024|2023|2022|2021|2020"],
  ["year", "2023-02-29|the day after her 40th|45360|Ann 9 Mar 2024|9 Marsh 2024|2024-00-00", "|||||"],
  ["year", "45360|31048.75|2020-01-02|99999|25569", "2024|1985|2020||1970"],
  ["day", "45360|45351", "2024-03-09|2024-02-29"],
  ["year", "05/03/12|85/03/12", "2005|1985"],
  ["quarter", "2024-03-31|2024-04-01|Q3 2024|2024", "2024-Q1|2024-Q2|2024-Q3|"],
  ["month", "03/04/2024|28/02/2024", "2024-04|2024-02"],
  ["month", "03/04/2024|2/28/24 3:04\u202fPM", "2024-03|2024-02"],
  ["month", "03/03/2024|1er août 2023|3 de mayo de 2019|5. März 2021", "2024-03|2023-08|2019-05|2021-03"],
  [
    "day",
    " 2024-03-09 23:59:59+14 |Sat Mar  9 01:00:00 UTC 2024|2024年3月9日|2024-03",
    "2024-03-09|2024-03-09|2024-03-09|",
  ],
  ["band:10:90", "0|07|39.5|34 years|90|93|old", "0 to 9|0 to 9|30 to 39|30 to 39|90+|90+|"],
  ["band:20:90", "85", "80 to 89"],
  ["band:10", "-1|-10|(11)|-0|1e300", "-10 to -1|-10 to -1|-20 to -11|0 to 9|"],
  [
    "band:10000",
    "52.300|9.999,00|61.000,00 €|EUR 70.000",
    "50000 to 59999|0 to 9999|60000 to 69999|70000 to 79999",
  ],
  ["band:1000", "950|1.200", "0 to 999|1000 to 1999"],
  ["band:1000", "52,300|61,250", "52000 to 52999|61000 to 61999"],
  ["band:5", "1971-02-14|03/04/1988|1990|45360", "1970 to 1974|1985 to 1989|1990 to 1994|"],
  ["round:1", "42.36012|-71.0589|-0.04|7|15.26%|42.36, -71.06", "42.4|-71.1|0.0|7.0|15.3%|42.4, -71.1"],
  ["round:2", "1.005|-2.675|1e-7", "1.01|-2.68|0.00"],
  ["round:1", "52,5200|13,405|1.234,56", "52,5|13,4|1234,6"],
  ["first:2", " Oslo|😀😀😀|e\u0301te\u0301|A", "Os|😀😀|e\u0301t|A"],
  ["postcode", "02139|2139|02139-4307|941101234|2139.0|601|Boston", "021|021|021|941|021|006|"],
  ["postcode", "N1 7AA|n17aa|SW1A 2AA|N17 0AP|EC1|K1A 0B1|D02 X285", "N1|N1|SW1A|N17|EC1|K1A|D02"],
  ["postcode", "1012 AB|D-10115|S-114 55|00-950|1000-001|01310-100|100-0001", "1012|101|114|00|1000|013|100"],
  ["postcode", "8001|CH-3011", "80|30"],
  [
    "domain",
    "Ann@Example.com|Bo <bo@mail.example.org>|ann|a@b.example, c@d.example|a@b.example call Ann",
    "example.com|mail.example.org|||",
  ],
  ["zip3", "02139|03601|3601|89301-1234|N1 7AA", "021|000|000|000|"],
  ["zip3", "036|941", "000|941"],
  ["age90", "53|89.9|90|104|25-34|90-94|6 months|ninety", "53|89.9|90+|90+|25-34|90+|6 months|"],
  ["year90", "1936-12-31|1937-01-01|14/02/28|14/02/25|1920", "90+|1937|90+|2025|90+"],
])("%s turns %s into %s", async (setting, values, results) => {
  expect(await run(setting, values.split("|"))).toEqual(results.split("|"));
});

test("a short birth year is never in the future", async () => {
  expect(await run("year", ["14/02/28", "14/02/26"], { kind: "birth-date" })).toEqual(["1928", "2026"]);
  expect(await run("band:10", ["71", "05"], { kind: "birth-year" })).toEqual([
    "1970 to 1979",
    "2000 to 2009",
  ]);
});

test("three decimals of a coordinate are not thousands", async () => {
  expect(await run("round:1", ["52,520", "13,405"], { kind: "coordinates" })).toEqual(["52,5", "13,4"]);
});

test("numbers that all read both ways follow the file's separator", async () => {
  expect(await run("round:0", ["52.300"], { delimiter: ";" })).toEqual(["52300"]);
  expect(await run("round:0", ["52.300"], { delimiter: "," })).toEqual(["52"]);
});

test("ZIP codes that all lost their zero get it back", async () => {
  expect(await run("postcode", ["2139", "1002"], { name: "zip" })).toEqual(["021", "010"]);
});

test("an order of day and month that is open or contradictory is asked for", async () => {
  const mixed = ["03/04/2024", "13/01/2024", "01/13/2024"];
  await expect(run("month", ["03/04/2024"])).rejects.toMatchObject({ code: "date-order" });
  await expect(run("month", mixed)).rejects.toThrow("others the month");
  expect(await run("month", mixed, { dateOrder: "mdy" })).toEqual(["2024-03", "", "2024-01"]);
  expect(await run("month", mixed.slice(0, 2), { dateOrder: "mdy" })).toEqual(["2024-04", "2024-01"]);
});

test("no word of a value that cannot be read is passed on", async () => {
  const settings = "year quarter month day band:10 round:1 postcode domain zip3 age90 year90".split(" ");
  const readable = fc.constantFrom(
    "",
    "2024-03-09",
    "9 Mar 2024 10:00",
    "42.5",
    "02139",
    "N1 7AA",
    "a@b.example",
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...settings),
      readable,
      fc.constantFrom(" ", ", ", " ("),
      async (setting, value, gap) => {
        expect(await run(setting, [`${value}${gap}Ilse`, `Ilse${gap}${value}`])).toEqual(["", ""]);
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test.each(["", "decade", "band", "band:0", "band:2.5", "round:-1", "first:0"])(
  "%j is not a setting",
  (setting) => {
    expect(coarsen.setting.accepts(setting)).toBe(false);
  },
);

test.each([
  [["31000", "52000", "118000"], null, ["band:5000", "band:10000", "band:50000", "top"]],
  [["34", "71"], "age", ["band:5:90", "band:10:90", "band:20:80"]],
  [["25-34", "35-44"], "age", []],
  [["2024-03-09 10:00"], null, ["day", "month", "quarter", "year", "band:5", "band:10"]],
  [["5550100", "5550199"], "phone", []],
  [["20240309", "20211130"], "date", ["month", "quarter", "year", "band:5", "band:10", "band:20"]],
  [["2024", "2021"], "date", ["band:5", "band:10", "band:20"]],
])("a menu for %j marked %s offers %j", (values, kind, settings) => {
  const [profile] = profileColumns(
    values.map((value) => [value]),
    1,
  );
  expect(coarsen.offers({ mark: kind && markOf(kind, ""), profile })).toEqual(settings);
});

test.each([
  ["day", "birth-date", "value"],
  ["round:5", "coordinates", "value"],
  ["round:0", "phone", "value"],
  ["round:2", "coordinates", "likeness"],
  ["band:5", "birth-date", "likeness"],
  ["first:1", "name", "part"],
])("%s of a %s leaves its %s", (setting, kind, left) => {
  expect(coarsen.leaves(setting, markOf(kind, ""))).toBe(left);
});

test("a year is the same whether it is cut from a date's bytes or read from its text", async () => {
  const part = (most) => fc.integer({ min: 0, max: most }).map((number) => String(number).padStart(2, "0"));
  const year = fc.constantFrom("1984", "2000", "2023", "0999", "1000", "9999", "19:4", "198/");
  const date = fc.tuple(year, fc.constantFrom("-", "-", "-", "x"), part(13), part(32));
  const dates = fc.sample(date, { seed: 20, numRuns: 3000 }).map(([y, sign, m, d]) => `${y}${sign}${m}-${d}`);
  const choice = { treatments: new Map([[1, { name: "coarsen", setting: "year" }]]) };
  const years = async (quote) => {
    const rows = [...dates, "1984-0:-11", "1984-03-1/"].map(
      (each, row) => `r${row},${quote}${each}${quote}\n`,
    );
    const { text, report } = await exported(`row,day\n${rows.join("")}`, [], { choice });
    return [text.replaceAll('"', ""), report.cells];
  };
  const bare = await years("");
  expect(bare).toEqual(await years('"'));
  expect(bare[0]).toContain(",1984\n");
});

test("a group size blanks the same years whether they are cut from bytes or read from text", async () => {
  const days = fc.sample(fc.integer({ min: 1900, max: 1999 }), { seed: 20, numRuns: 300 });
  const years = async (quote) => {
    const rows = days.map((year, row) => `${quote}${year}-03-1${row % 9}${quote},${row % 2 ? "F" : "M"}\n`);
    const options = { coarsen: ["birth_date=year"], groupSize: 3 };
    const { text, report } = await runOne(`birth_date,sex\n${rows.join("")}`, options);
    return [text.replaceAll('"', ""), report.cells];
  };
  const bare = await years("");
  expect(bare).toEqual(await years('"'));
  expect(Math.min(bare[1][0].blanked, bare[1][0].changed)).toBeGreaterThan(10);
});

test.each([
  ["band:10:60:20", ["7", "20", "59", "60"], ["under 20", "20 to 29", "50 to 59", "60+"]],
  ["band:10::25", ["24", "25", "104"], ["under 25", "25 to 29", "100 to 109"]],
  ["postcode:2", ["NW1 6XE", "N1 7AA", "02139"], ["NW", "N", "02"]],
])("%s turns %j into %j", async (setting, values, expected) => {
  expect(await treatColumn(coarsen, values, { setting })).toEqual(expected);
});

test.each([
  ["45360", "2020 to 2024"],
  ["1998.417", "1995 to 1999"],
])("bands of a date that is written as %s are bands of years", async (value, band) =>
  expect(await run("band:5", [value], { kind: "date" })).toEqual([band]),
);
