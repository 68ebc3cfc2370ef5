import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { applyRecipe, CodeList, chooseFor, memorySource, openTable } from "../../index.ts";
import { exportFile, exportFiles, readRecipe } from "../index.ts";
import { colander } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const ORDERS = "email,total\nu0@example.com,0\nu1@example.com,1\nu2@example.com,2\n";
const SALES = "order,product,price,cost\n1,Bolt,0.50,770.25\n2,Nut,1.50,771.25\n";
const tableOf = (text, name = "o.csv") => openTable(memorySource(Buffer.from(text)), { name });

describe("a recipe with several parts for the same columns", () => {
  const stored = JSON.parse(readFileSync("fixtures/stored/browser-storage-version-2.json", "utf8")).sales;

  test("fails where the name does not tell, and takes --part", async () => {
    const folder = folderWith({
      "r.json": JSON.stringify(stored),
      "trade.csv": SALES,
      "wholesale.csv": SALES,
    });
    const asked = await colander(folder, "run r.json trade.csv wholesale.csv -o out/");
    expect(asked.code).toBe(1);
    expect(asked.stderr).toMatch(/trade.csv.*equally.*\(1\).*keeps every column.*\(2\).*drops cost.*--part/);
    expect(folder.list("out")).toEqual(["wholesale-cleaned.csv"]);
    expect(folder.text("out/wholesale-cleaned.csv")).not.toContain("770");
    expect((await colander(folder, "run r.json trade.csv --part trade.csv=2")).stdout).toMatch(
      /^order,product,price\n/,
    );
    expect((await colander(folder, "run r.json trade.csv --part 1")).stdout).toBe(SALES);
    expect((await colander(folder, "run r.json trade.csv --part 3")).stderr).toContain("from 1 to 2");
  });

  test("saved again, knows each table by its name in another month", async () => {
    const names = ["shop-march.csv", "trade-march.csv", "shop-april.csv", "Trade_2025-04.csv"];
    const folder = folderWith({
      "r.json": JSON.stringify(stored),
      ...Object.fromEntries(names.map((name) => [name, SALES])),
    });
    const paths = names.map(folder.path);
    await exportFiles(paths.slice(0, 2), folder.path("march/"), {
      recipe: await readRecipe(folder.path("r.json")),
      part: [`${paths[0]}=1`, "2"],
      saveRecipe: folder.path("next.json"),
    });
    await exportFiles(paths.slice(2), folder.path("april/"), {
      recipe: await readRecipe(folder.path("next.json")),
    });
    expect(folder.text("april/shop-april-cleaned.csv")).toBe(SALES);
    expect(folder.text("april/Trade_2025-04-cleaned.csv")).toBe(
      "order,product,price\n1,Bolt,0.50\n2,Nut,1.50\n",
    );
  });
});

test("a recipe from sheets with one choice gives every sheet again", async () => {
  const folder = folderWith({ "sales.xlsx": readFileSync("fixtures/stored/sales.xlsx") });
  await colander(folder, "drop -c cost --all-sheets sales.xlsx --save-recipe r.json -o first/");
  await colander(folder, "run r.json sales.xlsx --format csv -o out/");
  expect(folder.list("out")).toEqual(["sales-Retail-cleaned.csv", "sales-Wholesale-cleaned.csv"]);
  expect(folder.text("out/sales-Wholesale-cleaned.csv")).toMatch(/^order,product,price\r?\n3,/);
});

describe("a recipe that was saved with a code list", () => {
  test("is refused without it, with a mistyped path and with another list, until --new-codes", async () => {
    const folder = folderWith({ "o.csv": ORDERS });
    const first = await colander(folder, "drop --code email --code-list k.csv --save-recipe m.json o.csv");
    await colander(folder, "drop --code email --code-list other.csv o.csv");
    expect(folder.text("m.json")).not.toMatch(/id_|example/);
    for (const [flags, cause] of [
      ["", "none was given"],
      [" --code-list kk.csv", "kk.csv is missing or empty"],
      [" --code-list other.csv", "other.csv is another one"],
    ]) {
      const { code, stdout, stderr } = await colander(folder, `run m.json o.csv${flags}`);
      expect([code, stdout]).toEqual([1, ""]);
      expect(stderr).toMatch(new RegExp(`${cause}.*--new-codes`));
    }
    expect(existsSync(folder.path("kk.csv"))).toBe(false);
    const [header, ...rows] = folder.text("k.csv").trimEnd().split("\r\n");
    writeFileSync(folder.path("k.csv"), `${[header, rows[2], rows[1]].join("\r\n")}\r\n`);
    const again = await colander(folder, "run m.json o.csv --code-list k.csv");
    expect(again.stdout.split("\n").slice(2)).toEqual(first.stdout.split("\n").slice(2));
    expect((await colander(folder, "run m.json o.csv --new-codes")).stdout).toMatch(/^email,total\nid_/);
  });

  test("needs it in the library too, and only if it codes or shifts", async () => {
    const folder = folderWith({ "o.csv": ORDERS });
    const save = async (columns) => {
      const files = { codeList: folder.path("k.csv"), saveRecipe: folder.path("m.json") };
      await exportFile(folder.path("o.csv"), folder.path("out/"), { ...columns, ...files });
      return readRecipe(files.saveRecipe);
    };
    const recipe = await save({ drop: [], code: ["email"] });
    const table = await tableOf(ORDERS);
    expect(() => applyRecipe(table.info, recipe)).toThrow("saved with a code list");
    await expect(chooseFor(table, { recipe, key: new CodeList() })).rejects.toMatchObject({
      code: "code-list",
    });
    const { choice } = await chooseFor(table, {
      recipe,
      key: CodeList.parse(folder.bytes("k.csv"), "k.csv"),
    });
    expect(choice.treatments.get(0)).toEqual({ name: "code" });
    expect(await save({ drop: ["email"] })).not.toHaveProperty("codeList");
  });
});

describe("a recipe that was saved with a list of people", () => {
  const people = "patient_id,ward\nP-4100,a\nP-4101,b\nP-4102,a\n";
  const visits = "subject,cost\nP-4100,5\nP-4101,6\nP-4102,7\n";
  const saved = async () => {
    const folder = folderWith({
      "p.csv": people,
      "v.csv": visits,
      "gone.txt": "P-4101\n",
      "nobody.txt": "",
      "wards.txt": "b\n",
    });
    await colander(
      folder,
      "drop --without-list patient_id=gone.txt --save-recipe m.json p.csv v.csv -o first/",
    );
    return folder;
  };

  test("exports no table without one, not even a linked table alone", async () => {
    const folder = await saved();
    for (const rest of ["p.csv v.csv", "v.csv", "p.csv v.csv --without-list ward=wards.txt"]) {
      const { code, stderr } = await colander(folder, `run m.json --no-check ${rest} -o out/`);
      expect([code, folder.list("out")]).toEqual([1, []]);
      expect(stderr).toMatch(/"patient_id".*--without-list/);
    }
  });

  test("exports no linked table when the table with the list fails", async () => {
    const folder = await saved();
    writeFileSync(
      folder.path("p.csv"),
      people.replace("ward\n", "ward,bed\n").replace(/,([ab])\n/g, ",$1,1\n"),
    );
    const { code, stderr } = await colander(
      folder,
      "run m.json --no-check p.csv v.csv --without-list patient_id=gone.txt -o out/",
    );
    expect([code, folder.list("out")]).toEqual([1, []]);
    expect(stderr).toContain("--new-columns");
  });

  test("takes an empty list for nobody, and still needs one next time", async () => {
    const folder = await saved();
    await colander(
      folder,
      "run m.json --no-check p.csv v.csv --without-list patient_id=nobody.txt --save-recipe n.json -o out/",
    );
    expect(folder.text("out/v-cleaned.csv")).toBe(visits);
    expect(folder.text("n.json")).toContain('"withoutList":true');
  });
});

describe("a record that cannot be written", () => {
  test.each([
    "--report nowhere/r.html",
    "--save-recipe nowhere/r.json",
    "--report folder",
    `--report ${"r".repeat(300)}`,
  ])("%.30s fails the job before anything is exported", async (flag) => {
    const folder = folderWith({ "o.csv": ORDERS, "folder/x": "" });
    for (const output of ["-", "out.csv"]) {
      const { code, stdout, stderr } = await colander(folder, `drop -c email o.csv ${flag} -o ${output}`);
      expect([code, stdout, folder.list()]).toEqual([1, "", ["folder", "o.csv"]]);
      expect(stderr).toContain("Cannot write");
    }
  });

  test.runIf(existsSync("/dev/full"))(
    "on a full disk leaves the last export, and its receipt, as they were",
    async () => {
      const folder = folderWith({ "o.csv": ORDERS, "p.csv": ORDERS });
      await colander(folder, "drop o.csv -o out.csv --receipt");
      const receipt = folder.text("out.csv.receipt.json");
      for (const rest of ["-o out.csv --receipt", "-o -", "p.csv -o all.zip"]) {
        const { code, stdout } = await colander(
          folder,
          `drop -c email --report /dev/full --save-recipe r.json o.csv ${rest}`,
        );
        expect([code, stdout]).toEqual([1, ""]);
      }
      expect(folder.list()).toEqual(["o.csv", "out.csv", "out.csv.receipt.json", "p.csv"]);
      expect([folder.text("out.csv"), folder.text("out.csv.receipt.json")]).toEqual([ORDERS, receipt]);
    },
  );
});

test("a recipe or a receipt in the place of a table, or the other way round, is told apart", async () => {
  const folder = folderWith({
    "in.csv": "item,cost\nBowl,3\nJug,4\n",
    "step.yaml": "# monthly\ndrop:\n  columns:\n    - cost\n",
    "step.json": '{ "type": "l2", "l2_data": { "provider": "pontus" }, "input": { "columns": ["item"] } }',
    "notes.csv": 'drop: zone,note\nA,"{""kind"": ""colander-recipe""}"\n',
  });
  await colander(folder, "drop -c cost in.csv -o out.csv --receipt --save-recipe r.json");
  const refusal = async (args) => (await colander(folder, args)).stderr;
  for (const name of ["r.json", "step.yaml", "step.json"])
    expect(await refusal(`inspect ${name}`)).toMatch(
      new RegExp(`^colander: ${name} is a recipe, not a table\\. .*colander run RECIPE`),
    );
  expect(await refusal("drop out.csv.receipt.json")).toMatch(/is a receipt, not a table.*colander report/);
  expect(await refusal("run out.csv.receipt.json in.csv")).toContain("is a receipt, which");
  expect(await refusal("run in.csv r.json")).toContain("The recipe comes first: colander run r.json in.csv");
  expect((await colander(folder, "drop notes.csv")).stdout).toBe(folder.text("notes.csv"));
});

test("each file that fails is named once", async () => {
  const folder = folderWith({ "may/a.csv": "", "b.csv": "item,size\nBowl,3\nJug,4,5\nCup,6\n" });
  const { stderr } = await colander(folder, "drop -c size may/a.csv b.csv c.csv -o out/");
  expect(stderr.match(/^colander: .*?\.csv.{9}|\w\.csv/gm)).toEqual([
    "colander: may/a.csv is empty",
    "colander: b.csv: 1 row i",
    "colander: Cannot read c.csv: no such",
  ]);
});
