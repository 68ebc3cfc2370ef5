import fc from "fast-check";
import { expect, test } from "vitest";
import { asPeriods, inZone } from "./arrow-types.ts";
import { valueTypeOf } from "./value-types.ts";

const RUNS = { seed: 24, numRuns: 500 };
const stamp = (unit) =>
  valueTypeOf({ type: "INT64", logical_type: { type: "TIMESTAMP", unit, isAdjustedToUTC: true } });
const INT64 = valueTypeOf({ type: "INT64" });
const BINARY = valueTypeOf({ type: "BYTE_ARRAY" });
const longs = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
/** Within a day of Berlin's changes of clocks in 2024, in milliseconds. */
const nearChanges = fc
  .tuple(fc.constantFrom(1711846800000n, 1729990800000n), fc.bigInt(-100n, 100n), fc.bigInt(-1n, 1n))
  .map(([change, quarters, more]) => change + quarters * 900_000n + more);
const pieces = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc.constantFrom("\\x", " ", "41", "maria@example.org", "Zoë Ek", "山田"),
);

test.each([
  ["timestamps", stamp("MILLIS"), longs],
  ["nanoseconds", stamp("NANOS"), longs],
  ["timestamps in a zone", inZone(stamp("MICROS"), "America/St_Johns"), longs],
  ["the hours when clocks change", inZone(stamp("MILLIS"), "Europe/Berlin"), nearChanges],
  ["dates", valueTypeOf({ type: "INT32", converted_type: "DATE" }), fc.integer()],
  [
    "Spark's timestamps",
    valueTypeOf({ type: "INT96" }),
    fc
      .tuple(fc.bigInt(0n, 5_000_000n), fc.bigInt(0n, 86_399_999_999_999n))
      .map(([day, nanos]) => (day << 64n) | nanos),
  ],
  ...["D", "W-SUN", "M", "Q-DEC", "Y-DEC"].map((each) => [
    `periods of ${each}`,
    asPeriods(INT64, each),
    fc.bigInt(-9000n, 90_000n),
  ]),
])("%s come back from their text", (_, type, values) => {
  fc.assert(
    fc.property(values, (value) => BigInt(type.value(type.text(value))) === BigInt(value)),
    RUNS,
  );
});

test.each([
  ["floats", valueTypeOf({ type: "FLOAT" }), fc.float()],
  ["doubles", valueTypeOf({ type: "DOUBLE" }), fc.double()],
  [
    "bytes",
    BINARY,
    fc
      .array(pieces, { maxLength: 12 })
      .map((all) => new Uint8Array(Buffer.concat(all.map((piece) => Buffer.from(piece))))),
  ],
])("%s come back from their text, bit for bit", (_, type, values) => {
  fc.assert(
    fc.property(values, (value) => void expect(type.value(type.text(value))).toEqual(value)),
    { ...RUNS, numRuns: 3000 },
  );
});

test("a timestamp shows its zone's day, and a shifted one keeps its time of day", () => {
  const berlin = inZone(stamp("MILLIS"), "Europe/Berlin");
  expect(berlin.text(BigInt(Date.UTC(1989, 11, 31, 23)))).toBe("1990-01-01T00:00:00+01:00");
  expect(berlin.text(berlin.value("1990-07-01T00:00:00+01:00"))).toBe("1990-07-01T00:00:00+02:00");
  expect(inZone(stamp("MILLIS"), "-03:30").text(0n)).toBe("1969-12-31T20:30:00-03:30");
});

test("pandas' periods are dates, and words among bytes can be read", () => {
  const periods = { D: 5372n, "W-SUN": 1n, M: 648n, "Q-DEC": -1n, "Y-DEC": 14n };
  expect(Object.entries(periods).map(([each, count]) => asPeriods(INT64, each).text(count))).toEqual([
    "1984-09-16",
    "1969-12-29",
    "2024-01",
    "1969-Q4",
    "1984",
  ]);
  expect(BINARY.text(Buffer.from("\n\x9f\x01maria@example.org\x12", "latin1"))).toBe(
    "\\x0a9f01 maria@example.org \\x12",
  );
});
