import { expect, test } from "vitest";
import { describeFinding, echoSources, findingsFor } from "./findings.ts";
import { checkRows, findingsInLast, keeping, searchOf } from "./testing/searches.ts";

const factsOf = (kinds: (string | null)[], rows: string[][]) => checkRows(searchOf(kinds), rows);
const leftInLast = (kinds: (string | null)[], rows: string[][], details = {}) =>
  findingsInLast(searchOf(kinds, details), rows);

const MARKS = ["name", "email", null];
const NAMES = ["customer_name", "email", "notes"];
const ROWS = [
  ["Ada Lovelace", "a1@example.com", "Ada said that Ada would ring back"],
  ["Alan Turing", "a2@example.com", "Ada is in another row"],
  ["Grace Hopper", "g@example.com", "HOPPER uses x@example.org and y@example.org"],
];
const many = (count: number, row: (index: number) => string[]): string[][] =>
  Array.from({ length: count }, (_, index) => row(index));

test("a finding counts cells and lists their rows", async () => {
  const findings = await leftInLast(MARKS, ROWS);
  expect(findings.map(({ rows }) => rows)).toEqual([[0, 2], [2]]);
  expect(findings.map((finding) => describeFinding(finding, NAMES))).toEqual([
    "2 values of customer_name also appear in notes",
    "1 cell of notes holds email addresses",
  ]);
});

test("an echo counts only once its source is dropped or coded", async () => {
  const facts = await factsOf(MARKS, ROWS);
  const all = keeping(3, 0, 1, 2);
  const coded = {
    ...all,
    columns: [{ ...all.columns[0], treatment: "code" as const }, ...all.columns.slice(1)],
  };
  expect(findingsFor(facts, all).map(({ kind }) => kind)).toEqual(["email"]);
  expect(findingsFor(facts, coded).map(({ kind }) => kind)).toEqual(["echo", "email"]);
  expect(echoSources(searchOf(MARKS).judgement, coded)).toEqual([0]);
});

test("a name that repeats a kept column is no finding, and a stranger's is", async () => {
  const rows = [
    ["Pia Okonkwo", "Spoke to Pia Okonkwo today"],
    ["Pia Okonkwo", "Spoke to Mr Adeyemi today"],
  ];
  const facts = await checkRows(searchOf(["name", null], { text: [1] }), rows);
  expect(findingsFor(facts, keeping(2, 0, 1))).toMatchObject([{ kind: "name", rows: [1] }]);
  expect(findingsFor(facts, keeping(2, 1)).map(({ kind }) => kind)).toEqual(["echo", "name"]);
});

test("a header is checked, and its finding does not repeat it", async () => {
  const names = ["date", "ann.lee@example.com", "Mary Jones", "Unit Price", "2023-2024"];
  const facts = await checkRows(
    searchOf(
      names.map(() => null),
      { names },
    ),
    [],
  );
  expect(
    findingsFor(facts, keeping(5, 0, 1, 2, 3, 4)).map((finding) => describeFinding(finding, names)),
  ).toEqual(["the header of column 2 holds email addresses", "the header of column 3 holds people's names"]);
  expect(findingsFor(facts, keeping(5, 0))).toEqual([]);
});

test.each([
  ["Part Number", "964-323-3977", true, 0],
  ["isbn10", "0777123486", false, 0],
  ["version", "121.2.44.8", false, 0],
  ["tracking", "see 964-323-3977", true, 1],
  ["Reference", "964-323-3977", true, 1],
  ["extra", "964-323-3977", false, 1],
  ["Transaction Number", "NHS0311-881", false, 0],
  ["phone or remark", "555 0132", true, 1],
])("the header is evidence: under %s, %s", async (name, cell, aboutPeople, count) => {
  expect(await leftInLast([null], [[cell]], { names: [name], aboutPeople })).toHaveLength(count);
});

test("a direct column's own kind is no finding, and another kind is", async () => {
  const findings = await leftInLast(["phone"], [["415-555-0132"], ["a@example.com"], ["536-22-1987"]]);
  expect(findings.map(({ kind }) => kind)).toEqual(["email", "national-id"]);
});

test("a dropped age or gender is not looked for, and a dropped ID is", () => {
  expect(echoSources(searchOf(["age", "gender", "id", null]).judgement, keeping(4, 3))).toEqual([2]);
});

test("the facts hold no cell values", async () => {
  expect(JSON.stringify(await factsOf(MARKS, ROWS))).not.toMatch(/ada|hopper|example/i);
});

test("every row is counted, and only the first few hundred are listed", async () => {
  const [finding] = await leftInLast(
    [null],
    many(5000, (index) => [`to u${index}@example.com`]),
  );
  expect([finding.count, finding.rows.length]).toEqual([5000, 300]);
});

test("order numbers that pass a card's checksum by chance are no finding", async () => {
  expect(
    await leftInLast(
      [null],
      many(500, (index) => [String(4000000000000000 + index)]),
    ),
  ).toEqual([]);
});

test("one card among short numbers is a finding", async () => {
  const rows = [...many(500, (index) => [String(10000 + index)]), ["4111111111111111"]];
  expect(await leftInLast([null], rows)).toMatchObject([{ kind: "card", rows: [500] }]);
});

test("an amount that happens to equal its row's postcode is no echo, and a copied column is", async () => {
  const marks = ["postcode", null];
  expect(
    await leftInLast(
      marks,
      many(100, (index) => ["10050", String(10000 + index)]),
    ),
  ).toEqual([]);
  expect(
    await leftInLast(
      marks,
      many(100, () => ["10050", "10050"]),
    ),
  ).toMatchObject([{ count: 100 }]);
});

test.each([
  ["city", "Pat York", "York", 0],
  ["city", "Pat Jackson", "Port Jackson", 0],
  ["ethnicity", "Pat White", "White", 0],
  ["job", "Pat Baker", "Baker", 0],
  [null, "Pat Brown", "Brown", 0],
  [null, "Pat Kowalski", "Kowalski", 1],
  ["city", "Pat York", "Pat York", 1],
  ["city", "Pat York", "York, ask for Pat", 1],
])("under %s, %s beside %j makes %i findings", async (kind, name, cell, count) => {
  const rows = [...many(40, () => ["Robin Okafor", "Green"]), [name, cell]];
  expect(await leftInLast(["name", kind], rows, { usual: [[], ["Green", "Brown"]] })).toHaveLength(count);
});

test("a city column that holds people's surnames throughout is an echo", async () => {
  const rows = many(40, () => ["Pat York", "York"]);
  expect(await leftInLast(["name", "city"], rows)).toMatchObject([{ kind: "echo", count: 40 }]);
});

test("echoes in a direct column are counted in the first rows only, and say so", async () => {
  const [finding] = await leftInLast(
    MARKS.slice(0, 2),
    many(20_050, () => ["Ada", "ada@example.com"]),
  );
  expect(describeFinding(finding, NAMES)).toBe(
    "At least 20,000 values of customer_name also appear in email",
  );
});

test("with thousands of identifier columns, an echo of any one of them is still reported", async () => {
  const width = 3000;
  const values = Array.from({ length: width }, (_, column) => `user${column}x`);
  const facts = await factsOf([...values.map(() => "credential"), null], [[...values, values.join(" ")]]);
  const allButOne = keeping(width + 1, ...values.keys(), width);
  allButOne.columns.splice(2500, 1);
  expect(facts.found.length).toBeLessThan(10);
  expect(findingsFor(facts, allButOne)).toMatchObject([{ column: width, kind: "echo", count: 1 }]);
});

test("a firm that is called after somebody is no finding, and a remark under the same header is", async () => {
  const rows = [
    ["Mary Jones and Partners"],
    ["Peter Miller Shoes"],
    ["closed, says Mary Jones, since spring"],
  ];
  expect(await leftInLast([null], rows, { names: ["Company"], text: [0] })).toMatchObject([
    { kind: "name", rows: [2] },
  ]);
});
