import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { memoryScratch, readBytes } from "../../base/bytes.ts";
import { recipeFrom } from "../../projection/recipe/recipe.ts";
import { RowIndex } from "../passes/row-index.ts";
import { testCrew } from "../testing/crew.ts";
import { chosen, csv, runOne, runSet, verdictOf } from "../testing/job.ts";
import { open } from "../testing/run.ts";
import { choose } from "./choose.ts";
import { PlannedJob } from "./planned-job.ts";
import { runJob } from "./run-job.ts";
import { showRows } from "./show-rows.ts";
import { Study } from "./study.ts";

const ORDERS = `n,email,paid,sum,consent
1,kim@example.org,2025-06-30,9,yes
2, Kim@Example.ORG,14/07/2025 09:30,"$1,200.50",Y
3,lou@example,1 Feb 2025,20,no
4,,soon,30.0,
5,,2025-07-01,tbd,TRUE
6,max@example.org,,,n
`;
const firsts = ({ rows }) =>
  rows
    .slice(1)
    .map(([first]) => first)
    .join("");
const kept = async (options, content = ORDERS) =>
  firsts(await runOne(content, { select: ["n"], ...options }));

describe("conditions", () => {
  test.each([
    ["sum>=30", "24"],
    [" SUM < 20 ", "1"],
    ["sum=1200.5", "2"],
    ["sum!=30", "12356"],
    ["sum=TBD", "5"],
    ["sum=", "6"],
    ["paid<2025-07-01", "13"],
    ["paid<=14 July 2025", "1235"],
    ["paid=2025-07", "25"],
    ["paid>01/07/2025", "2"],
    ["email=KIM@example.org", "12"],
    ["email~EXAMPLE.org", "126"],
    ["email!~kim", "3456"],
    ["email>=l", "36"],
    ["consent=yes", "125"],
    ["email:filled", "1236"],
    ["email:valid", "126"],
    ["paid:valid", "1235"],
  ])("%s keeps rows %s", async (where, rows) => expect(await kept({ where: [where] })).toBe(rows));

  test.each([
    [["tbd", "pending", "unknown", "500", "20"], "v>100", "4", "54213"],
    [["tbd", "open", "soon", "5 Jan 2024", "30 Dec 2023"], "v>2024-01-01", "4", "54231"],
    [["12.5 kg", "12.25 kg", "3 kg", "100 kg"], "v>=12.3", "14", "3214"],
    [["$1.2M", "$900K", "$15K"], "v>20,000", "12", "321"],
    [["02139", "10001", "00501", "abroad"], "v>=02139", "12", "3124"],
    [["Yes", "No line", "Y", "no", "No line", "yes"], "v=yes", "136", "425316"],
    [["ja", "de", "si", "en", "fr"], "v=ja", "1", "24513"],
    [["March", "jan", "total", "Dec.", "February"], "v>=Feb", "145", "25143"],
    [["Mai", "März", "Dezember", "Januar", "APRIL"], "v<April", "24", "42513"],
    [["Mar-24", "Jan-25", "Dec-99", "Nov-24"], "v>Mar-24", "24", "3142"],
    [["5 March", "12-Jan", "Dec 1", "20 Mar"], "v<10 March", "12", "2143"],
    [["Sun", "Fri", "Mon", "Tuesday"], "v=tue", "4", "3421"],
    [["ZA", "FR", "MA", "SO"], "v>=MA", "134", "2341"],
    [["May", "Zoe", "April", "Bea", "Kim"], "v>=May", "12", "34512"],
    [["1", "0", "1"], "v=yes", "13", "213"],
  ])("in %j, %s keeps rows %s, and a sort gives %s", async (values, where, rows, sorted) => {
    const content = csv([["n", "v"], ...values.map((value, at) => [at + 1, value])]);
    expect(await kept({ where: [where] }, content)).toBe(rows);
    expect(await kept({ sort: ["v"] }, content)).toBe(sorted);
  });

  test("blanks and unreadable cells are counted", async () => {
    const { notes } = await runOne(ORDERS, { drop: ["sum"], where: ["sum>10"] });
    expect(notes).toEqual([
      "3 rows left out for failing a condition.",
      "The column sum is blank in 1 row and not a number in 1 row, which fail the condition.",
    ]);
  });

  test("a value that no row holds is told of", async () => {
    const { unmatched } = await runOne(ORDERS, { where: ["email!=kin@example.org"] });
    expect(unmatched).toEqual([{ column: "email", values: ["kin@example.org"] }]);
  });

  test.each([
    [{ where: ["sum>lots"] }, /"lots" cannot be compared with sum.*number/],
    [{ where: ["paid<2025-02-30"] }, /cannot be compared with paid.*date/],
    [{ where: ["email>5"] }, /cannot be compared with email/],
    [{ where: ["sum>="] }, /needs a value/],
    [{ where: ["sum"] }, /Write --where/],
    [{ where: ["sum==9"] }, /Write --where/],
    [{ where: ["sum=>9"] }, /Write --where/],
    [{ where: ["summ>9"], ignoreMissing: true }, /summ/],
    [{ sort: ["sum:down"] }, /Write --sort/],
    [{ distinctBy: ["email", "nope"], ignoreMissing: true }, /nope/],
  ])("%j is refused", (options, message) => expect(kept(options)).rejects.toThrow(message));

  test("names may hold the signs", async () => {
    const content = "n,age,age>=18,a:desc\n1,20,no,1\n2,10,yes,2\n";
    expect(await kept({ where: ["age>=18=yes"] }, content)).toBe("2");
    expect(await kept({ where: ["age>=18"] }, content)).toBe("1");
    expect(await kept({ sort: ["a:desc"] }, content)).toBe("12");
    expect(await kept({ sort: ["a:desc:desc"] }, content)).toBe("21");
  });

  test("an unsettled day and month is a question, in the column or in the value", async () => {
    const content = "n,day\n1,03/04/2024\n2,04/03/2024\n";
    for (const [options, file] of [
      [{ where: ["day>2024-03-31"] }, content],
      [{ sort: ["day"] }, content],
      [{ where: ["day>03/04/2024"] }, "n,day\n1,2024-03-20\n2,2024-05-01\n"],
    ])
      await expect(kept(options, file)).rejects.toMatchObject({ code: "date-order" });
    expect(await kept({ where: ["day>2024-03-31"], dateOrder: "mdy" }, content)).toBe("2");
    expect(await kept({ sort: ["day"], dateOrder: "dmy" }, content)).toBe("21");
  });

  test("they see cleaned and added columns", async () => {
    const options = { clean: ["t=fill-down"], add: ["both={t}{n}"], where: ["both~a"], sort: ["both:desc"] };
    expect(await kept(options, "n,t\n1,a\n2,\n3,b\n")).toBe("21");
  });

  test("people who fail one go from a linked table too, but a visit takes no person with it", async () => {
    const ids = Array.from({ length: 30 }, (_, at) => `P${100 + at}`);
    const files = {
      "patients.csv": csv([
        ["patient_id", "age", "consent"],
        ...ids.map((id, at) => [id, 30 + at, at < 10 ? "Y" : "no"]),
      ]),
      "visits.csv": csv([["patient_id", "cost"], ...[...ids, ...ids].map((id, at) => [id, at])]),
    };
    const counts = async (where) => (await runSet(files, { where })).map(({ rows }) => rows.length - 1);
    expect(await counts(["consent=yes"])).toEqual([10, 20]);
    expect(await counts(["cost<5"])).toEqual([30, 5]);
  });
});

describe("repeats by a column, and sorting", () => {
  test.each([
    [{ distinctBy: ["email"] }, "13456"],
    [{ distinctBy: ["email", "consent"] }, "123456"],
    [{ distinctBy: ["email"], where: ["sum>10"] }, "234"],
    [{ distinctBy: ["email"], sort: ["paid:desc"] }, "25346"],
    [{ sort: ["sum"] }, "134256"],
    [{ sort: ["sum:desc"] }, "243156"],
    [{ sort: ["consent:desc", "n:desc"] }, "521634"],
  ])("%j gives rows %s", async (options, rows) => expect(await kept(options)).toBe(rows));

  test("a damaged row that is left out does not take a sound one's place", async () => {
    const content = "n,secret,key\n1,s,a\n2,s,b,x\n3,s,b\n4,s,c\n5,s,a\n";
    expect(
      await kept({ select: ["n", "key"], distinctBy: ["key"], sort: ["key:desc"], misfits: "skip" }, content),
    ).toBe("431");
  });

  test("other formats are sorted too", async () => {
    const { text } = await runOne(ORDERS, { select: ["n"], sort: ["sum:desc"], format: "jsonl" });
    expect(text.match(/\d/g).join("")).toBe("243156");
  });

  test("temporary storage gets only what is exported", async () => {
    const scratch = memoryScratch();
    const spill = { scratch: () => scratch, room: 1 };
    expect(await kept({ sort: ["email:desc"], spill })).toBe("631245");
    expect(new TextDecoder().decode(await readBytes(await scratch.finish()))).not.toMatch(/example/i);
  });

  test("too many rows are refused before any is compared", async () => {
    const content = `n\n${"a\n".repeat(5_000_001)}`;
    await expect(kept({ sort: ["n"] }, content)).rejects.toThrow("Up to 5 million rows can be sorted");
  });

  test("a recipe holds them, and needs their columns, and a receipt holds no value", async () => {
    const options = {
      select: ["n"],
      where: ["sum>=9.125"],
      distinctBy: ["email"],
      sort: ["consent", "paid:desc"],
    };
    const [{ choice, study }] = await chosen({ "in.csv": ORDERS }, options);
    const recipe = JSON.parse(JSON.stringify(recipeFrom("r", study.table.info.names, choice)));
    expect(firsts(await runOne(ORDERS, { recipe, check: false }))).toBe("324");
    for (const name of ["sum", "email", "paid"])
      await expect(runOne(ORDERS.replace(name, "other"), { recipe, newColumns: "drop" })).rejects.toThrow(
        name,
      );
    const files = { output: { name: "out.csv", sha256: "" }, inputSha256: "" };
    const receipt = await (await runOne(ORDERS, options)).receipt(files);
    expect(JSON.stringify(receipt)).not.toContain("9.125");
    expect(receipt.rows).toMatchObject({ written: 3, by_value: 3, repeated: 0 });
  });
});

describe("an order and protection", () => {
  const rows = Array.from({ length: 120 }, (_, at) => [
    `p${String(at).padStart(3, "0")}@example.org`,
    20 + ((at * 7) % 60),
    ["f", "m"][at % 2],
    at % 3,
    1000 - at * 7,
  ]);
  const PEOPLE = csv([["email", "age", "sex", "score", "points"], ...rows]);
  const column = ({ rows: [names, ...rest] }, name) => rest.map((row) => row[names.indexOf(name)]);
  /** The share of neighbours that are in the file's order. */
  const inOrder = (result) =>
    column(result, "points").filter((points, at, all) => +points < +all[at - 1]).length / 119;

  test("a sort by a column that goes out as it is survives, and its ties are shuffled", async () => {
    const result = await runOne(PEOPLE, { protect: true, sort: ["score:desc"] });
    expect(column(result, "score").join("")).toBe(["2", "1", "0"].map((score) => score.repeat(40)).join(""));
    expect(inOrder(result)).toBeLessThan(0.7);
  });

  test.each(["anyone", "partner", "safe-harbor"])(
    "for %s, no order follows a dropped identifier",
    async (audience) => {
      const result = await runOne(PEOPLE, { protect: true, for: audience, sort: ["email"] });
      expect(inOrder(result)).toBeLessThan(0.7);
      expect(result.notes.join()).toContain("The order does not follow email");
    },
  );

  test("under a shuffle, bands are in order and the values inside them are not", async () => {
    const result = await runOne(PEOPLE, { coarsen: ["age=band:20"], sort: ["age"], shuffle: true });
    expect([...new Set(column(result, "age"))].map((band) => Number.parseInt(band, 10))).toEqual([
      20, 40, 60,
    ]);
    const ages = column(result, "points").map((points) => rows[(1000 - points) / 7][1]);
    expect(ages.filter((age, at) => age < ages[at - 1]).length).toBeGreaterThan(30);
  });

  test("a cell that the group size blanks does not keep its place", async () => {
    const content = csv([
      ["age", "sex", "score"],
      ...rows.map((_, at) => [at < 6 ? 31 + at : [30, 40][at % 2], "f", at % 3]),
    ]);
    const ages = column(await runOne(content, { groupSize: 5, sort: ["age"], shuffle: true }), "age");
    expect(ages.slice(-7)).toEqual(["40", "", "", "", "", "", ""]);
  });

  test("a dropped column still says which repeat stays", async () => {
    const options = { distinctBy: ["email"], sort: ["paid:desc"], shuffle: true };
    expect([...(await kept(options))].sort().join("")).toBe("23456");
  });

  test("without a shuffle, the verdict and the notes say what the order tells", async () => {
    const options = { drop: ["email", "age"], sort: ["age"] };
    for (const audience of ["anyone", "partner"])
      expect((await verdictOf(PEOPLE, { ...options, for: audience })).notes.join()).toMatch(
        /in the order of .*age/,
      );
    expect((await runOne(PEOPLE, options)).notes.join()).toContain(
      "tells something of what was removed from age",
    );
  });
});

test("the preview, one thread and several all give the rows of a plain filter and sort", async () => {
  const amount = fc.option(fc.integer({ min: -30, max: 30 }), { nil: "", freq: 8 });
  const row = fc.tuple(
    amount,
    fc.constantFrom("", "a", "A", "b", "c 2", "c 10"),
    fc.constantFrom(..."pqrstuvwx", ""),
  );
  const tests = {
    "=": (a, b) => a === b,
    "!=": (a, b) => a !== b,
    "<": (a, b) => a !== "" && a < b,
    ">=": (a, b) => a !== "" && a >= b,
  };
  const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 20, maxLength: 70 }),
      fc.option(fc.tuple(fc.constantFrom(...Object.keys(tests)), fc.integer({ min: -9, max: 9 }))),
      fc.uniqueArray(fc.tuple(fc.constantFrom(1, 2), fc.boolean()), { selector: ([at]) => at }),
      fc.boolean(),
      fc.boolean(),
      async (cells, where, keys, distinct, shuffle) => {
        const names = ["n", "amount", "word", "key"];
        const all = cells.map((each, at) => [at, ...each]);
        const compare = (a, b) =>
          keys.reduce((sign, [at, descending]) => {
            if (sign || a[at] === "" || b[at] === "") return sign || (a[at] === "") - (b[at] === "");
            return (at === 1 ? a[at] - b[at] : collator.compare(a[at], b[at])) * (descending ? -1 : 1);
          }, 0);
        const expected = all
          .filter((each) => !where || tests[where[0]](each[1], where[1]))
          .sort(compare)
          .filter(
            (each, _, rest) =>
              !distinct || each[3] === "" || each === rest.find((other) => other[3] === each[3]),
          );

        const table = await open(csv([names, ...all]), { headerLine: 1 }, 64);
        const [given] = await choose([new Study(table)], {
          drop: [],
          trim: ["n"],
          where: where ? [`amount${where.join("")}`] : [],
          sort: keys.map(([at, descending]) => names[at] + (descending ? ":desc" : "")),
          distinctBy: distinct ? ["key"] : [],
          shuffle,
        });
        const job = await PlannedJob.of([given]);
        const index = new RowIndex(table);
        await index.build();
        const request = { start: 0, count: 99, columns: [0], highlight: [], maxLength: 9 };
        const shown = (await showRows(job.tables[0], index, request)).map(({ row }) => all[row]);
        expect(shuffle ? shown.toSorted((a, b) => compare(a, b) || a[0] - b[0]) : shown).toEqual(expected);
        expect(shown).toEqual(shown.toSorted(compare));
        for (const crew of [undefined, testCrew(2)]) {
          const sink = memoryScratch();
          const options = { crew, key: await job.key(), spill: { scratch: memoryScratch, room: 100 } };
          await runJob([given], (_, fill) => fill({ sink }), options);
          expect(new TextDecoder().decode(await readBytes(await sink.finish()))).toBe(csv([names, ...shown]));
        }
      },
    ),
    { seed: 23, numRuns: 40 },
  );
});

test.each([
  ["n;sum;kg\n1;1.234,50;3,750\n2;12,5;2\n3;3,20;1,250\n", "1", "321", false],
  ["n\tsum\tkg\n1\t7,25\t3,750\n2\t12,5\t2\n3\t3,20\t1,250\n", "1", "321", false],
  ["n;sum;kg\n1;7,25;3.750\n2;12,5;2\n3;3,20;1.250\n", "13", "231", false],
  ['n,kg\n1,"3,750"\n2,2\n3,"1,250"\n', "13", "231", false],
  ["n;kg\n1;3,750\n2;2\n3;1,250\n", "1", "321", true],
])("the rest of %j settles a decimal mark, or the reading is told", async (content, over, order, isTold) => {
  for (const [options, rows] of [
    [{ where: ["kg>3"] }, over],
    [{ sort: ["kg"] }, order],
  ]) {
    const result = await runOne(content, { select: ["n"], ...options });
    expect(firsts(result)).toBe(rows);
    expect(result.notes.join().includes("with a comma before decimals")).toBe(isTold);
  }
});
