import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { CUSTOMERS, survey } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Goes through every state of the screen, and calls `inspect` in each. */
async function tour(ui, inspect) {
  const { page } = ui;
  const visit = async (state, enter) => {
    await enter();
    await inspect(state);
    await page.keyboard.press("Escape");
  };
  await inspect("empty");
  await ui.choose(ui.save("empty.csv", ""));
  await ui.error.waitFor();
  await inspect("error");

  await ui.open(
    "customers.csv",
    `Report\n${CUSTOMERS}5,Ann, Roe,ann@example.com,1,x\n6,Bo Lee,bo@example.com,=1+1,Fine\n`,
  );
  await ui.checked();
  await inspect("file");
  await visit("review", () => ui.button("Export").click());
  await ui.button("Drop these 2 columns").click();
  await ui.button("Review").click();
  await ui.button("Show rows").first().click();
  await inspect("findings");
  await ui.button("Mask the matches").click();
  await ui.button("Close the review").click();
  await page.getByRole("radio", { name: "Original" }).check();
  await inspect("original");
  await page.getByRole("radio", { name: "Result" }).check();
  await ui.export("Export anyway");
  await inspect("summary");
  await ui.button("Dismiss the summary").click();

  await visit("format-menu", () => ui.button("Output format").click());
  await visit("filter-menu", () => ui.button("Filter by kind").click());
  await visit("column-menu", () => ui.box("total").press("ArrowRight"));
  await visit("rename", () => ui.box("total").press("F2"));
  await visit("cell", async () => {
    await ui.row(1).first().dblclick();
    await ui.dialog.waitFor();
  });
  await visit("paste", async () => {
    await ui.menu("Filter by kind", "Paste a list of names…");
    await ui.dialog.getByRole("textbox").fill("Total\nemial");
  });
  for (const item of ["How the file is read…", "Output schema…", "Go to row…", "Keyboard shortcuts…"]) {
    await visit(item.toLowerCase().replace(/\W+/g, "-").slice(0, -1), () => ui.menu("More", item));
  }
  await visit("recipes", async () => {
    await ui.menu("More", "Recipes…");
    await ui.button("Save").click();
    await ui.button("Apply customers").waitFor();
  });

  const next = await ui.open(
    "next.csv",
    "Order,customer_name,email,notes,ssn\n1,Ann Roe,ann@example.com,Fine,123-45-6789\n",
  );
  await ui.button("Apply the recipe").waitFor();
  await inspect("offer");
  await visit("replay", () => ui.button("Apply the recipe").click());
  await visit("many-files", async () => {
    await ui.choose(ui.save("a.csv", CUSTOMERS), next);
    await ui.dialog.getByLabel("New columns").waitFor();
  });
  await ui.open("survey.csv", survey(600));
  await ui.checked();
  await inspect("wide");
  await page.getByRole("radio", { name: "Select" }).check();
  await inspect("no-columns");
}

for (const [colorScheme, width, height] of [
  ["light", 1440, 900],
  ["dark", 1440, 900],
  ["light", 390, 844],
  ["dark", 390, 844],
]) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("no state has an axe violation, or is wider than the window", async ({ ui, page }, testInfo) => {
      test.slow();
      await page.evaluate(AXE);
      await tour(ui, async (state) => {
        const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
        const found = violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).slice(0, 3)}`,
        );
        expect.soft(found, state).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), state)
          .toBeLessThanOrEqual(width);
        await page.screenshot({ path: testInfo.outputPath(`${state}.png`) });
      });
    });
  });
}
