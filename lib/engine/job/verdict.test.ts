import fc from "fast-check";
import { expect, test } from "vitest";
import { accept, EMPTY_CHOICE } from "../../projection/choice.ts";
import { csv, runOne, verdictOf } from "../testing/job.ts";
import { open } from "../testing/run.ts";
import { verdictOn } from "./one-table.ts";

const PATIENTS = `patient_id,zip,birth_year,sex,result
P1001,02139,1971,F,high
P1002,02139,1971,F,low
P1003,94110,1988,M,low
P1004,94110,1988,M,high
P1005,60614,1954,F,low
`;

function people(count) {
  const given = ["Ilse", "Tobias", "Nadia", "Oskar", "Mary", "James", "Linda"];
  const family = ["Marrow", "Quill", "Ferrant", "Lund", "Jones"];
  return csv([
    ["patient_id", "name", "email", "birth_date", "zip", "sex", "diagnosis", "notes"],
    ...Array.from({ length: count }, (_, at) => {
      const name = `${given[at % 7]} ${family[at % 5]}`;
      const born = `${1940 + ((at * 7) % 50)}-0${1 + (at % 9)}-${10 + (at % 19)}`;
      const note =
        at % 4
          ? "Doing well on the new dose and sleeping better"
          : `${name} rang from 312-555-0101 about the bill`;
      return [
        `P${1000 + at}`,
        name,
        `p${at}@example.com`,
        born,
        `${[21, 606, 941][at % 3]}${10 + (at % 40)}`.padStart(5, "0"),
        "FM"[at % 2],
        ["J45", "I10"][at % 11 ? 0 : 1],
        note,
      ];
    }),
  ]);
}

test("the verdict says who is singled out, by which columns, and in which rows", async () => {
  const verdict = await verdictOf(PATIENTS, { code: ["patient_id"] });
  expect(verdict).toMatchObject({
    state: "decide",
    line: "1 of 5 people can be singled out",
    groups: { columns: [1, 2, 3], rows: [4] },
  });
});

test("a person is not hidden by their own rows, even when their ID is dropped", async () => {
  const visits = "patient_id,age,gender\nP1001,34,F\nP1002,34,F\nP1004,71,M\nP1004,71,M\nP1004,71,M\n";
  expect((await verdictOf(visits, { drop: ["patient_id"] })).line).toBe("1 of 3 people can be singled out");
});

test("a kept birth date counts, also under a code and once it is accepted", async () => {
  const select = ["birth_date", "diagnosis"];
  expect((await verdictOf(people(40), { select, code: ["birth_date"] })).line).toBe(
    "40 of 40 people can be singled out",
  );
  const accepted = await verdictOf(people(40), { select, accept: ["birth_date"] });
  expect(accepted.concerns).toEqual([]);
  expect(accepted.line).toContain("Kept by your choice: 40 of 40 people can be singled out");
});

test("the verdict is about the rows that go out", async () => {
  const options = { drop: ["patient_id"] };
  expect((await verdictOf(PATIENTS, { ...options, without: ["zip=60614"] })).line).toBe(
    "Every person shares their zip, birth_year and sex with at least 1 other",
  );
  expect((await verdictOf(PATIENTS, { ...options, only: ["result=high"] })).line).toBe(
    "2 of 2 people can be singled out",
  );
});

test("the check fails on a raw ID, and trimming hides nothing from it", async () => {
  const options = { select: ["patient_id", "result"], check: true };
  await expect(runOne(PATIENTS, options)).rejects.toThrow("patient_id holds IDs");
  await expect(runOne(PATIENTS, { ...options, trim: ["patient_id"] })).rejects.toThrow(
    "patient_id holds IDs",
  );
  for (const treatment of [{ trim: ["notes"] }, { coarsen: ["notes=first:60"] }]) {
    await expect(runOne(people(12), { select: ["notes"], check: true, ...treatment })).rejects.toThrow(
      "phone",
    );
  }
});

test("the user's marks overrule the rules", async () => {
  const wards = "ward,shift,score\nA,night,1\nA,night,2\nB,day,3\n";
  expect((await verdictOf(wards)).line).toBe("No personal data found");
  expect((await verdictOf(wards, { mark: ["ward=indirect"] })).line).toBe("1 of 3 people can be singled out");
  expect((await verdictOf(PATIENTS, { select: ["zip"], mark: ["zip=none"] })).state).toBe("clear");
  await expect(verdictOf(wards, { mark: ["ward=indrect"] })).rejects.toThrow("is not a mark");
});

test("a group in which everyone has the same sensitive value is pointed out", async () => {
  const file =
    "patient_id,zip,diagnosis\nP1001,02139,J45\nP1002,02139,J45\nP1003,94110,J45\nP1004,94110,I10\n";
  expect((await verdictOf(file, { drop: ["patient_id"] })).notes[0]).toMatch(
    /^2 people are in a group where everyone has the same diagnosis/,
  );
});

test("a group size reaches K people, and blanks only indirect cells", async () => {
  const row = fc.tuple(
    fc.nat(25),
    fc.constantFrom("a", "A ", "b", "c", ""),
    fc.constantFrom("x", "y", "z"),
    fc.nat(9),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 3, maxLength: 80 }),
      fc.integer({ min: 2, max: 5 }),
      async (rows, k) => {
        const input = rows.map(([who, ward, team, score]) => [`W${who}`, ward, team, `${score}`]);
        const options = {
          groupSize: k,
          person: "who",
          mark: ["ward=indirect", "team=indirect", "score=none"],
        };
        const output = (await runOne(csv([["who", "ward", "team", "score"], ...input]), options)).rows.slice(
          1,
        );
        const groups = new Map();
        expect(output.length).toBe(input.length);
        output.forEach(([who, ward, team, score], at) => {
          expect([who, ward || input[at][1], team || input[at][2], score]).toEqual(input[at]);
          const key = `${ward.trim().toLowerCase()}|${team}`;
          if (key !== "|") groups.set(key, (groups.get(key) ?? new Set()).add(who));
        });
        for (const members of groups.values()) expect(members.size).toBeGreaterThanOrEqual(k);
      },
    ),
    { seed: 5, numRuns: 80 },
  );
});

test("Protect drops, codes, masks, coarsens and groups, and then the check passes", async () => {
  const { rows, text } = await runOne(people(900), { protect: true, check: true });
  expect(rows[0]).toEqual(["patient_id", "birth_date", "zip", "sex", "diagnosis", "notes"]);
  expect(text.replace(/id_\w+/g, "")).not.toMatch(/Marrow|example\.com|P1\d\d\d|0101|\d{4}-\d\d/);
  expect(text).toContain("Doing well on the new dose");
  const sizes = new Map();
  for (const row of rows.slice(1))
    sizes.set(row.slice(1, 4).join(), (sizes.get(row.slice(1, 4).join()) ?? 0) + 1);
  expect(sizes.size).toBeGreaterThan(5);
  expect(Math.min(...sizes.values())).toBeGreaterThanOrEqual(5);
});

test("the user's own choices win over Protect", async () => {
  const options = {
    protect: true,
    check: true,
    code: ["email"],
    accept: ["zip"],
    keepOrder: true,
    coarsen: ["birth_date=band:25"],
  };
  const { rows } = await runOne(people(60), options);
  expect(rows[0]).toContain("email");
  expect(rows[1][3]).toBe("02110");
  expect(rows.some((row) => row[2] === "1925 to 1949")).toBe(true);
});

test("Protect says when it drops a selected column, and when there are too few people", async () => {
  const { notes } = await runOne(people(4), { select: ["name", "zip", "diagnosis"], protect: true });
  expect(notes.join("\n")).toMatch(/name: Dropped.*You chose to keep it/);
  expect(notes.join("\n")).toMatch(/zip: Dropped. Groups of 5 would blank 100% of it/);
});

test.each([
  ["nothing but identifiers", "name,email\nIlse Marrow,ilse@example.com\nTobias Quill,tq@example.com\n"],
  [
    "people in the header",
    "date,ilse@example.com,tq@example.com\n2024-01-01,early,late\n2024-01-02,late,early\n",
  ],
  ["ages that are no numbers", "name,age,sex\nIlse Marrow,young,F\nTobias Quill,old,M\n"],
  ["no rows", "name,email,total\n"],
])("Protect passes the check on a table with %s", async (_, file) => {
  expect((await runOne(file, { protect: true, check: true })).text).not.toMatch(/Marrow|@/);
});

test("Protect leaves a table about things byte for byte", async () => {
  const file = "airport,city,state,elevation\nBOS,Boston,MA,20\nSFO,San Francisco,CA,13\n";
  expect((await runOne(file, { protect: true, check: true })).text).toBe(file);
});

test("Safe Harbor keeps years, three digits of a ZIP and the state, and pools the oldest", async () => {
  const file = `mrn,patient_name,zip,city,state,age,birth_date,admitted,diagnosis
MR48213,Ilse Marrow,02139,Cambridge,MA,53,1971-02-14,2024-03-09,J45
MR55907,Tobias Quill,03601,Acworth,NH,96,1928-07-21,2024-11-30,I10
`;
  const { text, notes } = await runOne(file, { safeHarbor: true });
  expect(text).toContain("021,MA,53,1971,2024,J45");
  expect(text).toContain("000,NH,90+,");
  expect(text).not.toMatch(/MR4|Marrow|Cambridge|1928/);
  expect(notes.join()).toContain("does not show that a release complies");
});

test("Safe Harbor takes dates and great ages out of notes", async () => {
  const file =
    "patient_name,note\nIlse Marrow,Seen on 3/4/2024 aged 95 and doing well\nTobias Quill,No change since the last time we met\n";
  const { text } = await runOne(file, { safeHarbor: true });
  expect(text).not.toMatch(/3\/4|95/);
  expect(text).toContain("and doing well");
});

test("coded people with their diagnoses are not called free of personal data", async () => {
  const verdict = await verdictOf(PATIENTS, { select: ["patient_id", "result"], code: ["patient_id"] });
  expect(verdict).toMatchObject({ state: "clear", line: "Nothing found that singles a person out" });
});

test("a name is a name inside the markup of a web page", async () => {
  const file =
    "Date,Name,Amount\n2026-03-01,<b>Ann Roe</b>&nbsp;,-3.20\n2026-03-02,José Peña,-850.00\n2026-03-05,Di Voss,2100.50\n2026-03-09,Bo Lind,12.00\n";
  expect((await runOne(file, { protect: true })).rows[0]).toEqual(["Date", "Amount"]);
});

test("keeping an identifier does not answer for another kind of finding inside it", async () => {
  const rows = ["ann@example.com", "bo@example.com", "cy@example.com", "di@example.com 4111 1111 1111 1111"];
  const table = await open(csv([["email", "plan"], ...rows.map((email) => [email, "pro"])]));
  const { concerns } = await verdictOn(table, accept(EMPTY_CHOICE, 0, ["identifier"]));
  expect(concerns).toMatchObject([{ kind: "finding", answers: ["card"] }]);
});

test("exact dates beside a sensitive column are pointed out to whoever publishes them", async () => {
  const file = csv([
    ["employee_id", "from", "diagnosis"],
    ...Array.from({ length: 30 }, (_, at) => [
      `E-${4100 + (at % 11)}`,
      `2026-0${1 + (at % 4)}-${10 + (at % 17)}`,
      ["Flu", "Migraine"][at % 2],
    ]),
  ]);
  const lineWith = async (options) => (await verdictOf(file, { code: ["employee_id"], ...options })).line;
  expect(await lineWith({})).toContain(
    "The exact dates in from are not counted: whoever knows one may recognise the person, and learn their diagnosis",
  );
  for (const options of [
    { shift: ["from"] },
    { coarsen: ["from=month"] },
    { drop: ["diagnosis"] },
    { for: "partner" },
  ])
    expect(await lineWith(options)).not.toContain("exact dates");
});

test("the names in removed email addresses are masked in any row's text, and ordinary words stay", async () => {
  const masked = [
    "Grace shouts at us",
    "Joy is never in the office",
    "Mark interrupts.",
    "Nobody listens to Baker",
  ];
  const kept = [
    "Grace periods are too short",
    "Joy and fun are missing",
    "Sales is short of staff",
    "Mark the exits better",
    "Price is what matters",
  ];
  const boxes = ["grace.chen", "joy_baker7", "mark.price", "sales"];
  const file = csv([
    ["email", "comment"],
    ...[...masked, ...kept].map((text, at) => [`${boxes[(at + 1) % 4]}@firm${at}.example`, text]),
  ]);
  const { rows } = await runOne(file, { protect: true, for: "partner" });
  expect(rows.flat().slice(1)).toEqual([
    "[name] shouts at us",
    "[name] is never in the office",
    "[name] interrupts.",
    "Nobody listens to [name]",
    ...kept,
  ]);
});
