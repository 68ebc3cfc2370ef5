import { describe, expect, test } from "vitest";
import { open } from "../testing/run.ts";
import { judgeHead } from "./sample.ts";
import { surveyTable } from "./survey.ts";

const judgeTable = async (table) =>
  (await surveyTable(table, { head: judgeHead, wishes: async () => ({ numbered: [], lessons: [] }) }))
    .judgement;

const GIVEN = ["Maria", "John", "Pierre", "Lucia", "Stefan", "Ingrid", "Peter"];
const FAMILY = ["Schmidt", "Miller", "Dubois", "Rossi", "Jones"];
const name = (row) => `${GIVEN[row % 7]} ${FAMILY[row % 5]}`;
const email = (row) => `p${row}@example.com`;
const ROWS = 20_000;

/** A table whose second column holds `late` in its last `count` rows, and `early` before them. */
function changing(header, early, late, count = 30) {
  const rows = Array.from(
    { length: ROWS },
    (_, row) => `${row},${(row < ROWS - count ? early : late)(row)},7\n`,
  );
  return `n,${header},score\n${rows.join("")}`;
}

describe("a column is judged by its values wherever they are", () => {
  test.each([
    ["blanks, then names", "patient", () => "", name, "name"],
    ["placeholders, then names", "x", (row) => ["N/A", "-", "unknown"][row % 3], name, "name"],
    ["a stand-in, then names", "assigned to", () => "to be confirmed", name, "name"],
    [
      "a stand-in, then phones",
      "phone",
      () => "withheld by caller",
      (row) => `312555${row % 10_000}`,
      "phone",
    ],
    ["zeros, then birth dates", "dob", () => "0", (row) => `19${50 + (row % 40)}-03-04`, "birth-date"],
    ["codes, then emails", "who", (row) => `T-${row * 7}`, email, "email"],
    ["numbers, then names", "who", (row) => row * 7, name, "name"],
  ])("%s", async (_, header, early, late, kind) => {
    const { marks, examples } = await judgeTable(await open(changing(header, early, late)));
    expect(marks.map((mark) => mark?.kind)).toEqual([undefined, kind, undefined]);
    expect(examples[1].length).toBeGreaterThan(3);
  });

  test("names, then codes", async () => {
    const table = await open(changing("who", name, (row) => `T-${row * 7}`, ROWS - 30));
    expect((await judgeTable(table)).marks[1]?.kind).toBe("name");
  });

  test("one sentence at the end makes a column free text", async () => {
    const table = await open(
      changing(
        "x",
        (row) => `Reference ${row.toString(36)}x`,
        () => "she rang back about the bill again today",
        1,
      ),
    );
    expect([(await judgeHead(table)).text, (await judgeTable(table)).text]).toEqual([[], [1]]);
  });

  test("a column that is filled only late has a type", async () => {
    const { profiles } = await judgeTable(
      await open(
        changing(
          "x",
          () => "",
          () => "2024-03-09",
          1,
        ),
      ),
    );
    expect(profiles[1].type).toBe("date");
  });
});

test("the judgement is the same however the file is cut into chunks", async () => {
  const text = changing("who", (row) => `T-${row * 7}`, email, 5000);
  expect(await judgeTable(await open(text, {}, 4099))).toEqual(await judgeTable(await open(text)));
});

test("a small file is judged whole, and as by its first rows", async () => {
  const table = await open("surname,age\nXq,31\nZr,58\n");
  expect(await judgeTable(table)).toEqual({ ...(await judgeHead(table)), whole: true, sampledRows: 2 });
});

test("cells that a damaged row has shifted do not mark their column", async () => {
  const text = changing(
    "x",
    () => "ok",
    (row) => `${email(row)},spare`,
  );
  expect((await judgeTable(await open(text))).marks).toEqual([null, null, null]);
});
