import { expect } from "@playwright/test";
import { table } from "./tables.ts";

const GIVEN = ["Maria", "James", "Sofia", "Oliver", "Emma", "Lucas", "Hannah"];
const FAMILY = ["Garcia", "Miller", "Rossi", "Novak", "Weber", "Turner"];
const two = (number) => String(number).padStart(2, "0");

/** 120 patients, each alone with their birth date. */
export const PATIENTS = table("patient_id,name,birth_date,sex,zip,weight_kg,notes", 120, (n) =>
  [
    `P${48200 + 7 * n}`,
    `${GIVEN[n % 7]} ${FAMILY[n % 6]}`,
    `${1940 + ((n * 37) % 61)}-${two(1 + (n % 12))}-${two(1 + (n % 28))}`,
    n % 2 ? "F" : "M",
    n === 9 ? "99501" : `0${2101 + (n % 3) * 100 + (n % 9)}`,
    55 + (n % 40),
    n % 4 ? "Seen again for a routine check" : `${GIVEN[n % 7]} asked us to write to p${n}@example.com`,
  ].join(),
);

/** The cells of a file without quotes, header aside. */
export const rowsOf = (text) =>
  text
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));

/** The review dialog's parts. */
export function reviewOf(ui) {
  const { dialog } = ui;
  const outcome = dialog.locator(".review-outcome");
  const action = (name) => dialog.getByRole("combobox", { name: `What happens to ${name}`, exact: true });
  const change = (name) => ui.button(`Change ${name}`, dialog);
  const unfold = async (name) => {
    if ((await change(name).getAttribute("aria-expanded")) === "false") await change(name).click();
  };
  return {
    unfold,
    outcome,
    action,
    line: (name) => dialog.getByRole("listitem").filter({ has: ui.button(`Change ${name}`) }),
    async set(name, label) {
      await unfold(name);
      await action(name).selectOption({ label });
    },
    moreSettings: () => dialog.getByText("More settings").click(),
    settled: () => expect(outcome).toHaveAttribute("aria-busy", "false"),
    press: (name) => ui.download(() => ui.button(name, dialog).click()),
  };
}
