import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { memoryScratch, memorySource, readBytes } from "../../base/bytes.ts";
import { Cell } from "../../csv/cell.ts";
import { PLAIN_CSV } from "../../csv/dialect.ts";
import { RowReader } from "../../csv/row-reader.ts";
import { HEAD_SIZE } from "../head.ts";
import type { TableLayout } from "../table-writer.ts";
import { bytesOf, open, refusal, write } from "../testing/files.ts";
import { unpack } from "../unpack.ts";
import { isJson } from "./spans.ts";
import { createWriter } from "./write.ts";

const TABLE = '{"headers":["a","b"],"rows":[["1","x,y"]]}';

async function rewrite(json: string, edit = (row: string[]) => row, sources?: number[]): Promise<string> {
  const { rows, origin, cellTypes } = await open(json);
  const [headers, ...data] = rows;
  const layout = { headerRows: [headers], sources: sources ?? [...headers.keys()], origin, cellTypes };
  return new TextDecoder().decode(await write("json", data.map(edit), layout));
}

test.each([
  ["alone", TABLE],
  ["as the input of select", `{"columns":["a"],"table":${TABLE}}`],
  ["as the output of select", `\ufeff {\n"result_table" : ${TABLE} }\n`],
  ["in UTF-16", Buffer.from(`\ufeff${TABLE}`, "utf16le")],
])("a table opens %s", async (_, json) => {
  expect(await open(json)).toMatchObject({ text: 'a,b\n1,"x,y"\n', origin: { format: "json" } });
});

test("numbers keep their digits, nested ones too", async () => {
  const row = '[9007199254740993,1.50,-0,1E400,{"2":1.0,"1":["a b"]}]';
  const json = `{"headers":["a","b","c","d","e"],"rows":[${row.replaceAll(",", " ,\n")}]}`;
  expect(await rewrite(json)).toContain(row);
});

test("a row of empty cells is quoted, so that it is not taken for a blank line", async () => {
  const { text } = await open('{"headers":["a","b"],"rows":[["",null],[],["x",""]]}');
  expect(text).toBe('a,b\n"",""\n"",""\nx,\n');
});

test("any table comes back as it went in", async () => {
  const cell = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: fc.constantFrom(...'\r\n",\\1 é') }),
  );
  const table = fc.record({
    name: fc.string(),
    description: fc.string(),
    headers: fc.constant(["a", "__proto__", "a"]),
    rows: fc.array(fc.tuple(cell, cell, cell)),
  });
  const property = fc.asyncProperty(table, async (value) => {
    const json = JSON.stringify(value);
    expect(JSON.parse(await rewrite(json))).toEqual(JSON.parse(json));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a row is refused exactly when JSON.parse refuses it, and otherwise keeps its values", async () => {
  const tokens = [
    ...'[]{},,,:" -+.eE\\\n\t0017é',
    '"a"',
    '"a,b"',
    '" "',
    '"\\n"',
    "null",
    "true",
    "false",
    "fals",
  ];
  const cell = fc.string({ unit: fc.constantFrom(...tokens), minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.array(cell, { maxLength: 2 }), async (cells) => {
    // A fault within the head could make the file pass for delimited text.
    const json = `{"headers":["a"],${" ".repeat(HEAD_SIZE)}"rows":[["x",${cells}]]}`;
    if (isJson(json))
      expect(JSON.parse(await rewrite(json, undefined, [0, 1, 2, 3]))).toEqual(JSON.parse(json));
    else expect(await refusal(json)).toMatch(/^(damaged-file|unsupported)/);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each(['"', "'"])("cells quoted with %s are written as JSON.stringify writes them", async (quote) => {
  const cell = fc.string({ unit: fc.constantFrom(..."\"'\\,\n\t\x01\x7f !#é😀abc"), maxLength: 12 });
  const property = fc.asyncProperty(fc.array(fc.tuple(cell, cell)), async (pairs) => {
    const rows = pairs.map((pair) => ["x", ...pair]);
    const csv = new TextEncoder().encode(`${Papa.unparse(rows, { quoteChar: quote, escapeChar: quote })}\n`);
    const reader = new RowReader({ ...PLAIN_CSV, encoding: "utf-8", quote }, 3, { offset: 0, line: 1 });
    const cursor = new Cell(reader.scanner);
    const scratch = memoryScratch();
    const layout: TableLayout = {
      headerRows: [],
      sources: [0, 1, 2],
      origin: { format: "delimited", name: "a" },
    };
    const writer = createWriter(scratch, layout);
    reader.feed(csv, true);
    while (reader.next()) writer.copyRow?.(reader.scanner, cursor);
    await writer.end();
    expect(await readBytes(await scratch.finish())).toEqual(await write("json", rows, layout));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("bytes that are not UTF-8 are refused, and a long file's characters are not mistaken for them", async () => {
  const table = (cell: string) => `{"headers":["a"],"rows":[["${cell}"]]}`;
  expect(await refusal(Buffer.from(table("é"), "latin1"))).toContain("not valid UTF-8");
  expect(await refusal(table("😀語".repeat(50_000)))).toBe("opened");
});

test("types follow a column that moves", async () => {
  const json = await rewrite('{"headers":["a","b"],"rows":[["1",2]]}', (row) => row.toReversed(), [1, 0]);
  expect(JSON.parse(json).rows).toEqual([[2, "1"]]);
});

test("a masked cell becomes a string", async () => {
  const json = await rewrite('{"headers":["a","b","c","d"],"rows":[[1,true,null,[1]]]}', (row) =>
    row.map(() => "[x]"),
  );
  expect(JSON.parse(json).rows).toEqual([["[x]", "[x]", "[x]", "[x]"]]);
});

test("cells of other files are strings, and further header rows come first among the rows", async () => {
  const json = await write("json", [["1"]], { headerRows: [["q1"], ["Age?"]] });
  expect(JSON.parse(new TextDecoder().decode(json))).toEqual({ headers: ["q1"], rows: [["Age?"], ["1"]] });
});

test.each(
  [
    ['{"headers":["a"]}', "rows is missing"],
    ['{"headers":[1],"rows":[]}', "headers.0 must be a string"],
    ['{"headers":["a"],"rows":[["x"],"y"]}', "rows.1 must be an array"],
    ['{"headers":[],"rows":[]}', "no headers"],
    ['{"headers":["a"],"rows":[\n["x"],\n[secret]]}', "is not valid JSON at line 3. Correct"],
    ['{"headers":["a"],"rows":[["x"],["y', "is cut off"],
    ['{"headers":["a"],"rows":[["\\ud83d"]]}', "half a character, such as a cut-off emoji, on line 2"],
    [JSON.stringify({ headers: Array(50_001).fill("a"), rows: [] }), "more than 50,000 columns"],
    [`{"headers":["a"],"rows":[["${"x".repeat(2 ** 25)}"]]}`, "a row of more than 32 MB"],
  ].map(([json, cause]) => [cause, json]),
)("refusal: %s", async (cause, json) => {
  expect(await refusal(json)).toContain(cause);
});

test("a table of more than 200 MB is refused unread", async () => {
  const source = { ...memorySource(bytesOf(TABLE)), size: 201 * 2 ** 20 };
  await expect(unpack(source, { name: "a", scratch: memoryScratch })).rejects.toThrow("more than 200 MB");
});
