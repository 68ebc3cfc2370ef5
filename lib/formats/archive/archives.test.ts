import { gunzipSync, gzipSync, inflateRawSync } from "node:zlib";
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
  type ZipWriterConstructorOptions,
} from "@zip.js/zip.js";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { memoryScratch, memorySource, readBytes } from "../../base/bytes.ts";
import { natives } from "../../base/natives.ts";
import { lendNatives } from "../../node/natives.ts";
import { createZip } from "../compress.ts";
import { bytesOf, fixture, open, refusal, zipOf } from "../testing/files.ts";
import { listEntries } from "../unpack.ts";
import { GzipWriter } from "./gzip-writer.ts";

const CSV = "a,b\n1,2\n";
const LONG = Array.from({ length: 200_000 }, (_, row) => `${row},${(row * 7919) % 10_007}\n`).join("");

async function zipWith(options: ZipWriterConstructorOptions): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  await zip.add("a.csv", new Uint8ArrayReader(bytesOf(CSV)));
  return zip.close();
}

afterEach(() => {
  for (const name of Object.keys(natives)) delete natives[name];
});

describe.each(["portable", "Node"])("gzip, with %s code", (platform) => {
  beforeEach(() => (platform === "Node" ? lendNatives() : undefined));

  test("the file inside is opened under its own name", async () => {
    const { text, origin } = await open(gzipSync(LONG), { name: "a.csv.gz" });
    expect(text).toBe(LONG);
    expect(origin).toEqual({ format: "delimited", name: "a.csv", archive: "gzip" });
  });

  test("it may hold a workbook", async () => {
    expect((await open(gzipSync(fixture("kinds.xls")))).origin).toMatchObject({
      archive: "gzip",
      sheet: "People",
    });
  });

  test("every member is read", async () => {
    // The first member ends exactly where a 64 kB read does.
    const first = "x".repeat(65_536 - gzipSync("x".repeat(65_000), { level: 0 }).length + 65_000);
    const members = [gzipSync(first, { level: 0 }), gzipSync(LONG), gzipSync(CSV)];
    expect(members[0].length).toBe(65_536);
    expect((await open(Buffer.concat(members))).text).toBe(first + LONG + CSV);
  });

  test("a cut-off file is refused, in its first member or a later one", async () => {
    const whole = Buffer.concat([gzipSync(CSV), gzipSync(LONG)]);
    for (const end of [5, 20, gzipSync(CSV).length + 4, 100_000, whole.length - 1])
      expect(await refusal(whole.subarray(0, end))).toMatch(/^damaged-file/);
  });

  test("a wrong checksum is refused", async () => {
    const bytes = gzipSync(CSV);
    bytes[bytes.length - 6] ^= 1;
    expect(await refusal(bytes)).toMatch(/^damaged-file/);
  });

  test("unpacking stops at the limit", async () => {
    expect(await refusal(gzipSync(LONG), { maxBytes: 2 ** 20 })).toMatch(/^limit: .* more than 1 MB/);
  });

  test("archives within archives come to an end", async () => {
    expect(await refusal(gzipSync(gzipSync(gzipSync(gzipSync(CSV)))))).toContain(
      "nested in several archives",
    );
  });
});

describe("zip", () => {
  const files = {
    "__MACOSX/data/._a.csv": CSV,
    ".DS_Store": CSV,
    "guide.pdf": "%PDF-1.4\n",
    "data/a.csv": CSV,
    "book.ods": fixture("kinds.ods"),
  };

  test("the usable files are listed, and the first is opened", async () => {
    const { text, origin } = await open(await zipOf(files));
    expect(text).toBe(CSV);
    expect(origin).toMatchObject({
      name: "a.csv",
      archive: "zip",
      entry: "data/a.csv",
      entries: ["data/a.csv", "book.ods"],
    });
  });

  test("another is opened by name, and an unknown name is answered with the choices", async () => {
    const zip = await zipOf(files);
    expect((await open(zip, { entry: "book.ods" })).origin).toMatchObject({
      format: "workbook",
      name: "book.ods",
    });
    expect(await refusal(zip, { entry: "b.csv" })).toContain('Choose from "data/a.csv" and "book.ods"');
  });

  test("a zip with nothing usable says what it holds", async () => {
    expect(await refusal(await zipOf({ "guide.pdf": "%PDF-1.4\n" }))).toContain("guide.pdf in file is a PDF");
    expect(await refusal(await zipOf({}))).toMatch(/^empty-file/);
  });

  test("the files are listed even when the first is broken, and a workbook's parts are not", async () => {
    const list = (bytes) => listEntries(memorySource(bytes), "file");
    expect(await list(await zipOf({ "a.json": '[{"a":', ...files }))).toEqual([
      "a.json",
      "data/a.csv",
      "book.ods",
    ]);
    for (const other of [fixture("kinds.xlsx"), bytesOf(CSV), bytesOf("")])
      expect(await list(other)).toEqual([]);
  });

  test("Zip64 is read", async () => {
    expect((await open(await zipWith({ zip64: true }))).text).toBe(CSV);
  });

  test("a password is named as the cause", async () => {
    expect(await refusal(await zipWith({ password: "x" }))).toMatch(/^protected-file/);
  });

  test("changed content is caught by its checksum", async () => {
    const zip = Buffer.from(await zipWith({ level: 0 }));
    zip[zip.indexOf("1,2")] = 0x39;
    expect(await refusal(zip)).toMatch(/^damaged-file/);
  });

  test("a file over the limit is refused before it is unpacked", async () => {
    const scratch = vi.fn(memoryScratch);
    expect(await refusal(await zipOf({ "a.csv": LONG }), { maxBytes: 1000, scratch })).toMatch(/^limit/);
    expect(scratch).not.toHaveBeenCalled();
  });

  test("a file that is larger than it claims is refused", async () => {
    const zip = Buffer.from(await zipOf({ "a.csv": LONG }));
    zip.writeUint32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
    expect(await refusal(zip)).toMatch(/^damaged-file/);
  });
});

describe.each(["portable", "Node"])("compressing, with %s code", (platform) => {
  beforeEach(() => (platform === "Node" ? lendNatives() : undefined));

  const full = new Error("The disk is full");
  const failing = { write: () => Promise.reject(full) };

  test("a gzip sink takes chunks that are reused", async () => {
    const scratch = memoryScratch();
    const sink = new GzipWriter(scratch);
    const chunk = new Uint8Array(3);
    for (const byte of [97, 98]) await sink.write(chunk.fill(byte));
    await sink.end();
    expect(gunzipSync(await readBytes(await scratch.finish())).toString()).toBe("aaabbb");
  });

  test("a gzip of many blocks, or of none, is one member", async () => {
    for (const text of [LONG + LONG, LONG.slice(0, 2 ** 19 + 3), ""]) {
      const scratch = memoryScratch();
      const sink = new GzipWriter(scratch);
      await sink.write(bytesOf(text));
      await sink.end();
      const gzip = await readBytes(await scratch.finish());
      expect(gunzipSync(gzip).toString()).toBe(text);
      expect(inflateRawSync(gzip.subarray(10)).toString()).toBe(text);
    }
  });

  test("a zip is smaller than its content, and reads back", async () => {
    const zip = await zipOf({ "a.csv": LONG, "empty.csv": "" });
    expect(zip.length).toBeLessThan(LONG.length * 0.55);
    expect((await open(zip)).text).toBe(LONG);
  });

  test("an entry whose source fails is not listed", async () => {
    const scratch = memoryScratch();
    const zip = await createZip(scratch);
    const gone = new Error("The file is gone");
    async function* chunks() {
      yield bytesOf(LONG + LONG);
      throw gone;
    }
    await expect(zip.add("failed.csv", { size: 3 * LONG.length, chunks })).rejects.toBe(gone);
    for (const name of ["a.csv", "b.csv"]) await zip.add(name, memorySource(bytesOf(CSV)));
    await zip.end();
    const bytes = await readBytes(await scratch.finish());
    expect(await open(bytes)).toMatchObject({ text: CSV, origin: { entries: ["a.csv", "b.csv"] } });
    expect((await open(bytes, { entry: "b.csv" })).text).toBe(CSV);
  });

  test("a failure to write reaches the caller", async () => {
    const sink = new GzipWriter(failing);
    const gzip = async () => {
      for (let count = 0; count < 5; count++) await sink.write(bytesOf(LONG));
      await sink.end();
    };
    await expect(gzip()).rejects.toBe(full);
    await expect((await createZip(failing)).add("a", memorySource(bytesOf(LONG)))).rejects.toBe(full);
  });

  test("adding to a zip can be cancelled", async () => {
    const controller = new AbortController();
    const job = { signal: controller.signal, onProgress: () => controller.abort() };
    const adding = (await createZip(memoryScratch())).add("a", memorySource(bytesOf(LONG)), job);
    await expect(adding).rejects.toMatchObject({ name: "AbortError" });
  });
});
