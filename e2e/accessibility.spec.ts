import { violations } from "./testing/axe.ts";
import { CUSTOMERS, survey, table } from "./testing/tables.ts";
import { expect, test } from "./testing/ui.ts";

/** Goes through every state of the screen, and calls `inspect` in each. */
async function tour(ui, inspect) {
  const { page } = ui;
  /** Opens a menu or a dialog and closes it, after which the focus must be back on `opener`. */
  const visit = async (state, opener, enter = () => opener.click()) => {
    await enter();
    await ui.dialog.or(page.getByRole("menu")).waitFor();
    await inspect(state);
    await page.keyboard.press("Escape");
    await expect.soft(opener, state).toBeFocused();
  };
  const fromMenu = (column, item) => visit(item, ui.box(column), () => ui.columnMenu(column, item));
  await inspect("empty");
  await ui.choose(ui.save("empty.csv", ""));
  await ui.error.waitFor();
  await inspect("error");

  await ui.open(
    "customers.csv",
    `Report\n${CUSTOMERS}5,Ann, Roe,ann@example.com,1,x\n6,Bo Lee,bo@example.com,=1+1,Fine\n`,
  );
  await ui.checked();
  await ui.tick("order");
  await inspect("file");
  await visit("export-step", ui.button("Export"), () => ui.button("Export").click());
  await visit("review", ui.button("Export"), async () => {
    await ui.exportToReview();
    await ui.button("Change notes").click();
    await expect(ui.button(/^Apply/, ui.dialog)).toBeEnabled();
  });
  await visit("column-menu", ui.box("email"), () => ui.box("email").press("ArrowRight"));
  await visit("header-menu", ui.grid, () => ui.button("Column menu", ui.headers.first()).click());
  for (const item of ["Rename…", "Your own setting…", "Mark as personal or not…", "Choose rows by value…"])
    await fromMenu("email", item);
  await fromMenu("notes", "Read and redact…");

  await ui.protect();
  await expect.soft(page.locator(":focus"), "after Protect").toHaveCount(1);
  await ui.row(2).first().click();
  await page.keyboard.press("Delete");
  await inspect("protected");
  await ui.menu("More", "Show the original");
  await inspect("original");
  await page.getByRole("radio", { name: "Result" }).check();
  await ui.checked();
  await ui.download(ui.startExport);
  await inspect("summary");
  await ui.button("Dismiss the summary").click();

  await visit("format-menu", ui.button("Output format"));
  await visit("code-list", ui.button("Output format"), () =>
    ui.menu("Output format", "Keep codes for next time…"),
  );
  await visit("filter-menu", ui.button("Filter the list"));
  await visit("cell", ui.grid, () => ui.row(1).first().dblclick());
  await visit("paste", ui.button("Filter the list"), async () => {
    await ui.menu("Filter the list", "Paste a list of names…");
    await ui.dialog.getByRole("textbox").fill("Total\nemial");
  });
  for (const item of ["How the file is read…", "Output schema…", "Go to row…", "Keyboard shortcuts…"])
    await visit(item, ui.button("More"), () => ui.menu("More", item));
  await visit("recipes", ui.button("More"), async () => {
    await ui.menu("More", "Recipes…");
    await ui.button("Save").click();
    await ui.button("Apply customers").waitFor();
  });

  await ui.open(
    "next.csv",
    "Order,customer_name,email,notes,ssn\n1,Ann Roe,ann@example.com,Fine,123-45-6789\n",
  );
  await ui.button("Apply the recipe").waitFor();
  await inspect("offer");
  await visit("replay", ui.button("Apply the recipe"));
  await ui.openAll({
    "staff.csv": table("employee_id,salary,religion", 9, (n) => `E-10${n}7,${n}000,Hindu`),
    "shifts.csv": table("who,hours", 9, (n) => `E-10${n}7,${n}`),
  });
  await ui.checked();
  await inspect("linked");
  await ui.open("survey.csv", survey(600));
  await ui.checked();
  await inspect("wide");
  await page.getByRole("radio", { name: "Select" }).check();
  await inspect("no-columns");
}

const smallButtons = () =>
  [...document.querySelectorAll("button, summary, .button, .segmented label")]
    .filter((button) => button.checkVisibility())
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 36)
    .map((button) => button.ariaLabel ?? button.textContent);

/** The page's own words that are cut short. Names and values from the file may be, and so may what scrolls. */
const clippedLabels = () => {
  const pen = document.createElement("canvas").getContext("2d");
  return [
    ...document.querySelectorAll(
      "h2, h3, p, button, button *, label, .tag, .wrapping td, input[placeholder]",
    ),
  ]
    .filter((each) => each.checkVisibility() && !each.closest("bdi, .unseen, [role=grid], [role=tab]"))
    .filter((each) => {
      const { font, paddingLeft, paddingRight, overflowX } = getComputedStyle(each);
      if (!each.placeholder) return overflowX !== "visible" && each.scrollWidth > each.clientWidth + 1;
      pen.font = font;
      return (
        pen.measureText(each.placeholder).width >
        each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
      );
    })
    .map((each) => each.placeholder || each.textContent);
};

// The colours do not depend on the width, nor the layout on the colours, so two tours show all of both.
for (const [colorScheme, width, height] of [
  ["light", 1440, 900],
  ["dark", 360, 740],
]) {
  test.describe(`${colorScheme} at ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("every state passes axe, fits the window and a finger, and gives the focus back", async ({
      ui,
      page,
    }) => {
      test.slow();
      await tour(ui, async (state) => {
        // Behind a dialog is a state that has been inspected.
        const within = (await ui.dialog.count()) > 0 ? "dialog[open]" : "html";
        expect.soft(await violations(page, within), state).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), state)
          .toBeLessThanOrEqual(width);
        if (width > 720) return;
        expect.soft(await page.evaluate(smallButtons), state).toEqual([]);
        expect.soft(await page.evaluate(clippedLabels), state).toEqual([]);
      });
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 740 }, hasTouch: true });

  test("three columns and three rows are in view, and long names show their ends", async ({ ui }) => {
    const long = (end) => `Thinking about your most recent order how satisfied were you with the ${end}`;
    await ui.open(
      "survey.csv",
      table(`${long("price")},${long("delivery")},email`, 9, (n) => `${n},${n},u${n}@example.com`),
    );
    await ui.checked();
    await ui.tick(long("price"));
    await expect(ui.box("email")).toBeInViewport({ ratio: 1 });
    await expect(ui.row(3).first()).toBeInViewport({ ratio: 1 });
    const tails = await ui.page.locator(".column-name > span").evaluateAll((names) =>
      names.map((name) => {
        const { top, content } = getComputedStyle(name, "::after");
        return top === "0px" && content;
      }),
    );
    expect(tails).toEqual([expect.stringContaining("the price"), expect.stringContaining("the delivery")]);
  });
});
