import fc from "fast-check";
import { expect, test } from "vitest";
import { IdStyle } from "../../profile/id-style.ts";
import { idKey } from "../../projection/rows.ts";
import { CodeList } from "../../treatments/code-list.ts";
import { csv, runOne, runSet } from "../testing/job.ts";

const column = ({ rows }, at = 0) => rows.slice(1).map((row) => row[at]);
/** Which of the values are equal, as "0 0 2". */
const likeness = (values) => values.map((value) => values.indexOf(value)).join(" ");
const table = (name, ids) => csv([[name, "seen"], ...ids.map((id) => [id, "2024-06-15"])]);
const coded = async (ids, options) =>
  column(await runOne(table("patient_id", ids), { code: ["patient_id"], ...options }));

test.each([
  ["P-4100 P-4101 P-4102", "p-4101 P-4100 p-4101"],
  ["00123 00124 00125", "124 123 124"],
  ["41 42 43", "42.0 41.0 42.0"],
  ["C007 C008 C009", "c8 C7 C008"],
])("%s in one table and %s in another get the same codes and shifts", async (people, visits) => {
  const results = await runSet(
    { "patients.csv": table("id", people.split(" ")), "visits.csv": table("patient", visits.split(" ")) },
    { code: ["id", "patient"], shift: ["seen"], mark: ["id=id"] },
  );
  const [first, second] = results[0].rows.slice(1);
  expect(results[1].rows.slice(1)).toEqual([second, first, second]);
  expect(likeness(column(results[0]))).toBe("0 1 2");
});

test("a manager's ID joins the employee's in the same table", async () => {
  const result = await runOne("employee_id,manager_id\n007,\n008,7\n009,7\n", {
    code: ["employee_id", "manager_id"],
  });
  expect(column(result, 1).slice(1)).toEqual([column(result)[0], column(result)[0]]);
});

test("two spellings in one column are asked about, and the answer holds", async () => {
  const ids = ["P1001", "p1001", "P1001", "P1002"];
  await expect(coded(ids)).rejects.toMatchObject({ code: "spellings", message: /"P1001" and "p1001"/ });
  expect(likeness(await coded(ids, { spellings: "same" }))).toBe("0 0 0 3");
  expect(likeness(await coded(ids, { spellings: "different" }))).toBe("0 1 0 3");
});

test("one name with two emails does not make two people unasked", async () => {
  const content = csv([
    ["patient_id", "name", "email"],
    ["P-001", "Anna Smith", "anna@example.org"],
    ["P-002", "Ben Jones", "ben@example.org"],
    ["p001", "Anna Smith", "anna.smith@example.com"],
  ]);
  const options = { code: ["patient_id"] };
  await expect(runOne(content, options)).rejects.toMatchObject({ code: "spellings" });
  expect(likeness(column(await runOne(content, { ...options, spellings: "same" })))).toBe("0 1 0");
});

test("spellings are asked about in a column that no rule knows, if its values are numbered", async () => {
  await expect(runOne(table("batch", ["K07", "K7", "K07"]), { code: ["batch"] })).rejects.toThrow(
    '"K07" and "K7"',
  );
  expect(likeness(column(await runOne(table("batch", ["aB", "ab", "aB"]), { code: ["batch"] })))).toBe(
    "0 1 0",
  );
});

test("the names beside two spellings show whether they are one person", async () => {
  const codes = async (rows) =>
    likeness(column(await runOne(`patient_id,name\n${rows}`, { code: ["patient_id"] })));
  expect(await codes("007,Ann Lee\n7,Raj Patel\n8,Tom Pike\n")).toBe("0 1 2");
  expect(await codes("007,Ann Lee\n7,Ann Lee\n8,Tom Pike\n")).toBe("0 0 2");
});

test("random IDs in mixed case are never merged unasked", async () => {
  const files = {
    "users.csv": table("user_id", ["aB3xK", "k9ZpQ"]),
    "logins.csv": table("user_id", ["Ab3Xk", "k9ZpQ"]),
  };
  for (const { error } of await runSet(files, { code: ["user_id"] })) expect(error.code).toBe("spellings");
});

test("a code list knows its people when a spreadsheet has stripped their zeros, and asks about a single one", async () => {
  const key = new CodeList();
  const march = await coded(["00123", "00124", "00125"], { key });
  expect(await coded(["125", "123"], { key })).toEqual([march[2], march[0]]);
  expect(key.size).toBe(3);
  await expect(coded(["00123", "00124", "125"], { key })).rejects.toThrow("with the code list");
});

test("a code list's patient 007 is no spelling of visit 7", async () => {
  const key = new CodeList();
  for (let month = 0; month < 2; month++) {
    const { rows } = await runOne(`patient_id,visit_no\n007,${7 + month}\n008,2\n`, {
      code: ["patient_id", "visit_no"],
      key,
    });
    expect(new Set(rows.slice(1).flat()).size).toBe(4);
  }
});

test("a code list that gave two tables different codes for one person asks before it does so again", async () => {
  const key = new CodeList();
  ["007", "008", "7", "8"].map(key.code);
  const files = { "a.csv": table("patient_id", ["007", "008"]), "b.csv": table("patient_id", ["7", "8"]) };
  const run = (spellings) => runSet(files, { code: ["patient_id"], key, spellings });
  expect((await run())[0].error.code).toBe("spellings");
  expect((await run("different")).flatMap((result) => column(result))).toEqual(key.codes);
  expect(column((await run("same"))[1])).toEqual(key.codes.slice(0, 2));
});

test("the letters of a phone number count where they are dialled", async () => {
  const phones = ["1-800-FLOWERS", "1 800 flowers", "1-800-CONTACT", "1-800-555-HELP", "1-800-555-CARE"];
  const labelled = ["312 555 0101 x7", "Tel. (312) 555-0101 ext. 7", "312 555 0101 x8"];
  const result = await runOne(table("phone", [...phones, ...labelled]), {
    code: ["phone"],
    mark: ["phone=phone"],
  });
  expect(likeness(column(result))).toBe("0 0 2 3 4 5 5 7");
});

test("IDs that are written alike never differ in spelling alone", () => {
  const id = fc.stringMatching(/^ ?[aAé]{0,2}-?[01]{0,3}(\.0)?$/).filter((value) => /\w/.test(value));
  fc.assert(
    fc.property(
      id,
      fc.constantFrom("toUpperCase", "trim", "toString"),
      fc.constantFrom("", "0", "00"),
      (value, change, zeros) => {
        const other = value[change]().replace(/\d/, `${zeros}$&`);
        const style = new IdStyle();
        for (const each of [value, other]) style.add(each);
        if (other !== value && idKey(other) === idKey(value)) expect(style.isUniform()).toBe(false);
      },
    ),
    { seed: 19, numRuns: 1000 },
  );
});
