import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse, run } from "./testing/run.ts";

const read = (name) => readFileSync(new URL(`../../fixtures/cases/${name}`, import.meta.url));

test.each(JSON.parse(read("cases.json")))("$file: $about", async ({ file, drop, rows, csv, misfit_line }) => {
  if (misfit_line) {
    const error = await run(read(file), drop).catch((error) => error);
    expect(error.misfits.examples[0].line).toBe(misfit_line);
  }
  const { bytes, text, table } = await run(read(file), drop, { misfits: misfit_line ? "skip" : null });
  if (csv) expect(text).toBe(csv);
  else {
    const decoded = new TextDecoder(table.dialect.encoding).decode(bytes);
    expect(parse(decoded, table.dialect.delimiter)).toEqual(rows);
  }
});
