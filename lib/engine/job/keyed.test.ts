import { describe, expect, test } from "vitest";
import { testCrew } from "../testing/crew.ts";
import { csv, runOne, runSet, verdictOf } from "../testing/job.ts";

const FAMILY = ["Marrow", "Quill", "Okafor", "Zeller", "Tanabe", "Halloran"];
const people = FAMILY.map((family, at) => ({
  id: `C-${4100 + 7 * at}`,
  family,
  born: `19${61 + at}-03-1${at}`,
  phone: `61755501${20 + at}`,
}));
const PARTNER = { protect: true, for: "partner", check: true };
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

function expectNobodyIn(text) {
  for (const { family, born, phone } of people)
    for (const value of [family, born, phone]) expect(text).not.toContain(value);
}

const longTable = (header, copies = 1) =>
  csv([
    header,
    ...Array.from({ length: copies }, () => people)
      .flat()
      .flatMap(({ id, family, born, phone }, at) =>
        Object.entries({
          Nachname: family,
          dob: born,
          home_phone: phone,
          gender: at % 2 ? "female" : "male",
          theme: at % 2 ? "Florence" : "Victoria",
          points: 40 + at,
        }).map((pair) => [id, ...pair]),
      ),
  ]);

describe("a value whose kind another cell names", () => {
  test.each([
    ["customer_id", "attribute", "value"],
    ["customer_id", "c2", "c3"],
  ])("is found and masked whole, and values under harmless keys stay: %s, %s, %s", async (...header) => {
    const { concerns } = await verdictOf(longTable(header), { for: "partner", code: ["customer_id"] });
    expect(concerns.map(({ text }) => text).join()).toMatch(/6 cells of \w+ hold birth dates/);
    const { text, rows } = await runOne(longTable(header), PARTNER);
    expectNobodyIn(text);
    expect(rows.slice(1, 7).map((row) => row.slice(1).join("="))).toEqual([
      "Nachname=[name]",
      "dob=[birth-date]",
      "home_phone=[phone]",
      "gender=male",
      "theme=Victoria",
      "points=40",
    ]);
  });

  test("is masked for anyone if an acquaintance knows it, since it cannot be grouped", async () => {
    const { text } = await runOne(longTable(["customer_id", "k", "v"]), { protect: true, check: true });
    expect(text).toContain("gender,[gender]");
    expect(text).toContain("points,45");
  });

  test("is masked when the keys are dropped, by helpers too, and under a key that only one row has", async () => {
    const content = `${longTable(["customer_id", "k", "v"], 2500)}C-4100,maiden_name,Achterberg\n`;
    const { text } = await runOne(content, { ...PARTNER, drop: ["k"], crew: testCrew(1) });
    expect(/Marrow|1961-03-10|Achterberg/.test(text)).toBe(false);
    expect(text.includes("Victoria")).toBe(true);
  });

  test("is masked in a log's old and new values, and where a comment repeats it", async () => {
    const rows = people.flatMap(({ id, family, born, phone }, at) => [
      [id, "LastName", at === 0 ? "Vantongeren" : "", family, ""],
      [id, "Stage", "Open", "Won", `agreed by phone with ${family.toLowerCase()} this week`],
      [id, "Birthdate", "", born, ""],
      [id, "MobilePhone", "", phone, ""],
    ]);
    const { text } = await runOne(
      csv([["contact_id", "field", "old_value", "new_value", "comment"], ...rows]),
      PARTNER,
    );
    expectNobodyIn(text);
    expect(text).not.toMatch(/Vantongeren|okafor/);
    expect(text).toContain("Stage,Open,Won,agreed by phone with");
  });

  test("is a name under a key that is a role", async () => {
    const rows = ["Maria Schmidt", "John Miller", "Pierre Dubois", "Lucia Rossi"].flatMap((name, at) => [
      [`OPS-${at}`, "status", "To Do", "Done"],
      [`OPS-${at}`, "priority", "Low", "High"],
      [`OPS-${at}`, "points", 3, 5],
      [`OPS-${at}`, "assignee", "", name],
    ]);
    const { text } = await runOne(csv([["issue", "field", "from", "to"], ...rows]), PARTNER);
    expect(text.match(/assignee,,\[name\]/g)).toHaveLength(4);
    expect(text).toContain("status,To Do,Done");
  });

  test.each([
    [
      "figures about countries",
      ["country", "indicator", "value"],
      ["France", "Chad", "Peru"].flatMap((country, at) => [
        [country, "Fixed telephone subscriptions", 38_132_000 + at],
        [country, "Median age", 41 + at],
        [country, "Currency", "Euro"],
      ]),
    ],
    [
      "expenses",
      ["employee_id", "expense", "voucher"],
      Array.from({ length: 24 }, (_, at) =>
        at % 3 ? [`E-${4100 + at}`, "Travel", "paper"] : [`E-${4100 + at}`, "Mobile phones", 12_756_642],
      ),
    ],
    [
      "a list of a database's fields",
      ["field", "type"],
      Object.entries({ first_name: "text", last_name: "text", email: "text", dob: "date", total: "int(11)" }),
    ],
    [
      "topics beside an outcome",
      ["customer_id", "topic", "outcome"],
      Array.from({ length: 24 }, (_, at) => [
        `C-${4100 + at}`,
        ["Address", "Password", "Surname", "Education"][at % 4],
        ["Solved", "Open", "Passed on"][at % 3],
      ]),
    ],
  ])("is not seen in %s", async (_, header, rows) => {
    const { rows: out } = await runOne(csv([header, ...rows]), PARTNER);
    expect(out.slice(1).map((row) => row.at(-1))).toEqual(rows.map((row) => String(row.at(-1))));
  });

  test("is found and masked in the lists of JSON records", async () => {
    const lines = people.map(({ family, born, phone }, total) =>
      JSON.stringify({
        total,
        fields: Object.entries({ plan: "teal", family_name: family, birthdate: born, phone }).map(
          ([name, value]) => ({ name, value }),
        ),
      }),
    );
    const files = { "in.jsonl": lines.join("\n") };
    const [{ error }] = await runSet(files, { for: "partner", check: true });
    expect(error.message).toContain("birth dates");
    const [{ text }] = await runSet(files, PARTNER);
    expectNobodyIn(text);
    expect(text).toContain('{"name":"plan","value":"teal"},{"name":"family_name","value":"[name]"}');
  });
});

test.each([
  [
    "a list of names and values",
    (p) =>
      JSON.stringify(
        [
          ["surname", p.family],
          ["dob", p.born],
          ["phone", [+p.phone]],
          ["plan", "teal"],
        ].map(([name, value]) => ({ name, value })),
      ),
  ],
  [
    "nested objects",
    (p) => JSON.stringify([{ name: { family: p.family }, dob: { old: p.born }, plan: "teal" }]),
  ],
  ["JSON that is cut off", (p) => `POST {"lastName":"${p.family}","dob":"${p.born}","plan":"teal","ad`],
  ["Python's print", (p) => `{'last_name': '${p.family}', 'mobile': ${p.phone}, 'plan': 'teal'}`],
  ["PHP's form", (p) => `a:2:{s:9:"last_name";s:6:"${p.family}";s:4:"plan";s:4:"teal";}`],
  ["a query", (p) => `last_name=${p.family}&plan=teal&dob=${p.born}`],
])("keys inside a cell name their values in %s", async (_, payload) => {
  const content = csv([["customer_id", "notes"], ...people.map((each) => [each.id, quoted(payload(each))])]);
  const { text } = await runOne(content, PARTNER);
  expectNobodyIn(text);
  expect(text.match(/teal/g)).toHaveLength(people.length);
});
