import fc from "fast-check";
import { expect, test } from "vitest";
import { afterScroll, positionAt, revealing, rowIn, slotOf, spacerHeight } from "./scroll.ts";

const huge = { content: 50_000_000 * 30, view: 700 };
const start = { scroll: 0, top: 0 };
const bottom = spacerHeight(huge) - huge.view;

test("a table that fits under the cap scrolls one to one", () => {
  const small = { content: 30_000, view: 700 };
  expect(afterScroll(start, 12_345, small)).toEqual({ scroll: 12_345, top: 12_345 });
});

test("50 million rows fit under every browser's cap, and the scrollbar reaches the last one", () => {
  expect(spacerHeight(huge)).toBeLessThan(17_000_000);
  expect(afterScroll(start, bottom, huge).top).toBe(huge.content - huge.view);
  expect(afterScroll(start, bottom - 0.4, huge).top).toBeCloseTo(huge.content - huge.view, 0);
});

test("the middle of the scrollbar is the middle of the rows", () => {
  expect(afterScroll(start, bottom / 2, huge).top).toBe((huge.content - huge.view) / 2);
});

test("a turn of the wheel moves the rows by just that much, anywhere", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 200, max: huge.content - 1000 }),
      fc.constantFrom(-120, 120),
      (top, step) => {
        const before = positionAt(top, huge);
        expect(afterScroll(before, before.scroll + step, huge).top).toBe(top + step);
      },
    ),
    { seed: 8 },
  );
});

test("a row is revealed by the least movement", () => {
  expect([
    revealing(300, 330, 30, huge),
    revealing(300, 0, 30, huge),
    revealing(300, 3000, 30, huge),
  ]).toEqual([300, 0, 2330]);
});

test("lines that are no rows take slots among the rows", () => {
  const asides = [0, 2, 2, 4];
  expect([0, 1, 2, 3].map((row) => slotOf(row, asides))).toEqual([1, 2, 5, 6]);
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((slot) => rowIn(slot, asides))).toEqual([0, 0, 1, 2, 2, 2, 3, 4]);
});
