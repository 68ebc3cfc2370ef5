import { expect, test } from "vitest";
import { matchNames, requireUnambiguous } from "./names.ts";

test.each([
  ["ssn", "SSN "],
  ["first name", "First_Name"],
  ["e-mail", "EMail"],
  ["caf\u00e9", "cafe\u0301"],
  ["strasse", "Straße"],
  ["id", "\u200bID\u00a0"],
])("%j loosely matches %j", (typed, name) => {
  expect(matchNames([typed], ["x", name])).toMatchObject({
    positions: [1],
    loose: [{ typed, columns: [1] }],
    missing: [],
  });
});

test("an exact match wins, and its lookalikes are reported", () => {
  expect(matchNames(["ssn"], ["SSN", "ssn"])).toMatchObject({
    positions: [1],
    loose: [],
    lookalikes: [{ typed: "ssn", column: 0 }],
  });
});

test("several loose matches are all taken, which select refuses", () => {
  const names = ["SSN", "Ssn "];
  const matches = matchNames(["ssn"], names);
  expect(matches.positions).toEqual([0, 1]);
  expect(() => requireUnambiguous(matches, names)).toThrow('could mean any of "SSN", "Ssn "');
});

test("a column without a name answers to its stand-in, and punctuation alone matches nothing", () => {
  expect(matchNames(["Column 2", "_"], ["a", "", "-"])).toMatchObject({
    positions: [1],
    loose: [],
    missing: ["_"],
  });
});
