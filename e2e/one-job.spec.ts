import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { exportFile, readRecipe } from "../dist/node.js";
import { EMPTY_CHOICE } from "../lib/projection/choice.ts";
import { recipeFrom } from "../lib/projection/recipe/recipe.ts";
import { unzip } from "./testing/bundles.ts";
import { importRecipe } from "./testing/recipes.ts";
import { table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const NAMES = ["customer_id", "email", "birth_date", "status", "plan", "notes"];
const OUTPUT = "members-cleaned.tsv";

const INPUT = `Members in March\n\n${table(NAMES.join(), 30, (n) => {
  if (n === 12) return "C-1012,one,cell,too,many,in,here";
  const notes = ["Asked for a copy of the bill", `Write to m${n}@example.com about the bill`, "=1+1"][n % 3];
  return `C-${1000 + n},m${n}@example.com,19${n === 7 ? 50 : 80 + (n % 2)}-03-${10 + (n % 15)},${n % 10 ? "open" : "closed"}, Team ,${notes}`;
})}`;

/** It holds every value, so that all four give the same codes. */
const LIST = table("value,code,shift_days_v1", 30, (n) => `C-${1000 + n},id_${n}x,${n}`);

const RECIPE = recipeFrom(
  "Members",
  NAMES,
  {
    ...EMPTY_CHOICE,
    ticked: new Set([1, 3]),
    renames: new Map([[2, "born"]]),
    identifiers: new Map([
      [0, "id"],
      [1, "email"],
    ]),
    treatments: new Map([
      [0, { name: "code" }],
      [2, { name: "coarsen", setting: "year" }],
      [4, { name: "trim" }],
      [5, { name: "mask" }],
    ]),
    rows: { ...EMPTY_CHOICE.rows, rules: [{ kind: "without", column: 3, values: ["closed"] }] },
    groupSize: 5,
    misfits: "skip",
  },
  { format: "tsv" },
);

function receiptIn(text) {
  const receipt = JSON.parse(text);
  delete receipt.extras.drop_applied;
  return receipt;
}

test("the page, a set of tabs, the command and the library give the same bytes, notes and receipt", async ({
  ui,
  page,
}, testInfo) => {
  const [input, list, recipe] = [
    ui.save("members.csv", INPUT),
    ui.save("list.csv", LIST),
    ui.save("members.json", JSON.stringify(RECIPE)),
  ];
  const written = (folder) => ({
    text: readFileSync(testInfo.outputPath(folder, OUTPUT), "utf8"),
    receipt: receiptIn(readFileSync(testInfo.outputPath(folder, `${OUTPUT}.receipt.json`), "utf8")),
  });

  const options = { recipe: await readRecipe(recipe), codeList: list, receipt: true };
  const { notes } = await exportFile(input, `${testInfo.outputPath("library")}/`, options);
  const expected = written("library");
  expect(expected.text).toMatch(/^customer_id\tborn\tplan\tnotes\nid_1x\t1981\tTeam\tWrite to \[email\]/);
  expect(notes.join(" ")).toMatch(
    /damaged row.*3 rows left out for having a chosen value.*blanked.*formulas.*above the table/,
  );

  const flags = ["-o", `${testInfo.outputPath("command")}/`, "--code-list", list, "--receipt"];
  const { status, stderr } = spawnSync(
    process.execPath,
    ["bin/colander.js", "run", recipe, input, ...flags],
    { encoding: "utf8" },
  );
  expect({ status, ...written("command") }).toEqual({ status: 0, ...expected });
  for (const note of notes) expect(stderr).toContain(note);

  async function runInPage() {
    await ui.menu("More", "Code list…");
    await ui.dialog.getByLabel("Open a code list").setInputFiles(list);
    await expect(ui.dialog).toContainText("with 30 values");
    await ui.button("Done").click();
    await ui.button("Apply the recipe").click();
    const download = await ui.export();
    await expect(ui.summary.getByRole("listitem")).toContainText(notes);
    return { ...download, receipts: (await ui.download(() => ui.button("Save a receipt").click())).text };
  }

  await ui.choose(input);
  await importRecipe(ui, "members.json", JSON.stringify(RECIPE));
  await ui.button("Done").click();
  const single = await runInPage();
  expect({ text: single.text, receipt: receiptIn(single.receipts) }).toEqual(expected);

  await page.reload();
  await ui.choose(input, ui.save("bins.csv", "bin,aisle\nA,1\n"));
  const set = await runInPage();
  const [receipt] = JSON.parse(set.receipts);
  expect({ text: (await unzip(set.bytes))[OUTPUT], receipt: receiptIn(JSON.stringify(receipt)) }).toEqual(
    expected,
  );
});
