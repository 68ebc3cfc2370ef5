import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { memoryScratch, memorySource, readBytes } from "../base/bytes.ts";
import { HEAD_SIZE } from "../formats/head.ts";
import { bytesOf, zipOf } from "../formats/testing/files.ts";
import { unpack } from "../formats/unpack.ts";
import { exportFile, exportFiles } from "./export-file.ts";
import { folderWith } from "./testing/folder.ts";

const each = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const page = (count) =>
  `<html>${each(count, (at) => `<table><tr><td>item<td>count<tr><td>pear<td>${at}</table>`).join("")}</html>`;
const lists = (count) => JSON.stringify(Object.fromEntries(each(count, (at) => [`list${at}`, [{ at }]])));
const zip = (count) =>
  zipOf(Object.fromEntries(each(count, (at) => [`${at}.csv`, `item,count\npear,${at}\n`])));
const REFUSAL = { code: "limit", message: expect.stringContaining("501 tables, and at most 500") };

test.each([page, lists, zip])(
  "more than 500 tables are refused, and one of them still opens (%#)",
  async (make) => {
    const { path, list } = folderWith({ many: await make(501) });
    const all = exportFile(path("many"), path("all.zip"), { drop: [], allSheets: true });
    await expect(all).rejects.toMatchObject(REFUSAL);
    expect(list()).toEqual(["many"]);
    const part = make === zip ? { entry: "500.csv" } : { sheet: make === page ? "Table 501" : "list500" };
    const { report } = await exportFile(path("many"), path("one.csv"), { drop: [], ...part });
    expect(report.rowsWritten).toBe(1);
  },
);

test("each sheet of an .ods is whole, whether or not it was read ahead", async () => {
  const cell = (text, more = "") => `<table:table-cell${more}><text:p>${text}</text:p></table:table-cell>`;
  const row = (cells, more = "") => `<table:table-row${more}>${cells}</table:table-row>`;
  const sheet = (at) =>
    `<table:table table:name="S${at}">${row(cell("item") + cell("count"))}${row(cell("pear") + cell(at, ' table:formula="1"'))}${
      at === 3 ? row(cell("x", ' table:number-columns-repeated="40000"')).repeat(13) : ""
    }</table:table>`;
  const content = `<office:document-content><office:body><office:spreadsheet>${each(6, sheet).join("")}</office:spreadsheet></office:body></office:document-content>`;
  const source = memorySource(
    await zipOf({ mimetype: "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content }),
  );
  for (const at of [0, 1, 2, 2, 1, 4, 5, 0]) {
    const opened = await unpack(source, { name: "a.ods", scratch: memoryScratch, sheet: `S${at}` });
    expect(new TextDecoder().decode(await readBytes(opened.source))).toBe(`item,count\npear,${at}\n`);
    expect(opened.origin.formulas).toBe(1);
  }
});

test("more than 500 files are refused before one is opened", async () => {
  const { path } = folderWith({});
  const inputs = each(501, (at) => path(`${at}.csv`));
  await expect(exportFiles(inputs, path("all.zip"), { drop: [] })).rejects.toMatchObject(REFUSAL);
});

test.each([
  ["a page", () => bytesOf(page(4000)), { sheet: "Table 7" }],
  ["a gzipped page", () => gzipSync(page(4000), { level: 0 }), { sheet: "Table 7" }],
  ["a zip", () => zip(400), { entry: "7.csv" }],
])("the next table of %s is opened without reading the file again", async (_, make, part) => {
  const file = memorySource(await make());
  let read = 0;
  const source = {
    size: file.size,
    chunks(start = 0, end = file.size) {
      // Every opening looks at the head, to tell the format.
      if (start > 0 || end !== Math.min(HEAD_SIZE, file.size)) read += Math.min(end, file.size) - start;
      return file.chunks(start, end);
    },
  };
  const options = { name: "many", scratch: memoryScratch, keepsScratch: true };
  await unpack(source, options);
  await unpack(source, options);
  read = 0;
  expect((await unpack(source, { ...options, ...part })).origin).toMatchObject(part);
  expect(read).toBeLessThan(file.size / 10);
});
