import { expect, test } from "vitest";
import { memoryScratch, readBytes } from "../../base/bytes.ts";
import { joinRecipes, recipeFrom } from "../../projection/recipe/recipe.ts";
import { CodeList } from "../../treatments/code-list.ts";
import { chosen, csv, runOne, runSet } from "../testing/job.ts";
import { encode } from "../testing/run.ts";

const NAMES = ["Ilse Marrow", "Tobias Quill", "Nadia Ferrant", "Oskar Lund", "Mary Jones", "Edda Voss"];
const id = (at) => `a7f3-${4100 + at}-k`;
const SET = {
  "patients.csv": csv([
    ["Id", "name", "email", "joined"],
    ...NAMES.map((name, at) => [id(at), name, `p${at}@example.com`, `2023-03-1${at}`]),
  ]),
  "visits.csv": csv([
    ["visit", "PATIENT", "seen", "note"],
    ...[0, 1, 1, 2, 4, 4, 5].map((who, at) => [
      at + 1,
      id(who),
      `2024-02-2${at}`,
      at === 2
        ? `Came in with ${NAMES[3]} (see ${id(3)}) and felt fine`
        : "Routine visit and nothing to report",
    ]),
  ]),
  "doses.csv": csv([["subject", "mg"], ...[5, 4, 1, 1].map((who, at) => [id(who), at + 1])]),
};
const column = ({ rows }, at) => rows.slice(1).map((row) => row[at]);
const day = (text) => Date.parse(text) / 864e5;

test("Protect gives linked columns of any name the same codes, and leaves no ID or name anywhere", async () => {
  const [patients, visits, doses] = await runSet(SET, { protect: true, keepOrder: true, check: true });
  expect(patients.text + visits.text + doses.text).not.toMatch(/a7f3-|Oskar|Lund|@/);
  const codes = column(patients, 0);
  expect(column(visits, 1)).toEqual([0, 1, 1, 2, 4, 4, 5].map((who) => codes[who]));
  expect(column(doses, 0)).toEqual([5, 4, 1, 1].map((who) => codes[who]));
});

test("the check fails the tables in which a coded or dropped value is raw, and no other", async () => {
  const [patients, visits, doses] = await runSet(SET, {
    drop: ["name", "email", "joined"],
    code: ["Id", "PATIENT"],
    check: true,
  });
  expect(patients.error).toBeUndefined();
  expect(visits.error.message).toMatch(/in note|of note/);
  expect(doses.error.message).toContain("subject holds the values of Id, which patients.csv protects");
});

test("a person has one shift in every table", async () => {
  const [patients, visits] = await runSet(SET, { shift: ["joined", "seen"] });
  const shifts = column(patients, 3).map((date, at) => day(date) - day(`2023-03-1${at}`));
  expect(shifts).not.toContain(0);
  expect(column(visits, 2).map((date, at) => day(date) - day(`2024-02-2${at}`))).toEqual(
    [0, 1, 1, 2, 4, 4, 5].map((who) => shifts[who]),
  );
});

test.each([
  ["Id", id(1).toUpperCase()],
  ["email", "p1@example.com"],
  ["subject", id(1)],
])("a person on a list of %s is left out of every table", async (name, value) => {
  const results = await runSet(SET, { withoutValues: [[name, [value]]] });
  expect(results.map(({ rows }) => rows.length - 1)).toEqual([5, 5, 2]);
  for (const { text } of results) expect(text).not.toContain(id(1));
});

test("small numbers are linked where the names agree, and not where they overlap by chance", async () => {
  const [customers, orders] = await runSet(
    {
      "customers.csv": csv([["id", "name"], ...NAMES.map((name, at) => [at + 1, name])]),
      "orders.csv": csv([
        ["order_no", "customer", "quantity"],
        ...[2, 2, 5, 6].map((who, at) => [at + 1, who, 4 - at]),
      ]),
    },
    { protect: true, keepOrder: true, check: true },
  );
  expect(orders.rows.slice(1)).toEqual(
    [2, 2, 5, 6].map((who, at) => [`${at + 1}`, column(customers, 0)[who - 1], `${4 - at}`]),
  );
});

test("a name applies to every table that has it, and is an error if none does", async () => {
  expect((await runSet(SET, { drop: ["mg", "email"] })).map(({ rows }) => rows[0].length)).toEqual([3, 4, 1]);
  await expect(runSet(SET, { drop: ["emial"] })).rejects.toThrow('did you mean "email"');
});

async function written(list) {
  const scratch = memoryScratch();
  await list.write(scratch);
  return readBytes(await scratch.finish());
}

test("a code list gives old people their codes and shifts next month, and new people new ones", async () => {
  const month = async (ids, key) =>
    (
      await runOne(csv([["patient_id", "seen"], ...ids.map((who) => [who, "2024-06-15"])]), {
        code: ["patient_id"],
        shift: ["seen"],
        key,
      })
    ).rows.slice(1);
  const list = new CodeList();
  const march = await month(["P1001", "P1002"], list);
  const april = await month(["P1003", "P1002", "P1001"], CodeList.parse(await written(list), "codes.csv"));
  expect(april.slice(1)).toEqual(march.toReversed());
  expect(march.flat()).not.toContain(april[0][0]);
  expect(list.lookUp(march[1][0])).toBe("P1002");
  expect((await month(["P1001", "P1002"]))[0][0]).not.toBe(march[0][0]);
});

test("a code list's cells stay text in a spreadsheet, and match when read back", async () => {
  const values = ["=1+1", "00123", "+4420", "'quoted", "MAR1", "TRUE", 'a,"b"\r\nc', " pad ", "Zoë", "@x"];
  const list = new CodeList();
  const codes = values.map(list.code);
  const bytes = await written(list);
  expect(new TextDecoder().decode(bytes)).not.toMatch(/^"?(?:[=+@\d]|MAR1|TRUE)/m);
  const again = CodeList.parse(bytes, "codes.csv");
  expect(values.map(again.code)).toEqual(codes);
  expect(again.changed).toBe(false);
});

test.each([
  ["", "does not start with"],
  ["name,email\nAnn,a@example.com\n", "does not start with"],
  ["value,code,shift_days_v1\na,id_1,5\nb,id_1,6\n", "uses a code twice"],
  ["value,code,shift_days_v1\na,id_1,5\na,id_2,6\n", "has a value twice"],
  ["value,code,shift_days_v1\na,id_1,400\n", "row 2"],
  ['value,code,shift_days_v1\n"a,id_1,4\n', "row 2"],
  ["value,code,shift_days_v1\na,id_1", "row 2"],
  ["value,code,shift_days_v3\n", "newer Colander"],
])("the code list %j is refused", (text, reason) => {
  expect(() => CodeList.parse(encode(text), "codes.csv")).toThrow(reason);
});

test("small numbers under a header such as pid are the people's too", async () => {
  const [patients, visits] = await runSet(
    {
      "patients.csv": "id,name\n1,Ann Lee\n2,Raj Patel\n3,Tom Pike\n",
      "visits.csv": "id,pid,ward\n1,2,A\n2,2,B\n3,3,A\n4,1,C\n",
    },
    { protect: true, keepOrder: true, check: true },
  );
  expect(column(visits, 1)).toEqual([1, 1, 2, 0].map((who) => column(patients, 0)[who]));
  expect(column(visits, 0)).toEqual(["1", "2", "3", "4"]);
});

const forty = Array.from({ length: 40 }, (_, at) => at + 1);
const people = (header, row) =>
  csv([
    header,
    ...forty.map((at) => row(at, `${NAMES[at % 6].split(" ")[0]} ${NAMES[at % 5].split(" ")[1]}`)),
  ]);

test.each([(at) => `P-${4100 + at}`, String])(
  "a column with its own table's IDs is coded alike: %#",
  async (idOf) => {
    const patients = people(["patient_id", "name", "referred_by", "visits"], (at, name) => [
      idOf(at),
      name,
      at % 4 ? "" : idOf(at - 3),
      at % 7,
    ]);
    const options = {
      protect: true,
      keepOrder: true,
      check: true,
      withoutValues: [["patient_id", [idOf(37)]]],
    };
    for (const more of [
      {},
      {
        "rx.csv": csv([
          ["patient_id", "mg"],
          [idOf(1), 5],
          [idOf(2), 5],
        ]),
      },
    ]) {
      const [{ rows }] = await runSet({ "patients.csv": patients, ...more }, options);
      expect(rows[4]).toEqual([expect.any(String), rows[1][0], "4"]);
      expect(rows.at(-1)[1]).toMatch(/^id_/);
    }
  },
);

test("Protect codes a second key of the people", async () => {
  const [students, library] = await runSet(
    {
      "students.csv": people(["student_id", "legacy_id", "name"], (at, name) => [at, (7 * at) % 41, name]),
      "library.csv": people(["legacy_id", "book"], (at) => [7 + (at % 20), "Emma"]),
    },
    { protect: true, keepOrder: true, check: true },
  );
  expect(students.rows[1][1]).toMatch(/^id_/);
  expect(library.rows[20][0]).toBe(students.rows[1][1]);
});

test("IDs match without their dash, and the notes count those that match nothing", async () => {
  const [patients, labs] = await runSet(
    {
      "patients.csv": people(["patient_id", "name"], (at, name) => [`P-${4100 + at}`, name]),
      "labs.csv": csv([
        ["patient_id", "hb"],
        ["P4101", 1],
        ["P4102", 2],
        ["P-4103", 3],
        ["P-9999", 4],
        ["P-9999", 5],
      ]),
    },
    { protect: true, keepOrder: true, withoutValues: [["patient_id", ["P-4101"]]] },
  );
  expect(labs.rows.slice(1, 3)).toEqual([
    [patients.rows[1][0], "2"],
    [patients.rows[2][0], "3"],
  ]);
  expect(labs.notes).toContain("1 ID of patient_id matched no row of patients.csv.");
});

const SCHOOL = {
  "enrolments.csv": people(["enrolment_id", "student_id"], (at) => [at, 1 + (at % 10)]),
  "guardians.csv": people(["guardian_id", "student_id", "name"], (at) => [at, 1 + (at % 20), "Una Brandt"]),
  "students.csv": people(["student_id", "name"], (at, name) => [at, at === 1 ? "Bruno Novak" : name]),
};

test("a typed value that one table has is not missed in another, and that table gets the credit", async () => {
  const results = await runSet(SCHOOL, { without: ["name=Bruno Novak"] });
  expect(results.flatMap(({ unmatched }) => unmatched)).toEqual([]);
  expect(results[0].notes).toContain(
    "4 rows left out, since their student_id belongs to rows left out of students.csv.",
  );
});

test("unlinked columns that share codes say so", async () => {
  const results = await runSet(SCHOOL, { protect: true, keepOrder: true });
  expect(results[2].notes.join()).toContain(
    "student_id and of guardian_id in guardians.csv have the same code",
  );
});

test("the numbers of returns are not taken for those of customers", async () => {
  const results = await runSet(
    {
      "customers.csv": "id,name\n1,Ada Garcia\n2,Bruno Novak\n3,Carla Okafor\n",
      "orders.csv": "id,customer_id\n1,3\n2,1\n3,2\n4,3\n",
      "returns.csv": "id,order_id,reason\n1,4,size\n2,2,late\n",
    },
    { withoutValues: [["customers.csv:id", ["3"]]] },
  );
  expect(results.map(({ rows }) => rows.length - 1)).toEqual([2, 2, 1]);
  expect(results.flatMap(({ notes }) => notes).join()).not.toContain("stay");
});

test("a recipe's list holds back the tables that it reached through a missing one", async () => {
  const files = {
    "patients.csv": people(["patient_id", "doctor_id"], (at) => [`P-${4100 + at}`, `D0${at % 2}`]),
    "doctors.csv": "doctor_id,specialty\nD00,GP\nD01,GP\n",
    "labs.csv": people(["lab_id", "visit_id", "hb"], (at) => [`L${500 + at}`, `V${901 + (at % 20)}`, 1]),
    "visits.csv": people(["visit_id", "patient_id"], (at) => [`V${900 + at}`, `P-${4101 + (at % 10)}`]),
  };
  const withoutValues = [["patient_id", ["P-4101", "P-9999"]]];
  const parts = (await chosen(files, { withoutValues })).map(({ study: { table }, choice }) =>
    recipeFrom("study", table.info.names, choice, { table: table.info.fileName }),
  );
  const options = { recipe: joinRecipes("study", parts), withoutValues };
  expect((await runSet(files, options)).map(({ rows }) => rows.length - 1)).toEqual([39, 2, 36, 36]);
  const { "visits.csv": _, ...rest } = files;
  const [patients, doctors, labs] = await runSet(rest, options);
  expect([patients.rows.length, doctors.rows.length]).toEqual([40, 3]);
  expect(labs.error.message).toContain("saved with visits.csv");
});

test("a known ID that could now be either of two people is told of", async () => {
  const key = new CodeList();
  const file = (idOf) => people(["patient_id", "name"], (at, name) => [idOf(at), name]);
  await runOne(
    file((at) => `${at}`.padStart(5, "0")),
    { protect: true, keepOrder: true, key },
  );
  const next = CodeList.parse(await written(key), "codes.csv");
  const { notes } = await runOne(`${file(String)}007,Zoe Quinn\n`, {
    protect: true,
    keepOrder: true,
    key: next,
  });
  expect(notes.join()).toContain("1 ID of the code list could not be matched in patient_id");
});
