/** What a passed check promises, judged from the exported text by a checker that imports nothing of the product. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { runSet } from "../testing/job.ts";

const GIVEN = ["Anna", "Tobias", "Carla", "David", "Elena", "Frank", "Grace", "Henry"];
const FAMILY = ["Adams", "Baker", "Clarke", "Davies", "Evans", "Foster", "Hughes", "Jones", "Walker"];
const JOBS = ["Clerk", "Driver", "Nurse", "Teacher", "Engineer"];
const IDENTIFYING = ["name", "email", "employee_id"];
const KNOWN = ["sex", "age", "job title", "postcode"];

const person = fc.record({
  sex: fc.constantFrom("F", "F", "M", "M", ""),
  age: fc.integer({ min: 19, max: 66 }),
  "job title": fc.constantFrom(...JOBS, ""),
  postcode: fc.constantFrom("LS1 4AB", "LS2 7EY", "YO1 9QL", "NW1 6XE"),
  rating: fc.nat(4),
  mentions: fc.oneof(
    { weight: 8, arbitrary: fc.constant(null) },
    { weight: 1, arbitrary: fc.tuple(fc.nat(), fc.constantFrom(...IDENTIFYING)) },
  ),
});

const tables = fc
  .record({
    people: fc.array(person, { minLength: 1, maxLength: 60, size: "max" }),
    columns: fc.shuffledSubarray([...IDENTIFYING, ...KNOWN, "remark"], { minLength: 3 }),
    rowsEach: fc.constantFrom(1, 1, 3),
  })
  .map(({ people, columns, rowsEach }) => {
    const who = (n) => ({
      name: `${GIVEN[n % 8]} ${FAMILY[n % 9]}`,
      email: `u${n}.${FAMILY[n % 9].toLowerCase()}@example.com`,
      employee_id: `EMP${48210 + 7 * n}`,
    });
    const header = [...new Set([...columns, "sex", ...(rowsEach > 1 ? ["employee_id"] : []), "rating"])];
    const rows = people.flatMap(({ mentions, ...own }, n) => {
      const remark =
        mentions && header.includes(mentions[1]) ? who(mentions[0] % people.length)[mentions[1]] : "";
      return Array(rowsEach).fill({ ...own, ...who(n), remark });
    });
    return { header, rows, rowsEach };
  });

const choices = fc.record(
  {
    protect: fc.constant(true),
    drop: fc.subarray([...IDENTIFYING, "age", "postcode"]),
    code: fc.subarray(["employee_id", "email"]),
    mask: fc.subarray(["remark", "name=except:name"]),
    coarsen: fc.subarray(["age=band:20", "postcode=postcode"]),
    needs: fc.subarray(["job title"]),
    groupSize: fc.integer({ min: 2, max: 6 }),
    for: fc.constantFrom("anyone", "partner"),
  },
  { requiredKeys: ["for"] },
);

const textOf = (header, rows) =>
  [header, ...rows.map((row) => header.map((name) => row[name]))].map((cells) => `${cells}\n`).join("");

async function exported(name, text, options) {
  const [{ error, text: output }] = await runSet(
    { [name]: text },
    { ...options, check: true, ignoreMissing: true },
  );
  if (error && !["findings", "no-columns"].includes(error.code)) throw error;
  return output;
}

/** Of a table with these columns, in which each person has as many rows, all alike. */
function groupSizes(output, rowsEach) {
  const [header, ...rows] = output
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  const details = rows.map((row) => row.filter((_, at) => KNOWN.includes(header[at])));
  if (details.flat().join("") === "") return [];
  const sizes = new Map();
  for (const each of details) sizes.set(`${each}`, (sizes.get(`${each}`) ?? 0) + 1 / rowsEach);
  return [...sizes.values()].map(Math.round);
}

/** A table may have too little in it to show that it is about people, unless it names them. */
const namesPeople = ({ header }) => header.some((name) => IDENTIFYING.includes(name));
const within = (options, header) => ({
  ...options,
  needs: options.needs?.filter((name) => header.includes(name)),
});

test("when the check passes, no identifier is in the output, and for anyone every group reaches its size", async () => {
  let passed = 0;
  await fc.assert(
    fc.asyncProperty(tables.filter(namesPeople), choices, async ({ header, rows, rowsEach }, options) => {
      const output = await exported("w.csv", textOf(header, rows), within(options, header));
      expect(output !== undefined || !options.protect).toBe(true);
      if (output === undefined) return;
      passed++;
      const removed = rows.flatMap((row) =>
        IDENTIFYING.flatMap((name) => (header.includes(name) ? row[name] : [])),
      );
      expect(removed.filter((value) => output.includes(value))).toEqual([]);
      const least = options.groupSize ?? (options.protect ? 5 : 2);
      if (options.for === "anyone")
        expect(groupSizes(output, rowsEach).filter((size) => size < least)).toEqual([]);
    }),
    { seed: 21, numRuns: 150 },
  );
  expect(passed).toBeGreaterThan(50);
});

test("another file name, order of columns or unrelated column never turns a concern into a pass", async () => {
  const names = fc.constantFrom("team.csv", "products.csv", "cities.csv", "stores.csv", "dogs.csv");
  const unrelated = fc.constantFrom(["price", "4.50"], ["sku", "A1"], ["colour", "red"], ["product", "Lamp"]);
  await fc.assert(
    fc.asyncProperty(
      tables,
      choices,
      names,
      unrelated,
      async ({ header, rows }, { protect, ...given }, name, [extra, value]) => {
        const options = within(given, header);
        if ((await exported("w.csv", textOf(header, rows), options)) !== undefined) return;
        const widened = rows.map((row) => ({ ...row, [extra]: value }));
        const variants = [
          [name, textOf(header, rows)],
          ["w.csv", textOf(header.toReversed(), rows)],
          ["w.csv", textOf([extra, ...header], widened)],
        ];
        for (const [file, text] of variants) expect(await exported(file, text, options)).toBeUndefined();
      },
    ),
    { seed: 22, numRuns: 70 },
  );
});
