import fc from "fast-check";
import { expect, test } from "vitest";
import { csv, runOne, runSet } from "../testing/job.ts";
import { linkedSet } from "../testing/linked-set.ts";

const lastCells = ({ rows, error }) => error ?? rows.slice(1).map((row) => row.at(-1));
const firstCells = (results) =>
  results.map(({ rows }) =>
    rows
      .slice(1)
      .map(([first]) => first)
      .join(" "),
  );

test("a list removes exactly its people's rows, from any set of linked tables", async () => {
  const way = fc.constantFrom("id", "respelt", "email", "tick");
  await fc.assert(
    fc.asyncProperty(
      linkedSet,
      fc.array(fc.nat(99), { minLength: 1, maxLength: 3 }),
      way,
      async (set, picks, by) => {
        const { files, main, tables } = set;
        const gone = picks.map((pick) => main.rows[pick % main.rows.length]);
        const values = gone.map(({ id, cells }) =>
          by === "email" ? cells[2] : id[Number(by === "respelt")],
        );
        const name = main.header[by === "email" ? 2 : 0];
        const results = await runSet(
          files,
          by === "tick"
            ? { without: values.map((value) => `${name}=${value}`) }
            : { withoutValues: [[name, values]] },
        );
        const stay = ({ rows }) =>
          rows.flatMap(({ person }, at) => (gone.some((row) => row.person === person) ? [] : `r${at}`));
        expect(results.map(lastCells)).toEqual(tables.map(stay));
      },
    ),
    { seed: 19, numRuns: 100 },
  );
});

test("joins give the same rows after coding, in any set of linked tables", async () => {
  await fc.assert(
    fc.asyncProperty(linkedSet, async ({ files, tables, joins }) => {
      const code = [
        ...new Set(tables.flatMap(({ header }) => header.filter((name) => /id$|_by$/.test(name)))),
      ];
      const results = await runSet(files, { code });
      expect(results.flatMap(({ error }) => error ?? [])).toEqual([]);
      for (const [above, below] of joins) {
        const [keys, references] = [above, below].map((table, column) =>
          results[tables.indexOf(table)].rows.slice(1).map((row) => row[column]),
        );
        expect(new Set(keys).size).toBe(keys.length);
        expect(references).toEqual(below.rows.map(({ parent }) => keys[above.rows.indexOf(parent)]));
      }
    }),
    { seed: 19, numRuns: 60 },
  );
});

const CLINIC = {
  "patients.csv":
    "patient_id,name,email,consent,doctor_id,referred_by\n" +
    "P-101,Ann Lee,ann@example.com,no,1,\nP-102,Raj Patel,raj@example.com,yes,2,P-101\nP-103,Tom Pike,tom@example.com,yes,3,\n",
  "visits.csv":
    "visit_id,patient_id,type,doctor_id\n1,P-101,call,1\n2,P-102,call,1\n3,P-101,ward,2\n4,P-103,ward,3\n5,P-199,ward,3\n",
  "labs.csv": "lab_id,visit_id\n1,2\n2,3\n3,3\n4,4\n5,5\n6,1\n",
  "doctors.csv":
    "doctor_id,name,email\n1,Ida Roe,ida@example.org\n2,Max Poe,max@example.org\n3,Eva Doe,eva@example.org\n",
};
const WITHOUT_ANN = ["P-102 P-103", "2 4 5", "1 4 5", "1 2 3"];

test("each table says which rows went and why, and which stay that name somebody who went", async () => {
  const results = await runSet(CLINIC, { withoutValues: [["patients.csv:email", ["ANN@example.com"]]] });
  expect(firstCells(results)).toEqual(WITHOUT_ANN);
  expect(results.map(({ notes }) => notes)).toEqual([
    [
      "1 row left out for being on a list.",
      "1 row stays, although its referred_by matches rows that a list leaves out of this table.",
    ],
    ["2 rows left out, since their patient_id belongs to rows that a list leaves out of patients.csv."],
    ["3 rows left out, since their visit_id belongs to rows that a list leaves out of visits.csv."],
    [],
  ]);
});

test.each([
  { only: ["consent=yes"] },
  { without: ["consent=no"] },
  { without: ["name=Ann Lee"] },
  { without: ["visits.csv:patient_id=P-101"] },
  { withoutValues: [["visits.csv:patient_id", ["p-0101"]]] },
])("somebody who is left out by %j takes their rows along", async (options) => {
  expect(firstCells(await runSet(CLINIC, options))).toEqual(WITHOUT_ANN);
});

test("somebody whom the main table lacks is left out of the others, and counts as found", async () => {
  const results = await runSet(CLINIC, { withoutValues: [["patients.csv:patient_id", ["P-199", "P-777"]]] });
  expect(firstCells(results)).toEqual(["P-101 P-102 P-103", "1 2 3 4", "1 2 3 4 6", "1 2 3"]);
  expect(results[0].unmatched).toEqual([{ column: "patient_id", values: ["P-777"] }]);
});

test("a listed visit takes its results along, and its patient stays, with a word", async () => {
  const results = await runSet(CLINIC, { withoutValues: [["visits.csv:visit_id", ["4"]]] });
  expect(firstCells(results)).toEqual(["P-101 P-102 P-103", "1 2 3 5", "1 2 3 5 6", "1 2 3"]);
  expect(results[0].notes.join()).toContain(
    "1 row stays, although its patient_id matches rows that a list leaves out of visits.csv",
  );
});

test("a listed result leaves its visit in, though it is the only one", async () => {
  const results = await runSet(CLINIC, { withoutValues: [["lab_id", ["4"]]] });
  expect(firstCells(results)).toEqual(["P-101 P-102 P-103", "1 2 3 4 5", "1 2 3 5 6", "1 2 3"]);
});

test("a ticked value of visits removes those alone, and the other tables say what stays", async () => {
  const results = await runSet(CLINIC, { without: ["type=call"] });
  expect(firstCells(results)).toEqual(["P-101 P-102 P-103", "3 4 5", "1 2 3 4 5 6", "1 2 3"]);
  expect(results[0].notes.join()).toContain("2 rows stay, although their patient_id");
  expect(results[2].notes.join()).toContain("2 rows stay, although their visit_id");
});

test("a listed doctor leaves their patients in", async () => {
  const results = await runSet(CLINIC, { withoutValues: [["email", ["ida@example.org"]]] });
  expect(firstCells(results)).toEqual(["P-101 P-102 P-103", "1 2 3 4 5", "1 2 3 4 5 6", "2 3"]);
  expect(results[1].notes.join()).toContain("2 rows stay, although their doctor_id");
});

test("a list of emails in the orders finds the customer, their other orders, and a guest's", async () => {
  const results = await runSet(
    {
      "orders.csv":
        "order_no,customer_id,email\n1,7,ann@example.com\n2,8,raj@example.com\n3,7,lee@example.org\n4,,ann@example.com\n5,,tom@example.com\n",
      "customers.csv": "id,name\n7,Ann Lee\n8,Raj Patel\n",
      "order_items.csv": "id,order_no,qty\n7,2,7\n8,3,1\n9,4,1\n10,5,7\n",
    },
    { withoutValues: [["email", ["ann@example.com"]]] },
  );
  expect(firstCells(results)).toEqual(["2 5", "8", "7 10"]);
});

test("whoever a removed row names in a further column stays", async () => {
  const files = { ...CLINIC, "labs.csv": "lab_id,visit_id,witness\n1,1,P-102\n2,2,P-101\n3,4,P-102\n" };
  const results = await runSet(files, { withoutValues: [["patient_id", ["P-101"]]] });
  expect(firstCells(results)).toEqual(["P-102 P-103", "2 4 5", "2 3", "1 2 3"]);
});

test("a list for a table of nothing but emails finds the people, with or without visits", async () => {
  const files = {
    "mailing.csv": "address,sent\nann@example.com,yes\nraj@example.com,no\ntom@example.com,no\n",
    ...CLINIC,
  };
  const results = await runSet(files, { withoutValues: [["address", ["ann@example.com"]]] });
  expect(firstCells(results)).toEqual(["raj@example.com tom@example.com", ...WITHOUT_ANN]);
});

test("a table that nothing links says that the list does not reach it", async () => {
  const results = await runSet(
    { ...CLINIC, "notes.csv": "enc,text\n1,well\n1,worse\n" },
    { withoutValues: [["patient_id", ["P-101"]]] },
  );
  expect(results[4].notes.join()).toContain("no column was found to link this table");
});

test("visits that are numbered anew each month go by their patient alone", async () => {
  const month = (ids) => csv([["visit_id", "patient_id"], ...ids.map((id, at) => [at + 1, id])]);
  const files = {
    "jan.csv": month(["P-101", "P-102", "P-102"]),
    "feb.csv": month(["P-102", "P-101", "P-102"]),
  };
  expect(firstCells(await runSet(files, { withoutValues: [["jan.csv:patient_id", ["P-101"]]] }))).toEqual([
    "2 3",
    "1 3",
  ]);
});

test("an id that numbers other people in each table is asked about", async () => {
  const files = {
    "customers.csv": "id,name\n1,Ann Lee\n2,Raj Patel\n",
    "employees.csv": "id,name\n1,Tom Pike\n2,Ida Roe\n",
  };
  await expect(runSet(files, { withoutValues: [["id", ["1"]]] })).rejects.toThrow('"customers.csv:id"');
  expect(firstCells(await runSet(files, { withoutValues: [["customers.csv:id", ["1"]]] }))).toEqual([
    "2",
    "1 2",
  ]);
});

test("where zeros tell two people apart, a list takes the one that it spells", async () => {
  const files = {
    "patients.csv": "patient_id,name\n007,Ann Lee\n7,Raj Patel\n08,Tom Pike\n",
    "visits.csv": "visit_id,patient_id\n1,7\n2,007\n3,8\n",
  };
  expect(firstCells(await runSet(files, { withoutValues: [["patient_id", ["007", "8"]]] }))).toEqual([
    "7",
    "1",
  ]);
  const unnamed = { withoutValues: [["patient_id", ["aB1"]]] };
  await expect(runOne("patient_id,n\naB1,1\nAb1,2\n", unnamed)).rejects.toMatchObject({ code: "spellings" });
  expect(
    (await runOne("patient_id,n\naB1,1\nAb1,2\n", { ...unnamed, spellings: "different" })).rows[1][0],
  ).toBe("Ab1");
});

test("a list that matches nobody in any table is an error, unless that is expected", async () => {
  const options = { withoutValues: [["patient_id", ["X1", "X2"]]] };
  await expect(runSet(CLINIC, options)).rejects.toThrow('matches nobody: no row has "X1" and "X2"');
  await expect(runOne(CLINIC["visits.csv"], options)).rejects.toMatchObject({ code: "unmatched-list" });
  expect((await runOne(CLINIC["visits.csv"], { ...options, ignoreUnmatched: true })).text).toBe(
    CLINIC["visits.csv"],
  );
});
