import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { resolvePlan } from "../plan.ts";
import { parseRecipe } from "./parse.ts";
import { publishRecipe } from "./publish.ts";
import { recipeFromStep } from "./recipe.ts";
import { replay } from "./replay.ts";
import { validateRecipe } from "./validate.ts";

const VERSION_1 = readFileSync(new URL("testing/version-1.json", import.meta.url), "utf8");
const namesIn = async (text: string) =>
  (await parseRecipe(text, "step.yaml")).columns.map(({ name }) => name);
const refusal = (text: string) => expect(parseRecipe(text, "step.yaml")).rejects;

describe("a Colander recipe", () => {
  test("of version 1 opens whole", async () => {
    const recipe = await parseRecipe(`\ufeff${VERSION_1}`, "orders.json");
    const saved = JSON.parse(VERSION_1.replace(/"treatment": ("\w+")/g, '"treatment": { "name": $1 }'));
    for (const column of saved.columns)
      if (column.keep) column.accepted = [...(column.accepted ?? []), "identifier", "unasked"];
    expect(recipe).toEqual({ ...saved, version: 3 });
    expect(JSON.parse((await publishRecipe(recipe, "colander")).text)).toEqual(recipe);
    const names = ["id", "ssn", "tel", "tel", "note", "total", ""];
    const { choice } = replay(recipe, names);
    expect(resolvePlan(names, choice).columns).toEqual([
      { source: 5, name: "total" },
      { source: 0, name: "id", treatment: { name: "code" } },
      { source: 2, name: "Office" },
      { source: 4, name: "note", treatment: { name: "mask" } },
      { source: 6, name: "" },
    ]);
    expect(choice.accepted.get(2)).toContain("phone");
    expect(choice).toMatchObject({
      words: { mask: ["Falcon"], exempt: ["May"] },
      guardFormulas: false,
      misfits: "skip",
    });
  });

  test("of a newer version is refused by name", async () => {
    const newer = '{ "kind": "colander-recipe", "version": 4, "name": "Orders", "rules": [] }';
    await refusal(newer).toThrow('The recipe "Orders" has version 4');
  });

  test.each([
    [
      "a misspelt property",
      '"treatment":"code"',
      '"treatmnet":"code"',
      "columns.0.treatmnet is not a known property",
    ],
    ["a value of the wrong type", '"keep":false', '"keep":"no"', "columns.1.keep must be true or false"],
    ["a skipped occurrence", '"occurrence":2', '"occurrence":3', "columns.3.occurrence must be 2"],
    ["an order that repeats a column", "[5,0,", "[0,0,", "order must hold each index of columns once"],
    ["an order past the last column", "[5,0,", "[7,0,", "order must hold each index of columns once"],
    ["a step that keeps what it drops", '"file"', '"step"', "columns.0.keep must be false in a drop step"],
  ])("with %s is refused, with the place", (_, sound, damaged, message) => {
    const text = JSON.stringify(JSON.parse(VERSION_1)).replace(sound, damaged);
    expect(() => validateRecipe(JSON.parse(text))).toThrow(message);
  });

  test.each([[null], ["text"], [[]], [{}]])("is not %j", (value) => {
    expect(() => validateRecipe(value)).toThrow("Invalid recipe");
  });

  test("that is cut off is called so", async () => {
    await refusal(VERSION_1.slice(0, 200)).toThrow("is not valid JSON");
  });

  test("may not be over 5 MB, counted in bytes", async () => {
    await refusal(`drop: ${"é".repeat(3_000_000)}`).toMatchObject({ code: "limit" });
  });
});

describe("a drop step", () => {
  test("is named after its file, and knows only its own columns", async () => {
    expect(await parseRecipe("drop:\n  columns: ssn\n", "steps/private.yml")).toEqual(
      recipeFromStep("private", "drop", ["ssn"]),
    );
  });

  test.each([
    ["may list its names", 'drop:\n  columns:\n    - "a"\n    - b\n', ["a", "b"]],
    [
      "may be repeated in one text",
      "# one\ndrop:\n  columns: [a]\n\n# two\ndrop:\n  columns: [b, a]\n",
      ["a", "b"],
    ],
    ["may be repeated in several documents", "drop:\n  columns: a\n---\ndrop:\n  columns: b\n", ["a", "b"]],
    ["may be repeated in a list", "- drop:\n    columns: a\n- drop: [b]\n", ["a", "b"]],
    ["may be repeated in JSON", '{"drop":{"columns":"a"},"drop":{"columns":["b"]}}', ["a", "b"]],
    [
      "keeps names as written",
      "drop:\n  columns: [007, no, 1.50, null, 1e3, '']\n",
      ["007", "no", "1.50", "null", "1e3", ""],
    ],
    ["takes one string for one name", "drop:\n  columns: a, b\n", ["a, b"]],
    ["may name nothing", "drop:\n  columns:\n", []],
  ])("%s", async (_, text, names) => {
    expect(await namesIn(text)).toEqual(names);
  });

  test.each([
    ["a misspelt key", "drop:\n  column: ssn\n", 'line 2 holds something other than "columns:"'],
    [
      "a list that is not indented under it",
      "drop:\ncolumns: [ssn]\n",
      'line 2 holds something other than "drop:"',
    ],
    ["another kind of step", "drop:\n  columns: a\nkeep:\n  columns: b\n", "line 3"],
    [
      "a name that YAML takes for a comment",
      "drop:\n  columns:\n    - #id\n",
      "line 3 does not hold a column's name",
    ],
    [
      "a name that YAML takes for a mapping",
      "drop:\n  columns:\n    - Q1: age\n",
      "line 3 does not hold a column's name",
    ],
    ["an unclosed quote", 'drop:\n  columns: "ssn\n', "is not valid YAML"],
  ])("with %s is refused", async (_, text, message) => {
    await refusal(text).toThrow(message);
  });
});

describe("a select step", () => {
  const step = {
    name: "trim",
    type: "l2",
    l2_data: { provider: "pontus", module: "etl", action: "select", metadata: {} },
  };
  const input = {
    table: { headers: ["a", "b", "c"], rows: [["1", "Ann Roe", "3"]] },
    columns: ["c", "a", "c"],
  };

  test.each([
    ["inside it", JSON.stringify({ ...step, input })],
    ["merged into it", JSON.stringify({ ...step, ...input })],
    ["beside it", JSON.stringify({ step, input })],
    ["in a list with it", JSON.stringify([step, input])],
    ["pasted below it", `${JSON.stringify(step, null, 2)}\r\n\r\n${JSON.stringify(input)}`],
  ])("may have its input %s, and keeps none of the rows", async (_, text) => {
    expect(await parseRecipe(text, "x.json")).toEqual(recipeFromStep("trim", "select", ["c", "a"]));
  });

  test("may be its input alone", async () => {
    expect(await parseRecipe(JSON.stringify(input), "x.json")).toEqual(
      recipeFromStep("x", "select", ["c", "a"]),
    );
  });

  test.each([
    ["without its input", step, "names no columns"],
    [
      "with another action",
      { ...step, l2_data: { ...step.l2_data, action: "drop" }, input },
      'l2_data.action must be "select"',
    ],
    ["with the input of a drop", { ...input, pdv: {} }, "pdv is not a known property"],
    ["with a second step", [step, input, { drop: "a" }], "several steps"],
    ["with a name that is not a string", { ...input, columns: [1] }, "columns.0 must be a string"],
  ])("%s is refused", async (_, value, message) => {
    await refusal(JSON.stringify(value)).toThrow(message);
  });
});

test.each([
  ["An empty file", ""],
  ["A CSV file", "name,ssn\nAnn,123-45-6789\n"],
  ["A bare list of columns", '{"columns":["ssn"]}'],
  ["A deeply nested text", `a: ${"[".repeat(20_000)}`],
])("%s is not a recipe", async (_, text) => {
  await refusal(text).toThrow('"step.yaml" is not a Colander recipe');
});
