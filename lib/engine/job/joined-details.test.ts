import { expect, test } from "vitest";
import { chosen, csv, runSet } from "../testing/job.ts";
import { assess } from "./assess.ts";
import { PlannedJob } from "./planned-job.ts";

const TEAMS = ["Sales", "Finance", "Legal", "Support", "Warehouse"];
const table = (header, count, row) => csv([[header], ...Array.from({ length: count }, (_, at) => row(at))]);
const id = (at) => `E-${4100 + at}`;
const sex = (at) => "FM"[at % 2];
/** Twelve groups of five by sex and job, in each of which everybody is in another team. */
const job = (at) => ["Analyst", "Manager", "Driver", "Nurse", "Cook", "Clerk"][(at >> 1) % 6];
const team = (at) => TEAMS[Math.floor(at / 12)];
const STAFF = table("employee_id,sex,job_title", 60, (at) => [id(at), sex(at), job(at)]);
const WITH_TEAMS = table("employee_id,sex,job_title,department", 60, (at) => [
  id(at),
  sex(at),
  job(at),
  team(at),
]);
const reviews = (name, value = team) =>
  table(`employee_id,${name},rating`, 60, (at) => [id(at), value(at), 1 + ((at * at) % 7)]);

async function concernsIn(files, options = {}) {
  const { tables } = await PlannedJob.of(await chosen(files, { code: ["employee_id"], ...options }));
  const verdicts = [];
  for (const planned of tables) verdicts.push(await assess(planned));
  return verdicts.flatMap(({ concerns }) => concerns.map(({ text }) => text));
}

async function protectedHeaders(files, options = {}) {
  const results = await runSet(files, { protect: true, check: true, ...options });
  return results.map(({ rows, error }) => error?.message ?? rows[0].join());
}

test.each([
  ["under another name", "dept", team],
  ["under a name that no rule knows", "k5", team],
  ["as numbers", "k5", (at) => 10 * TEAMS.indexOf(team(at)) + 7],
])("what one table drops of a person does not go out in another %s", async (_, name, value) => {
  const files = { "reviews.csv": reviews(name, value), "staff.csv": WITH_TEAMS };
  expect(await concernsIn(files, { drop: ["department"] })).toEqual([
    `Once the tables are joined, ${name} gives away department, which staff.csv leaves out`,
  ]);
  expect((await protectedHeaders(files, { drop: ["department"] }))[0]).toBe("employee_id,rating");
});

test("nor does what it makes less exact", async () => {
  const age = (at) => 20 + (at % 40);
  const files = {
    "staff.csv": table("employee_id,sex,age", 60, (at) => [id(at), sex(at), age(at)]),
    "reviews.csv": reviews("k5", age),
  };
  expect(await concernsIn(files, { coarsen: ["age=band:20"] })).toContain(
    "Once the tables are joined, k5 gives away age, which staff.csv hides in part",
  );
});

test("details that pass in each table add up when the tables are joined", async () => {
  const files = { "staff.csv": STAFF, "reviews.csv": reviews("department") };
  expect(await concernsIn(files)).toEqual([
    "With the details in staff.csv, 60 people can be singled out by department",
  ]);
  expect(await protectedHeaders(files)).toEqual(["employee_id,sex,job_title", "employee_id,rating"]);
});

test("they stay for a partner, by the user's choice, and where the joined groups are large enough", async () => {
  const files = { "staff.csv": STAFF, "reviews.csv": reviews("department") };
  const kept = "employee_id,department,rating";
  expect((await protectedHeaders(files, { for: "partner" }))[1]).toBe(kept);
  expect((await protectedHeaders(files, { accept: ["department"] }))[1]).toBe(kept);
  const few = table("employee_id,sex", 60, (at) => [id(at), sex(at)]);
  expect(await protectedHeaders({ ...files, "staff.csv": few })).toEqual(["employee_id,sex", kept]);
});

test("visits keep their dates, findings and costs, and a table two links away is joined too", async () => {
  const visit = (at) => `V-${70100 + at}`;
  const day = (at) => `2024-0${1 + (at % 7)}-${10 + (at % 17)}`;
  const files = {
    "patients.csv": STAFF.replace("employee_id", "patient_id"),
    "visits.csv": table("visit_id,patient_id,visit_date,diagnosis,cost", 180, (at) => [
      visit(at),
      id(at % 60),
      day(at),
      ["Asthma", "Migraine", "Flu"][(at % 7) % 3],
      40 + (at % 23),
    ]),
    "labs.csv": table("visit_id,age,glucose", 180, (at) => [visit(at), 20 + (at % 60), 70 + (at % 41)]),
  };
  expect(await protectedHeaders(files)).toEqual([
    "patient_id,sex,job_title",
    "visit_id,patient_id,visit_date,diagnosis,cost",
    "visit_id,glucose",
  ]);
});
