import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { memoryScratch, readBytes } from "../../base/bytes.ts";
import { addStep, EMPTY_CHOICE, editCell } from "../../projection/choice.ts";
import { joinRecipes, recipeFrom } from "../../projection/recipe/recipe.ts";
import { validateRecipe } from "../../projection/recipe/validate.ts";
import { throwawayKey } from "../../treatments/key.ts";
import { RowIndex } from "../passes/row-index.ts";
import { testCrew } from "../testing/crew.ts";
import { chosen, runOne } from "../testing/job.ts";
import { open, parse, run } from "../testing/run.ts";
import { PlannedJob } from "./planned-job.ts";
import { withLessons } from "./recipe-to-save.ts";
import { runJob } from "./run-job.ts";
import { showRows } from "./show-rows.ts";
import { Study } from "./study.ts";

const step = (name) => ({ name, settings: [] });

test("cleaning changes only its own cells, and counts them", async () => {
  const content = 'a,b,c\r\n" x ", y ,"1"\r\n"p,  q",r,2\r\ns,t\r\n';
  const { text, notes } = await runOne(content, { clean: ["a=spaces"], misfits: "keep" });
  expect(text).toBe('a,b,c\r\n"x", y ,"1"\r\n"p, q",r,2\r\ns,t,\r\n');
  expect(notes).toContain('2 cells cleaned, in "a".');
});

test("row choices, made columns and treatments see cleaned values", async () => {
  const content = "town,n\nOslo,1\nOSLO,2\n,3\nLima,4\nOslo,5\nOslo,6\n";
  const options = {
    clean: ["town=fill-down", "town=spellings"],
    add: ["place={town}!"],
    only: ["town=oslo"],
  };
  const { rows } = await runOne(content, { ...options, code: ["town"] });
  expect(rows.slice(1).map((row) => row.slice(1).join())).toEqual([
    "1,Oslo!",
    "2,Oslo!",
    "3,Oslo!",
    "5,Oslo!",
    "6,Oslo!",
  ]);
  expect(new Set(rows.slice(1).map(([code]) => code)).size).toBe(1);
});

test("an edit replaces one cell, is counted, and stays out of a recipe", async () => {
  const choice = editCell(addStep(EMPTY_CHOICE, 0, step("spaces")), 3, 0, '=1, "two"');
  const { text, notes } = await run("a,b\n x,1\n y,2\n", [], { choice });
  expect(text).toBe('a,b\nx,1\n"\'=1, ""two""",2\n');
  expect(notes).toContain("1 cell edited by hand.");
  const recipe = recipeFrom("r", ["a", "b"], choice);
  expect((await runOne("b,a\n1, x\n2, y\n", { recipe })).text).toBe("b,a\n1,x\n2,y\n");
});

test("a damaged row's value is not filled down, nor an older one in its place", async () => {
  const { rows } = await runOne("secret,town,n\ns1,Oslo,1\ns,2,Lima,2\ns3,,3\n", {
    drop: ["secret"],
    clean: ["town=fill-down"],
    misfits: "skip",
  });
  expect(rows).toEqual([
    ["town", "n"],
    ["Oslo", "1"],
    ["", "3"],
  ]);
});

test("the preview at any row, one thread and several all give the cells of a plain loop", async () => {
  const cell = fc.constantFrom("", " ", "a", " a ", "b,  c", 'say "x" ', "é  è", "1\n2");
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell, cell), { minLength: 30, maxLength: 80 }),
      fc.nat(29),
      async (cells, start) => {
        const content = `${Papa.unparse([["n", "a", "b", "c"], ...cells.map((row, at) => [at, ...row])], { newline: "\n" })}\n`;
        const choice = addStep(addStep(EMPTY_CHOICE, 1, step("fill-down")), 3, step("spaces"));
        let above = "";
        const expected = cells.map(([a, b, c], at) => {
          above = a.trim() === "" && above.trim() !== "" ? above : a;
          return [String(at), above, b, c.replace(/ +/g, " ").trim()];
        });
        const table = await open(content, { headerLine: 1 }, 64);
        const study = new Study(table);
        const [planned] = (await PlannedJob.of([{ study, choice }])).tables;
        await planned.survey();
        const index = new RowIndex(table);
        await index.build();
        const shown = await showRows(planned, index, {
          start,
          count: 3,
          columns: [0, 1, 2, 3],
          highlight: [],
          maxLength: 99,
        });
        expect(shown.map(({ values }) => values.map((value) => value.text ?? value))).toEqual(
          expected.slice(start, start + 3),
        );
        for (const crew of [undefined, testCrew(2)]) {
          const sink = memoryScratch();
          await runJob([{ study, choice }], (_, fill) => fill({ sink }), { crew });
          expect(parse(new TextDecoder().decode(await readBytes(await sink.finish()))).slice(1)).toEqual(
            expected,
          );
        }
      },
    ),
    { seed: 23, numRuns: 25 },
  );
});

test("a step asks only about a column that something uses", async () => {
  const content = "n,seen\n1,04/02/2024\n2,2024-06-01\n";
  const options = { clean: ["seen=date"], drop: ["seen"] };
  const { text, notes } = await runOne(content, options);
  expect([text, notes]).toEqual(["n\n1\n2\n", []]);
  for (const use of [
    { sort: ["seen"] },
    { where: ["seen>2024-03-01"] },
    { add: ["day={seen}"] },
    { drop: ["n"] },
  ])
    await expect(runOne(content, { ...options, ...use })).rejects.toMatchObject({ code: "date-order" });
});

test("a split learns from its source how names are written", async () => {
  const lasts = async (other) =>
    (await runOne(`name,n\nTHOMAS Martin,1\n${other},2\n`, { split: ["name=name"], into: ["f,l"] }))
      .rows[1][2];
  expect([await lasts("DUPONT Marie"), await lasts("MARY Smith")]).toEqual(["THOMAS", "Martin"]);
});

async function savedFrom(contents, options) {
  const files = Object.fromEntries(contents.map((content, at) => [`${at}.csv`, content]));
  const { tables } = await PlannedJob.of(await chosen(files, options));
  const parts = tables.map(({ table, choice }) => recipeFrom("r", table.info.names, choice));
  return validateRecipe(JSON.parse(JSON.stringify(await withLessons(joinRecipes("r", parts), tables))));
}

test("a recipe's date order settles only what a later file leaves open", async () => {
  const file = (...days) => `n,due\n${days.map((day, n) => `${n},${day}\n`).join("")}`;
  const options = { clean: ["due=date"] };
  const recipe = await savedFrom([file("03/25/2024")], options);
  const first = async (content, more) => (await runOne(content, { recipe, ...more })).rows[1][1];
  expect(await first(file("04/02/2024"))).toBe("2024-04-02");
  expect(await first(file("04/02/2024", "25/03/2024"))).toBe("2024-02-04");
  expect(await first(file("04/02/2024"), { dateOrder: "dmy" })).toBe("2024-02-04");
  const asks = { code: "date-order" };
  await expect(first(file("04/02/2024", "25/03/2024", "03/25/2024"))).rejects.toMatchObject(asks);
  await expect(first(file("04.02.2024"))).rejects.toMatchObject(asks);
  const torn = await savedFrom([file("03/25/2024"), file("25/03/2024")], options);
  expect(torn.moreTables).toBeUndefined();
  await expect(first(file("04/02/2024"), { recipe: torn })).rejects.toMatchObject(asks);
});

test("a recipe remembers the decimal mark, for a file that leaves it open", async () => {
  const file = (...weights) => `item;kg\n${weights.map((kg, n) => `box ${n};${kg}\n`).join("")}`;
  const options = { clean: ["kg=number"] };
  const weights = async (content, recipe) => (await runOne(content, { recipe })).text.match(/[\d.,]+$/gm);
  const [comma, point] = [file("1.234,5", "7,25"), file("1,234.5", "7.25")];
  const recipe = await savedFrom([comma], options);
  expect(await weights(file("1.204", "3,125"), recipe)).toEqual(["1204", "3.125"]);
  expect(await weights(file("1.204", "3,125"), await savedFrom([point], options))).toEqual(["1.204", "3125"]);
  // A file's own values, another separator and tables that disagreed all overrule it.
  expect(await weights(file("1.204", "3.5"), recipe)).toEqual(["1.204", "3.5"]);
  expect((await runOne("item,kg\nbox,1.204\nbag,3.125\n", { recipe })).text).toContain("box,1.204");
  const torn = await savedFrom([comma, point], options);
  expect(await weights(file("1.204", "3,125"), torn)).toEqual(["1.204", "3,125"]);
});

test("a stand-in that the file's encoding lacks converts the export, unless its row is left out", async () => {
  const names = ["Piotr", "Tomasz", "Krzysztof", "Agnieszka", "Wojciech", "Katarzyna", "Grzegorz"].flatMap(
    (given) =>
      ["Kowalski", "Nowak", "Kaczmarek", "Lewandowski", "Mazur", "Krawczyk"].map(
        (family) => `${given} ${family}`,
      ),
  );
  const content = `name,size\n${names.map((name) => `${name},Größe für Köln\n`).join("")}`;
  const exported = (options) =>
    runOne(Buffer.from(content, "latin1"), {
      standIn: ["name"],
      key: throwawayKey(new Uint8Array(48).fill(1)),
      ...options,
    });
  const { rows, notes } = await exported();
  expect(notes).toContain("Converted from WINDOWS-1252 to UTF-8.");
  expect(rows.slice(1).map(([, size]) => size)).toEqual(names.map(() => "Größe für Köln"));
  expect(rows.join()).toMatch(/[\u0100-\u017f]/);
  const plain = names[rows.slice(1).findIndex(([name]) => /^[ -~]+$/.test(name))];
  expect((await exported({ only: [`name=${plain}`] })).notes.join()).not.toContain("Converted");
});

test("a recipe keeps the spellings of open categories, and its receipt does not", async () => {
  const file = (...teams) => `n,team\n${teams.map((team, n) => `${n},${team}\n`).join("")}`;
  const march = file("Sales", "Sales", "sales", "Legal", "Legal", "Rare");
  const options = { clean: ["team=spellings"] };
  const recipe = await savedFrom([march], options);
  expect(recipe.columns[1].clean[0].remembered).toEqual(["Legal", "Sales"]);
  const { text, receipt } = await runOne(file("sales", "sales", "Sales", "LEGAL", "it", "IT", "IT"), {
    recipe,
  });
  expect(text).toBe(file("Sales", "Sales", "Sales", "Legal", "IT", "IT", "IT"));
  const written = await receipt({ output: { name: "out.csv", sha256: "" }, inputSha256: "" });
  expect(JSON.stringify(written)).not.toMatch(/Sales|Legal/);

  for (const hiding of [{ drop: ["team"] }, { code: ["team"] }, { mark: ["team=name"] }]) {
    expect(JSON.stringify(await savedFrom([march], { ...options, ...hiding }))).not.toContain("Sales");
    if (!hiding.drop)
      expect(JSON.stringify(await savedFrom([march], { recipe, ...hiding }))).not.toContain("Sales");
  }
});
