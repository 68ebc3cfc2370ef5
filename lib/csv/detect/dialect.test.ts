import { describe, expect, test } from "vitest";
import { type Dialect, PLAIN_CSV } from "../dialect.ts";
import { detectDialect } from "./dialect.ts";

type Layout = Partial<Omit<Dialect, "encoding">>;

const PLAIN = { ...PLAIN_CSV, firstLine: 1, headerRows: 1, trailing: 0 };

/** Each case gives what differs from plain CSV with a header on the first line. */
function cases(list: [title: string, text: string, layout: Layout, given?: Layout][]): void {
  test.each(list)("%s", (_, text, layout, given = {}) => {
    for (const lineEnd of ["\n", "\r\n", "\r"]) {
      expect(detectDialect(text.replaceAll("\n", lineEnd), true, given)).toEqual({
        ...PLAIN,
        ...given,
        ...layout,
      });
    }
  });
}

const semicolon = { delimiter: ";" };

describe("the separator", () => {
  cases([
    ["is a comma in an empty file", "", {}],
    ["may be a tab", "name\tcity\nRoe, Ann\tOslo, Norway\n", { delimiter: "\t" }],
    ["may be a pipe", "id|name\n1|Ann\n", { delimiter: "|" }],
    ["is found from a header alone", "id;name;city", semicolon],
    ["is not a decimal comma", "Ann;3,50\nBo;12,00\nCy;7,25\n", { ...semicolon, headerRows: 0 }],
    ["is not a comma that every name and value holds", "Name, first;Price, net\nRoe, Ann;3,50\n", semicolon],
    ["is not the one that divides a list in a cell", "id,tags\n1,a;b;c\n2,d;e;f\n3,g;h;i\n", {}],
    ["is not a pipe that divides a list in a cell", "1,a|b|c|d\n2,e|f|g|h\n", { headerRows: 0 }],
    ["is not one inside quotes", '"a;b;c","d;e"\n"f;g;h","i;j"\n', {}],
    [
      "is not a comma in the title",
      "Report, May\nname;total\nAnn;3,50\nBo;1,25\n",
      { ...semicolon, firstLine: 2 },
    ],
    ["may be a rare one when every row agrees", "id^name\n1^Ann\n2^Bo\n", { delimiter: "^" }],
    ["may be a colon", "user:uid:shell\nann:501:zsh\nbo:502:sh\n", { delimiter: ":" }],
    ["may be a space between numbers", "x y z\n1 2 3\n4 5 7\n", { delimiter: " " }],
    [
      "may be a space between quoted cells",
      '"name" "age"\n"1" "Ann Roe" 31\n"2" "Bo Li" 45\n',
      { delimiter: " ", rowNames: true },
    ],
    ["is not the colon of a time", "12:30:00\n13:45:10\n", { headerRows: 0 }],
    ["is not the space in a name", "Full name\nAnn Roe\nBo Li\n", {}],
    ["is not the space in a phone number", "Home phone number\n202 555 0143\n202 555 0199\n", {}],
    ["leaves one column of names whole", "name\nRoe, Ann\nLi, Bo\nDoe, Cy\n", semicolon],
    ["leaves one column of decimal commas whole", "total\n3,50\n12,00\n7,25\n", semicolon],
    ["leaves one column of lists whole", "codes\n1;2\n3\n4;5;6\n7;8\n", {}],
    ["leaves a stray comma in one column alone", "tag\nred\ngreen,blue\ngrey\n", semicolon],
    ["is taken from a sep= line", "sep=|\na,b|c\n1,2|3\n", { delimiter: "|", firstLine: 2 }],
    ["is taken from a quoted sep= line", '"sep=;"\nname\nRoe, Ann\n', { ...semicolon, firstLine: 2 }],
    ["is taken from a padded sep= line", "sep=;;;\na;b;c\n1;2;3\n", { ...semicolon, firstLine: 2 }],
    ["is taken from a sep= line with a tab", "sep=\t\na\tb\n1\t2\n", { delimiter: "\t", firstLine: 2 }],
    ["is not taken from a column named sep=x", "sep=x,b\n1,2\n", {}],
  ]);
});

describe("quotes", () => {
  cases([
    ["may be apostrophes", "'id','name'\n'1','Ann'\n'2','Bo'\n", { quote: "'" }],
    ["may be apostrophes used only where needed", "id,name\n1,'Roe, Ann'\n2,Bo\n3,Cy\n", { quote: "'" }],
    ["are not the apostrophes of words", "id,title\n1,'Tis the season\n2,The dogs'\n3,O'Neil\n", {}],
    ["are not the apostrophes that keep zeros", "id,zip\n1,'00501\n2,'00544\n3,'01001\n", {}],
    ["are not apostrophes around one value", "id,word\n1,'so'\n2,it\n3,is\n", {}],
    ["may be escaped with a backslash", 'id,note\n1,"say \\"hi\\", then go"\n', { escape: "backslash" }],
    ["are not escaped by the backslash that ends a path", 'dir,n\n"C:\\tmp\\",1\n"D:\\",2\n', {}],
    ["stay doubled when one damaged row has a backslash", 'id,note\n1,"a ""b"""\n2,"9\\" tray"\n', {}],
  ]);

  test("a backslash escape is found below the rows that decide the rest", () => {
    const text = `id,note\n${'1,"plain"\n'.repeat(2000)}2,"9\\" tray"\n`;
    expect(detectDialect(text, true, {}).escape).toBe("backslash");
  });
});

describe("padding", () => {
  cases([
    ["may be missing before quotes", 'id, note\n1, ok\n2,"a, b"\n', { padding: "after" }],
    ["is a space after every separator", "id, name\n1, Ann\n2, Bo\n", { padding: "after" }],
    [
      "may align the columns",
      "id  | name | n\n1   | Ann  | 2\n222 | Bo   | 3\n",
      { delimiter: "|", padding: "around" },
    ],
    [
      "is found when quotes need it",
      'id,address\n1, "4 Elm Row, Northby"\n2, "9 Oak Way, Sutton"\n',
      { padding: "after" },
    ],
    [
      "is found around quoted cells with tight commas",
      '"a", "b"\n"1,5", "x,y"\n"2,5", "z,w"\n',
      { padding: "after" },
    ],
    ["is not a space that starts one column's values", "id,name,city\n1, Ann,Oslo\n2, Bo,Lima\n", {}],
    ["is not a space inside quotes", '"id"," name"\n"1"," Ann"\n', {}],
    ["is not found from the header alone", "id, name\n1,Ann\n2, Bo\n", {}],
  ]);
});

describe("above the header", () => {
  const table = "date;payee;amount\n02.01.2024;Ann;-3,50\n03.01.2024;Bo;12,00\n";
  const words = "name,city,role\nAnn,Oslo,chef\nBo,Lima,cook\n";
  cases([
    ["blank lines are skipped", "\n\n,,\nid,name\n1,Ann\n", { firstLine: 4 }],
    ["a title is skipped", `Staff\n${words}`, { firstLine: 2 }],
    ["a title may be padded with separators", `Staff,,\n,,\n${words}`, { firstLine: 3 }],
    ["a title may stand in any column", `,Staff list,\n${words}`, { firstLine: 2 }],
    ["a title may span lines", `"Staff\nof May",,\n${words}`, { firstLine: 3 }],
    ["a title may hold a comma", `Staff, May 2024\n\n${words}`, { firstLine: 3 }],
    ["a title may hold a broken quote", `"Best" staff\n${words}`, { firstLine: 2 }],
    ["a title may be a date", `2024-05-01\n${words}`, { firstLine: 2 }],
    ["a title may stand above a header with no rows", "Staff\n\nname,city\n", { firstLine: 3 }],
    [
      "a title may stand above one column",
      "Mailing list\n\nemail\na@example.com\nb@example.com\n",
      { firstLine: 3 },
    ],
    ["a title may stand above two columns", "Staff\nname,city\nAnn,Oslo\n", { firstLine: 2 }],
    ["a title may stand above data", "Readings of May\n1,2.5,3\n2,2.7,4\n", { firstLine: 2, headerRows: 0 }],
    [
      "keys and values are skipped",
      `Holder;Ann Roe\nIBAN;DE02 1203\n${table}`,
      { ...semicolon, firstLine: 3 },
    ],
    [
      "keys and values may be padded",
      `Holder;Ann Roe;\nBalance;3,50;\n;;\n${table}`,
      { ...semicolon, firstLine: 4 },
    ],
    [
      "keys and values may outnumber the rows",
      `${"Holder;Ann Roe\nBalance;3,50\nFrom;01.01.2024\n".repeat(3)}\n${table}`,
      { ...semicolon, firstLine: 11 },
    ],
    ["keys and values may stand above words", `Owner:,Ann Roe\nPrinted:,today\n${words}`, { firstLine: 3 }],
    [
      "keys and values may be as wide as the table",
      "Holder,Ann\n\ndate,sum\n2024-01-02,3\n",
      { firstLine: 3 },
    ],
    [
      "a summary row could be a table of its own",
      `Account;From;To;Sum\nGiro;1.1.2024;31.1.2024;5\n\n${table}`,
      { ...semicolon, firstLine: 4, unsureTitles: [1, 2] },
    ],
    [
      "one word above unknown words could be a sparse row",
      "Ann,,\nBo,Lima,cook\nCy,Bonn,chef\n",
      { firstLine: 2, unsureTitles: [1] },
    ],
    ["comments are skipped", `# made by a, b, c\n# on Monday\n${words}`, { firstLine: 3 }],
    ["a comment may have as many commas as the header", `# by Ann, Bo, Cy\n${words}`, { firstLine: 2 }],
    ["comments may be padded", `# made by hand,,\n${words}`, { firstLine: 2 }],
    ["the last comment may be the header", "# run 7\n# time,volts\n0.1,3\n0.2,4\n", { firstLine: 2 }],
    ["a title may follow sep=", `sep=;\nStatement\n\n${table}`, { ...semicolon, firstLine: 4 }],
  ]);
});

describe("a row is not a title", () => {
  cases([
    ["when it is a header that starts with #", "#,name\n1,Ann\n2,Bo\n", {}],
    ["when it is a header with a blank line below", "name,city\n\nAnn,Oslo\nBo,Lima\n", {}],
    ["when it lacks a name for R's row names", "name,city\nr1,Ann,Oslo\nr2,Bo,Lima\n", { rowNames: true }],
    ["when it is the one name of an R series", '"x"\n"1",5\n"2",7\n', { rowNames: true }],
    ["when it is the one name of a pandas series", ",city\nAnn,Oslo\nBo,Lima\n", {}],
    ["when it names only its first column", "name,,\nAnn,1,2\nBo,3,4\n", {}],
    ["when the rows below are short", "id,name,note,extra\n1,Ann\n2,Bo\n3,Cy,x,y\n4,Di\n", {}],
    ["when the rows below hold one value", "name,city\nAnn\nBo\nCy,Oslo\n", {}],
    ["when every row has a blank line below", "name,age\n\nAnn,unknown\n\nBo,31\n\nCy,45\n", {}],
    ["when a row of two columns has a stray separator", "name,age\nAnn,31\nRoe,Bo,x\nCy,45\n", {}],
    ["when all its names end in a colon", "Name:,Age:\nAnn,unknown\nBo,31\nCy,45\n", {}],
    ["when a row of units follows", "time,speed\ns,km/h\n1,30\n2,35\n", {}],
    [
      "when the next row names its gaps",
      "name,travel,,total\n,air,rail,\nAnn,1,2,3\nBo,4,5,9\n",
      { headerRows: 2, grouped: true },
    ],
    ["when it is a sparse row of data", "1,,\n2,Bo,7\n3,Cy,8\n", { headerRows: 0 }],
    [
      "when it heads the first of two tables",
      "a,b,c\n1,2,3\n4,5,6\n\nd,e,f,g\n1,2,3,4\n5,6,7,8\n9,1,2,3\n",
      {},
    ],
    [
      "when it is sparse, and there is no header",
      "Ann,,\n\nBo,Lima,cook\nCy,Bonn,chef\n",
      {},
      { headerRows: 0 },
    ],
    ["when it heads one column whose first value is empty", "name\n\nAnn\nBo\n", {}],
    ["when it heads a sheet with one note beside it", "tag,\nred,\nteal,note\ngrey,\nblue,\n", {}, PLAIN_CSV],
  ]);
});

describe("the header", () => {
  cases([
    [
      "is missing when the first row is like the rest",
      "1,Ann,2024-01-02\n2,Bo,2024-02-03\n",
      { headerRows: 0 },
    ],
    [
      "is missing when the first row holds an email",
      "Ann,ann@example.com\nBo,bo@example.com\n",
      { headerRows: 0 },
    ],
    [
      "is missing when the first row holds a code like the rest",
      "AB-1001,Ann\nAB-1002,Bo\n",
      { headerRows: 0 },
    ],
    ["is missing although a first value is NA", "1,NA\n2,3.5\n3,4.5\n", { headerRows: 0 }],
    ["is missing although a first value is a year", "1999,Ann\n2004,Bo\n1987,Cy\n", { headerRows: 0 }],
    ["is a first row of nothing but text", "Ann,Oslo\nBo,Lima\n", {}],
    ["is a row of years", "2022,2023,2024\n1500,2100,1900\n1700,2000,2200\n", {}],
    ["is a name and a year", "country,2024\nNorway,5.5\nPeru,34\n", {}],
    ["is a row of months", "item,2024-01,2024-02,2024-03\nrent,5,6,7\n", {}],
    ["is pandas' row of positions", ",0,1\n0,7,9\n1,8,3\n", {}],
    ["is a row of numbered names", "Q101,Q102\nA100,B200\nA101,B201\n", {}],
    [
      "has three rows in a Qualtrics export",
      'StartDate,Q1\nStart Date,Your age?\n"{""ImportId"":""startDate""}","{""ImportId"":""QID1""}"\n2024-01-02,31\n',
      { headerRows: 3 },
    ],
    [
      "has two rows in a legacy Qualtrics export",
      "V1,V2,Q1\nResponseID,ResponseSet,Age?\nR_1,Default,31\n",
      { headerRows: 2 },
    ],
    [
      "has two rows in a SurveyMonkey export",
      "Respondent ID,Collector ID,Pets?,,,\n,,Cat,Dog,Fish,Other\n101,7,Cat,,,\n102,7,,Dog,,\n",
      { headerRows: 2 },
    ],
    ["has one row when R named the columns V1 and V2", "V1,V2\nAnn,Oslo\nBo,Lima\n", {}],
  ]);
});

describe("trailing separators", () => {
  cases([
    ["end every row and the header", "id,name,,\n1,Ann,,\n2,,,\n", { trailing: 2 }],
    ["may be missing from the header", "id,name\n1,Ann,\n2,Bo,\n", { trailing: 1 }],
    ["are found without a header", "1,Ann,\n2,Bo,\n", { trailing: 1, headerRows: 0 }],
    ["are not a quoted space", 'id,\n1," "\n2," "\n', {}],
    ["are not a named column that is empty", "id,note\n1,\n2,\n", {}],
    ["are not an unnamed column with one value", `id,\n${"1,\n".repeat(500)}2,x\n`, {}],
    ["are not the empty last cell of an only row that is shifted", "name,note\nRoe, Ann,\n", {}],
    ["are not the empty last cells of shifted rows", "name,note\nRoe, Ann,\nLi, Bo,\nCy,\n", {}],
    ["are not a comma in every name", `id,name,pay,note\n${"1,Roe, Ann,510,\n".repeat(9)}`, {}],
    [
      "are not a comma that pushes words under a date",
      `name,born,note\n${"Roe,Ann,1990-01-02,\n".repeat(9)}`,
      {},
    ],
    ["are shown by a quoted comma", `a,b,c\n${'Roe,Ann,"Oslo, north",\n'.repeat(9)}`, { trailing: 1 }],
    [
      "are shown by values that fit their names",
      `id,name,city\n${"1,Ann,Oslo,\n".repeat(9)}`,
      { trailing: 1 },
    ],
    [
      "are unsure where words could have been cut",
      `wer,was,wo\n${"Roe,Ann,Tee,\n".repeat(9)}`,
      { trailing: 1, unsureTrailing: true },
    ],
    [
      "are found under a sheet's wider title",
      "Staff,,,May\n,,,\nid,name,,\n1,Ann,,\n",
      { firstLine: 3, trailing: 2 },
      PLAIN_CSV,
    ],
  ]);
});

describe("a choice of the user's", () => {
  cases([
    ["of separator is kept", "a,b;c\n1,2;3\n", {}, semicolon],
    ["of separator overrides sep=", "sep=;\na,b\n1,2\n", { firstLine: 2 }, { delimiter: "," }],
    [
      "of first line decides what else is looked at",
      "a,b,c\nd,e,f\ng,h,i\n1;2\n3;4\n",
      { ...semicolon, headerRows: 0 },
      { firstLine: 4 },
    ],
    ["of a first line past the end is kept", "a,b\n", {}, { firstLine: 9 }],
    ["of no header makes an empty named column count", "id,note\n1,\n", {}, { headerRows: 0 }],
    ["of no quote is kept", '"a","b"\n"1","2"\n', {}, { quote: "" }],
  ]);
});

describe("the head of a longer file", () => {
  test("may be cut anywhere below its first rows", () => {
    const text = `Staff\n\nid;note;\n${'1;"a;\nb";\n'.repeat(5)}`;
    for (let end = 40; end < text.length; end++) {
      expect(detectDialect(text.slice(0, end), false, {})).toEqual({
        ...PLAIN,
        ...semicolon,
        firstLine: 3,
        trailing: 1,
      });
    }
  });

  test("may hold only a few very wide rows", () => {
    const row = (cell: (index: number) => string) =>
      Array.from({ length: 50_000 }, (_, index) => cell(index)).join(";");
    const text = `Wide\n${row((index) => `q${index}`)}\n${row(() => "1,5")}\n${row(() => "2,5")}\n`;
    expect(detectDialect(text, false, {})).toEqual({ ...PLAIN, ...semicolon, firstLine: 2 });
  });
});
