import { expect, test } from "vitest";
import { EMPTY_CHOICE, setKept, switchMode } from "../../projection/choice.ts";
import { joinRecipes, recipeFrom } from "../../projection/recipe/recipe.ts";
import { partsFor } from "./recipe-parts.ts";

const NAMES = ["order", "product", "price", "cost"];
const STRICT = setKept(EMPTY_CHOICE, [3], false);

function numbersFor(recipe, title, names = NAMES) {
  const [fileName, sheet] = title.split(" › ");
  const info = { fileName, names, origin: { sheet, sheets: sheet ? [{}, {}] : undefined } };
  return partsFor([recipe].flat(), info as never).map(({ number }) => number);
}

const setOf = (lax, strict, names = NAMES) =>
  joinRecipes("Q", [
    recipeFrom("", NAMES, EMPTY_CHOICE, { table: lax }),
    recipeFrom("", names, STRICT, { table: strict }),
  ]);

test.each([
  ["retail-march.csv", "wholesale-march.csv", "wholesale-april.csv", [2]],
  ["retail-march.csv", "wholesale-march.csv", "RetailApril2025.xlsx", [1]],
  ["Laden März.csv", "Handel März.csv", "Handel Mai.csv", [2]],
  ["retail Q1.csv", "wholesale Q1.csv", "wholesale Q2.csv", [2]],
  ["store-1-march.csv", "store-2-march.csv", "store-2-april.csv", [2]],
  ["store-1_2025-03-01.csv", "store-2_2025-03-01.csv", "store-2_2025-04-01.csv", [2]],
  ["store-1-march.csv", "store-2-march.csv", "store-3-april.csv", [1, 2]],
  ["q1.xlsx › Retail", "q1.xlsx › Wholesale", "final figures.xlsx › Wholesale", [2]],
  ["q1.xlsx › Retail", "q1.xlsx › Wholesale", "retail.csv", [1]],
  ["q1.xlsx › Retail", "q1.xlsx › Wholesale", "retail.xlsx › Partners", [1, 2]],
  ["retail.xlsx › Sheet1", "wholesale.csv", "trade.xlsx › Sheet1", [1, 2]],
  ["sales.csv", "sales-external.csv", "sales-partner.csv", [1, 2]],
  ["january.csv", "february.csv", "march.csv", [1, 2]],
  ["[removed].csv", "all.csv", "april.csv", [1, 2]],
])("saved from %s and %s, %s may be parts %j", (lax, strict, title, numbers) => {
  expect(numbersFor(setOf(lax, strict), title)).toEqual(numbers);
});

test("a table that has lost a column is asked about, and not given the part whose columns it now has", () => {
  const recipe = setOf("retail.csv", "wholesale.csv", [...NAMES, "region"]);
  expect(numbersFor(recipe, "wholesale.csv")).toEqual([1, 2]);
  expect(numbersFor(recipe, "other.csv")).toEqual([1]);
});

test("separate recipes for the same columns are told apart by their own names, or asked about", () => {
  const recipes = [
    recipeFrom("retail-march", NAMES, EMPTY_CHOICE),
    recipeFrom("wholesale-march", NAMES, STRICT),
  ];
  const found = (fileName) =>
    partsFor(recipes, { fileName, names: NAMES, origin: {} } as never).map(({ index }) => index);
  expect([found("wholesale-april.csv"), found("trade.csv")]).toEqual([[1], [0, 1]]);
});

test("parts that would do the same need no question", () => {
  const parts = [STRICT, switchMode(STRICT, "select", 4)].map((choice) => recipeFrom("", NAMES, choice));
  const recipe = joinRecipes("Q", parts);
  expect(recipe.moreTables).toHaveLength(1);
  expect(numbersFor(recipe, "other.csv")).toEqual([1]);
});

test("a table with many new columns fits a part of a set as it would fit that part alone", () => {
  const recipe = joinRecipes("Q", [
    recipeFrom("", ["bin", "aisle"], EMPTY_CHOICE),
    recipeFrom("", NAMES, STRICT),
  ]);
  expect(numbersFor(recipe, "a.csv", [...NAMES, ..."abcdefg"])).toEqual([2]);
  expect(numbersFor(recipe, "a.csv", ["order", "x", "y"])).toEqual([]);
});
