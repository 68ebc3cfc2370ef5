import { describe, expect, test } from "vitest";
import { runOne } from "../../engine/testing/job.ts";
import { kinds, rowsOf } from "../testing/judged.ts";

/** The kind of a column that stands beside email addresses. */
const beside = (header, count, cell) =>
  kinds(rowsOf(`email,${header}`, count, (at) => [`u${at}@example.com`, `"${cell(at)}"`])).split(" ")[1];
const hash = (at) => `5e9a${(at * 7919 + 4096).toString(16)}c07b3d2f0a18c6e7`;
const scattered = (at, size) => size + ((at * 7_654_321 + 13) % (9 * size));
const of = (words) => (at) => words.split(";")[at];

describe("among people, what tells rows apart and is not understood is marked", () => {
  test.each([
    ["PROLIFIC_PID", 3, hash],
    ["Watchers Id", 12, (at) => hash(at % 2)],
    ["Табель", 4, (at) => `ТН-${scattered(at, 10_000)}`],
    ["xref", 10, (at) => scattered(at, 10_000_000)],
    ["Q9", 4, of("モリカワ チヒロ;オオニシ タクマ;フジワラ ミサキ;ハセガワ ユウト")],
    ["المستفيد", 4, of("سامي بن خالد;ليلى بنت عمر;هدى بنت سعيد;رامي بن ماجد")],
    ["known as", 8, of("Zibbo;Krazzle;Mowgs;Tizzer;Bozzy;Quenk;Dazzo;Fizwick")],
  ])("%s", (header, count, cell) => expect(beside(header, count, cell)).toBe("unknown"));
});

describe("a record's own number is marked as one", () => {
  test.each([
    ["Order No", 4, (at) => 50_001 + at],
    ["Issue key", 4, (at) => `WEB-${31 + at}`],
    ["Transaction ID", 3, hash],
    ["Name", 12, (at) => `#${1001 + (at >> 1)}`],
    ["address_id", 20, (at) => 5 + at],
  ])("%s", (header, count, cell) => expect(beside(header, count, cell)).toBe("record"));
});

describe("measures, answers, amounts, goods and running numbers are not marked", () => {
  test.each([
    ["order_id", (at) => at + 1],
    ["bp", (at) => `${100 + at}/${60 + at}`],
    ["lap", (at) => `1:${10 + at}:07`],
    ["x", (at) => `$${at + 1},${100 + at}.50`],
    ["x", (at) => `${at + 1}.${100 + at},00 €`],
    ["x", (at) => `${at}h ${at + 3}m`],
    ["x", (at) => (at / 7e5).toExponential(3)],
    ["steps", (at) => scattered(at, 100_000)],
    ["sku", (at) => `KX${scattered(at, 10_000)}`],
    ["cpt", (at) => `D0${120 + (at % 6)}`],
    [
      "Q4",
      (at) =>
        ["Zoomly", "Figmo", "Jirra", "Mirro", "Asanna"].filter((_, bit) => ((at + 1) >> bit) & 1).join(";"),
    ],
    [
      "Bought",
      (at) =>
        `${of("Oak;Steel;Glass;Red;Small;Large")(at % 6)} ${of("Desk;Chair;Table;Lamp")(Math.floor(at / 6))}`,
    ],
  ])("%s: %s", (header, cell) => expect(beside(header, 24, cell)).toBe("-"));
});

test("codes that always come with the same age and sex are people's IDs", () => {
  const trials = rowsOf("ppt,age,sex,rt", 40, (at) => [
    `P${10 + (at >> 2)}`,
    20 + ((at >> 2) % 7),
    "MF"[(at >> 2) % 2],
    400 + at / 8,
  ]);
  expect(kinds(trials)).toBe("id age gender -");
});

test("the ID beside a column of names is those people's, whatever they are called", () => {
  expect(
    kinds("email,host_id,host_name|a@example.com,48213,Maria Schmidt|b@example.com,55907,John Miller"),
  ).toBe("email id name");
});

test("a partner gets the numbers of records, and no unknown code, even inside a packed cell", async () => {
  const table = rowsOf("Issue key,Reporter email,Watcher,Comment", 4, (at) => [
    `WEB-${31 + at}`,
    `u${at}@example.com`,
    hash(at),
    `04/Mar/26;${hash(at + 9)};please test this again`,
  ]);
  const { text } = await runOne(table.replaceAll("|", "\n"), {
    protect: true,
    for: "partner",
    check: true,
  });
  expect(text).not.toContain("c07b3d2f");
  expect(text).toMatch(/WEB-31,id_\w+,04\/Mar\/26;\[id\];please test this again/);
});
