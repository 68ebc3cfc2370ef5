import { expect, test } from "vitest";
import { Tally } from "./tally.ts";

test("a column is constant only when every cell is the same and not empty", () => {
  const tally = new Tally(4);
  tally.add(["a", "a", " ", "a"]);
  tally.add(["a", "b", " "]);
  expect(tally.result()).toEqual([
    { filled: 2, constant: true },
    { filled: 2, constant: false },
    { filled: 0, constant: false },
    { filled: 1, constant: false },
  ]);
});
