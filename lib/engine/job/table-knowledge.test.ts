import { expect, test } from "vitest";
import { csv, runOne, runSet, verdictOf } from "../testing/job.ts";

const times = (count, row) => Array.from({ length: count }, (_, index) => row(index));
const lastCells = ({ rows }) => rows.slice(1).map((row) => row.at(-1));
const masking = (column, ...drop) => ({ drop, mask: [column] });

const SIGNS = ["Heron", "Lantern", "Quibbo"];
const CREW = csv([
  ["Call sign", "Watch", "Locker", "On board", "Log"],
  ...times(12, (row) => [
    SIGNS[row % 3],
    ["Early", "Late"][row % 2],
    7310 + 13 * row,
    ["yes", "no"][row % 2],
    `Relieved by ${SIGNS[(row + 1) % 3]} and key ${7310 + 13 * ((row + 5) % 12)} was handed in. Early start: yes`,
  ]),
]);

test("a dropped column's repeated words and short numbers are masked in any row, and its categories stay", async () => {
  const result = await runOne(CREW, masking("Log", "Call sign", "Watch", "Locker", "On board"));
  expect(new Set(lastCells(result).map((cell) => cell.replace("[name]", "[identifier]")))).toEqual(
    new Set(["Relieved by [identifier] and key [identifier] was handed in. Early start: yes"]),
  );
});

test("the verdict names the removed columns that the text was not searched for", async () => {
  const noteOf = async (...drop) =>
    (await verdictOf(CREW, { drop })).remarks.find(({ code }) => code === "unsearched")?.names;
  expect(await noteOf("Watch", "Locker", "On board")).toEqual(["Watch", "On board"]);
  expect(await noteOf("Locker")).toBeUndefined();
  expect(await noteOf("Watch", "Log")).toBeUndefined();
});

/** Each value comes three times, and the notes stand in the rows of the first. */
const rota = (header, values, notes) =>
  csv([
    [header, "Notes"],
    ...times(3 * values.length, (row) => [
      values[row % values.length],
      notes[row / values.length] ?? "all is quiet here",
    ]),
  ]);
const maskedBeside = async (header, values, notes, options) =>
  lastCells(await runOne(rota(header, values, notes), { ...masking("Notes", header), ...options }))
    .filter((cell) => cell !== "all is quiet here")
    .map((cell) => cell.replace(/\[[a-z-]+\]/g, "_"));

test.each([
  [
    "Fob",
    ["6402", "7715", "8093"],
    "6402 went home. 7715/8093 swap. Paid £7715",
    "_ went home. _/_ swap. Paid £7715",
  ],
  ["Fob", times(300, (n) => String(3001 + 7 * n)), "took over from 3015 at noon", "took over from _ at noon"],
  [
    "Goes by",
    ["Blue", "Ace", "Chip"],
    "Ace is ill so ask chip. The blue door is stuck",
    "_ is ill so ask _. The blue door is stuck",
  ],
  ["Checked", ["JT", "AN", "KW"], "KW found an error that AN missed", "_ found an error that _ missed"],
  ["Net", "Fox Bear Wolf Hawk Owl Duck Crow Seal".split(" "), "Owl went out with Wolf", "_ went out with _"],
])(
  "the values of a dropped %s count where they are written as it writes them",
  async (header, values, note, masked) => {
    expect(await maskedBeside(header, values, [note])).toEqual([masked]);
  },
);

test.each(["direct", "indirect", "name", "credential", "city"])(
  "marking a column as %s masks no less",
  async (kind) => {
    const options = { mark: [`Crew=${kind}`] };
    expect(
      await maskedBeside("Crew", ["Quibbo", "Smudge", "Zorbel"], ["Smudge has the keys"], options),
    ).toEqual(["_ has the keys"]);
  },
);

test("the verdict's line says what was not searched for, in whole or in part", async () => {
  expect((await verdictOf(CREW, { drop: ["Watch"] })).line).toMatch(
    /\. The text may still mention what was in Watch \(not searched for\)$/,
  );
  for (const values of [["6402", "7715", "88"], times(1200, (n) => String(3001 + 3 * n))]) {
    const { line } = await verdictOf(rota("Fob", values, []), { drop: ["Fob"] });
    expect(line).toMatch(/what was in Fob \(some was not searched for\)$/);
  }
});

test("a masked column that is too terse to be text is searched all the same", async () => {
  const table = csv([
    ["Fob", "Log"],
    ...times(6, (row) => (row % 2 ? ["6402", "ok"] : ["7715", "ask 6402"])),
  ]);
  expect(lastCells(await runOne(table, masking("Log", "Fob"))).slice(0, 2)).toEqual([
    "ask [identifier]",
    "ok",
  ]);
});

const PUPILS = [
  "Renata Voskuil",
  "Edvin Holt",
  "Amara Okoye",
  "Lucia Bertoni",
  "Jonas Weber",
  "Nina Kowalski",
];

test("a record's number that holds the row's name does not reach a partner", async () => {
  const rows = times(30, (row) => {
    const name = PUPILS[row % 6];
    return [name, 40 + row, `${name.toLowerCase().split(" ").reverse().join("")}_${6100 + row}_lab1.docx`];
  });
  const table = csv([["Student", "Score", "Submission file"], ...rows]);
  const { text } = await runOne(table, { protect: true, for: "partner" });
  expect(text).not.toMatch(/voskuil|holt|okoye/i);
});

const buyer = (row) => `${PUPILS[row % 6].split(" ")[0]} ${PUPILS[Math.floor(row / 6) % 6].split(" ")[1]}`;
const orders = (header, cells) =>
  csv([["Customer name", ...header], ...cells.map((row, index) => [buyer(index), ...[row].flat()])]);
const maskedUnder = async (header, cells) =>
  lastCells(await runOne(orders(header, cells), masking(header.at(-1), "Customer name")));

test.each([
  [
    "Item name",
    ["Wool throw - Hazel", "Matilda skirt - Poppy", "Hugo lamp", "Cap - Olive Green", "Rain coat - Amara"],
  ],
  ["Bezeichnung Artikel", ["Sessel Clara", "Regal Anton", "Tisch Emil Eiche"]],
  ["Artikelbezeichnung", ["Bürostuhl Markus", "Regal Billy", "Lampe Hektar", "Sessel Lena", "Tisch Ingo"]],
  ["Diagnosis", ["Ewing sarcoma", "Morbus Ledderhose", "Meniere"]],
  ["Employer", ["Henderson Logistics", "Philip Morris", "Harris Tweed"]],
])("what is called after people stays under %s", async (header, cells) => {
  expect(await maskedUnder([header], cells)).toEqual(cells);
});

test("people are still masked among things", async () => {
  const cells = [
    "Renata mug",
    "Mug for Greta",
    "Sign - Peter Brown",
    "Edvin Voskuil print",
    "Ask Dr Patel",
    "Maria Schmidt",
  ];
  expect(await maskedUnder(["Product"], cells)).toEqual([
    "[name] mug",
    "Mug for [name]",
    "Sign - [name]",
    "[name] print",
    "Ask Dr [name]",
    "[name]",
  ]);
  expect(await maskedUnder(["Supplier"], ["Henderson Logistics", "Maria Schmidt"])).toEqual([
    "Henderson Logistics",
    "[name]",
  ]);
});

test("a product keeps its name in a note, and a person of that name does not", async () => {
  const notes = ["Wants another Matilda skirt in blue", "Left the parcel with Matilda next door"];
  const cells = notes.map((note) => ["Matilda skirt", note]);
  expect(await maskedUnder(["Product", "Notes"], cells)).toEqual([
    notes[0],
    "Left the parcel with [name] next door",
  ]);
});

test("a name that many people's rows use for a thing stays, and a member of staff in as many does not", async () => {
  const uses = ["The fault is in Tobias again", "Could not open Tobias today", "Now Tobias is slow"];
  const notes = times(18, (row) => `${uses[row % 3]}. ${row % 3 ? "Fixed" : "Spoke to"} Helena at ${row}.`);
  const masked = await maskedUnder(["Notes"], notes);
  expect(masked).toEqual(notes.map((note) => note.replace("Helena", "[name]")));
  // One person's rows prove nothing.
  const alone = csv([["Customer name", "Notes"], ...notes.map((note) => [PUPILS[0], note])]);
  expect((await runOne(alone, masking("Notes", "Customer name"))).text).toContain("open [name] today");
});

test("a member of staff whom many rows treat as a person is masked where a sentence does not", async () => {
  const notes = [...times(5, (row) => `Spoke to Ozzmund at ${row}.`), "left it in ozzmund queue"];
  expect((await maskedUnder(["Notes"], notes)).at(-1)).toBe("left it in [name] queue");
});

test("a day long ago after a name is a birth date, and a recent one is not", async () => {
  const recent = `4.5.${new Date().getFullYear()}`;
  expect(await maskedUnder(["Notes"], ["engraving: RENATA 17.08.1951", `paid by Edvin ${recent}`])).toEqual([
    "engraving: [name] [birth-date]",
    `paid by [name] ${recent}`,
  ]);
});

test("a name in a list of things is a thing's, and cells count as masked only where a mask shows", async () => {
  const records = times(12, (row) => ({
    customer_name: buyer(row),
    items: [{ name: ["Hazel", "Matilda", "Hugo"][row % 3], qty: 1 }],
    stops: [{ city: ["Salem", "Eugene", "Irving"][row % 3] }],
    contacts: [{ name: "Peter Brown", role: "billing" }],
  }));
  const files = { "in.jsonl": records.map((record) => JSON.stringify(record)).join("\n") };
  const [{ text, report }] = await runSet(files, { protect: true, for: "partner" });
  expect(text).toMatch(/Hazel.*Matilda.*Hugo/s);
  expect(text).not.toMatch(/Peter|\[name\]/);
  expect(report.cells.filter(({ changed }) => changed > 0)).toEqual([]);
});
