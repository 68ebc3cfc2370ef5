import fc from "fast-check";
import Papa from "papaparse";
import validator from "validator";
import { expect, test } from "vitest";
import { memoryScratch, readBytes } from "../base/bytes.ts";
import { runOne, runSet, verdictOf } from "../engine/testing/job.ts";
import { CodeList } from "./code-list.ts";
import { throwawayKey } from "./key.ts";
import { languageOf } from "./stand-ins/languages.ts";

const table = (rows) => `${Papa.unparse(rows, { newline: "\n" })}\n`;
const keyOf = (seed) => throwawayKey(new Uint8Array(48).fill(seed));

/** One column's stand-ins, with the column marked as `kind`. */
async function standIns(values, kind, { name = "value", seed = 1 } = {}) {
  const content = table([[name, "n"], ...values.map((value) => [value, 1])]);
  const options = { standIn: [name], mark: [`${name}=${kind}`], keepFormulas: true, key: keyOf(seed) };
  const { rows, notes } = await runOne(content, options);
  return Object.assign(
    rows.slice(1).map(([value]) => value),
    { notes },
  );
}

const CUSTOMERS = table([
  ["customer_id", "First name", "Last name", "Email", "Username", "Phone", "Date of birth", "Total"],
  ["101", "Anna", "Smith", "anna.smith@shop.test", "asmith", "+1 617 867 5309", "1984-03-14", "12.50"],
  ["102", "Peter", "Walker", "WALKER_PETER7@MAIL.TEST", "user883", "+1 212 867 1234", "1984-12-01", "7"],
  ["103", "Peter", "Hughes", "x91@mail.test", "@peterh", "N/A", "1984-07-21", "0.10"],
]);
const ORDERS = table([
  ["order", "Customer name", "Email"],
  ["1", "SMITH, Anna", "Anna.Smith@shop.test"],
  ["2", "Mr Peter J. Walker Jr.", "walker_peter7@mail.test"],
]);

test("for testing, a row's names, email and username are made up alike, in every table", async () => {
  const [people, orders] = await runSet(
    { "customers.csv": CUSTOMERS, "orders.csv": ORDERS },
    { protect: true, for: "testing", check: true, keepFormulas: true, key: keyOf(1) },
  );
  const [, anna, walker, hughes] = people.rows;
  const small = (word) => word.toLowerCase().replace(/[^a-z]/g, "");
  expect(anna[3]).toMatch(new RegExp(`^${small(anna[1])}\\.${small(anna[2])}@example\\.(com|org|net)$`));
  expect(anna[4]).toBe(small(anna[1][0] + anna[2]));
  expect(walker[3]).toMatch(
    new RegExp(`^${small(walker[2])}_${small(walker[1])}\\d\\d@`.toUpperCase().replaceAll("\\D", "\\d")),
  );
  expect(hughes[4]).toBe(`@${small(hughes[1] + hughes[2][0])}`);
  expect(hughes[1]).toBe(walker[1]);
  expect(languageOf("en").names("female")).toContain(anna[1]);
  expect(people.rows.map((row) => row[7])).toEqual(["Total", "12.50", "7", "0.10"]);
  expect(anna[0]).toMatch(/^id_/);
  expect(hughes[5]).toBe("");

  expect(orders.rows[1].slice(1)).toEqual([`${anna[2].toUpperCase()}, ${anna[1]}`, anna[3]]);
  expect(orders.rows[2][1]).toMatch(new RegExp(`^Mr ${walker[1]} [A-Z]\\. ${walker[2]} Jr\\.$`));
  expect(orders.rows[2][2]).toBe(walker[3].toLowerCase());
  expect(people.text + orders.text).not.toMatch(
    /\b(anna|smith|peter|walker|hughes)\b|\.test|867 |1984-03-14/i,
  );
  expect(people.notes.join()).toContain("17 values replaced by made-up ones");
});

test("people with made-up birth dates are counted by the year, which stays", async () => {
  const { groups, state } = await verdictOf(CUSTOMERS, { protect: true, for: "testing" });
  expect([state, groups.smallest]).toEqual(["clear", 3]);
});

test("Safe Harbor does not take a stand-in for a removal", async () => {
  const options = { standIn: ["Date of birth", "First name"], safeHarbor: true };
  const { concerns } = await verdictOf(CUSTOMERS, options);
  expect(concerns.flatMap(({ columns }) => columns).sort()).toEqual([1, 6]);
});

test("a name keeps its language, unless that would single it out", async () => {
  const german = ["Jürgen Möller", "Heike Kaufmann", "Torben Schäfer", "Annika Vogel", "Ulrich Brandt"];
  const made = await standIns([...german, "Γιώργος Παπαδόπουλος"], "name");
  for (const name of made) expect(languageOf("de").names("family")).toContain(name.split(" ")[1]);
  for (const name of await standIns(["Иван Петров", "Ольга Смирнова"], "name"))
    expect(name).toMatch(/^\p{sc=Cyrillic}+ \p{sc=Cyrillic}+$/u);
  for (const name of await standIns(["王小明", "张伟"], "name")) expect(name).toMatch(/^\p{sc=Han}{2,5}$/u);
});

test("nothing but titles and punctuation is left of a name, and each person of a list has their own", async () => {
  const made = await standIns(
    [
      "Jan van der Berg",
      "Anna Smith",
      "Anna Smith & Jan van der Berg",
      "Parent 1",
      "Parent 2",
      "Ann Lee (Sales)",
    ],
    "name",
  );
  expect(made[2]).toBe(`${made[1]} & ${made[0]}`);
  expect(made[3]).not.toBe(made[4]);
  expect(made.join(" ")).not.toMatch(/\b(van|der|Berg|Parent|Sales|\d)\b/);
});

test("an address keeps its order, labels and country, and none of its places", async () => {
  const made = await standIns(
    [
      "12 Alder Lane, Apt 4B, Cambridge MA 02139",
      "Flat 2, 9 Millpond Lane, Leeds LS1 4AB, UK",
      "350 5th Avenue Suite 300",
      "PO BOX 123 ZANESVILLE OH 43701",
    ],
    "address",
  );
  expect(made[0]).toMatch(/^\d\d \D+, Apt \d[A-Z], \D+ [A-Z]{2} \d{5}$/);
  expect(made[1]).toMatch(/^Flat \d, \d \D+, \D+ [A-Z]{2}\d \d[A-Z]{2}, UK$/);
  expect(made[2]).toMatch(/^\d{3} \D+ Suite \d{3}$/);
  expect(made[3]).toMatch(/^PO BOX \d{3} [^a-z\d]+ \d{5}$/);
  expect(made.join()).not.toMatch(/Alder|Cambridge|Millpond|Leeds|5th|ZANES|02139/);
  const [german] = await standIns(["Hauptstraße 5a, 10115 Berlin"], "address");
  expect(languageOf("de").streets()).toContain(/^(.+) \d[a-z], \d{5} \D+$/.exec(german)[1]);
});

test("a password's stand-in does not show its length or form", async () => {
  const made = await standIns(["Winter2024!", "abc"], "credential", { name: "password" });
  expect(made.map(({ length }) => length)).toEqual([12, 12]);
  expect(made.every((each) => validator.isStrongPassword(each))).toBe(true);
});

test("equal values get equal stand-ins, different ones differ, and none is real", async () => {
  const word = fc.constantFrom(...languageOf("en").names("family").slice(0, 12), "O'Neil", "Zoë", "李");
  const values = {
    name: fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" ")),
    email: fc.tuple(word, fc.nat(3)).map(([name, n]) => `${name.toLowerCase()}${n}@example.com`),
    credential: fc.tuple(word, fc.nat(3)).map(([name, n]) => name.toLowerCase() + n),
    address: fc.tuple(fc.nat(12), fc.option(word)).map(([n, name]) => (name ? `${n} ${name} Road` : `${n}`)),
  };
  const column = fc.oneof(
    ...Object.entries(values).map(([kind, value]) =>
      fc.tuple(fc.constant(kind), fc.array(value, { minLength: 1, maxLength: 60, size: "max" })),
    ),
  );
  await fc.assert(
    fc.asyncProperty(column, fc.nat(255), async ([kind, real], seed) => {
      const made = await standIns(real, kind, { seed });
      expect(made.map((each) => made.indexOf(each))).toEqual(real.map((each) => real.indexOf(each)));
      expect(made.filter((each) => each === "" || real.includes(each))).toEqual([]);
      if (kind === "email") expect(made.filter((each) => !validator.isEmail(each))).toEqual([]);
    }),
    { seed: 22, numRuns: 60 },
  );
});

test("a column that holds every listed name still gets others", async () => {
  const real = ["female", "male"].flatMap((list) => languageOf("en").names(list));
  const made = await standIns([...new Set(real)], "name", { name: "First name" });
  expect(new Set([...made, ...real]).size).toBe(2 * made.length);
});

test("where a kind has too few values, some are shared, and the summary says so", async () => {
  const days = Array.from({ length: 11 * 365 }, (_, day) =>
    new Date(Date.UTC(1980, 0, day + 1)).toISOString().slice(0, 10),
  );
  const real = [...days, ...days.map((day) => `${Number(day.slice(0, 4)) + 12}${day.slice(4)}`)].filter(
    (_, at) => at % 9 > 0,
  );
  const made = await standIns(real, "birth-date");
  const known = new Set(real);
  expect(made.filter((day) => day === "" || known.has(day))).toEqual([]);
  expect(made.notes.join()).toMatch(
    /too few made-up values for value: for [\d,]+ values, the made-up value is another/,
  );
});

test("with a code list, stand-ins last, and new people get others", async () => {
  const month = (...names) =>
    table([["name", "email"], ...names.map((name) => [name, `${name.split(" ")[0]}@a.test`])]);
  const options = { standIn: ["name", "email"] };
  const key = new CodeList();
  const january = await runOne(month("Anna Smith", "Peter Walker"), { ...options, key });
  const saved = memoryScratch();
  await key.write(saved);
  const list = CodeList.parse(await readBytes(await saved.finish()), "list.csv");
  const february = await runOne(month("Carla Hughes", "PETER WALKER", "Anna Smith"), {
    ...options,
    key: list,
  });
  expect(february.rows[3]).toEqual(january.rows[1]);
  expect(february.rows[2]).toEqual([january.rows[2][0].toUpperCase(), january.rows[2][1]]);
  expect(new Set(february.rows.flat()).size).toBe(8);
  expect(list.lookUp(january.rows[2][0])).toBe("Peter Walker");
});

test("inside a list of JSON records, stand-ins agree too, and a mask of the list leaves them", async () => {
  const person = (name, email, friend) => ({
    name,
    email,
    contacts: [{ ...friend, note: "Ask Greta Holm about it" }],
  });
  const [anna, peter] = [
    { name: "Anna Smith", email: "anna@a.test" },
    { name: "Peter Walker", email: "pw@a.test" },
  ];
  const records = [person(anna.name, anna.email, peter), person(peter.name, peter.email, anna)];
  const [{ text }] = await runSet(
    { "in.json": JSON.stringify(records) },
    { protect: true, for: "testing", check: true },
  );
  const [first, second] = JSON.parse(text);
  expect(first.contacts).toEqual([{ name: second.name, email: second.email, note: "Ask [name] about it" }]);
  expect(text).not.toMatch(/Smith|Walker|a\.test/);
});

test("a JSON list of values stays a list, and each value has its owner's stand-in", async () => {
  const records = [
    { name: "Anna Smith", email: "anna.smith@a.test", cc: ["pw@a.test", null, "x.y@a.test"] },
    { name: "Peter Walker", email: "pw@a.test", cc: [] },
  ];
  const key = new CodeList();
  const options = { standIn: ["name", "email", "cc"], mark: ["cc=email"], key };
  const [anna, peter] = JSON.parse((await runSet({ "in.json": JSON.stringify(records) }, options))[0].text);
  expect(anna.cc).toEqual([peter.email, null, expect.stringMatching(/@example/)]);
  expect(peter.cc).toEqual([]);
  expect(key.lookUp(anna.cc[2])).toBe("x.y@a.test");
});

test("columns that hold the same IDs follow one that is given stand-ins", async () => {
  const files = {
    "customers.csv":
      "customer_id,name,referred_by\nC-10001,Ann Lee,\nC-10002,Tom Baker,C-10001\nC-10003,Jo Roux,C-10002\n",
    "orders.csv": "order,buyer_id,total\n1,C-10002,5\n2,C-10003,7\n3,C-10001,9\n",
  };
  const [customers, orders] = await runSet(files, {
    protect: true,
    for: "testing",
    standIn: ["customer_id"],
  });
  const ids = customers.rows.slice(1).map(([id]) => id);
  expect(ids.join()).toMatch(/^(C-\d{5},?){3}$/);
  expect([customers.rows[2][2], orders.rows[1][1]]).toEqual([ids[0], ids[1]]);
  const [mixed] = await runSet(files, { standIn: ["customer_id"], code: ["buyer_id"] });
  expect(mixed.notes.join()).toContain("ustomer_id has made-up values and buyer_id has codes");
});

test("a value has one stand-in in each cell's own case and order, whichever comes first", async () => {
  const [shouted, usual] = await standIns(["DA SILVA, JOANA", "Joana da Silva"], "name");
  expect(usual).toMatch(/^\p{Lu}\p{Ll}\S* \p{Lu}\p{Ll}\S*$/u);
  expect(shouted).toBe(usual.split(" ").reverse().join(", ").toUpperCase());
  const [whole, street] = await standIns(["12 Alder Lane, Leeds LS1 4AB", "12 Alder Lane"], "address");
  expect(whole.startsWith(`${street}, `)).toBe(true);
  const { rows } = await runOne("first_name,last_name,full_name\n健一,佐々木,佐々木 健一\n", {
    standIn: ["first_name", "last_name", "full_name"],
  });
  expect(rows[1][2]).toBe(`${rows[1][1]} ${rows[1][0]}`);
});

test("a column takes codes or stand-ins, and coordinates take none", async () => {
  await expect(runOne(CUSTOMERS, { code: ["Email"], standIn: ["Email"] })).rejects.toThrow(/one treatment/);
  await expect(standIns(["42.3601"], "coordinates")).rejects.toThrow(/coordinates, which have no stand-ins/);
});
