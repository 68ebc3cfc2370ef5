import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryScratch, memorySource, readBytes } from "../../base/bytes.ts";
import { assess } from "../job/assess.ts";
import { choose } from "../job/choose.ts";
import { PlannedJob } from "../job/planned-job.ts";
import { runJob } from "../job/run-job.ts";
import { Study } from "../job/study.ts";
import { openTable } from "../open/open.ts";
import { encode, open } from "../testing/run.ts";

const NAMES = ["Anna Smith", "Ben Walker", "Carla Hughes", "David Turner", "Elena Thomas"];
const HEADER = "patient_id,name,birth_date,sex,city,seen,diagnosis,notes\n";
const line = (id, n) =>
  `P-${4000 + id},${NAMES[id % 5]},${13 + (id % 9)}/0${1 + (id % 7)}/19${50 + (id % 40)},${"FM"[id % 2]},${["Leeds", "leeds ", "York"][id % 3]},2024-03-${10 + (n % 17)} 10:${10 + (n % 47)},${["flu", "gout"][n % 2]},Came in with a sore knee and asked for ${NAMES[n % 5]}\n`;

async function exported(study, options) {
  const [chosen] = await choose([study], { drop: [], ...options });
  const sink = memoryScratch();
  const [{ error }] = await runJob([chosen], (_, fill) => fill({ sink }), { check: options.protect });
  if (error) throw error;
  return readBytes(await sink.finish());
}

async function readsOf(source, options) {
  let read = 0;
  const counting = {
    size: source.size,
    async *chunks(start, end) {
      for await (const chunk of source.chunks(start, end)) {
        // A reading that stops early is given small pieces, so that it does not count as more than it takes.
        for (let at = 0; at < chunk.length; at += 4096) {
          read += Math.min(4096, chunk.length - at);
          yield chunk.subarray(at, at + 4096);
        }
      }
    },
  };
  const study = new Study(await openTable(counting, { name: "patients.csv" }));
  read = 0;
  await exported(study, options);
  return Math.round(read / source.size);
}

test.each([
  [{ protect: true, for: "partner" }, 4],
  [{ protect: true, drop: ["seen"] }, 4],
  // Its text is also searched for the days that are cut from `seen`.
  [{ protect: true }, 5],
  [{ code: ["patient_id"], coarsen: ["birth_date=month", "seen=day"], only: ["sex=F"] }, 2],
  [{ shift: ["seen"], mask: ["notes=only:email"] }, 2],
])("%j reads a table %i times", async (options, times) => {
  const source = memorySource(encode(HEADER + Array.from({ length: 22_000 }, (_, n) => line(n, n)).join("")));
  expect(await readsOf(source, options)).toBe(times);
});

test("many columns of IDs take no more reads than a few", async () => {
  const table = (width) => {
    const row = (n) =>
      Array.from({ length: width }, (_, at) => (n < 0 ? `customer id ${at}` : `C${100_000 + 997 * n + at}`));
    return memorySource(encode(Array.from({ length: 201 }, (_, n) => `${row(n - 1)}\n`).join("")));
  };
  expect(await readsOf(table(40), { protect: true })).toBeLessThanOrEqual(
    await readsOf(table(4), { protect: true }),
  );
});

test("groups from the survey's numbers are those from the file, and no earlier choice leaves a stale verdict", async () => {
  const row = fc.record({ id: fc.nat(25), damaged: fc.constantFrom(false, false, false, false, true) });
  const options = fc.record(
    {
      drop: fc.subarray(["name", "city", "sex", "notes"]),
      coarsen: fc.subarray(["birth_date=band:20"]),
      without: fc.subarray(["diagnosis=flu"]),
      code: fc.subarray(["patient_id"]),
      groupSize: fc.integer({ min: 2, max: 4 }),
      misfits: fc.constantFrom("skip", "keep"),
    },
    { requiredKeys: ["drop", "misfits"] },
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 8, maxLength: 40 }),
      fc.array(options, { minLength: 2, maxLength: 3 }),
      async (rows, choices) => {
        const text =
          HEADER +
          rows
            .map(({ id, damaged }, n) => (damaged && n > 5 ? line(id, n).replace(",", ",,") : line(id, n)))
            .join("");
        const verdictOf = async (study, each, onlyExports) => {
          const [{ choice }] = await choose([study], each);
          // Told that no verdict follows, the survey numbers nothing for one.
          await new PlannedJob([{ study, choice: { ...choice, groupSize: null, treatments: new Map() } }], {
            onlyExports,
          }).tables[0].survey();
          return assess(new PlannedJob([{ study, choice }]).tables[0]);
        };
        const used = new Study(await open(text));
        for (const each of choices)
          expect(await verdictOf(used, each, false)).toEqual(
            await verdictOf(new Study(await open(text)), each, true),
          );
      },
    ),
    { seed: 5, numRuns: 25 },
  );
});

test.each([
  ["every row agrees with the first", "P-4000,01/01/2024\n", 1],
  ["a late row turns the day and the month round", "P-4000,01/28/2024\n", 2],
  ["a late row spells an ID in another way", "p-4000,01/01/2024\n", 2],
])("an export that starts from the first rows gives what a survey does when %s", async (_, last, tries) => {
  const rows = Array.from(
    { length: 30_000 },
    (_, n) => `P-${4000 + (n % 900)},${`0${1 + (n % 9)}/`.repeat(2)}${1990 + (n % 31)},${"k".repeat(60)}\n`,
  );
  const text = `patient_id,seen,x\n${rows.join("")}${last.replace("\n", ",k\n")}`;
  const written = async (canRetry) => {
    const chosen = await choose([new Study(await open(text))], {
      drop: ["x"],
      code: ["patient_id"],
      coarsen: ["seen=month"],
      spellings: "same",
    });
    const sinks = [];
    await runJob(chosen, (_, fill) => fill({ sink: sinks[sinks.push(memoryScratch()) - 1] }), { canRetry });
    const codes = new Map();
    const bytes = Buffer.from(await readBytes(await sinks.at(-1).finish())).toString();
    return [
      bytes.replace(/id_\w+/g, (code) => codes.get(code) ?? codes.set(code, codes.size).get(code)),
      sinks.length,
    ];
  };
  expect(await written(true)).toEqual([(await written(false))[0], tries]);
});

test("an encoding that shows only far down is settled on the way, and the opened table stays as it was", async () => {
  const text = `id,city,x\n${`1,Oslo,${"k".repeat(1000)}\n`.repeat(17_000)}2,Zoë für Größe,k\n`;
  const table = await open(Buffer.from(text, "latin1"));
  const bytes = await exported(new Study(table), { drop: ["x"], coarsen: ["city=first:3"] });
  expect(Buffer.from(bytes).toString("latin1")).toMatch(/\n2,Zoë\n$/);
  expect([table.dialect.encoding, table.checkpoints]).toEqual(["utf-8", undefined]);
});
