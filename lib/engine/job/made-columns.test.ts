import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { memoryScratch, memorySource, readBytes } from "../../base/bytes.ts";
import { carryChoice, removeColumn } from "../../projection/carry.ts";
import { resolvePlan } from "../../projection/plan.ts";
import { publishRecipe } from "../../projection/recipe/publish.ts";
import { recipeFrom } from "../../projection/recipe/recipe.ts";
import { openTable } from "../open/open.ts";
import { chosen, csv, planned, runOne, runSet, verdictOf } from "../testing/job.ts";
import { open, parse } from "../testing/run.ts";
import { parseRecipe } from "./apply-recipe.ts";
import { chooseFor } from "./one-table.ts";
import { exportChoice } from "./run-job.ts";

const TOWNS = "town,code,size\nOslo,NO,7\nLima,PE,11\n";
const PLACE = "place={town} ({code})";
const STAFF = csv([
  ["email", "gender", "salary", "desk"],
  ...Array.from({ length: 12 }, (_, n) => [`u${n}@example.com`, "FM"[n % 2], 41_000 + 137 * n, `d${n}`]),
]);

async function bytesOf(content, options, reading = {}) {
  const table = await open(content, reading);
  const { choice } = await chooseFor(table, { drop: [], ...options.choose });
  const sink = memoryScratch();
  await exportChoice(table, choice, sink, { format: options.format });
  return readBytes(await sink.finish());
}

describe("an added column", () => {
  test("comes last, from other columns, earlier added ones or a constant", async () => {
    const { rows, plan } = await runOne(TOWNS, {
      add: [PLACE, "from=a=b {{c}}", "both={place}, {size}", "empty="],
    });
    expect(rows).toEqual([
      ["town", "code", "size", "place", "from", "both", "empty"],
      ["Oslo", "NO", "7", "Oslo (NO)", "a=b {c}", "Oslo (NO), 7", ""],
      ["Lima", "PE", "11", "Lima (PE)", "a=b {c}", "Lima (PE), 11", ""],
    ]);
    expect([plan.width, plan.columns.length]).toEqual([3, 7]);
  });

  test("is selected, placed, renamed, treated and chooses rows like any other", async () => {
    const add = [PLACE, "tag= x "];
    const options = {
      select: ["place", "size"],
      add,
      rename: ["place=where"],
      trim: ["tag"],
      only: ["place=lima (pe)"],
    };
    expect((await runOne(TOWNS, options)).text).toBe("where,size,tag\nLima (PE),11,x\n");
  });

  test("gives what a file with that column would, in any dialect and order", async () => {
    const cell = fc.string({
      unit: fc.constantFrom("a", "é", "😀", '"', "'", ",", ";", "\\", " ", "\n", "=", "7"),
      maxLength: 6,
    });
    const jobs = fc.record({
      cells: fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 6 }),
      text: cell,
      delimiter: fc.constantFrom(",", ";"),
      format: fc.constantFrom("same", "tsv", "jsonl", "json"),
      shuffle: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(jobs, async ({ cells, text, delimiter, format, shuffle }) => {
        const rows = cells.map(([a, b], n) => [`r${n}`, a, b]);
        const exported = async (table, choose) => {
          const reading = {
            delimiter,
            quote: '"',
            escape: "double",
            padding: "none",
            headerRows: 1,
            firstLine: 1,
            trailing: 0,
            oneTable: true,
            keepFooter: true,
          };
          const content = `${Papa.unparse(table, { delimiter, newline: "\n" })}\n`;
          const out = new TextDecoder().decode(await bytesOf(content, { format, choose }, reading));
          if (format.startsWith("json")) return out.split(/,?\n/).sort();
          return parse(out, format === "tsv" ? "\t" : delimiter).sort();
        };
        const whole = [["id", "a", "b", "c"], ...rows.map(([id, a, b]) => [id, a, b, b + text + a])];
        expect(await exported([["id", "a", "b"], ...rows], { add: [`c={b}${text}{a}`], shuffle })).toEqual(
          await exported(whole, {}),
        );
      }),
      { seed: 20, numRuns: 150 },
    );
  });

  test.each([
    ["no quotes", "a,b\n1,2\n", { quote: "" }, 'a,b,c\n1,2,"1,""2"\n'],
    ["backslashes", 'a,b\n"x\\\\",2\n', { escape: "backslash" }, 'a,b,c\n"x\\",2,"x\\,""2"\n'],
    ["no last line end", "a,b\r\n1,2", {}, 'a,b,c\r\n1,2,"1,""2"'],
    ["spare separators", "a,b,\n1,2,\n", { trailing: 1 }, 'a,b,c\n1,2,"1,""2"\n'],
    ["a short row", "a,b\n1,2\n3\n4,5\n", {}, 'a,b,c\n1,2,"1,""2"\n3,,"3,"""\n4,5,"4,""5"\n'],
    ["two header rows", "a,b\nA,B\n1,2\n", { headerRows: 2 }, 'a,b,c\nA,B,\n1,2,"1,""2"\n'],
  ])("is written soundly in a file with %s", async (_, content, reading, expected) => {
    const bytes = await bytesOf(content, { choose: { add: ['c={a},"{b}'] } }, reading);
    expect(new TextDecoder().decode(bytes)).toBe(expected);
  });

  test("takes the file's encoding, and says so where that lacks a letter", async () => {
    const job = (pair) =>
      bytesOf(
        Buffer.from("a,b\nKöln,1\n", "latin1"),
        { choose: { add: [pair] } },
        { encoding: "windows-1252" },
      );
    expect(Buffer.from(await job("é={a} à")).toString("latin1")).toBe("a,b,é\nKöln,1,Köln à\n");
    await expect(job("c=Łódź")).rejects.toThrow(/WINDOWS-1252.* "c"/);
  });

  test("reaches a workbook, and follows the keys of records", async () => {
    const book = await bytesOf(TOWNS, { format: "xlsx", choose: { add: [PLACE] } });
    expect((await openTable(memorySource(book), { name: "out.xlsx" })).info.rawLines.join()).toContain(
      "Lima (PE)",
    );
    const [{ text }] = await runSet({ "in.jsonl": '{"a":{"b":"x"},"n":1}\n{"n":2}\n' }, { add: ["c={a.b}"] });
    expect(text).toBe('{"a":{"b":"x"},"n":1,"c":"x"}\n{"n":2,"c":null}\n');
  });

  test("is guarded against running as a formula", async () => {
    const { rows, report } = await runOne("a,b\nSUM(A1),1\n", { add: ["c=={a}"] });
    expect([rows[1][2], report.cellsGuarded]).toEqual(["'=SUM(A1)", 1]);
  });

  test("goes to each table that has its sources", async () => {
    const results = await runSet({ "a.csv": TOWNS, "b.csv": "item,n\nnut,1\n" }, { add: [PLACE, "k=1"] });
    expect(results.map(({ rows }) => rows[0].join())).toEqual(["town,code,size,place,k", "item,n,k"]);
  });

  test.each([
    ["x={twon}", /No column is named "twon" \(did you mean "town"\?\)/],
    ["x={town", /has a \{ that encloses no name/],
    ["town=x", /column named "town" already/],
    ["{town}", /Write --add NAME=TEMPLATE/],
  ])("refuses %s", async (pair, message) => {
    await expect(runOne(TOWNS, { add: [pair], ignoreMissing: true })).rejects.toThrow(message);
  });
});

describe("protection", () => {
  test("a column takes the strictest mark of its sources, and their sensitivity", async () => {
    const table = await planned(STAFF, { add: ["x={gender}/{email}", "y={gender}!", "z=<{salary}>"] });
    const { marks, sensitive } = await table.judgement();
    expect([marks[4].kind, marks[5].kind, sensitive[6]]).toEqual(["email", "gender", "pay"]);
  });

  test.each([
    { drop: ["email", "salary"] },
    { drop: ["email"], code: ["salary"] },
    { drop: ["email"], coarsen: ["salary=band:5000"] },
    { drop: ["email", "salary"], mask: ["x"] },
    { drop: ["email", "salary", "x"], add: ["x=<{salary}>", "y={x}"] },
  ])("what is withheld of a source is a concern, which Protect settles: %j", async (given) => {
    const options = { add: ["x=<{salary}>"], ...given };
    await expect(runOne(STAFF, { ...options, check: true })).rejects.toThrow(/shows the values of/);
    expect((await runOne(STAFF, { ...options, protect: true, check: true })).text).not.toContain("41137");
  });

  test("the user may let it stay, or code it", async () => {
    const options = { drop: ["email", "gender", "salary", "desk"], add: ["x=<{salary}>"] };
    for (const answer of [{ accept: ["x"] }, { code: ["x"] }])
      expect((await verdictOf(STAFF, { ...options, ...answer })).state).toBe("clear");
  });

  test("among things, it may take the place of its dropped sources", async () => {
    const parts = csv([
      ["part", "finish", "stock"],
      ...Array.from({ length: 40 }, (_, n) => [`BX-${4100 + n}`, "zinc", n]),
    ]);
    const options = {
      drop: ["part", "finish"],
      add: ["label={part} ({finish})"],
      protect: true,
      check: true,
    };
    expect((await runOne(parts, options)).rows[1]).toEqual(["0", "BX-4100 (zinc)"]);
  });

  test("a code does not hide a source that is shifted", async () => {
    const visits = csv([
      ["patient_id", "visit_date"],
      ...Array.from({ length: 12 }, (_, n) => [`P${n}`, `2021-03-1${n % 3}`]),
    ]);
    const options = { add: ["day={visit_date}"], code: ["day", "patient_id"], shift: ["visit_date"] };
    await expect(runOne(visits, { ...options, check: true })).rejects.toThrow(
      /day shows the values of visit_date/,
    );
    const coarse = { ...options, shift: [], coarsen: ["visit_date=year"] };
    expect((await verdictOf(visits, coarse)).state).toBe("clear");
  });

  test("no mark lets out what a group size blanks", async () => {
    const options = { drop: ["email", "salary"], add: ["x={gender}"], mark: ["x=none"], groupSize: 3 };
    await expect(runOne(STAFF, { ...options, check: true })).rejects.toThrow(/x shows the values of gender/);
  });

  test("a list does not carry out a key that is dropped from it", async () => {
    const files = { "in.jsonl": '{"n":1,"parts":[{"cost":5,"id":"a"}]}\n' };
    const [{ error }] = await runSet(files, { drop: ["parts.cost"], add: ["x={parts}"], check: true });
    expect(error.message).toContain("x shows the values of parts.cost");
  });

  test("it counts in groups", async () => {
    const options = { drop: ["email"], add: ["x={gender}{desk}"] };
    expect((await verdictOf(STAFF, options)).groups.singledOut).toBe(12);
    expect((await runOne(STAFF, { ...options, groupSize: 3 })).text).not.toContain("Fd0");
  });

  test("its own words are not taken for a person's", async () => {
    const content = csv([
      ["name", "notes"],
      ...["Maria Garcia", "James Miller", "Sofia Rossi"].map((name) => [
        name,
        "The parcel for Falcon Works came late",
      ]),
    ]);
    const { text } = await runOne(content, { add: ["x={name} Falcon Works"], protect: true, check: true });
    expect(text).toBe(`notes\n${"The parcel for Falcon Works came late\n".repeat(3)}`);
  });

  test("a row is damaged if a dropped value may have slipped into a source", async () => {
    const content = "a,secret,b,c\n1,s,2,\n1,5,s,2,\n3,t,4,\n5,u,6,\n";
    const options = { drop: ["secret", "b", "c"], add: ["x={b}"] };
    await expect(runOne(content, options)).rejects.toThrow("Line 3 has 5 cells instead of 4");
    expect((await runOne(content, { ...options, misfits: "skip" })).text).toBe("a,x\n1,2\n3,4\n5,6\n");
  });
});

describe("saved", () => {
  const options = { add: [PLACE, "from=Falcon fair"], rename: ["place=where"] };
  async function saved() {
    const [{ choice }] = await chosen({ "in.csv": TOWNS }, options);
    return { choice, recipe: recipeFrom("Towns", ["town", "code", "size"], choice) };
  }

  test("a recipe finds the sources by name, and needs them", async () => {
    const recipe = await parseRecipe((await publishRecipe((await saved()).recipe, "colander")).text);
    expect((await runOne("size,Code,town\n3,IT,Rome\n", { recipe, add: ["z={place}!"] })).text).toBe(
      "size,Code,town,where,from,z\n3,IT,Rome,Rome (IT),Falcon fair,Rome (IT)!\n",
    );
    await expect(runOne("town,size\nRome,3\n", { recipe })).rejects.toThrow('No column is named "code"');
    const step = await publishRecipe(recipe, "select");
    expect([step.text.includes("place"), step.losses]).toEqual([
      false,
      expect.arrayContaining([expect.stringContaining("added")]),
    ]);
  });

  test("a receipt names the sources, and holds none of the text", async () => {
    const files = { output: { name: "out.csv", sha256: "" }, inputSha256: "" };
    const receipt = await (await runOne(TOWNS, options)).receipt(files);
    expect(receipt.columns[3]).toMatchObject({ name: "place", output: "where", made_from: ["town", "code"] });
    expect(receipt.extras).toMatchObject({ columns_before: 3, columns_after: 5, columns_dropped: [] });
    expect(JSON.stringify(receipt)).not.toContain("Falcon");
    await expect(runOne(TOWNS, { recipe: receipt.recipe })).rejects.toThrow("a receipt does not store");
  });

  test("a choice keeps its other columns when one is removed, or loses its source", async () => {
    const { choice } = await saved();
    const namesIn = (names, each) => resolvePlan(names, each).columns.map(({ name }) => name);
    const names = ["town", "code", "size"];
    expect(namesIn(names, removeColumn(choice, 3))).toEqual([...names, "from"]);
    expect(namesIn(["code", "town"], carryChoice(choice, names, ["code", "town"]))).toEqual([
      "code",
      "town",
      "where",
      "from",
    ]);
    expect(namesIn(["code"], carryChoice(choice, names, ["code"]))).toEqual(["code", "from"]);
  });
});
