import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { runOne } from "../../testing/job.ts";
import { parse, run } from "../../testing/run.ts";

const PLAIN = { delimiter: ",", quote: '"', escape: "double", padding: "none", headerRows: 1, firstLine: 1 };
const latin1 = (text) => Buffer.from(text, "latin1");

async function exported(cell, delimiter = ",", format = undefined) {
  const file = `${Papa.unparse(
    [
      ["a", "b"],
      ["1", "2"],
      ["3", cell],
    ],
    { delimiter, newline: "\n" },
  )}\n`;
  const { text } = await run(file, [], { reading: { ...PLAIN, delimiter }, format });
  return Papa.parse(text, { delimiter: format ? "," : delimiter, newline: "\n" }).data[2][1];
}

test.each([
  "=1+1",
  "=A1\nB",
  '="a"&B1&"c"',
  "@SUM(A1:A9)",
  '+HYPERLINK("http://example.com")',
  '- hyperlink ("http://example.com")',
  "-2+3+cmd|' /C calc'!A0",
  "+1+LOG10(5)",
  "-СУММ(A1)",
  "\t=1+1",
  "\r\n=SUM(A1)",
  " \t@SUM(A1)",
  "＝1+1",
  "＋SUM（A1）",
  "－cmd|' /C calc'!A0",
  "＠SUM(A1)",
  "+'other.xlsx'!A1",
  "-Sheet2!$B$7",
  "@[1]!Total",
  "+'file:///other.ods'#$Sheet1.A1",
  "+A1",
  "-B2 * $C$3",
])("%j would run, and gets a leading '", async (cell) => expect(await exported(cell)).toBe(`'${cell}`));

test.each([
  ["x;=SUM(A1);y", "x;'=SUM(A1);y"],
  ["x;+cmd|' /C calc'!A0", "x;'+cmd|' /C calc'!A0"],
  ['x; "@SUM(A1)', "x;' \"@SUM(A1)"],
  ["x;＝SUM(A1)", "x;'＝SUM(A1)"],
  ["=1;-SUM(A1)", "'=1;'-SUM(A1)"],
  ['first\n=HYPERLINK("x")', 'first\n\'=HYPERLINK("x")'],
])("in %j, a spreadsheet that splits at semicolons would find a call", async (cell, guarded) => {
  expect(await exported(cell)).toBe(guarded);
  expect(await exported(cell, ";", "csv")).toBe(guarded);
});

test("a call inside a cell is guarded when its column is the only one left", async () => {
  const { text } = await run('a,b\n1,x;=SUM(A1)\n2,"y;@SUM(A1)"\n', ["a"], { reading: PLAIN });
  expect(text).toBe(`b\n"x;'=SUM(A1)"\n"y;'@SUM(A1)"\n`);
});

test("in a semicolon file, a call after a comma is guarded", async () => {
  expect(await exported("x,=SUM(A1)", ";")).toBe("x,'=SUM(A1)");
});

test.each([
  "",
  "-7.25",
  "－7",
  "+3",
  "-1e5",
  "+1 (202) 555-0143",
  "+44(0)20 7946 0000",
  "+1 202 555 0143 x12",
  "@ann",
  "@bob12",
  "@ann (marketing)",
  "@ann thanks!",
  "- first point (see page 2)",
  "- yes | no!",
  "-20C",
  '="00123"',
  "a=SUM(A1)",
  "-",
  "\tindented",
  "（注）",
  "1;-2;+3",
  "fine ;=) ;-)",
  "milk; - two item(s)",
  "list\n-item(s)",
  "f(x,-g(y))",
  "https://example.com/?a=b(c);d=e",
])("%j is left alone", async (cell) => expect(await exported(cell)).toBe(cell));

test.each(["shift_jis", "euc-jp", "big5", "gbk", "gb18030", "euc-kr"])(
  "full-width signs are guarded in %s",
  async (encoding) => {
    const file = (mark) =>
      createMultibyteEncoder(encoding)(
        `a,b\n${[..."＝＋－＠"].map((sign) => `1,${mark}${sign}SUM(A1)\n`).join("")}`,
      );
    expect([...(await run(file(""), [], { reading: { ...PLAIN, encoding } })).bytes]).toEqual([...file("'")]);
  },
);

test("a formula is guarded wherever it stands, and wherever chunks are cut", async () => {
  const formula = fc.constantFrom("'=1", "'-A(1", "'+a|b!c", "'@é(", "'\t=1", "x;'-A(", "'＝1");
  const filler = fc.constantFrom("1,-2\n", "a=b,c;d\n");
  await fc.assert(
    fc.asyncProperty(
      formula,
      filler,
      fc.nat(40),
      fc.nat(40),
      fc.nat(200),
      async (cell, row, before, after, size) => {
        const file = (value) => `a,b\n${row.repeat(before)}3,${value}\n${row.repeat(after)}`;
        const { text, report } = await run(file(cell.replace("'", "")), [], {
          reading: PLAIN,
          chunkSize: size + 1,
        });
        expect([text, report.cellsGuarded]).toEqual([file(cell), 1]);
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ["name,ID,n\nAnn,ID1,2\n", {}, '"ID",n\nID1,2\n'],
  ["name,IDENT,n\nAnn,1,2\n", {}, '"IDENT",n\n1,2\n'],
  ["name,Id,n\nAnn,1,2\n", {}, "Id,n\n1,2\n"],
  ["\uFEFFname,ID,n\nAnn,1,2\n", {}, "\uFEFFID,n\n1,2\n"],
])("Excel would take a leading ID for SYLK, so %j is quoted as needed", async (file, reading, expected) => {
  expect((await run(file, ["name"], { reading })).text).toBe(expected);
});

test("a leading ID is quoted in a first row of data too", async () => {
  const { text, report } = await run("a,ID1,2\nb,ID3,4\n", [], {
    reading: { headerRows: 0 },
    choice: { ticked: new Set([0]) },
  });
  expect([text, report.quotedId]).toEqual(['"ID1",2\nID3,4\n', true]);
});

test.each([
  ["ID,name,n\n1,Ann,2\n", "ID,n\n1,2\n", false],
  ['name,"ID",n\nAnn,1,2\n', '"ID",n\n1,2\n', false],
  ["name,ID,n\nAnn,1,2\n", '"ID",n\n1,2\n', true],
])("a leading ID in %j stays as it was, or the notes say why not", async (file, expected, isNoted) => {
  const { text, notes } = await runOne(file, { drop: ["name"] });
  expect([text, notes.some((note) => note.includes("starts with ID"))]).toEqual([expected, isNoted]);
});

const masked = { treatments: new Map([[1, { name: "mask" }]]) };

test("a mask and a rename leave a file in its own encoding", async () => {
  const { bytes, report } = await run(latin1("a,b\nK\xf6ln,\x80 5 for zoe@example.com\n"), [], {
    reading: { ...PLAIN, encoding: "windows-1252" },
    choice: { ...masked, renames: new Map([[0, "Größe"]]) },
  });
  expect(Buffer.from(bytes)).toEqual(latin1("Gr\xf6\xdfe,b\nK\xf6ln,\x80 5 for [email]\n"));
  expect(report.recodedFrom).toBeUndefined();
});

test("a masked cell keeps the Hong Kong characters of Big5, which no encoder writes", async () => {
  const file = (email) => latin1(`a,b\n1,\xa4\xa4\x88\x40 to ${email}\n`);
  const { bytes } = await run(file("zoe@example.com"), [], {
    reading: { ...PLAIN, encoding: "big5" },
    choice: masked,
  });
  expect(Buffer.from(bytes)).toEqual(file("[email]"));
});

test("a name that the encoding cannot hold converts the whole file, masked cells included", async () => {
  const { text } = await run(latin1("a,b\nK\xf6ln,\xe9 was sent to zoe@example.com\n"), [], {
    reading: { ...PLAIN, encoding: "windows-1252" },
    choice: { ...masked, renames: new Map([[0, "Łódź"]]) },
  });
  expect(parse(text)).toEqual([
    ["Łódź", "b"],
    ["Köln", "é was sent to [email]"],
  ]);
});

test("an accented name is never written above bytes of another encoding", async () => {
  const options = { reading: { ...PLAIN, encoding: "utf-8" }, choice: { renames: new Map([[0, "é"]]) } };
  await expect(run(latin1("a,b\n1,x\n2,K\xf6ln\n"), [], options)).rejects.toThrow("Line 3 has bytes");
});
