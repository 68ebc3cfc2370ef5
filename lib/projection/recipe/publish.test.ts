import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { drop } from "../drop.ts";
import { resolvePlan } from "../plan.ts";
import { select } from "../select.ts";
import { parseRecipe } from "./parse.ts";
import { publishRecipe } from "./publish.ts";
import { recipeFrom, recipeFromStep } from "./recipe.ts";
import { replay } from "./replay.ts";
import { choices, keptPositions, saved } from "./testing/choices.ts";

const RUNS = { seed: 1, numRuns: 300 };

test("a Colander recipe gives back the very choice that it was saved from", async () => {
  await fc.assert(
    fc.asyncProperty(choices, async ({ names, choice }) => {
      const { text, losses } = await publishRecipe(recipeFrom("Test", names, choice), "colander");
      expect(replay(await parseRecipe(text, "test.json"), names).choice).toEqual(choice);
      expect(losses).toEqual([]);
    }),
    RUNS,
  );
});

test.each(["drop", "select"] as const)(
  "a %s step passes nothing that the recipe drops, masks or codes",
  async (form) => {
    await fc.assert(
      fc.asyncProperty(choices, async ({ names, choice }) => {
        const { text, losses } = await publishRecipe(recipeFrom("Test", names, choice), form);
        const table = { headers: names, rows: [[...names.keys()]] };
        const [passed] =
          form === "drop"
            ? drop({ table, ...parse(text, { version: "1.1" }).drop }).data.rows
            : select({ ...JSON.parse(text).input, table }).result_table.rows;
        const plain = resolvePlan(names, choice).columns.flatMap(({ source, treatment }) =>
          treatment ? [] : [source],
        );
        expect(plain).toEqual(expect.arrayContaining(passed));
        expect(losses.some((loss) => /dropped too|order/.test(loss))).toBe(plain.join() !== passed.join());
        expect(keptPositions(names, replay(await parseRecipe(text, "step"), names).choice)).toEqual(passed);
      }),
      RUNS,
    );
  },
);

test("a drop step is written as it is published", async () => {
  expect(await publishRecipe(recipeFromStep("Test", "drop", ["ssn", "no"]), "drop")).toEqual({
    text: 'drop:\n  columns:\n    - "ssn"\n    - "no"\n',
    extension: "yaml",
    losses: [],
  });
});

test("a select step is written with an input that has no rows", async () => {
  const { text } = await publishRecipe(saved(["id", "-ssn", "plan"], { order: [2, 1, 0] }), "select");
  expect(JSON.parse(text)).toEqual({
    name: "Test",
    type: "l2",
    l2_data: { provider: "pontus", module: "etl", action: "select", metadata: {} },
    input: { table: { headers: ["id", "ssn", "plan"], rows: [] }, columns: ["plan", "id"] },
  });
});

test("everything that a step cannot carry is said", async () => {
  const recipe = saved(["id", "plan", "*note", "tel", "-tel", "-"], {
    order: [1, 0, 2, 3, 4, 5],
    renames: new Map([[0, "key"]]),
    accepted: new Map([[0, ["identifier"]]]),
    words: { mask: ["Falcon"], exempt: [] },
    guardFormulas: false,
    misfits: "skip",
  });
  const { losses } = await publishRecipe({ ...recipe, reading: { firstLine: 2 }, format: "tsv" }, "drop");
  const topics = [
    /change values.*"note"/,
    /apart.*"tel"/,
    /rename.*"id"/,
    /new column/,
    /unnamed/,
    /order/,
    /words/,
  ];
  topics.push(/personal data/, /formulas/, /damaged/, /reading/, /format/);
  expect(losses).toEqual(topics.map((topic) => expect.stringMatching(topic)));
});

test("one kind of step cannot be published as the other", async () => {
  await expect(publishRecipe(recipeFromStep("Test", "select", ["id"]), "drop")).rejects.toThrow(
    "knows no other columns",
  );
});

test("a recipe of 50,000 columns can be exported and imported", async () => {
  const recipe = saved(Array.from({ length: 50_000 }, (_, column) => `-question_${column}`));
  const { text } = await publishRecipe(recipe, "colander");
  expect((await parseRecipe(text, "wide.json")).columns).toHaveLength(50_000);
});
