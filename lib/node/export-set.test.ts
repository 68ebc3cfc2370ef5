import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { statSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { exportFile, exportFiles, inspectFile, readRecipe } from "./index.ts";
import { folderWith, PEOPLE } from "./testing/folder.ts";

const FILES = {
  "patients.csv":
    "Id,name,result\nP-4100,Ilse Marrow,north\nP-4101,Tobias Quill,south\nP-4102,Nadia Ferrant,trial\n",
  "visits.csv":
    "PATIENT,<b>mg</b>,note\nP-4101,5,The falcon project went well this week\nP-4100,7,Nothing to report from this visit\n",
};
const inputs = ({ path }) => Object.keys(FILES).map(path);
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

test.each([
  [{ drop: [], masks: ["name"] }, '"masks" is not an option. Did you mean "mask"'],
  [{ drop: [], constructor: true }, '"constructor" is not an option.'],
  [{ drop: [], mask: "name" }, "The option mask must be an array of strings."],
  [{ drop: [], mask: [1] }, "The option mask must be an array of strings."],
  [{ drop: [1] }, "The option drop must be a name or an array of names."],
  [{ drop: [], protect: null }, "The option protect must be true or false."],
  [{ drop: [], groupSize: "5" }, "whole number"],
])("the options %j are refused", async (options, message) => {
  const { path, list } = folderWith({ "in.csv": PEOPLE });
  await expect(exportFile(path("in.csv"), path("out.csv"), options)).rejects.toThrow(message);
  expect(list()).toEqual(["in.csv"]);
});

test.each(["set.zip", "set.xlsx"])(
  "tables go into %s, and come out of it as a set under one recipe",
  async (bundle) => {
    const folder = folderWith(FILES);
    await exportFiles(inputs(folder), folder.path(bundle), { drop: [] });
    await exportFiles(inputs(folder), folder.path("march/"), {
      drop: ["name"],
      code: ["Id", "PATIENT"],
      saveRecipe: folder.path("r.json"),
    });
    const recipe = await readRecipe(folder.path("r.json"));
    const results = await exportFiles([folder.path(bundle)], folder.path("april/"), {
      recipe,
      format: "csv",
    });
    expect(results.map(({ error }) => error)).toEqual([undefined, undefined]);
    const [patients, visits] = folder
      .list("april")
      .map((name) => folder.text(`april/${name}`).split(/\r?\n/));
    expect(patients[0]).toBe("Id,result");
    expect(patients[2]).toMatch(/^id_\w+,south$/);
    expect(visits[1].split(",")[0]).toBe(patients[2].split(",")[0]);
  },
);

test("a recipe finds its sheet by its columns, and is never applied to a table that it does not fit", async () => {
  const folder = folderWith({ ...FILES, "other.csv": "sku,price\n1,2\n" });
  await exportFiles(inputs(folder), folder.path("book.xlsx"), { drop: [] });
  await exportFile(folder.path("visits.csv"), folder.path("x.csv"), {
    drop: ["PATIENT", "note"],
    saveRecipe: folder.path("r.json"),
  });
  const recipe = { ...(await readRecipe(folder.path("r.json"))), reading: { sheet: "Jan" } };
  await exportFile(folder.path("book.xlsx"), folder.path("out.csv"), { recipe });
  expect(folder.text("out.csv")).toMatch(/^<b>mg<\/b>\r?\n5/);
  await expect(
    exportFile(folder.path("other.csv"), folder.path("out.csv"), { recipe, newColumns: "keep" }),
  ).rejects.toThrow("does not fit");
});

test("a report and receipts give the hashes and what was done, and no value, filter or word", async () => {
  const folder = folderWith({ ...FILES, "gone.txt": "P-4100\r\n" });
  await exportFiles(inputs(folder), folder.path("out/"), {
    drop: [],
    protect: true,
    without: ["result=trial"],
    withoutList: [`Id=${folder.path("gone.txt")}`],
    maskWords: ["Falcon"],
    receipt: true,
    report: folder.path("report.html"),
  });
  const page = folder.text("report.html");
  const receipt = folder.text("out/patients-cleaned.csv.receipt.json");
  for (const hash of [folder.bytes("visits.csv"), folder.bytes("out/visits-cleaned.csv")].map(sha256))
    expect(page).toContain(hash);
  for (const part of [
    "Replace with codes",
    "1 row left out for being on a list",
    "1 × word",
    "&#60;b&#62;mg",
  ])
    expect(page).toContain(part);
  expect(page + receipt).not.toMatch(/P-41|Marrow|Quill|trial|south|Falcon|<b>mg|<script/);
  expect(JSON.parse(receipt)).toMatchObject({
    rows: { written: 1, listed: 1, by_value: 1 },
    output: { format: "delimited" },
    reading: { delimiter: "," },
  });
});

test("a stale receipt goes with the export that it described", async () => {
  const { path, list } = folderWith({ "in.csv": PEOPLE });
  await exportFile(path("in.csv"), path("out.csv"), { drop: ["email"], receipt: true });
  await exportFile(path("in.csv"), path("out.csv"), { drop: [] });
  expect(list()).toEqual(["in.csv", "out.csv"]);
});

test("a header that looks like a person's row is a question before its names are saved", async () => {
  const { path, list } = folderWith({
    "in.csv": "Ilse Marrow,Oslo,pro\nTobias Quill,Lima,free\nNadia Ferrant,Rome,pro\n",
  });
  const options = { drop: ["Ilse Marrow"], receipt: true };
  await expect(exportFile(path("in.csv"), path("out.csv"), options)).rejects.toMatchObject({
    code: "header",
  });
  expect(list()).toEqual(["in.csv"]);
});

test("a code list is its owner's alone, and is written before the export", async () => {
  const folder = folderWith(FILES);
  const options = { drop: ["name"], code: ["Id"], codeList: folder.path("codes.csv") };
  await exportFile(folder.path("patients.csv"), folder.path("a.csv"), options);
  await exportFile(folder.path("patients.csv"), folder.path("b.csv"), options);
  expect(folder.text("b.csv")).toBe(folder.text("a.csv"));
  expect(statSync(options.codeList).mode & 0o777).toBe(0o600);
  for (const [output, codeList] of [
    ["c.csv", "nowhere/codes.csv"],
    ["codes.csv", "codes.csv"],
    ["c.csv", "visits.csv"],
  ]) {
    const before = folder.list().map(folder.text);
    await expect(
      exportFile(folder.path("patients.csv"), folder.path(output), {
        ...options,
        codeList: folder.path(codeList),
      }),
    ).rejects.toThrow();
    expect(folder.list().map(folder.text)).toEqual(before);
  }
});

test("inspecting gives the check's verdict, and on request the words taken for names", async () => {
  const { path } = folderWith({
    "in.csv":
      "n,note\n1,Please ask Mrs Okonkwo to call back today\n2,No change since the last time we spoke\n",
  });
  const { verdict, words } = await inspectFile(path("in.csv"), { words: true });
  await expect(exportFile(path("in.csv"), path("out.csv"), { drop: [], check: true })).rejects.toThrow(
    verdict.concerns[0].text,
  );
  expect(words.words).toMatchObject([{ word: "Okonkwo", masked: 1 }]);
});

test("a signal that ends a program removes the library's temporary file", async () => {
  const folder = folderWith();
  const contents = `import { writeWhole } from "./lib/node/destination.ts";
    writeWhole("out.csv", () => new Promise(() => { console.log(); setInterval(() => {}, 1000); }));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    platform: "node",
    write: false,
  });
  const child = spawn(process.execPath, ["-e", outputFiles[0].text], { cwd: folder.root });
  await once(child.stdout, "data");
  expect(folder.list()).toHaveLength(1);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([null, "SIGTERM"]);
  expect(folder.list()).toEqual([]);
});

test.each(["protect", "safeHarbor"])(
  "a table of a set that %s could not finish is not exported",
  async (preset) => {
    const folder = folderWith({
      "a.csv": `item,info\n${"1,ok\n".repeat(30)}2,ann@example.com\n`,
      "b.csv": "sku,price\n1,2\n",
    });
    const options = { drop: [], [preset]: true, maskWords: ["/(/"] };
    const [first] = await exportFiles(["a.csv", "b.csv"].map(folder.path), folder.path("out/"), options);
    expect(first.error).toMatchObject({ code: "invalid-input" });
    expect(folder.list()).toEqual(["a.csv", "b.csv"]);
  },
);
