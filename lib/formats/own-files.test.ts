import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeSelectStep } from "../projection/recipe/select-step.ts";
import { ownKindOf } from "./own-files.ts";

const stored = (name) => readFileSync(`fixtures/stored/${name}.json`, "utf8");

test.each([
  ["recipe", stored("recipe-version-1")],
  ["recipe", JSON.stringify(JSON.parse(stored("recipe-version-2")))],
  ["recipe", writeSelectStep("Orders", ["a", "b"], ["a"])],
  ["recipe", "---\r\n# monthly\r\n- drop: # these\r\n    columns: [a, b]\r\n"],
  ["recipe", "drop: [email]"],
  ["recipe", '{ "drop": { "columns": ["email"] } }'],
  ["receipt", stored("receipt-version-1")],
  ["receipt", `[${stored("receipt-version-2")}]`],
  [undefined, "drop: [mm],height\n1,2\n"],
  [undefined, "drop:\n12\n14\n"],
  [undefined, '{ "id": 1, "l2_data": { "port": 3 } }\n'],
  [undefined, JSON.stringify([{ note: stored("recipe-version-2") }])],
])("Colander's own files are told from tables (%#): %s", (kind, text) => {
  expect(ownKindOf(text)).toBe(kind);
});
