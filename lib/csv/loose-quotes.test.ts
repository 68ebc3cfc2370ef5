import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, run } from "../engine/testing/run.ts";

const word = fc.constantFrom(
  "boots",
  "warm",
  "dry",
  "men's",
  "won't",
  "kids'",
  "o'clock",
  "red,",
  "8'9",
  "rock 'n' roll",
);
const phrase = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(" "));
const rows = fc.array(fc.tuple(phrase, phrase, phrase), { minLength: 3, maxLength: 40 });

test("a file that quotes with apostrophes, and does not double those in its words, loses no row", async () => {
  const property = fc.asyncProperty(rows, fc.integer({ min: 1, max: 200 }), async (cells, chunkSize) => {
    // The first is quoted only where it must be.
    const lines = cells.map(([item, note, pin], id) => [
      id,
      item.includes(",") ? `'${item}'` : item,
      `'${note}'`,
      `'${pin}.'`,
    ]);
    const file = ["id,item,'note','pin'", ...lines].join("\n");
    const { text } = await run(file, ["pin"], { format: "csv", chunkSize });
    expect(parse(text).slice(1)).toEqual(cells.map(([item, note], id) => [String(id), item, note]));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
