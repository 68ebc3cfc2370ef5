import { expect, test } from "vitest";
import { createCoder } from "./codes.ts";

test("equal values get equal codes, and others different ones", () => {
  const code = createCoder();
  expect(new Set(["Ada", "Ada", "ada", "Ada "].map(code)).size).toBe(3);
});

test("two coders share no codes", () => {
  expect(createCoder()("Ada")).not.toBe(createCoder()("Ada"));
});

test("an empty cell stays empty, and a code reads as neither number nor formula", () => {
  const code = createCoder();
  expect(code("")).toBe("");
  expect(code("=1+1")).toMatch(/^id_[\da-f]{20}$/);
});

test("a code depends on the whole value, and on none that came before it", () => {
  const code = createCoder();
  const values = ["é", "Ada", `${"山".repeat(500)}a`, `${"山".repeat(500)}b`, "x".repeat(48), "x".repeat(49)];
  const codes = values.map(code);
  expect(new Set(codes).size).toBe(values.length);
  expect(values.toReversed().map(code)).toEqual(codes.toReversed());
});
