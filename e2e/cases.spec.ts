import { readFileSync } from "node:fs";
import { parse } from "../lib/engine/testing/parse.ts";
import { expect, test } from "./testing/ui.ts";

const read = (name) => readFileSync(new URL(`../fixtures/cases/${name}`, import.meta.url));
/** Exports keep the file's encoding. */
const LEGACY = { "windows-1252.csv": "windows-1252" };
const SEPARATORS = { Comma: ",", Semicolon: ";", Tab: "\t", Pipe: "|" };

/** The engine's tests run every case. These are those in which the browser's decoders or the screen have a part. */
const IN_THE_PAGE = /^(utf-16|windows-1252|shift-jis|duplicate-names|object-key-names|extra-separator)\./;

const cases = JSON.parse(read("cases.json")).filter(({ file }) => IN_THE_PAGE.test(file));
for (const { file, about, drop, rows, csv, misfit_line } of cases) {
  test(`${file}: ${about}`, async ({ ui, page }) => {
    await ui.open(file, read(file));
    for (const name of drop) {
      const boxes = await page.getByRole("checkbox", { name: new RegExp(`^${name}$`, "i") }).all();
      expect(boxes).not.toEqual([]);
      for (const box of boxes) await box.check();
    }
    await ui.checked();
    const { bytes, text } = await ui.download(async () => {
      if (!misfit_line) return ui.startExport();
      await ui.button("Export").click();
      await expect(ui.dialog).toContainText(`on line ${misfit_line}`);
      await ui.button("Export as it is").click();
    });
    if (csv) expect(text).toBe(csv);
    else {
      const [separator] = (await ui.button(/-separated/).innerText()).split("-");
      expect(parse(new TextDecoder(LEGACY[file]).decode(bytes), SEPARATORS[separator])).toEqual(rows);
    }
  });
}
