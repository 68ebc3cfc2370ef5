import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../engine/testing/run.ts";
import { throwawayKey } from "./key.ts";

test("a code is the same whether it is made from a cell's bytes or from its text", async () => {
  const key = throwawayKey();
  const choice = { treatments: new Map([[1, { name: "code" }]]) };
  const id = fc.oneof(
    fc.stringMatching(/^[A-Z]{0,2}-?[1-9]\d{0,20}$/),
    fc.constantFrom("", "N/A", "null", "-", " 71 ", '"C-7"', "'7'", "é7", "=7", "7\\"),
  );
  const jobs = fc.record({
    ids: fc.array(id, { minLength: 5, maxLength: 12 }),
    header: fc.constantFrom("customer_id", "batch"),
    delimiter: fc.constantFrom(",", "\t", "_"),
    encoding: fc.constantFrom("utf-8", "windows-1252"),
    format: fc.constantFrom("same", "excel"),
  });
  await fc.assert(
    fc.asyncProperty(jobs, async ({ ids, header, delimiter, encoding, format }) => {
      const rows = [["town", header.replace(delimiter, " ")], ...ids.map((each) => ["Köln", each])];
      const text = `${rows.map((row) => row.join(delimiter)).join("\r\n")}\r\n`;
      const content = Buffer.from(text, encoding === "utf-8" ? "utf8" : "latin1");
      const exported = async (given) => {
        const options = { reading: { delimiter, encoding }, choice, format, key: given };
        const { bytes, report } = await run(content, [], options);
        return [bytes, report.cells];
      };
      expect(await exported(key)).toEqual(await exported({ ...key, writeCode: undefined }));
    }),
    { seed: 20, numRuns: 80 },
  );
});

test("each of a code's twenty digits takes every value", () => {
  const key = throwawayKey(new Uint8Array(48));
  const codes = Array.from({ length: 400 }, (_, number) => key.code(String(number)));
  expect(codes.filter((code) => !/^id_[0-9a-f]{20}$/.test(code))).toEqual([]);
  for (let at = 3; at < 23; at++) expect(new Set(codes.map((code) => code[at])).size).toBe(16);
});
