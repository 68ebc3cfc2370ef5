/** Ten times the columns, or the tables. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cost, type Section } from "../figures.ts";
import { FOLDER } from "../files.ts";
import { commands } from "../node-driver.ts";
import { race } from "../race.ts";

const ANSWERS = [
  ["plum", "quince", "melon", "fig", "lime", "cherry"],
  ["It was fine on the whole", "Would buy this again", "Too dear for its size", "Came a day late"],
  ["1", "2", "3", "4", "5", "17", "40"],
];

function written(name: string, rows: string[][]): string {
  const path = join(FOLDER, name);
  writeFileSync(path, rows.map((row) => `${row.join()}\n`).join(""));
  return path;
}

function survey(width: number): string[] {
  const rowOf = (cell: (column: number) => string): string[] =>
    Array.from({ length: width }, (_, at) => cell(at));
  const answer = (row: number, column: number): string => {
    const answers = ANSWERS[column % ANSWERS.length];
    return answers[(Math.imul(row + 1, 0x9e3779b1 + 2 * column) >>> 9) % answers.length];
  };
  const rows = Array.from({ length: 200 }, (_, row) => rowOf((column) => answer(row, column)));
  return [written(`survey-${width}.csv`, [rowOf((column) => `q${column + 1}`), ...rows])];
}

function tables(count: number): string[] {
  mkdirSync(join(FOLDER, "tables"), { recursive: true });
  const rows = (table: number): string[][] =>
    [0, 1].map((row) => [`P-${4000 + 2 * table + row}`, `u${table}.${row}@example.com`, "34"]);
  return Array.from({ length: count }, (_, at) =>
    written(`tables/${at}.csv`, [["patient_id", "email", "age"], ...rows(at)]),
  );
}

export const growthSection: Section = async ({ measure, rounds }) => {
  for (const [unit, count, make] of [
    ["columns", 5000, survey],
    ["tables", 200, tables],
  ] as const)
    await measure(`Command: protect and check ${count.toLocaleString("en")} ${unit}`, async () => {
      const protecting = (paths: string[]) => commands(["drop", "--protect", "--check", ...paths]);
      const runs = await race(rounds, [], {
        Colander: protecting(make(count)),
        "a tenth as many": protecting(make(count / 10)),
      });
      return cost(runs, "a tenth as many", 13);
    });
};
