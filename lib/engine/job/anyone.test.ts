import { describe, expect, test } from "vitest";
import { gapWarning } from "../../privacy/notes.ts";
import { markAs, setKept } from "../../projection/choice.ts";
import { withoutSuggestions } from "../../projection/suggested.ts";
import { csv, planned, runOne, verdictOf } from "../testing/job.ts";
import { propose } from "./protect.ts";
import { survivalOf } from "./survival.ts";

const GIVEN = [
  "Anna",
  "Ben",
  "Carla",
  "David",
  "Elena",
  "Frank",
  "Grace",
  "Henry",
  "Irene",
  "James",
  "Karen",
];
const FAMILY = ["Adams", "Baker", "Clarke", "Davies", "Evans", "Foster", "Green", "Hughes", "Jones", "King"];
const drawn = (n, salt, range) =>
  (Math.imul(Math.imul(n + 1, 0x9e3779b1) ^ ((salt * 0x85ebca6b) >>> 0), 0xc2b2ae35) >>> 9) % range;
const nameOf = (n) => `${GIVEN[n % 11]} ${FAMILY[Math.floor(n / 11) % 10]}`;
const table = (count, columns) =>
  csv([
    Object.keys(columns),
    ...Array.from({ length: count }, (_, n) => Object.values(columns).map((cell) => cell(n))),
  ]);
const columnOf = ({ rows: [header, ...rows] }, name) => rows.map((row) => row[header.indexOf(name)]);
const STAFF = { name: nameOf, sex: (n) => "FM"[drawn(n, 1, 2)], salary: (n) => 30_000 + 37 * n };
const PROTECT = { protect: true, check: true };

describe("a treatment counts for what it did to the values", () => {
  const file = table(20, { name: nameOf, phone: (n) => `312-555-01${10 + n}`, ward: (n) => drawn(n, 2, 3) });

  test.each([
    { drop: ["phone"], mask: ["name=except:name"] },
    { drop: ["phone"], coarsen: ["name=first:40"] },
    { drop: ["phone"], coarsen: ["name=first:4"] },
    { drop: ["name"], coarsen: ["phone=first:10"] },
  ])("%j fails the check, and Protect drops the column", async (options) => {
    await expect(runOne(file, { ...options, for: "partner", check: true })).rejects.toThrow(
      /still identifies people/,
    );
    expect((await runOne(file, { ...options, ...PROTECT, for: "partner" })).rows[0]).toEqual(["ward"]);
  });

  test("an initial and an area code name nobody", async () => {
    const options = { coarsen: ["name=first:1", "phone=first:3"], for: "partner" };
    expect((await verdictOf(file, options)).state).toBe("clear");
  });
});

describe("for a partner", () => {
  test("nothing is blanked or shuffled, and the line says who could be recognised", async () => {
    const file = table(30, { ...STAFF, age: (n) => 20 + n });
    const result = await runOne(file, { ...PROTECT, for: "partner" });
    expect(columnOf(result, "age")).toEqual(Array.from({ length: 30 }, (_, n) => `${20 + n}`));
    expect((await verdictOf(file, { drop: ["name"], for: "partner" })).line).toMatch(
      /could recognise 30 of 30 people by sex and age/,
    );
  });

  test("the only key to a person's rows is coded, and a name that stands once is dropped", async () => {
    const orders = table(24, {
      email: (n) => `u${n % 6}@example.com`,
      name: (n) => nameOf(n % 6),
      total: (n) => drawn(n, 3, 90),
    });
    const result = await runOne(orders, { ...PROTECT, for: "partner" });
    expect([result.rows[0], new Set(columnOf(result, "email")).size]).toEqual([["email", "total"], 6]);
    expect((await runOne(table(24, STAFF), { ...PROTECT, for: "partner" })).rows[0]).toEqual([
      "sex",
      "salary",
    ]);
  });
});

test("namesakes in a list of people are not taken for one person", async () => {
  const file = table(100, { ...STAFF, name: (n) => nameOf(n % 80), age: (n) => 20 + drawn(n, 5, 45) });
  expect((await runOne(file, { ...PROTECT, for: "partner" })).rows[0]).toEqual(["sex", "salary", "age"]);
});

describe("namesakes do not hide that each row is a person", () => {
  const name = (n) => nameOf(drawn(n, 11, 110));
  const sex = (n) => "FM"[drawn(n, 11, 110) % 2];
  const admitted = (n) => `2024-0${1 + drawn(n, 12, 9)}-${10 + drawn(n, 13, 19)}`;
  const month = (n) => `${1950 + drawn(n, 14, 50)}-0${1 + drawn(n, 15, 9)}`;

  test.each([
    { sex, birth_month: month },
    { sex, age: (n) => 18 + drawn(n, 16, 70) },
    { sex, age: (n) => `${7000 + drawn(n, 16, 20_000)} days` },
    { sex: (n) => "FM"[(drawn(n, 17, 1009) >> 3) % 2] },
  ])("what passes the check singles nobody out when it is opened again (%#)", async (details) => {
    const result = await runOne(table(400, { name, ...details, admitted }), PROTECT);
    expect(result.rows[0]).not.toContain("name");
    expect((await verdictOf(result.text)).concerns).toEqual([]);
  });

  test("people who come again as they grow older keep their rows together", async () => {
    const visits = table(240, {
      name: (n) => nameOf(n % 40),
      age: (n) => 20 + (n % 40) + Math.floor(n / 40),
      admitted,
    });
    expect(new Set(columnOf(await runOne(visits, { ...PROTECT, for: "partner" }), "name")).size).toBe(40);
  });
});

describe("blanks count as they are written", () => {
  const people = (first, others) =>
    Array.from({ length: 60 }, (_, n) => ({
      name: nameOf(n),
      sex: "FM"[n % 2],
      city: n === 0 ? first : n < 20 ? others : "Boston",
    }));
  const lines = (...cities) =>
    people(...cities)
      .map((person) => JSON.stringify(person))
      .join("\n");
  const text = (...cities) => csv([["name", "sex", "city"], ...people(...cities).map(Object.values)]);
  const CHECK = { drop: ["name"], check: true };

  test.each([
    ["an empty string among nulls", lines("", null)],
    ["a null among missing keys", lines(null, undefined)],
    ["quotes among empty cells", text('""', "")],
    ["spaces among empty cells", text("  ", "")],
  ])("%s singles its person out, until Protect writes them alike", async (_, file) => {
    await expect(runOne(file, CHECK)).rejects.toThrow(/1 of 60 people can be singled out/);
    expect(
      new Set(
        (await runOne(file, PROTECT)).text
          .trim()
          .split("\n")
          .filter((line) => !/Boston|^sex/.test(line)),
      ).size,
    ).toBe(2);
  });

  test.each([lines("", ""), lines(undefined, undefined), text('""', '""')])(
    "blanks of one form are one group (%#)",
    async (file) => {
      expect((await verdictOf(file, CHECK)).groups.smallest).toBe(10);
    },
  );
});

describe("a saved index", () => {
  const sorted = Array.from({ length: 110 }, (_, n) => nameOf(n)).sort();
  const mixed = (n) => (n * 47) % 110;
  const gapped = (n) => 3 + n + Math.floor(n / 7);
  const protectedCells = async (header, cell, name = (n) => sorted[n]) =>
    columnOf(await runOne(table(110, { ...STAFF, name, [header]: cell }), PROTECT), header);

  test.each([
    ["__index_level_0__", gapped],
    ["whatever", gapped],
    ["whatever", (n) => gapped(mixed(n))],
    ["whatever", (n) => 5 + 9 * n + drawn(n, 4, 7)],
    ["Unnamed: 0", (n) => 91 * mixed(n)],
    ["rn", (n) => n % 55],
  ])("is coded under the header %s (%#)", async (header, cell) => {
    expect((await protectedCells(header, cell)).filter((each) => !each.startsWith("id_"))).toEqual([]);
  });

  test.each([
    ["mrr", (n) => 9 + 40 * n + drawn(n, 4, 37)],
    ["wbc", (n) => Math.floor(n * 0.9)],
    ["index", (n) => 20 + Math.floor(n / 3)],
    ["score", (n) => 300 + n],
  ])("is not %s, a measure that the rows are sorted by", async (header, cell) => {
    const cells = await protectedCells(header, cell, (n) => sorted[mixed(n)]);
    expect(cells.map(Number).sort((a, b) => a - b)).toEqual(sorted.map((_, n) => cell(n)));
  });
});

describe("details inside lists", () => {
  const job = (n) => ({ age: 20 + drawn(n, 6, 50), title: ["Nurse", "Clerk", "Teacher"][n % 3] });
  const records = (record) => JSON.stringify(Array.from({ length: 60 }, (_, n) => record(n)));
  const people = (jobs) => records((n) => ({ name: nameOf(n), sex: "FM"[n % 2], jobs: jobs(n) }));

  test("fail the check for anyone, unless they are accepted", async () => {
    const [file, drop] = [people((n) => [job(n)]), ["name"]];
    expect((await verdictOf(file, { drop })).line).toBe("jobs.age and jobs.title may single people out");
    expect((await verdictOf(file, { drop, for: "partner" })).state).toBe("clear");
    expect((await verdictOf(file, { drop, accept: ["jobs.age", "jobs.title"] })).state).toBe("clear");
  });

  test.each([
    [(n) => [job(n)], undefined],
    [(n) => [{ ...job(n), ok: true }], [{ ok: true }]],
  ])("are dropped by Protect, and the list with its last key (%#)", async (jobs, left) => {
    for (const record of JSON.parse((await runOne(people(jobs), PROTECT)).text))
      expect(record.jobs).toEqual(left);
  });

  test("go too where other records have them outside a list", async () => {
    const { text } = await runOne(
      people((n) => (n < 10 ? [job(n), job(n + 1)] : job(n))),
      PROTECT,
    );
    expect(text).not.toMatch(/age|title/);
  });

  test("are dropped with their list", async () => {
    const file = records((n) => ({
      name: nameOf(n),
      sex: "FM"[n % 2],
      addresses: [{ zip: `${10_001 + 97 * n}` }],
    }));
    expect((await runOne(file, PROTECT)).notes.join()).toContain(
      "addresses.zip: Dropped. It is part of addresses",
    );
  });

  test("are not a firm's own", async () => {
    const file = records((n) => ({
      company: `${FAMILY[n % 10]} ${n} Ltd`,
      city: ["Boston", "Denver", "Austin"][n % 3],
      contacts: [{ name: nameOf(n), ...job(n) }],
    }));
    expect(
      (await verdictOf(file, { drop: ["contacts.name"] })).concerns.map(({ kind }) => kind),
    ).not.toContain("in-list");
  });
});

describe("order", () => {
  const file = table(60, { line: (n) => n + 1, ...STAFF });
  const inOrder = Array.from({ length: 60 }, (_, n) => `${STAFF.salary(n)}`);

  test("a list of people is shuffled, and its running number coded", async () => {
    const result = await runOne(file, PROTECT);
    expect(columnOf(result, "salary")).not.toEqual(inOrder);
    expect(columnOf(result, "salary").sort()).toEqual(inOrder);
    expect(columnOf(result, "line").filter((cell) => /^\d+$/.test(cell))).toEqual([]);
  });

  test("it can be kept, and the verdict then says what it follows", async () => {
    expect(columnOf(await runOne(file, { ...PROTECT, keepOrder: true }), "salary")).toEqual(inOrder);
    expect((await verdictOf(file, { drop: ["name"] })).notes.join()).toMatch(/still in the order of name/);
  });
});

test("the dates of orders stay exact, also for anyone", async () => {
  const orders = table(60, {
    customer_id: (n) => `C${4100 + (n % 9)}`,
    ordered: (n) => `2024-03-${10 + drawn(n, 9, 19)}`,
  });
  expect((await runOne(orders, PROTECT)).text.match(/2024-03-\d\d/g)).toHaveLength(60);
});

describe("extreme amounts", () => {
  const salary = (n) => (n === 7 ? 207_040 : STAFF.salary(n));

  test("the highest become their mean, which keeps the sum", async () => {
    const file = table(40, { ...STAFF, salary });
    await expect(runOne(file, { drop: ["name"], check: true })).rejects.toThrow(/highest value of salary/);
    const amounts = columnOf(await runOne(file, PROTECT), "salary")
      .map(Number)
      .sort((a, b) => b - a);
    expect(amounts.slice(0, 6)).toEqual([...Array(5).fill(66_518), 31_295]);
  });

  test("they are those of different people, in the rows that go out", async () => {
    const months = table(240, {
      employee_id: (n) => `E${4100 + (n % 40)}`,
      site: (n) => (n % 40 < 20 ? "north" : "south"),
      salary: (n) => salary(n % 40),
    });
    const result = await runOne(months, { coarsen: ["salary=top"], only: ["site=north"] });
    const top = Math.max(...columnOf(result, "salary").map(Number));
    const theirs = result.rows.filter((row) => row[2] === `${top}`).map(([id]) => id);
    expect([top < 207_040, new Set(theirs).size]).toEqual([true, 5]);
  });

  test("words among them, and a tax beside them, give nothing back", async () => {
    const pounds = (amount) => `"£${amount.toLocaleString("en")}"`;
    const file = table(40, {
      name: nameOf,
      salary: (n) => ({ 3: "TBC", 4: "£30k pro rata" })[n] ?? pounds(salary(n)),
      q7: (n) => pounds(9000 + Math.round(salary(n) / 100)),
    });
    const { text } = await runOne(file, PROTECT);
    expect(text).not.toMatch(/207,040|11,070/);
    for (const kept of ["TBC", "£30k pro rata", "£66,518"]) expect(text).toContain(kept);
  });

  test("the others' bonus in one month does not hide who has most in every month", async () => {
    const file = table(120, {
      employee_id: (n) => `E${4100 + (n % 40)}`,
      salary: (n) => salary(n % 40) * (n >= 80 && n % 40 !== 7 ? 6 : 1),
    });
    const { rows } = await runOne(file, { ...PROTECT, keepOrder: true });
    expect(rows.slice(1, 41).filter(([, amount]) => amount === rows[8][1]).length).toBeGreaterThanOrEqual(5);
  });

  test("a gap that their mean reverses comes with a warning", async () => {
    const file = table(40, {
      ...STAFF,
      sex: (n) => "FM"[n % 2],
      salary: (n) => (n === 1 ? 400_000 : n % 2 ? 30_000 + n : 40_000 + n),
    });
    const [bySex] = await (await runOne(file, { ...PROTECT, needs: ["sex"], mean: "salary" })).survives();
    expect(gapWarning(bySex.gap)).toBe("Protecting reverses this gap, so take it from the original");
    expect(gapWarning({ before: 0.058, after: 0.055 })).toBeUndefined();
  });

  test("a receipt holds no true mean of them", async () => {
    const files = { output: { name: "out.csv", sha256: "" }, inputSha256: "" };
    const meansOf = async (columns) =>
      (await (await runOne(table(40, columns), { ...PROTECT, mean: "salary" })).receipt(files)).survives[0];
    expect(await meansOf(STAFF)).toHaveProperty("gap");
    expect(await meansOf({ ...STAFF, salary })).toEqual({ name: "sex", blanked: 0, share_shift: 0 });
  });

  test("a bonus that only one person has is dropped, and not spread over everybody", async () => {
    const file = table(40, { ...STAFF, bonus: (n) => (n === 7 ? 9000 : 0) });
    expect((await runOne(file, PROTECT)).rows[0]).toEqual(["sex", "salary"]);
    const sparse = table(40, { ...STAFF, salary, bonus: (n) => (n === 7 ? 9000 : "") });
    expect((await runOne(sparse, PROTECT)).rows[0]).toEqual(["sex", "salary"]);
  });

  test("the user's bands get an open end", async () => {
    const { text } = await runOne(table(40, { ...STAFF, salary }), {
      ...PROTECT,
      coarsen: ["salary=band:1000"],
    });
    expect([text.includes("207"), text.includes("31000+")]).toEqual([false, true]);
  });
});

test("a twin is blanked with its column, and a mark of the user's takes its twins along", async () => {
  const kind = (n) => (n === 0 ? 3 : drawn(n, 4, 3));
  const file = table(60, {
    name: nameOf,
    q: (n) => ["ash", "elm", "oak", "yew"][kind(n)],
    z: (n) => [11, 12, 13, 9931][kind(n)],
  });
  expect((await runOne(file, { ...PROTECT, mark: ["q=indirect"] })).text).not.toMatch(/yew|9931/);
  expect((await runOne(file, { ...PROTECT, mark: ["q=indirect", "z=none"] })).text).toContain("9931");
});

test("an answer is no twin of the column that the rows are sorted by", async () => {
  const file = table(400, {
    sex: STAFF.sex,
    region: (n) => ["North", "South"][Math.floor(n / 200)],
    likes: (n) => drawn(n, 9, 3),
  });
  expect((await verdictOf(file, {})).groups.columns).toEqual([0, 1]);
});

describe("what the analysis needs", () => {
  const file = table(300, {
    sex: STAFF.sex,
    age: (n) => 20 + drawn(n, 5, 45),
    postcode: (n) => `${[1, 4, 8][drawn(n, 6, 3)]}${1000 + drawn(n, 7, 9000)}`,
    job: (n) => `trade ${drawn(n, 8, 20)}`,
    salary: STAFF.salary,
  });
  const blanks = (result, name) => columnOf(result, name).filter((cell) => cell === "").length;

  test("a needed column is kept, a postcode is shortened, and a remnant is dropped", async () => {
    const usual = await runOne(file, PROTECT);
    expect([blanks(usual, "sex"), usual.rows[0].includes("job")]).toEqual([0, false]);
    expect(Math.max(...columnOf(usual, "postcode").map(({ length }) => length))).toBe(1);
    expect(blanks(await runOne(file, { ...PROTECT, needs: ["job"] }), "job")).toBe(0);
  });

  test("what survives gives the shares and means of the export", async () => {
    const options = { drop: ["postcode", "age"], groupSize: 9, needs: ["job"], mean: "salary" };
    const [{ values }] = await survivalOf(await planned(file, options));
    const filled = (await runOne(file, options)).rows.slice(1).filter(([, job]) => job !== "");
    for (const { value, after } of values) {
      const amounts = filled.filter(([, job]) => job === value).map((row) => Number(row[2]));
      expect(after.share).toBeCloseTo(amounts.length / filled.length);
      expect(after.mean ?? 0).toBeCloseTo(
        amounts.reduce((sum, each) => sum + each, 0) / (amounts.length || 1),
      );
    }
    expect(values).toHaveLength(20);
  });

  test("a column of words has no mean", async () => {
    await expect(runOne(file, { mean: "job" })).rejects.toThrow("job is no column of numbers");
  });

  test("the groups add up to the people, blank rows included", async () => {
    const { groups } = await verdictOf(file, { groupSize: 5, for: "anyone" });
    expect([groups.sizes.reduce((sum, { people }) => sum + people, 0), groups.smallest]).toEqual([300, 5]);
  });
});

test("a suggestion follows a later mark, and what the user changed since stays", async () => {
  const { job } = await planned(table(40, { ...STAFF, email: (n) => `u${n}@example.com` }), {});
  const [{ choice: applied }] = await propose(job);
  expect(withoutSuggestions(applied)).toMatchObject({
    ticked: new Set(),
    groupSize: null,
    rows: { shuffle: false },
  });
  const later = markAs(setKept(applied, [2], false), [0], "none");
  const [{ choice }] = await propose(await job.with([later]));
  expect([...choice.ticked].sort()).toEqual([2, 3]);
});

test("a table whose rows are all damaged is not called free of personal data", async () => {
  const file = "a,b,c\n1,2,3,4,5\n1,2,3,4,5,6\n";
  expect((await verdictOf(file, { drop: ["b"] })).line).toBe("Every row is damaged, so none was checked");
});
