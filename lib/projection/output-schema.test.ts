import { expect, test } from "vitest";
import { outputSchema, UnknownColumnsError } from "../index.ts";

const id = { name: "id", type: "integer" };
const name = { name: "name", type: "text" };
const total = { name: "total", type: "decimal" };

test("names in the file's order give the input's columns, filtered", () => {
  expect(outputSchema([id, name, total], { select: ["id", "total"] })).toEqual([id, total]);
});

test("select gives its own order, and drop the file's", () => {
  expect(outputSchema([id, name, total], { select: ["total", "id"] })).toEqual([total, id]);
  expect(outputSchema([id, name, total], { drop: "name" })).toEqual([id, total]);
});

test("an unknown name fails select and is ignored by drop", () => {
  expect(() => outputSchema([id], { select: ["x"] })).toThrow(UnknownColumnsError);
  expect(outputSchema([id], { drop: ["x"] })).toEqual([id]);
});

test.each([{}, { keep: ["id"] }, { select: ["id"], drop: [] }])("%j is not a step", (step) => {
  expect(() => outputSchema([id], step)).toThrow("Invalid step");
});
