import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolvePlan } from "../plan.ts";
import { exposure, type Recipe, recipeFrom, recipeFromStep } from "./recipe.ts";
import { fitness, replay, requireReplay } from "./replay.ts";
import { choices, keptPositions, saved, selecting } from "./testing/choices.ts";

function run(recipe: Recipe, names: string[], newColumns?: "keep" | "drop") {
  const { choice, notes } = requireReplay(replay(recipe, names), names, { newColumns });
  return { kept: keptPositions(names, choice), notes };
}

const failure = (code: string, message: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe("a recipe", () => {
  const recipe = saved(["id", "-ssn", "plan"]);

  test("follows its columns when they move", () => {
    expect(run(recipe, ["ssn", "plan", "id"])).toEqual({ kept: [1, 2], notes: [] });
  });

  test("imposes its order only if the user set one, with new columns last", () => {
    expect(run({ ...recipe, order: [2, 1, 0] }, ["new", "id", "ssn", "plan"], "keep").kept).toEqual([
      3, 1, 0,
    ]);
  });

  test("finds a name that is spelled otherwise, and says so", () => {
    expect(run(recipe, ["id", "SSN ", "plan"])).toEqual({
      kept: [0, 2],
      notes: ['"SSN " was taken for the recipe\'s "ssn".'],
    });
  });

  test("drops all of several loose matches, and keeps none of them", () => {
    expect(run(recipe, ["id", "SSN", "s_s_n", "plan"]).kept).toEqual([0, 3]);
    const names = ["ID", "Id", "ssn", "plan"];
    expect(replay(recipe, names)).toMatchObject({ ambiguous: ["id"], undecided: [0, 1], added: [] });
    expect(keptPositions(names, replay(recipe, names).choice)).toEqual([3]);
    expect(() => run(recipe, names)).toThrow(failure("ambiguous-column", '"id"'));
  });

  test("notes a missing column in Drop", () => {
    expect(run(recipe, ["id"])).toEqual({
      kept: [0],
      notes: ['In the recipe but not in the file: "ssn" and "plan".'],
    });
  });

  test("fails in Select when a column that it keeps is missing", () => {
    expect(() => run(selecting(recipe), ["id", "ssn", "plans"])).toThrow(
      failure("unknown-columns", '"plan" (did you mean "plans"?)'),
    );
    expect(run(selecting(recipe), ["id", "plan"]).kept).toEqual([0, 1]);
  });

  test.each([recipe, selecting(recipe)])("in $mode leaves a new column out until someone decides", (each) => {
    const names = ["id", "ssn", "plan", "email"];
    expect(keptPositions(names, replay(each, names).choice)).toEqual([0, 2]);
    expect(() => run(each, names)).toThrow(failure("new-columns", '"email"'));
    expect(run(each, names, "drop")).toEqual({ kept: [0, 2], notes: ['New, and dropped: "email".'] });
    expect(run(each, names, "keep")).toEqual({ kept: [0, 2, 3], notes: ['New, and kept: "email".'] });
  });

  test("reports a lookalike of a dropped column, and does not keep it with the new ones", () => {
    const names = ["id", "ssn", "plan", "SSN"];
    expect(replay(recipe, names)).toMatchObject({
      added: [3],
      suspect: [3],
      lookalikes: [{ saved: "ssn", column: 3 }],
    });
    expect(run(recipe, names, "keep").kept).toEqual([0, 2]);
  });
});

describe("columns of one name", () => {
  test("are told apart by occurrence", () => {
    expect(run(saved(["-tel", "id", "tel"]), ["id", "tel", "tel"]).kept).toEqual([0, 2]);
  });

  test("are new past the number that the recipe knows", () => {
    expect(replay(saved(["tel", "-tel"]), ["tel", "tel", "tel"])).toMatchObject({
      added: [2],
      ambiguous: [],
    });
  });

  test.each([
    ["a dropped one may have moved up", ["tel", "-tel"], ["tel"]],
    ["a masked one may have moved up", ["tel", "*tel"], ["tel"]],
    ["a dropped one may have moved down", ["-tel", "tel"], ["tel", "tel", "tel"]],
  ])("are ambiguous when %s", (_, before, after) => {
    expect(() => run(saved(before), after, "drop")).toThrow(failure("ambiguous-column", '"tel"'));
  });

  test("must all be there for Select", () => {
    expect(() => run(selecting(saved(["tel", "tel"])), ["tel"])).toThrow(
      failure("unknown-columns", "fewer columns"),
    );
  });

  test("never show more of a column when others come or go", () => {
    const changes = fc.record({ at: fc.nat(), count: fc.integer({ min: 1, max: 2 }), remove: fc.boolean() });
    fc.assert(
      fc.property(choices, changes, ({ names, choice }, { at, count, remove }) => {
        const recipe = recipeFrom("Test", names, choice);
        const place = at % names.length;
        const before = [...names.keys()];
        const origins = remove
          ? before.toSpliced(place, count)
          : before.toSpliced(place, 0, ...Array(count).fill(-1));
        const changed = origins.map((origin) => names[origin] ?? names[place]);
        const { choice: replayed, added, suspect } = replay(recipe, changed);
        const shownBefore = (column: number) =>
          origins[column] < 0 ? 2 : exposure(recipe.columns[origins[column]]);
        for (const { source, treatment } of resolvePlan(changed, replayed).columns) {
          expect(shownBefore(source)).toBeGreaterThanOrEqual(treatment ? 1 : 2);
        }
        expect(suspect).toEqual(expect.arrayContaining(added.filter((column) => shownBefore(column) < 2)));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("a file without a header", () => {
  const recipe = saved(["", "-", ""]);

  test("is replayed by position", () => {
    expect(run(recipe, ["", "", ""])).toEqual({ kept: [0, 2], notes: [] });
  });

  test("is not guessed at when its width has changed", () => {
    expect(() => run(recipe, ["", "", "", ""], "drop")).toThrow(failure("ambiguous-column", "(no name)"));
  });
});

describe("a published step", () => {
  test("that drops keeps the other columns, and takes all of a name", () => {
    const { kept, notes } = run(recipeFromStep("Test", "drop", ["ssn", "tel", "gone"]), [
      "SSN",
      "new",
      "tel",
      "tel",
      "Tel",
    ]);
    expect(kept).toEqual([1, 4]);
    expect(notes).toEqual(
      [/"SSN" was taken/, /"Tel" looks like/, /"gone"/].map((note) => expect.stringMatching(note)),
    );
  });

  test("that selects gives its own order, and asks nothing about the others", () => {
    expect(run(recipeFromStep("Test", "select", ["b", "a"]), ["a", "ssn", "B", "a"]).kept).toEqual([2, 0, 3]);
  });

  test("that selects fails on a missing or ambiguous name", () => {
    const step = recipeFromStep("Test", "select", ["id"]);
    expect(() => run(step, ["x"])).toThrow(failure("unknown-columns", '"id"'));
    expect(() => run(step, ["ID", "Id"])).toThrow(failure("ambiguous-column", '"id"'));
  });

  test("may call an unnamed column by its stand-in name", () => {
    expect(run(recipeFromStep("Test", "drop", ["Column 2"]), ["", "", ""])).toEqual({
      kept: [0, 2],
      notes: [],
    });
  });
});

describe("the recipe offered for a file", () => {
  const orders = saved(["id", "-email", "total", "date"]);
  const refunds = saved(["id", "-email", "total", "reason"]);
  const step = recipeFromStep("Test", "drop", ["email"]);
  const headerless = saved(["", "-", ""]);
  const all = [step, headerless, orders, refunds];

  test.each([
    ["shares the most columns with it", ["ID", "email", "total", "reason", "new"], [refunds]],
    ["may be either of equals", ["id", "email", "total"], [orders, refunds]],
    ["is a step only when nothing else fits", ["email", "x", "y"], [step]],
    ["is none when few columns are shared", ["id", "x", "y"], []],
    ["has the same width when there are no names", ["", "", ""], [headerless]],
    ["is none when there are no names and the width differs", ["", "", "", ""], []],
  ])("%s", (_, names, recipes) => {
    const best = Math.max(...all.map((recipe) => fitness(recipe, names)));
    expect(all.filter((recipe) => best > 0 && fitness(recipe, names) === best)).toEqual(recipes);
  });
});
