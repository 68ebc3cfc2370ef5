import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { COLUMN_WORDS, TOTALS } from "../../csv/bounds/words.ts";
import { UNSURE } from "../../csv/left-out.ts";
import { RowIndex } from "../passes/row-index.ts";
import { open, run } from "../testing/run.ts";
import { readingNotes } from "./reading-notes.ts";
import { read, rowsOf } from "./testing/read.ts";

const PLANS = "id,name,plan\n1,Ann Roe,pro\n2,Bo Lind,free\n";
const TICKETS = "ticket,status,name\n71,open,Ann Roe\n72,shut,Cy Marsh\n";
const WORDS = "name,city,role\nAnn Roe,Oslo,chef\nBo Lind,Lima,cook\n";
const BANK =
  "Date,Payee,Amount\n2026-03-01,Ann Roe,-20.00\n2026-03-02,Bo Lind,45.50\n2026-03-05,Di Voss,-3.10\n";
const SALES = "region,manager,sales\nNorth,Ann Roe,5\nSouth,Bo Lind,7\n";

const KEEP_ALL = { keepUnsure: [...UNSURE] };

const dataLines = (text) => text.trim().split("\n").slice(1);
const asRows = (text) => dataLines(text).map((line) => line.replaceAll(",", "|"));
/** The same table, too long for its end to be seen on opening. */
const lengthened = (text) => text + `${dataLines(text).join("\n")}\n`.repeat(150);

describe("a second table is not more rows of the first", () => {
  test.each([
    ["after a blank line", PLANS, "\n", TICKETS],
    ["after a line of separators", PLANS, ",,\n", TICKETS],
    ["with no line between", PLANS, "", TICKETS],
    ["under a title", PLANS, "\nOpen tickets\n", TICKETS],
    ["under a padded title and a blank line", PLANS, ",,\nOpen tickets,,\n,,\n", TICKETS],
    ["after a note", BANK, "Statement for Di Voss,,\n\n", TICKETS],
    ["with the header in another order", PLANS, "", "id,plan,name\n3,pro,Cy Marsh\n"],
    ["with words only, in another order", WORDS, "", "role,name,city\ncook,Cy Marsh,Bonn\n"],
    ["with words only, and one name in common", WORDS, "\n", "pet,name,vet\ncat,Cy Marsh,Hill\n", ["header"]],
    [
      "with words only, and no name in common",
      WORDS,
      "\n",
      "Team,Owner,Status\nRed,Cy Marsh,open\n",
      ["header"],
    ],
    [
      "with numbers where the first has words",
      WORDS,
      "\n",
      "crate,weight,buyer\n1,20,Cy Marsh\n2,31,Di Voss\n",
    ],
    ["with no name in common", PLANS, "\n", "ticket,owner,state\n71,Cy Marsh,open\n"],
    ["when it is wider", PLANS, "\n", "a,b,c,d,e\n1,2,3,4,5\n6,7,8,9,0\n2,4,6,8,0\n"],
    ["when it is wider than two columns", "id,name\n1,Ann\n2,Bo\n", "\n", `${TICKETS}73,open,Di Voss\n`],
    [
      "when it is wider than a table of words",
      WORDS,
      "\n",
      "no,who,what,sum\n1,Cy,tea,3\n2,Di,jam,4\n3,Ed,oil,5\n",
    ],
    ["when it is narrower", PLANS, "\n", "room,guest\n12,Cy Marsh\n14,Di Voss\n"],
    [
      "with no line between and no name in common",
      PLANS,
      "",
      "ticket,owner,state\n71,Cy Marsh,open\n",
      ["header"],
    ],
    [
      "with words only, under a title",
      WORDS,
      "\nContractors\n",
      "Agency,Contact,Base\nAcme,Cy Marsh,Bonn\n",
      ["header"],
    ],
    ["when it is one column", PLANS, "\n", "name\nCy Marsh\nDi Voss\n"],
    [
      "with words only, all unusual",
      WORDS,
      "\n",
      "pet,keeper,vet\nRex,Cy Marsh,Hill\nTom,Di Voss,Hill\n",
      ["header"],
    ],
    [
      "with words only, in capitals",
      "Fruit,Hue\nFig,Red\nPear,Green\n",
      "\n",
      "Grower,Farm\nCy Marsh,Hill\nDi Voss,Brook\n",
      ["header"],
    ],
    [
      "with the same types and unusual names",
      "Firm,Sales\nAcme,380\nBolt,240\n",
      "\n",
      "Auditor,Fee\nCy Marsh,90\n",
      ["header"],
    ],
    [
      "with no line between, in another language",
      "Kunde,Ort,Betrag\nMeier,Bonn,5\nKoch,Ulm,7\n",
      "",
      "Diagnose,Kranker,Alter\nAsthma,Cy Marsh,50\n",
      ["header"],
    ],
    ["below one column", "email\nann@example.com\nbo@example.com\n", "\n", TICKETS],
    ["with years for names", SALES, "\n", "Buyer,2023,2024\nCy Marsh,4,6\nDi Voss,1,9\n"],
  ])("%s", async (_, first, between, second, asks = []) => {
    for (const table of [first, lengthened(first)]) {
      const text = table + between + second;
      expect(await read(text)).toMatchObject({
        rows: asRows(table),
        asks,
        leftOut: { nextTableLine: expect.any(Number) },
      });
      const { names, rows } = await read(text, { table: 2 });
      expect([names, rows]).toEqual([second.split("\n")[0].replaceAll(",", "|"), asRows(second)]);
    }
  });

  test.each([";", "\t", "|"])("with %j for its separator", async (separator) => {
    for (const table of [PLANS, lengthened(WORDS)]) {
      const text = `${table}\n${TICKETS.replaceAll(",", separator)}`;
      expect((await read(text)).rows).toEqual(asRows(table));
      expect(await read(text, { table: 2 })).toMatchObject({
        names: "ticket|status|name",
        rows: asRows(TICKETS),
      });
    }
  });

  test("on a sheet, each table has its own width", async () => {
    const text =
      "id,name,,\n1,Ann,,\n2,Bo,,\n,,,\nticket,status,name,day\n71,open,Ann,4\n72,shut,Cy,5\n,,,\nroom,guest,,\n12,Di,,\n14,Ed,,\n";
    const names = async (table) => (await read(text, { table })).names;
    expect(await Promise.all([1, 2, 3].map(names))).toEqual([
      "id|name",
      "ticket|status|name|day",
      "room|guest",
    ]);
  });

  test("the export of a later table holds nothing of the others, nor its title", async () => {
    const text = `${PLANS}\nTickets of Di Voss\n${TICKETS}\n${SALES}`;
    const { text: exported, table } = await run(text, ["name"], { reading: { table: 2 } });
    expect(exported).toBe("ticket,status\n71,open\n72,shut\n");
    expect(table.info.titleLines).toEqual([{ line: 5, text: "Tickets of Di Voss" }]);
    expect(readingNotes(table.info, (await rowsOf(table)).leftOut)).toEqual([
      "1 line above the table left out",
      "1 table above this one left out",
      "table 3 and all below it left out (from line 10)",
    ]);
  });

  test("counting the rows lists the tables below, and shows the footer", async () => {
    const { rest } = await new RowIndex(await open(`${SALES}Total,,12\n\n${TICKETS}\n${BANK}`)).build();
    expect(rest).toMatchObject({
      lines: expect.arrayContaining([
        expect.objectContaining({ line: 4, role: "footer", text: "Total,,12", after: 2 }),
        expect.objectContaining({ line: 7, role: "another table", text: "71,open,Ann Roe" }),
      ]),
      tablesBelow: [
        { line: 6, names: ["ticket", "status", "name"] },
        { line: 10, names: ["Date", "Payee", "Amount"] },
      ],
    });
  });

  test("the same header starts one below a total and a new title, but not on the next page of a report", async () => {
    const report = (title) =>
      `Sales, page 1,,\n${SALES}Total,,12\n\n${title},,\n${SALES}Total,,12\n`.replaceAll("Sales,", "Sales");
    expect(await read(report("Returns"))).toMatchObject({
      rows: asRows(SALES),
      asks: [],
      leftOut: { nextTableLine: 8 },
    });
    expect((await read(report("Sales page 2"))).leftOut.repeatedHeaders).toBe(1);
    expect((await read(report("Returns"), { oneTable: true })).leftOut.repeatedHeaders).toBe(1);
  });

  test("a table that does not exist is an error", async () => {
    await expect(open(`${PLANS}\n${TICKETS}`, { table: 3 })).rejects.toThrow(
      "has 2 tables, so there is no table 3",
    );
  });

  test("the user can overrule it", async () => {
    expect((await read(`${PLANS}\n${TICKETS}`, { oneTable: true })).rows).toHaveLength(5);
  });
});

describe("a header that comes again unchanged is left out and counted", () => {
  test("with the table's title above it, however sparse the records", async () => {
    const page = (number) => `Staff report,,Page ${number}\n${SALES}Di Voss,,\n`;
    expect(await read(page(1) + page(2))).toMatchObject({
      rows: { length: 6 },
      asks: [],
      leftOut: { footerLines: 1 },
    });
  });

  test.each([
    ["as it is", PLANS, "id,name,plan\n"],
    ["after a blank line", PLANS, "\nid,name,plan\n"],
    ["in quotes and capitals", PLANS, '"ID","Name","Plan"\n'],
    ["with a byte order mark", WORDS, '\uFEFF"name","city","role"\n'],
    ["under the title of a page", PLANS, "\nPage 2 of 2\nCustomers of Cy Marsh\nid,name,plan\n"],
    ["under a page's number", PLANS, "Page 2,,\nid,name,plan\n"],
    ["in one column", "email\nann@example.com\nbo@example.com\n", "email\n"],
    ["in another script", "Имя,Город\nАнна,Омск\nИван,Тверь\n", "Имя,Город\n"],
    ["with numbers for names", "Product,36,38,40\nBoot,5,7,4\nClog,3,9,8\n", "Product,36,38,40\n"],
  ])("%s", async (_, table, again) => {
    for (const first of [table, lengthened(table)]) {
      const { rows, leftOut, asks } = await read(`${first}${again}${dataLines(table).join("\n")}`);
      expect(rows).toEqual([...asRows(first), ...asRows(table)]);
      expect([leftOut.repeatedHeaders, asks]).toEqual([1, []]);
    }
  });
});

const LONG = 1000;
/** A table of amounts with either sign or not, and their sum in cents. */
function ledger(rows, amountOf) {
  const amounts = Array.from({ length: rows }, (_, row) => amountOf(row));
  return { amounts, sum: amounts.reduce((sum, amount) => sum + amount) };
}

describe("a footer is left out unasked on proof", () => {
  test.each([
    ["a sentence where a date should be", BANK, "\nStatement for Cy Marsh\n"],
    ["the same with no blank line", BANK, "Statement for Cy Marsh,,\n"],
    ["the same without spaces", BANK, "この明細は山田様のものです,,\n"],
    ["a balance where a date should be", BANK, "Closing balance for Cy Marsh,,122.40\n"],
    ["a key with a colon there, and its value", BANK, "Customer:,Cy Marsh,\n"],
    ["keys and values there", BANK, "\nHolder,Cy Marsh,\nAccount,12345678,\nBranch,Bonn,\n"],
    ["a source below whole records and a blank line", `${SALES}East,Di Voss,9\n`, ",,\nSource: Cy Marsh,,\n"],
    ["a key and its value with too few cells", WORDS, "\nPrinted by:,Cy Marsh\n"],
    ["the fence of a pasted block", WORDS, "```\n"],
    ["a source with too few cells", WORDS, "\nSource: Cy Marsh\n"],
    ["a source with commas", WORDS, "\nSource: Marsh, Voss, Roe, 2024\n"],
  ])("%s", async (_, table, footer) => {
    for (const above of [table, lengthened(table)])
      expect(await read(above + footer)).toMatchObject({ rows: asRows(above), asks: [] });
  });

  describe.each([5, LONG])("below %i rows", (count) => {
    test.each([
      ["in any language", ",", (sum) => `Yhteismäärä,,${sum}`],
      ["without a label", ",", (sum) => `,,${sum}`],
      ["with a decimal comma and a currency", ";", (sum) => `Gesamtbetrag;;${sum}`],
      ["with a date of its own", ",", (sum) => `2026-03-31,Closing balance for Cy Marsh,${sum}`],
      ["with notes below it", ",", (sum) => `,Zusammen,${sum}\n,Cy Marsh,\n`],
      [
        "above another table",
        ",",
        (sum) => `,Zusammen,${sum}\n\n${lengthened(lengthened(TICKETS).slice(0, 300))}`,
      ],
    ])("the sum %s", async (_, separator, footer) => {
      const written = (cents) =>
        separator === ";" ? `${(cents / 100).toFixed(2).replace(".", ",")} €` : (cents / 100).toFixed(2);
      const { amounts, sum } = ledger(count, (row) => ((row * 7919) % 9001) + 137);
      const rows = amounts.map((cents, row) =>
        [`2026-03-1${row % 9}`, `Shop ${row % 7}`, written(cents)].join(separator),
      );
      const text = [["Date", "Payee", "Amount"].join(separator), ...rows, footer(written(sum))].join("\n");
      const found = await read(text, {}, 1000);
      expect([found.rows.length, found.asks]).toEqual([count, []]);
      // One unit more is no proof.
      const other = await read(text.replace(footer(written(sum)), footer(written(sum + 100))), KEEP_ALL);
      expect(other.rows.length).toBeGreaterThan(count);
    });

    test("the sum of a table of two columns, and of amounts of both signs", async () => {
      const shops = ledger(count, (row) => ((row * 7919) % 901) + 100);
      const sales = `shop,sales\n${shops.amounts.map((amount, row) => `Shop ${row},${amount}\n`).join("")}`;
      expect(await read(`${sales}Kokku,${shops.sum}\n`)).toMatchObject({ rows: asRows(sales), asks: [] });
      const bank = ledger(count, (row) => ((row * 7919) % 9001) - 4000);
      const lines = `day,payee,sum\n${bank.amounts.map((amount) => `2026-01-02,Tea,${amount / 100}\n`).join("")}`;
      expect(await read(`${lines}Kokku,,${bank.sum / 100}\n`)).toMatchObject({
        rows: asRows(lines),
        asks: [],
      });
    });

    test.each(["(N rows)", "Datensätze: N,,", "Rivejä,N,"])("the count, as in %s", async (footer) => {
      const table = `id,name,plan\n${"7,Ann Roe,pro\n".repeat(count)}`;
      expect(await read(table + footer.replace("N", count))).toMatchObject({ rows: asRows(table), asks: [] });
    });
  });

  test.each([
    ["a small total, and the average below it", SALES, "Total,,12\nAverage,,6\n"],
    ["a grand total below subtotals", `${SALES}Coast total,,12\nEast,Cy Marsh,3\n`, "Grand total,,15\n"],
    ["a total in the second column", BANK, ",Total,22.40\n"],
    [
      "a subtotal, tax and a total",
      "item,qty,price\nTea,1,5\nJam,3,7\n",
      ",Subtotal,12\n,VAT,2\n,Total,14\n",
    ],
  ])("%s", async (_, table, footer) => {
    expect(await read(table + footer)).toMatchObject({ rows: asRows(table), asks: [] });
  });

  test("above a million empty rows, and a record below those is still read", async () => {
    const text = `${lengthened(SALES)}Total,,1812\n${",,        \n".repeat(1_000_000)}East,Cy Marsh,3\n`;
    expect((await read(text)).rows).toEqual([...asRows(lengthened(SALES)), "East|Cy Marsh|3"]);
  });

  test("unless it is kept, and then it is no damaged row", async () => {
    const text = `${BANK}Total,,22.40\n\nEnd of statement\n`;
    const { text: exported } = await run(text, ["Payee"], { reading: { keepFooter: true } });
    expect(exported).toMatch(/-3.10\nTotal,22.40\nEnd of statement,\n$/);
  });
});

describe("a line that could be either is asked about", () => {
  test.each([
    ["a total that does not add up", SALES, "Total,,6\n"],
    ["a large amount beside the word", "region,sales\nNorth,5\nSouth,7\n", "Total to date,99999\n"],
    ["words for a date, and an amount", BANK, "Cy Marsh,Endsaldo,99.10\n"],
    ["a balance without the date that every record has", BANK, ",Closing balance,29.00\n"],
    ["a name by itself after a blank line", WORDS, "\nMary Ann van der Roe,,\n"],
    ["a key and its value among words", WORDS, "Account holder: Cy Marsh,,\n"],
    ["a sentence among words", WORDS, "Printed by Cy Marsh on 3 May,,\n"],
  ])("%s", async (_, table, last) => {
    for (const above of [table, lengthened(table)]) {
      const text = above + last;
      const lines = text.trimEnd().split("\n");
      await expect(run(text)).rejects.toMatchObject({
        code: "unsure-footer",
        message: `Line ${lines.length} could be a total or a note, or the table's last row.`,
      });
      expect((await run(text, [], { reading: { skipUnsure: ["footer"] } })).text).toBe(above);
      expect((await run(text, [], { reading: { keepUnsure: ["footer"] } })).text).toBe(
        above + last.trimStart(),
      );
    }
  });

  test("a whole last record among few, whose amount is their sum", async () => {
    expect((await read("name,pay\nAnn,25000\nBo,24500\nCy,26000\nDi,75500\n")).asks).toEqual(["footer"]);
  });

  test("keeping it keeps no proven total, and joins no proven table", async () => {
    const text = `${SALES}\nMary Ann van der Roe,,\nTotal,,12\n`;
    expect((await run(text, [], { reading: KEEP_ALL })).text).toBe(`${SALES}Mary Ann van der Roe,,\n`);
    expect((await run(`${PLANS}\n${TICKETS}`, [], { reading: KEEP_ALL })).text).toBe(PLANS);
  });

  test("above the header, and among the rows", async () => {
    const list = "Bo,Lima,cook\nCy,Bonn,chef\n";
    await expect(run(`Ann,,\n${list}`)).rejects.toMatchObject({ code: "unsure-title" });
    expect((await run(`Ann,,\n${list}`, [], { reading: KEEP_ALL })).text).toBe(`Ann,,\n${list}`);
    expect((await run(`Ann,,\n${list}`, [], { reading: { skipUnsure: ["title"] } })).text).toBe(list);
    const two = `${WORDS}\nTeam,Owner,Status\nRed,Cy Marsh,open\n`;
    await expect(run(two)).rejects.toMatchObject({ code: "unsure-header" });
    expect((await run(two, [], { reading: { skipUnsure: ["header"] } })).text).toBe(WORDS);
    expect((await run(two, [], { reading: KEEP_ALL })).text).toBe(two.replace("\n\n", "\n"));
  });

  test("a comma at the end of each row, only where a shift would let a value out", async () => {
    const text = `wer,was,wo\n${"Roe,Ann,Tee,\n".repeat(4)}`;
    await expect(run(text, ["was"])).rejects.toMatchObject({ code: "unsure-separator" });
    await expect(run(text, ["was"], { reading: { trailing: 0 } })).rejects.toMatchObject({ code: "misfits" });
    expect((await run(text, ["was"], { reading: { trailing: 1 } })).text).toMatch(/^wer,wo\nRoe,Tee\n/);
    expect((await run(text, ["wo"])).text).toMatch(/^wer,was\nRoe,Ann\n/);
  });
});

describe("a row stays a row", () => {
  test.each([
    ["after a blank line", PLANS, "\n3,Cy Marsh,pro\n", "3|Cy Marsh|pro"],
    ["with a gap", BANK, "2026-03-06,,9.00\n", "2026-03-06||9.00"],
    ["with nothing but its key", WORDS, "Mary van Roe,,\n", "Mary van Roe||"],
    [
      "that is complete, whatever its words",
      BANK,
      "2026-03-31,Final balance,99.00\n",
      "2026-03-31|Final balance|99.00",
    ],
    ["whose running number is the count", "n,user\n0,ilse77\n1,bo4\n", "2,tobias\n", "2|tobias"],
    ["whose round amount is a sum by chance", "room,fee\nA,100\nB,50\nC,50\nD,200\n", "E,400\n", "E|400"],
    [
      "whose amount repeats",
      "item,note,sum\nTea,a,1250.75\nTea,b,-1250.75\nTea,c,1250.75\n",
      "Tea,d,1250.75\n",
      "Tea|d|1250.75",
    ],
    ["whose number is the count", "task,owner\nTask 0,Ann\nTask 1,Bo\nTask 2,Cy\n", "Task 3,\n", "Task 3|"],
    [
      "of a product named Total",
      "item,size,price\nOats,750,2.20\nRye,500,3.10\n",
      "Total,450,4.00\n",
      "Total|450|4.00",
    ],
    [
      "of a firm named like a total, without its number",
      SALES,
      "Sum of Us,Cy Marsh,\n",
      "Sum of Us|Cy Marsh|",
    ],
    [
      "of a shop named like a balance",
      BANK,
      "2026-03-06,New Balance,-80.00\n",
      "2026-03-06|New Balance|-80.00",
    ],
    ["with words for its date, and a gap", BANK, "not yet booked,Cy Marsh,\n", "not yet booked|Cy Marsh|"],
    ["with nothing but an amount", BANK, ",,7.00\n", "||7.00"],
    ["with a star and a gap", WORDS, "*Cy Marsh,Bonn,\n", "*Cy Marsh|Bonn|"],
    ["of a firm named Total, with nothing but words", WORDS, "Total,Bonn,\n", "Total|Bonn|"],
    [
      "of a firm named Total, with a date",
      "firm,due,qty\nEni,2026-01-02,2\nBP,2026-01-03,3\n",
      "Total,2026-01-04,\n",
      "Total|2026-01-04|",
    ],
    [
      "of a balance bike, with a gap",
      "id,item,size\n1,Oats,5\n2,Rye,7\n",
      "3,Balance bike,\n",
      "3|Balance bike|",
    ],
    ["of a film with a gap", SALES, "Total Recall,,9\n", "Total Recall||9"],
    ["with a word for a number", "name,age\nAnn,31\nBo,45\n", "\nCy,unknown\nDi,50\n", "Cy|unknown"],
    ["as a subtotal among records", SALES, "Subtotal,,12\nEast,Cy Marsh,3\n", "Subtotal||12"],
    ["of ticks that repeat their column's name", "Cat,Dog\nCat,\n,Dog\n", "Cat,Dog\n", "Cat|Dog"],
    ["of a list of fields", "name,type\nid,number\ncity,text\n", "\nname,text\ndate,date\n", "name|text"],
    ["and is damaged, when it was cut short", BANK, "2026-03-06,Cy Ma", "!2026-03-06|Cy Ma|"],
    ["and is damaged, when it was cut short in a name", WORDS, "Cy Mar", "!Cy Mar||"],
  ])("%s", async (_, table, last, row) => {
    const { rows, leftOut } = await read(table + last);
    expect(rows).toContain(row);
    expect(leftOut).toEqual({ repeatedHeaders: 0, footerLines: 0 });
  });

  const LABELS = [
    ...TOTALS,
    ...COLUMN_WORDS,
    ...[
      "Grand total",
      "Closing balance",
      "Final balance",
      "Total for May",
      "Total:",
      "Source: the census",
      "Note:",
    ],
    ...[
      "Thank you emails",
      "Printed by Ann",
      "End of report",
      "Page 1 of 2",
      "*starred",
      "Signed",
      "Confidential",
    ],
  ];
  const VALUES = {
    id: (pick) => String(1000 + pick * 37),
    ref: (pick) => `AB-${1001 + pick}`,
    born: (pick) => `19${10 + (pick % 90)}-01-02`,
    amount: (pick) => (pick * 13.37 - 2000).toFixed(2),
    phone: (pick) => `312-555-01${10 + (pick % 9)}`,
    time: (pick) => String(1_700_000_000_000 + (pick % 3)),
    email: (pick) => `u${pick}@example.com`,
    lower: (pick) => LABELS[pick % LABELS.length],
    capital: (pick) => LABELS[pick % LABELS.length].replace(/^./, (first) => first.toUpperCase()),
  };
  const regular = fc.record({
    types: fc.array(fc.constantFrom(...Object.keys(VALUES), "lower", "capital", "capital"), {
      minLength: 2,
      maxLength: 6,
    }),
    names: fc.option(fc.shuffledSubarray(COLUMN_WORDS, { minLength: 6, maxLength: 6 }), { freq: 4 }),
    rows: fc.array(
      fc.record({
        picks: fc.array(fc.option(fc.noBias(fc.nat(9999)), { freq: 5 }), { minLength: 6, maxLength: 6 }),
        gap: fc.constantFrom(0, 0, 0, 0, 1, 2),
      }),
      { minLength: 2, maxLength: 20 },
    ),
    delimiter: fc.constantFrom(",", ";", "\t"),
    quotes: fc.boolean(),
    padded: fc.boolean(),
  });

  test("in any regular table of the words of footers and headers, with gaps and blank lines, unless it is asked about", async () => {
    await fc.assert(
      fc.asyncProperty(regular, async ({ types, names, rows, padded, ...style }) => {
        const cells = rows.map(({ picks }) =>
          types.map((type, at) => (picks[at] === null ? "" : VALUES[type](picks[at]))),
        );
        fc.pre(cells.every((row) => row.some(Boolean)));
        const header = names ? [names.slice(0, types.length)] : [];
        const line = (row) => `${Papa.unparse([row], style)}\n`;
        const blank = `${padded ? style.delimiter.repeat(types.length - 1) : ""}\n`;
        const text =
          header.map(line) + cells.map((row, at) => blank.repeat(rows[at].gap) + line(row)).join("");
        const lost = ({ rows, table }) =>
          header.length + cells.length - rows.filter(Boolean).length - table.dialect.headerRows;
        const guessed = await read(text, { delimiter: style.delimiter });
        if (guessed.asks.length === 0) expect(lost(guessed), text).toBe(0);
        else expect(lost(await read(text, { delimiter: style.delimiter, ...KEEP_ALL })), text).toBe(0);
      }),
      { seed: 10, numRuns: 1500 },
    );
  });
});

test("a table has the same rows wherever the file is cut, and from whichever row reading starts", async () => {
  const lines = [
    "3,Cy Marsh,pro",
    "",
    ",,",
    "id,name,plan",
    "Total,,3",
    "Open tickets",
    "Printed by Di",
    TICKETS,
    '4,"x',
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...lines), { maxLength: 8 }),
      fc.integer({ min: 1, max: 30 }),
      fc.boolean(),
      async (tail, chunkSize, keepFooter) => {
        const text = PLANS + tail.join("\n");
        const whole = await read(text, { keepFooter });
        const cut = await read(text, { keepFooter }, chunkSize);
        expect([cut.rows, cut.leftOut]).toEqual([whole.rows, whole.leftOut]);
        for (const [index, from] of whole.positions.entries())
          expect((await rowsOf(cut.table, from)).rows).toEqual(whole.rows.slice(index + 1));
      },
    ),
    { seed: 3, numRuns: 300 },
  );
});
