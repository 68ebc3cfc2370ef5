import { expect, test } from "vitest";
import { memorySource } from "../../base/bytes.ts";
import { openTable } from "../open/open.ts";
import { requireRealHeader } from "./real-header.ts";

const BODY =
  "Vrenzo Qualt,Harbour,Nights\nOsk Thrandle,Uplands,Days\nYmra Dolvek,Harbour,Days\nPell Vandrix,Uplands,Nights\n";
const STRANGERS = "Zhuvi Orlanth,Tarn\nVrenzo Qualt,Brume\nOsk Thrandle,Skelt\nYmra Dolvek,Wode\n";

async function doubt(text, known = [], reading = {}) {
  const table = await openTable(memorySource(Buffer.from(text)), { name: "a.csv", ...reading });
  return requireRealHeader(table, reading, { typed: known }).then(
    () => "",
    ({ code, message }) => `${code}: ${message}`,
  );
}

test("a first row whose values recur below it is asked about, whatever was typed", async () => {
  expect(await doubt(`Zhuvi Orlanth,Harbour,Days\n${BODY}`, ["Zhuvi Orlanth", "Harbour"])).toMatch(
    /^header: .*recur/,
  );
});

test("so is one that nothing shows to be a header, even if its name was typed to drop it", async () => {
  expect(await doubt(STRANGERS)).toMatch(/^header: .*nothing/);
  expect(await doubt(STRANGERS, ["Zhuvi Orlanth"])).toMatch(/^header: /);
  expect(await doubt(STRANGERS, ["Zhuvi Orlanth", "Tarn"])).toMatch(/^header: /);
});

test.each([
  ["a word above figures", "Wibble,Zork\nTarn,5\nWode,7\n", []],
  ["the words of headers", `Name,Site,Shift\n${BODY}`, []],
  ["another style than the values", `kto,gdzie,kiedy\n${BODY}${BODY}`, []],
  ["a typed name", `Kto,Gdzie\n${STRANGERS}`, ["gdzie"]],
  [
    "a header that is repeated where files were joined",
    `Name,Site,Shift\n${BODY}Name,Site,Shift\n${BODY}`,
    [],
  ],
  ["tick boxes that hold their own name", "Respondent,Tea,Coffee\n1,Tea,\n2,,Coffee\n3,Tea,Coffee\n", []],
])("%s shows a header", async (_, text, known) => {
  expect(await doubt(text, known)).toBe("");
});

test("an answer settles it", async () => {
  for (const headerLine of [1, "none"]) expect(await doubt(STRANGERS, [], { headerLine })).toBe("");
});
