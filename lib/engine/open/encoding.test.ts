import { expect, test } from "vitest";
import { encoderFor, loadLegacyEncodings } from "../../csv/decoder.ts";
import { open } from "../testing/run.ts";
import { withEncoding } from "./encoding.ts";
import { requireSettledEncoding } from "./settled-encoding.ts";
import { read, rowsOf } from "./testing/read.ts";

await loadLegacyEncodings();
const western = (text) => encoderFor("windows-1252")(text);

test.each(["£7", "Peña", "20°C", "Tromsø", "€5 – it’s ok", "Jürgen Müller"])(
  "%s is read as Western text",
  async (value) => {
    expect((await read(western(`id,x\n1,${value}\n2,${value}\n`))).rows).toEqual([
      `1|${value}`,
      `2|${value}`,
    ]);
  },
);

test("encodings that tie are shown with a line each, and named when text must be converted", async () => {
  const bytes = encoderFor("windows-1250")("id,x,price\n1,a,Ł5\n2,b,Ł7\n");
  const { info } = await open(bytes);
  expect(info.encodingCandidates).toContainEqual({ encoding: "windows-1250", sample: "1,a,Ł5" });
  expect(info.encodingCandidates).toContainEqual({ encoding: "windows-1252", sample: "1,a,£5" });
  expect(() => requireSettledEncoding(info)).toThrow(/windows-1252 or .*windows-1250/);
  expect((await open(bytes, { encoding: "windows-1250" })).info.encodingCandidates).toBeUndefined();
});

test.each([
  ["cp949", [0x8c, 0x63], "똠"],
  ["big5", [0x87, 0x40], "䏰"],
  ["CP932", [0x87, 0x40], "①"],
])("%s is read by the Encoding Standard", async (encoding, bytes, text) => {
  const file = Uint8Array.of(...western("id,x\n1,"), ...bytes);
  expect((await read(file, { encoding })).rows).toEqual([`1|${text}`]);
});

test("the first accent may come late", async () => {
  const { rows } = await read(western(`id,x\n${"1,ok\n".repeat(80_000)}2,Zoë für Größe\n`));
  expect(rows.at(-1)).toBe("2|Zoë für Größe");
});

test("a large file is searched for it only on demand", async () => {
  const table = await open(western(`id,x\n${`1,${"k".repeat(1000)}\n`.repeat(17_000)}2,Zoë für Größe\n`));
  expect(table.dialect.encoding).toBe("utf-8");
  expect((await rowsOf(await withEncoding(table))).rows.at(-1)).toBe("2|Zoë für Größe");
});

test("one bad byte does not make a UTF-8 file a legacy one", async () => {
  const good = new TextEncoder().encode(`id,x\n${"1,it’s Zoë\n".repeat(5)}2,`);
  expect((await open(Uint8Array.of(...good, 0xe9, 10))).dialect.encoding).toBe("utf-8");
});
