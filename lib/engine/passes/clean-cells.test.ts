import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteBuffer } from "../../base/byte-buffer.ts";
import { isSet } from "../../base/int-arrays.ts";
import { choose } from "../job/choose.ts";
import { checkOf } from "../job/planned-check.ts";
import { changesOf } from "../job/planned-groups.ts";
import { PlannedJob } from "../job/planned-job.ts";
import { Study } from "../job/study.ts";
import { open } from "../testing/run.ts";
import { exportTable } from "./export.ts";

const GIVEN = ["Ilse", "Will", "Noor", "Zoë", "May", "Chiara", "Mark"];
const FAMILY = ["Marrow", "Stone", "Okafor", "Brown", "Baptiste"];
const CITIES = ["Leeds", "Köln", "Reading"];
const nameOf = (row) => `${GIVEN[row % 7]} ${FAMILY[row % 5]}`;
const PIECES = [
  ..."the parcel came late|asked for a refund|will call back|Stone is waiting|a brown box|in May|[name]|\n".split(
    "|",
  ),
  ..."Spoke to|Dr|marrow77|C-70003|Reading|12 Mill Lane|3 May 1961|born 1/2/63|41|555 0117|2125550143".split(
    "|",
  ),
  ...["p3%40example.org", "+1 212 555 0143", "pin 4471", "Falcon", '"quoted"', '{"phone":"12"}', "@noor"],
  ...GIVEN,
  ...FAMILY,
];
const note = fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }).map((pieces) => pieces.join(" "));
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

function people(header, notes, oddLine) {
  const lines = notes.map((text, row) =>
    [
      `C-${70_000 + row}`,
      nameOf(row),
      `+1 212 555 01${10 + row}`,
      `196${row % 4}-05-0${1 + (row % 9)}`,
      CITIES[row % 3],
      row % 4 ? "pro" : "free",
      quoted(row % 5 ? `${text} and that was all for now` : text),
    ].join(),
  );
  lines.splice(9, 0, ...oddLine);
  return `customer_id,name,phone,birth_date,city,plan,${header}\n${lines.join("\n")}\n`;
}

const aboutThings = (header, notes) =>
  `item,stock,${header}\n${notes.map((text, row) => `bolt ${row},${row},${quoted(`${text} is on the list`)}`).join("\n")}\n`;

async function exportsOf(content, options) {
  const table = await open(content);
  const [planned] = new PlannedJob(await choose([new Study(table)], { drop: [], ...options }), {}).tables;
  await checkOf(planned);
  const { clean = new Map() } = await changesOf(planned);
  const settings = { misfits: options.misfits, filter: await planned.filter(), seed: await planned.seed() };
  const exported = async (given) => {
    const out = new ByteBuffer();
    const changes = { ...(await changesOf(planned)), clean: given };
    const sink = { write: (chunk) => out.append(chunk) };
    const { cells } = await exportTable(planned.table, planned.plan, sink, { ...settings, changes });
    return { text: Buffer.from(out.take()).toString(), cells };
  };
  return { clean, searched: await exported(undefined), spared: await exported(clean) };
}

test("an export has the same bytes whether or not it searches the cells that the check found clean", async () => {
  const jobs = fc.record({
    header: fc.constantFrom("notes", "comments", "title", "phone_notes", "description"),
    notes: fc.array(note, { minLength: 40, maxLength: 40 }),
    isPeople: fc.constantFrom(true, true, true, false),
    oddLine: fc.constantFrom(
      [],
      [""],
      ["C-1,Short Row"],
      ["C-2,Ilse Marrow,1,2,3,pro,Ask Noor Okafor,extra"],
    ),
    drop: fc.subarray(["customer_id", "name", "phone", "birth_date", "city"]),
    more: fc.constantFrom({}, { only: ["plan=pro"] }, { shuffle: true }),
    words: fc.constantFrom({}, { maskWords: ["falcon"] }, { exemptWords: ["Stone", "Noor"] }),
    misfits: fc.constantFrom("skip", "keep"),
  });
  let cleanCells = 0;
  await fc.assert(
    fc.asyncProperty(jobs, async ({ header, notes, isPeople, oddLine, drop, more, words, misfits }) => {
      const options = { mask: [header], misfits, ...words, ...(isPeople && { drop, ...more }) };
      const content = isPeople ? people(header, notes, oddLine) : aboutThings(header, notes);
      const { clean, searched, spared } = await exportsOf(content, options);
      expect(spared).toEqual(searched);
      for (const bits of clean.values()) cleanCells += notes.filter((_, row) => isSet(bits, row)).length;
    }),
    { seed: 20, numRuns: 60 },
  );
  expect(cleanCells).toBeGreaterThan(200);
});

test("a mask that spares some kinds, or takes dates too, reads every cell itself", async () => {
  const content = people("notes", new Array(40).fill("seen on 3 May 2021"), []);
  for (const setting of ["with:dates", "except:name"])
    expect((await exportsOf(content, { mask: [`notes=${setting}`] })).clean.size).toBe(0);
});
