import { expect, test } from "vitest";
import { parse } from "../../engine/testing/run.ts";
import { colander } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const TICKETS = `customer_name,email,total,notes
Ada Lovelace,first@example.org,12,Lovelace asked about the Eagle project
Grace Hopper,second@example.org,7,Please write to boss@example.com today
Ada Lovelace,first@example.org,3,Paid in full at the desk
`;

const run = (args) => colander(folderWith({ "tickets.csv": TICKETS }), `${args} tickets.csv`);
const column = (stdout, index) =>
  parse(stdout)
    .slice(1)
    .map((row) => row[index]);

test("warnings name a survey's column by its question, which a receipt leaves out", async () => {
  const folder = folderWith({
    "survey.csv": `Q1,Q2
What is your email address?,How was your visit?
"{""ImportId"":""QID1""}","{""ImportId"":""QID2""}"
first@example.org,4
second@example.org,5
`,
  });
  const named = "“What is your email address?” (Q1)";
  expect((await colander(folder, "inspect survey.csv")).stdout).toContain(`${named} identifies people`);
  expect((await colander(folder, "drop --check survey.csv")).stderr).toContain(`${named} is a direct`);
  expect((await colander(folder, "drop --protect survey.csv")).stderr).toContain(`${named}: Dropped`);
  await colander(folder, "drop -c Q2 survey.csv -o out.csv --receipt");
  expect(folder.text("out.csv.receipt.json")).toContain('"Q1 is a direct identifier');
});

test.each(["", " --check"])("--protect%s ends with the verdict, once", async (check) => {
  const folder = folderWith({
    "staff.csv": "name,age,gender\nAda Lovelace,36,F\nGrace Hopper,85,F\nAlan Turing,41,M\n",
  });
  const { stderr } = await colander(folder, `drop --protect --for partner${check} staff.csv`);
  expect(stderr).toMatch(/could recognise 3 of 3 people by age and gender\.\n$/);
  expect(stderr.match(/could recognise/g)).toHaveLength(1);
});

test("--drop-personal drops direct identifiers and names them", async () => {
  const { stdout, stderr } = await run("drop --drop-personal");
  expect(parse(stdout)[0]).toEqual(["total", "notes"]);
  expect(stderr).toContain('"customer_name" and "email"');
});

test("--drop-personal spares a column that is coded or accepted", async () => {
  const { stdout } = await run("drop --drop-personal --code email --accept customer_name");
  const [first, second, third] = column(stdout, 1);
  expect(column(stdout, 0)[0]).toBe("Ada Lovelace");
  expect([first === third, first === second, first.includes("@")]).toEqual([true, false, false]);
});

test("--mask covers matches and echoes of dropped identifiers", async () => {
  expect(column((await run("drop --drop-personal --mask notes")).stdout, 1)).toEqual([
    "[name] asked about the Eagle project",
    "Please write to [email] today",
    "Paid in full at the desk",
  ]);
});

test("--mask-word and --exempt-word change what is masked", async () => {
  const { stdout, stderr } = await colander(folderWith({ "tickets.csv": TICKETS }), [
    ..."drop --drop-personal --mask notes --exempt-word Lovelace tickets.csv --mask-word".split(" "),
    '- eagle\n- "Heron"',
  ]);
  expect(stderr).toContain('Nothing in the kept cells matches "Heron".');
  expect(stderr).toContain('sparing "Lovelace" may give a person away in 1 place, such as "Lovelace asked');
  expect(column(stdout, 1)[0]).toMatch(/^Lovelace asked about the \[\w+\] project$/);
});

test("--check fails on a kept identifier or a finding, and exports nothing", async () => {
  const { stdout, stderr, code } = await run("drop -c customer_name --check");
  expect([stdout, code]).toEqual(["", 1]);
  expect(stderr).toMatch(/email is a direct identifier.*also appears in notes.*--accept NAME/);
});

test.each(["--mask notes", "--accept notes", "-c notes"])("%s answers --check", async (answer) => {
  const { stdout, code } = await run(`drop -c customer_name --accept email --check ${answer}`);
  expect([column(stdout, 1), code]).toEqual([["12", "7", "3"], 0]);
});

test("inspect --json gives a line for each file in order, and fails if one does", async () => {
  const { stdout, code } = await run("inspect --json gone.csv");
  const lines = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const direct = (kind) => ({ level: "direct", kind, reason: expect.any(String) });
  expect(lines).toEqual([
    { file: "gone.csv", error: expect.stringContaining("no such file") },
    {
      file: "tickets.csv",
      encoding: "utf-8",
      delimiter: ",",
      quote: '"',
      rows: 3,
      columns: [
        { name: "customer_name", type: "text", personal: direct("name") },
        { name: "email", type: "text", personal: direct("email") },
        { name: "total", type: "integer", personal: null },
        { name: "notes", type: "text", personal: null },
      ],
      tidy: { fixes: [], passed_over: [], problems: [] },
      verdict: expect.objectContaining({
        passes: false,
        line: "customer_name and email identify people. notes has personal data inside",
      }),
      findings: expect.arrayContaining([
        { column: "notes", kind: "echo", echo_of: "customer_name", count: 1, rows: [1] },
        { column: "notes", kind: "email", echo_of: null, count: 1, rows: [2] },
      ]),
    },
  ]);
  expect(code).toBe(1);
});

test("inspect tells a person the same, and shows no cell", async () => {
  const { stdout } = await run("inspect");
  expect(stdout).toContain("3 rows, 4 columns");
  expect(stdout).toMatch(/email +text +direct identifier/);
  expect(stdout).toContain("1 value of customer_name also appears in notes (row 1).");
  expect(stdout).not.toMatch(/Lovelace|example/);
});
