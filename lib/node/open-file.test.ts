import { expect, test } from "vitest";
import { fixture, zipOf } from "../formats/testing/files.ts";
import { EMPTY_CHOICE } from "../projection/choice.ts";
import { recipeFrom } from "../projection/recipe/recipe.ts";
import { exportFile } from "./export-file.ts";
import { inspectFile } from "./inspect-file.ts";
import { folderWith, PEOPLE } from "./testing/folder.ts";

test.each([
  [{ sheet: "Jan" }, "in.csv is not a workbook, so it has no sheets. Leave out --sheet."],
  [{ entry: "a.csv" }, "in.csv is not a zip of files, so it has no entries. Leave out --entry."],
])("%j is refused for a file that has none", async (options, message) => {
  const { path } = folderWith({ "in.csv": PEOPLE });
  await expect(inspectFile(path("in.csv"), options)).rejects.toThrow(message);
  await expect(exportFile(path("in.csv"), path("out.csv"), { drop: [], ...options })).rejects.toThrow(
    message,
  );
});

test("a workbook inside a zip has both an entry and sheets", async () => {
  const { path } = folderWith({ "in.zip": await zipOf({ "a.xlsx": fixture("kinds.xlsx") }) });
  const { sheet } = (await inspectFile(path("in.zip"))).info.origin;
  const { info } = await inspectFile(path("in.zip"), { entry: "a.xlsx", sheet });
  expect(info.origin).toMatchObject({ entry: "a.xlsx", sheet });
});

test("a recipe's saved sheet and entry do not bar a CSV", async () => {
  const { path, text } = folderWith({ "in.csv": "a,b\n1,2\n" });
  const reading = { sheet: "Jan", entry: "a.xlsx" };
  const recipe = recipeFrom("r", ["a", "b"], { ...EMPTY_CHOICE, ticked: new Set([1]) }, { reading });
  await exportFile(path("in.csv"), path("out.csv"), { recipe });
  expect(text("out.csv")).toBe("a\n1\n");
});
