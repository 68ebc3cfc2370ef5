import { expect, test } from "vitest";
import { memoryScratch, memorySource, readBytes } from "../../base/bytes.ts";
import { runSet } from "../../engine/testing/job.ts";
import { bytesOf, open, refusal } from "../testing/files.ts";
import { unpack } from "../unpack.ts";

const RECORDS = '[{"sku":"A]","cost":1.50},{"sku":"B\\"}","cost":2}]';
const TEXT = 'sku,cost\nA],1.50\n"B""}",2\n';

test.each([
  ["data", `{"data":${RECORDS}}`, 0],
  ["Zeilen", `\ufeff{\r\n "n": -1e3, "Zeilen" : ${RECORDS} , "ok":true}\r\n`, 2],
  ["response.docs", `{"head":{"q":"[{\\\\"},"response":{"tags":["x"],"docs":${RECORDS}}}`, 2],
  ["rows", `{"headers":["sku","cost"],"rows":${RECORDS}}`, 1],
  ["é", Buffer.from(`\ufeff{"to":"Zoë","\\u00e9":${RECORDS}}`, "utf16le"), 1],
  ["records", `{"fields":[{"id":"sku"},{"id":"cost"},{"id":"x"}],"records":${RECORDS}}`, 1],
])("records wrapped in %s open, wherever chunks are cut", async (sheet, file, beside) => {
  const { source, origin } = await unpack(memorySource(bytesOf(file), 3), {
    name: "a.json",
    scratch: memoryScratch,
  });
  expect(new TextDecoder().decode(await readBytes(source))).toBe(TEXT);
  expect(origin).toMatchObject({ sheet, beside });
});

test.each(["same", "csv", "json", "jsonl"])(
  "as %s, what stands beside the list is left out, and said so",
  async (format) => {
    const file = `{"owner":"Ann Roe","data":${RECORDS},"users":[{"name":"Bo Lind"}]}`;
    const [{ text, notes }] = await runSet({ "in.json": file }, { drop: ["cost"], format });
    expect(text).toContain("A]");
    expect(text + notes).not.toMatch(/Ann|Bo|1\.50/);
    expect(notes).toEqual(['Only the list "data", one of 2.', "2 keys beside it dropped."]);
  },
);

test("each list opens by its name", async () => {
  const file = `{"a":${RECORDS},"b":{"c":[{"n":1}]},"a":[{"n":2}]}`;
  expect((await open(file)).origin.sheets.map(({ name }) => name)).toEqual(["a", "b.c", "a (2)"]);
  expect((await open(file, { sheet: "b.c" })).text).toBe("n\n1\n");
  expect(await refusal(file, { sheet: "d" })).toContain('Choose from "a", "b.c" and "a (2)"');
});

test("rows that are arrays take their names from the one list of strings that is as long", async () => {
  const { text, origin } = await open(
    '{"tags":["x"],"columns":["a","b"],"index":[0,1],"data":[[1.50,"x"],[2,null]]}',
  );
  expect([text, origin.sheet, origin.beside]).toEqual(["a,b\n1.50,x\n2,\n", "data", 2]);
});

test("a list that spans many pieces is whole", async () => {
  const pad = "x".repeat(300_000);
  const data = Array.from({ length: 30_000 }, (_, id) => ({ id, note: "some words" }));
  const { rows } = await open(JSON.stringify({ before: pad, data, after: pad }));
  expect([rows.length, rows.at(-1)]).toEqual([30_001, ["29999", "some words"]]);
});

test.each([
  ["by its name", `{"id":1,"data":${RECORDS}}`, "one.jsonl"],
  ["by a second one", `{"id":1,"pad":"${"x".repeat(9000)}","data":${RECORDS}}\n{"id":2}`, "two.json"],
])("an object is known for a record %s", async (_, file, name) => {
  expect((await open(file, { name })).rows[0][0]).toBe("id");
});

test.each([
  ["is cut off", `{"data":${RECORDS.slice(0, -9)}`],
  ["is cut off", `{"data":${RECORDS},"next":`],
  ["is not valid JSON at line 2", '{"data":[{"a":1}],\n{"a":2}}'],
  ["is not valid JSON at line 3", '{"n":1,\n"data":[{"a":1},\n{"a":x}]}'],
  ["something other than an object on line 2", '{"data":[{"a":1},\n2]}'],
])("a wrapped list that %s is refused", async (cause, file) => expect(await refusal(file)).toContain(cause));
