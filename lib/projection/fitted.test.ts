import { expect, test } from "vitest";
import { EMPTY_CHOICE, setKept } from "./choice.ts";
import { fitted, withWholeHeader } from "./fitted.ts";
import { namesWith } from "./made.ts";
import { resolvePlan } from "./plan.ts";
import { asSuggestion, withoutSuggestions } from "./suggested.ts";

const NAMES = ["mail", "plan", "phone"];
const own = fitted(EMPTY_CHOICE, NAMES, ["Contact", "Plan", "Contact"], [0, 1, 2]);

/** Applies a proposal that drops `columns`, as the review does. */
function suggest(present, columns) {
  const start = withoutSuggestions(present);
  return withWholeHeader(asSuggestion(start, setKept(start, columns, false)), present, NAMES);
}
const shapeOf = (choice) =>
  resolvePlan(namesWith(NAMES, choice.made), choice)
    .columns.map(({ name, source }) => `${name}:${NAMES[source] ?? ""}`)
    .join();

test("a template's columns keep their places through any run of proposals, also where a name repeats", () => {
  let choice = own;
  for (const [dropped, shape] of [
    [[0, 2], "Contact:,Plan:plan,Contact:"],
    [[2], "Contact:mail,Plan:plan,Contact:"],
    [[0], "Contact:,Plan:plan,Contact:phone"],
    [[0, 2], "Contact:,Plan:plan,Contact:"],
    [[2, 1], "Contact:mail,Plan:,Contact:"],
    [[], "Contact:mail,Plan:plan,Contact:phone"],
  ]) {
    choice = suggest(choice, dropped);
    expect(shapeOf(choice)).toBe(shape);
  }
});

test("a template's column that was dropped by hand stays dropped", () => {
  expect(shapeOf(suggest(setKept(own, [1], false), [0]))).toBe("Contact:,Contact:phone");
});
