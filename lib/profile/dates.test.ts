import fc from "fast-check";
import { expect, test } from "vitest";
import { ANY_DATES, splitDate } from "./dates.ts";

test("a date is cut by the first layout that fits, though few are tried", () => {
  const part = fc.constantFrom("5", "05", "84", "1984", "198405", "May", "Mär", "мая", "Q1", "3rd", "");
  const gap = fc.constantFrom(" ", " ", "-", "-", "/", ".", ", ", "");
  const met = new Set();
  for (const pieces of fc.sample(fc.tuple(part, gap, part, gap, part), { seed: 20, numRuns: 40_000 })) {
    const value = pieces.join("").trim();
    // Only a real weekday may stand before a date, and none of these words is one.
    const fits = ([roles, pattern]) => pattern.test(value) && !(roles[0] === "w" && pattern.exec(value)[1]);
    const roles = ANY_DATES.find(fits)?.[0];
    if (splitDate(value)?.roles !== roles) expect.fail(`${value} is ${roles}`);
    met.add(roles);
  }
  expect(met.size).toBeGreaterThan(12);
});
