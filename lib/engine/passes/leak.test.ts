import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { isQuestion } from "../job/questions.ts";
import { run } from "../testing/run.ts";

const MARKER = "SECRET";
const reading = {
  delimiter: ",",
  quote: '"',
  escape: "double",
  padding: "none",
  firstLine: 1,
  headerRows: 1,
};

/** Every word of a dropped cell is a marker, so that any part of it is noticed. */
const SHAPES = ["W", "W", "", "W,W", 'W"W', "W\nW", "W,W\nW", "W\nW,W,W", "W,"];
const tables = fc.integer({ min: 2, max: 5 }).chain((width) =>
  fc.record({
    dropped: fc.subarray([...Array(width).keys()], { minLength: 1, maxLength: width - 1 }),
    shapes: fc.array(fc.array(fc.constantFrom(...SHAPES), { minLength: width, maxLength: width }), {
      minLength: 3,
      maxLength: 4,
    }),
    quotes: fc.boolean(),
  }),
);

function* damaged(text) {
  for (let at = text.indexOf("\n") + 1; at <= text.length; at++) {
    if (text[at] === "," || text[at] === '"') yield text.slice(0, at) + text.slice(at + 1);
    // Inside a word, one place is as good as another.
    if (/\w\w\w/.test(text.slice(at - 2, at + 1))) continue;
    for (const stray of ',"') yield text.slice(0, at) + stray + text.slice(at);
  }
}

function isValidCsv(text, width) {
  const { data, errors } = Papa.parse(text, { delimiter: ",", newline: "\n", skipEmptyLines: true });
  return errors.length === 0 && data.every((row) => row.length === width);
}

test("one separator or quote too many or too few never exports a dropped value unasked", async () => {
  let asked = 0;
  await fc.assert(
    fc.asyncProperty(tables, async ({ dropped, shapes, quotes }) => {
      const header = shapes[0].map((_, column) => `c${column}`);
      const rows = shapes.map((row, line) =>
        row.map((shape, column) =>
          shape.replaceAll("W", dropped.includes(column) ? `${MARKER}${line}${column}` : "kept"),
        ),
      );
      for (const text of damaged(Papa.unparse([header, ...rows], { newline: "\n", quotes }))) {
        // No reader can know about damage that leaves valid CSV.
        if (isValidCsv(text, header.length)) continue;
        const result = await run(
          text,
          dropped.map((column) => header[column]),
          { reading: { ...reading, encoding: "utf-8" } },
        ).catch((error) => error);
        if (isQuestion(result.code)) asked++;
        else expect(result.text, text).not.toContain(MARKER);
      }
    }),
    { seed: 6, numRuns: 40 },
  );
  expect(asked).toBeGreaterThan(1000);
});
