import { expect, test } from "vitest";
import { csv, planned, runOne, verdictOf } from "../testing/job.ts";

const idOf = (row) => `EMP${480_000 + 7 * row}`;
const LARGE = 90_000;

/** The first row's last cell is `stray`, or else that of a row far down. */
const staff = (rows, usual, stray) =>
  csv([
    ["employee_id", "score", "paid", "link"],
    ...Array.from({ length: rows }, (_, row) => [
      idOf(row),
      row % 5,
      `${100_000 + (row % 977)}.50`,
      stray && row === Math.floor(rows * 0.7) ? stray : usual(row),
    ]),
  ]);

test.each([
  ["blanks", 30, () => "", idOf(5)],
  ["blanks", LARGE, () => "", idOf(5)],
  ["numbers", LARGE, (row) => row % 9000, `(${idOf(5)})`],
  ["other codes", LARGE, (row) => `BAY${100_000 + (row % 300)}`, idOf(5)],
])("another row's ID is found among %s in %i rows without any text", async (_, rows, usual, stray) => {
  const content = staff(rows, usual, stray);
  const { concerns } = await verdictOf(content, { for: "partner", drop: ["employee_id"] });
  expect(concerns.flatMap(({ columns }) => columns)).toContain(3);
  const { text } = await runOne(content, { protect: true, for: "partner", check: true });
  expect(text.includes(idOf(5))).toBe(false);
});

test("a dropped name is found in another row of a large table without text", async () => {
  const given = ["Ilse", "Tobias", "Noor", "Chiara", "Kwame"];
  const rows = Array.from({ length: LARGE }, (_, row) => [
    row === 9 ? "Oona Vantongeren" : `${given[row % 5]} ${["Marrow", "Quill", "Okafor"][row % 3]}`,
    "2024-01-01",
    row === 70_000 ? "Oona Vantongeren" : ["open", "closed"][row % 2],
  ]);
  const { text } = await runOne(csv([["full_name", "day", "outcome"], ...rows]), {
    protect: true,
    for: "partner",
  });
  expect(text.includes("Vantongeren")).toBe(false);
});

test("IDs are not learnt where no other column has room for one", async () => {
  const table = await planned(staff(LARGE, (row) => `level ${row % 12}`));
  expect(await table.job.known()).toBeUndefined();
});
