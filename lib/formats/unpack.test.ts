import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { type ByteSource, memoryScratch, memorySource } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { bytesOf, type Content, fixture, open, refusal, zipOf } from "./testing/files.ts";
import { compoundOf } from "./testing/workbooks.ts";
import { unpack } from "./unpack.ts";

const binary = (text: string) => Buffer.from(text, "latin1");
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("delimited text", () => {
  test.each<[string, Content]>([
    ["braces", "{id},{name}\n1,a\n"],
    ["brackets", "[id],[name]\n1,a\n"],
    ["one bracketed name", "[id]\n1\n"],
    ["bracketed numbers", "[1],[2]\n1,a\n"],
    ["a JSON cell", '{"a":1};x\n{"a":2};y\n'],
    ["an open bracket", "[draft,name\n1,a\n"],
    ["PK", "PK,name\n1,a\n"],
    ["BM", "BMI,weight\n22,70\n"],
    ["%", "%PDF share,name\n1,a\n"],
    ["angle brackets", "<TABLE>,<DATE>\nA,1\n"],
    ["a stray NUL", "a,b\n1,\0\n"],
    ["Windows-1252", binary("\xe9t\xe9,\xa3\n1,2\n")],
    ["UTF-16 and a BOM", utf16("\ufeffa\tb\r\n1\t2\r\n")],
    ["UTF-16 and no BOM", utf16("a\tb\r\n1\t2\r\n")],
    ["big-endian UTF-16 Chinese", utf16("姓名,一月,城市\n张三,一,上海\n").swap16()],
  ])("a file that begins with %s passes through untouched", async (_, content) => {
    const source = memorySource(bytesOf(content));
    const unpacked = await unpack(source, { name: "data.xlsx", scratch: memoryScratch });
    expect(unpacked.source).toBe(source);
    expect(unpacked.origin).toEqual({ format: "delimited", name: "data.xlsx" });
  });

  test("only the head of a plain file is read", async () => {
    const whole = memorySource(bytesOf("a,b\n".repeat(100_000)));
    let furthest = 0;
    const source: ByteSource = {
      size: whole.size,
      chunks(start, end = whole.size) {
        furthest = Math.max(furthest, end);
        return whole.chunks(start, end);
      },
    };
    await unpack(source, { name: "big.csv", scratch: memoryScratch });
    expect(furthest).toBeLessThan(10_000);
  });
});

describe("other files", () => {
  test.each<[string, Content | Promise<Content>]>([
    ["a PDF", "%PDF-1.7\n1 0 obj"],
    ["an image", binary("\x89PNG\r\n\x1a\n")],
    ["an image", binary("BM\x36\x10\0\0\0\0\0\0")],
    ["an SQLite database", "SQLite format 3\0"],
    ["a 7z archive", binary("7z\xbc\xaf\x27\x1c")],
    ["a RAR archive", "Rar!\x1a\x07\0"],
    ["a tar archive", gzipSync(`${"a.csv".padEnd(257, "\0")}ustar\0`)],
    ["a binary file", gzipSync(fixture("kinds.xls")).subarray(20)],
    ["a web page with no table", "<html><body>Please log in</body></html>"],
    ["an XML document", utf16('\ufeff<?xml version="1.0"?><Workbook/>')],
    ["a Word document", zipOf({ "_rels/.rels": "", "word/document.xml": "" })],
    ["a Word document", compoundOf({ WordDocument: [1] })],
    ["an Apple Numbers", zipOf({ "Index/Document.iwa": "" })],
    [
      "an OpenDocument file",
      zipOf({ mimetype: "application/vnd.oasis.opendocument.text", "content.xml": "" }),
    ],
  ])("%s is named and refused", async (what, content) => {
    expect(await refusal(await content)).toContain(`unsupported-file: file is ${what}`);
  });

  test.each(["", "\ufeff", " \r\n"])("%j is an empty file", async (content) => {
    expect(await refusal(content)).toMatch(/^empty-file/);
  });
});

describe.each(["kinds.xlsx", "kinds.xls", "kinds.ods"])("a broken %s", (name) => {
  const bytes = fixture(name);

  test("is called cut off wherever it was cut", async () => {
    for (const share of [0.01, 0.3, 0.6, 0.95])
      expect(await refusal(bytes.subarray(0, bytes.length * share))).toMatch(
        /^damaged-file: file is cut off/,
      );
  });

  test("is not blamed for a failure of the disk", async () => {
    const whole = memorySource(bytes);
    const gone = new ColanderError("file-changed", "Gone.");
    let reads = 0;
    const chunks: ByteSource["chunks"] = (start, end) => {
      if (++reads > 1) throw gone;
      return whole.chunks(start, end);
    };
    await expect(unpack({ size: whole.size, chunks }, { name, scratch: memoryScratch })).rejects.toBe(gone);
  });
});

test("opening reports progress, and stops when cancelled", async () => {
  for (const content of [gzipSync("a,b\n".repeat(9000)), await zipOf({ a: "a,b\n".repeat(900_000) })]) {
    const controller = new AbortController();
    const job = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(open(content, job)).rejects.toMatchObject({ name: "AbortError" });
  }
});
