import { expect, test } from "vitest";
import { memoryScratch, memorySource, readBytes } from "../../base/bytes.ts";
import { run } from "../../engine/testing/run.ts";
import { bytesOf, open, refusal } from "../testing/files.ts";
import { unpack } from "../unpack.ts";

const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const table = (...rows) => `<table>${rows.join("\n")}</table>`;
const PEOPLE = table(row("name", "plan"), row("Ann Roe", "pro &amp; more"), row("Bo Lind", "free"));
const TEXT = "name,plan\nAnn Roe,pro & more\nBo Lind,free\n";

test("a table saved as .xls is read, and exported as a real workbook", async () => {
  const options = { reading: { name: "report.xls" } };
  expect((await run(PEOPLE, ["name"], { ...options, format: "csv" })).text).toBe("plan\npro & more\nfree\n");
  const workbook = await open((await run(PEOPLE, ["name"], options)).bytes);
  expect([workbook.origin.kind, workbook.text]).toEqual([undefined, "plan\npro & more\nfree\n"]);
});

test.each([
  [
    "in a page",
    `\ufeff<!DOCTYPE html><html><head><title>Ann</title></head><body><h1>Ann</h1>${PEOPLE}Bo</body></html>`,
  ],
  ["in XHTML", `<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml">${PEOPLE}</html>`],
  ["in UTF-16", Buffer.from(`\ufeff${PEOPLE}`, "utf16le")],
  ["after a heading", `<b>Report</b><br>${PEOPLE}`],
  [
    "after a script and a comment",
    `<html><script>"${table(row(1, 2))}"</script><!--${table(row(3))}-->${PEOPLE}`,
  ],
  ["after a banner", table(row("Acme", "May 2024")) + PEOPLE],
  ["inside a frame", table(row("Acme"), row(PEOPLE), row("Page 1"))],
  [
    "with nothing closed",
    "<TABLE BORDER=1><TR><TH><font>name<TH>plan<TR><TD><b>Ann Roe<TD>pro & more<TR><TD>Bo Lind<TD>free</TABLE>",
  ],
  ["with a table around each value", PEOPLE.replace("Ann Roe", table(row("Ann", "Roe")))],
])("a table opens %s, wherever chunks are cut", async (_, page) => {
  const { source } = await unpack(memorySource(bytesOf(page), 3), { name: "a.xls", scratch: memoryScratch });
  expect(new TextDecoder().decode(await readBytes(source))).toBe(TEXT);
});

test.each([
  ["\n  Ann\n  <b>Roe</b> ", "Ann Roe"],
  ["&nbsp;", ""],
  ['<input value="12"><input type=hidden value=x><input type=password value=y><input hidden value=z>', "12"],
  ["<select><option>open<option selected>shut</select>", "shut"],
  ["a&nbsp;b &#233;&lt;&euro;", "a\u00a0b é<€"],
  ["one <br> two<br/><br>three", "one\ntwo\n\nthree"],
  ["<p>one</p>\n<p>two</p>", "one\ntwo"],
  ["00501", "00501"],
  ['<a href="mailto:ann@example.com" title="Ann">write</a>', "write"],
  ['<span style="display: none">123<span>4</span>5</span>shown', "shown"],
])("the cell %j reads as a browser shows it", async (cell, text) => {
  expect((await open(table(row("a", "b"), row(1, cell)))).rows[1][1]).toBe(text);
});

test("cells keep their columns beside those that span", async () => {
  const page = table(row("a", "b", "c"), "<tr><td rowspan=2>1<td colspan='2'>2", row(3, 4), row(5, 6, 7));
  expect((await open(page)).text).toBe("a,b,c\n1,2,\n,3,4\n5,6,7\n");
});

test("a footer that is written above the body is read below it", async () => {
  const page = table(`<thead>${row("a", "b")}<tfoot>${row("Total", 3)}<tbody>`, row("x", 1), row("y", 2));
  expect((await open(page)).text).toBe("a,b\nx,1\ny,2\nTotal,3\n");
});

test("hidden rows, columns and cells are treated as a workbook's are", async () => {
  const page = `<style><!-- td.id, .x { color: red; display:none } --></style>${table(
    "<tr><td class='id'>key<td>name<td>note",
    "<tr><td class='id'>1<td>Ann<td hidden>secret",
    "<tr style='display:none'><td class='id'>2<td>Bo<td>b",
    "<tr><td class='id'>3<td>Cy<td>c",
  )}`;
  expect(await open(page)).toMatchObject({
    text: "key,name,note\n1,Ann,\n3,Cy,c\n",
    origin: { hiddenColumns: [0], hiddenRows: 1, hiddenCells: 1 },
  });
});

const HEAD = row("dept", "name", "score");
const rowsOf = async (page, options) => (await open(page, options)).text.trimEnd().split("\n").slice(1);

test.each([
  [
    "rowspan=0 reaches the end of its group",
    `<tbody><tr><td rowspan=0>ICU<td>Ann<td>1${row("Bo", 2)}<tbody>${row("ER", "Cy", 3)}`,
    ["ICU,Ann,1", ",Bo,2", "ER,Cy,3"],
  ],
  [
    "no span leaves its group",
    `<tbody><tr><td rowspan=9>ICU<td>Ann<td>1</tbody>${row("ER", "Cy", 3)}`,
    ["ICU,Ann,1", "ER,Cy,3"],
  ],
  [
    "a cell that is not displayed takes no column",
    `<tr><td>ICU<td hidden>x<td>Ann<td>1${row("ER", "Cy", 3)}`,
    ["ICU,Ann,1", "ER,Cy,3"],
  ],
  [
    "cells that a script has merged are hidden",
    "<tr><td rowspan=2>ICU<td>Ann<td>1<tr><td hidden>ICU<td>Bo<td>2",
    ["ICU,Ann,1", ",Bo,2"],
  ],
  [
    "an invisible cell keeps its column",
    `<tr><td>ICU<td style=visibility:hidden>Ann<td>1${row("ER", "Cy", 3)}`,
    ["ICU,,1", "ER,Cy,3"],
  ],
  [
    "a span counts a filtered row",
    `<tr><td rowspan=2>ICU<td>Ann<td>1<tr hidden><td>Bo<td>2${row("ER", "Cy", 3)}`,
    ["ICU,Ann,1", "ER,Cy,3"],
  ],
  [
    "a span starts in a filtered row",
    `<tr hidden><td rowspan=2>ICU<td>Ann<td>1${row("Bo", 2)}${row("ER", "Cy", 3)}`,
    [",Bo,2", "ER,Cy,3"],
  ],
  [
    "a span passes over a row of details",
    `<tr><td rowspan=2>ICU<td>Ann<td>1<tr hidden><td colspan=3>x${row("Bo", 2)}`,
    ["ICU,Ann,1", ",Bo,2"],
  ],
  [
    "a form and loose text stand among the rows",
    `<form>${row("ICU", "Ann", 1)}</form>text<td>ER<td>Cy<td>3`,
    ["ICU,Ann,1", "ER,Cy,3"],
  ],
])("values keep their columns where %s", async (_, body, expected) => {
  expect(await rowsOf(table(HEAD, body))).toEqual(expected);
});

test("a hidden column keeps its values, beside spans, a stray hidden cell and one that shows", async () => {
  const page = `<style>tr > .id { display: none }</style>${table(
    "<tr><td>dept<td class=id>key<td>name",
    "<tr><td rowspan=2>ICU<td class=id>K1<td>Ann",
    "<tr><td class=id>K2<td>Bo",
    "<tr><td hidden>x<td>ER<td class=id>K3<td>Cy",
    "<tr><td>ER<td>K4<td>Di",
  )}`;
  expect(await open(page, { hiddenCells: true })).toMatchObject({
    text: "dept,key,name\nICU,K1,Ann\n,K2,Bo\nER,K3,Cy\nER,K4,Di\n",
    origin: { hiddenColumns: [1], hiddenCellsLeftOut: 1 },
  });
});

test.each([
  ["only its name", "th:nth-child(2)", "dept,,score\nICU,Ann,1\nER,Cy,3\n", []],
  ["all but its name", "td:nth-child(2)", "dept,name,score\nICU,Ann,1\nER,Cy,3\n", [1]],
])("a column that hides %s moves no other", async (_, selector, text, hiddenColumns) => {
  const page = `<style>${selector}{display:none}</style>${table(HEAD.replaceAll("td", "th"), row("ICU", "Ann", 1), row("ER", "Cy", 3))}`;
  expect(await open(page)).toMatchObject({ text, origin: { hiddenColumns } });
});

test("a row that a hidden cell leaves short is damaged, if a dropped value could have moved", async () => {
  const page = table(
    HEAD,
    row("ER", "Cy", "low"),
    "<tr><td>ICU<td hidden>Ann<td>high",
    row("ER", "Di", "low"),
  );
  await expect(run(page, ["score"], { format: "csv" })).rejects.toMatchObject({ code: "misfits" });
  expect(await rowsOf(page, { hiddenCells: true })).toContain("ICU,Ann,high");
});

test("so are such rows where they are most of the table", async () => {
  const rows = Array.from({ length: 60 }, (_, at) => `<tr><td>ER<td${at % 5 ? " hidden" : ""}>Ann<td>high`);
  await expect(run(table(HEAD, ...rows), ["score"], { format: "csv" })).rejects.toThrow(
    "48 rows are damaged",
  );
});

test.each([
  ["<col><col style=visibility:collapse><col>", [1]],
  ["<colgroup span=2></colgroup><colgroup style=display:none><col></colgroup>", [2]],
])("%s hides a column", async (columns, hidden) => {
  expect((await open(table(columns, HEAD, row("ER", "Cy", 3)))).origin.hiddenColumns).toEqual(hidden);
});

test.each([
  [".row2 .c { display: none }", true],
  ["@media print { .c { display: none } }", true],
  ["@media (max-width: 40em) { .c { display: none } }", true],
  ["/* .c { display: none } */ .c::after, .c:hover { display: none }", true],
  [".c { display: none } td .c { display: inline }", true],
  ["td { visibility: visible } tr { visibility: hidden }", true],
  ["td > span.c.d[lang=en] { display: none }", false],
  ["<!-- .c { display: none !important } #n { display: inline } -->", false],
  ["@media screen and (min-width: 600px) { tr:last-child .c { visibility: hidden } }", false],
])("under %s, a word shows: %s", async (sheet, shows) => {
  const people = table(row("a", "b"), row(1, 'is <span id=n class="c d" lang=en>not</span> allergic'));
  const filler = `<!--${" ".repeat(100_000)}-->`;
  for (const page of [`<style>${sheet}</style>${people}`, `${people}${filler}<style>${sheet}</style>`])
    expect((await open(page)).rows[1][1]).toBe(shows ? "is not allergic" : "is allergic");
});

test("a rule about a row's place holds all down a long table", async () => {
  const rows = Array.from({ length: 6000 }, (_, at) => row(at, "x"));
  const page = `<style>tr:nth-last-child(-n+2), tr:nth-child(3) ~ tr:nth-child(odd) { display: none }</style>${table(row("n", "b"), ...rows)}`;
  expect((await open(page)).origin.hiddenRows).toBe(3000);
});

test.each([
  ["leaves thousands of tags open", PEOPLE + "<div>".repeat(6000)],
  [
    "leaves thousands of tags open",
    PEOPLE + Array.from({ length: 3000 }, (_, at) => `<p><b id=${at}>x`).join(""),
  ],
])("a page that %s is refused", async (cause, page) => expect(await refusal(page)).toContain(cause));

test("each table is a sheet, and a hidden one opens only when named", async () => {
  const page = `<html><div hidden>${table(row("pin", "x"), row(1, 2))}</div>${PEOPLE}${table(row("c", "d"), row(3, 4))}`;
  const { text, origin } = await open(page);
  expect([text, origin.sheets.map(({ hidden }) => hidden)]).toEqual([TEXT, [true, false, false]]);
  expect((await open(page, { sheet: "Table 3" })).text).toBe("c,d\n3,4\n");
});

test.each([
  ['<meta charset="windows-1250">', "latin1", "\xa3\xf3d\x9f", "Łódź"],
  ['<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">', "utf8", "Łódź", "Łódź"],
  ["", "latin1", "\xa37", "£7"],
])("with %j, %s bytes read rightly", async (meta, encoding, cell, text) => {
  expect((await open(Buffer.from(meta + table(row("a"), row(cell)), encoding))).rows[1]).toEqual([text]);
});

test("a page that stops inside a cell is cut off", async () => {
  expect(await refusal(PEOPLE.slice(0, PEOPLE.indexOf("Lind")))).toMatch(/^damaged-file/);
});

test("a CSV that has HTML in its cells is a CSV", async () => {
  expect((await open(`<b>id</b>,body\n1,"${PEOPLE}"\n`)).origin.format).toBe("delimited");
});
