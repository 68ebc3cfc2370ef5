import fc from "fast-check";
import { expect, test } from "vitest";
import { memoryScratch, readBytes } from "../../base/bytes.ts";
import { throwawayKey } from "../../treatments/key.ts";
import { testCrew } from "../testing/crew.ts";
import { csv, planned, runOne, runSet } from "../testing/job.ts";
import { shuffledOrder } from "./shuffle.ts";

/** Temporary storage that can be looked into. */
function spillOf(room) {
  const stored = memoryScratch();
  const text = async () => new TextDecoder().decode(await readBytes(await stored.finish()));
  return { room, scratch: () => stored, text };
}

const people = (count) =>
  csv([
    ["n", "email", "customer_id", "job"],
    ...Array.from({ length: count }, (_, n) => [
      n,
      `secret${n}@example.com`,
      `CUST-${70_000 + n}`,
      n === 7 ? "astronaut" : ["clerk", "nurse"][n % 2],
    ]),
  ]);
const PROTECTED = { drop: ["email"], code: ["customer_id"], mark: ["job=indirect", "n=none"], groupSize: 2 };

test("every order is about as likely as any other", () => {
  const counts = new Map();
  const key = throwawayKey();
  for (let run = 0; run < 2400; run++) {
    const order = shuffledOrder(4, key.seed(String(run))).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  for (const count of counts.values()) expect(Math.abs(count - 100)).toBeLessThan(65);
});

test("rows come in the preview's order, however little room there is, and damaged ones move no other", async () => {
  const cell = fc.constantFrom("a", "", '"two\nlines"', '"é,"', "x".repeat(300), "too,many");
  await fc.assert(
    fc.asyncProperty(
      fc.array(cell, { maxLength: 40 }),
      fc.integer({ min: 1, max: 4000 }),
      async (cells, room) => {
        const lines = [...Array(20).fill("a"), ...cells].map((text, n) => `${n},${text},z\n`);
        const content = `n,text,gone\n${lines.join("")}`;
        const options = {
          drop: ["gone"],
          shuffle: true,
          misfits: "skip",
          without: ["n=3"],
          key: throwawayKey(),
        };
        const order = await (await (await planned(content, options)).view()).rowsAt(0, lines.length);
        const wanted = order
          .map((row) => lines[row].replace(",z", ""))
          .filter((line) => !line.includes("many"));
        expect(order).toHaveLength(lines.length - 1);
        for (const spill of [undefined, spillOf(room)])
          expect((await runOne(content, { ...options, spill })).text).toBe(`n,text\n${wanted.join("")}`);
      },
    ),
    { seed: 21, numRuns: 30 },
  );
});

test.each(["csv", "excel", "tsv", "jsonl", "records", "json", "xlsx"])(
  "as %s, temporary storage changes nothing and holds no removed value",
  async (format) => {
    const options = { ...PROTECTED, shuffle: true, format, key: throwawayKey() };
    const spill = spillOf(20_000);
    const content = people(12_000);
    const { text, report } = await runOne(content, { ...options, spill });
    expect(report.rowsWritten).toBe(12_000);
    expect(text === (await runOne(content, options)).text).toBe(true);
    expect(await spill.text()).toContain("nurse");
    expect(/secret|CUST-7|astronaut/.test(await spill.text())).toBe(false);
  },
);

test("helpers' parts are shuffled as one thread's rows are", async () => {
  const options = { ...PROTECTED, shuffle: true, key: throwawayKey() };
  const content = people(30_000);
  const crew = testCrew(2);
  const { text } = await runOne(content, { ...options, crew, spill: spillOf(100_000) });
  const inOrder = await runOne(content, { ...options, shuffle: false });
  expect(text === (await runOne(content, options)).text).toBe(true);
  expect(text === inOrder.text).toBe(false);
  expect(crew.done.export).toBeGreaterThan(0);
  expect(text.split("\n").sort().join() === inOrder.text.split("\n").sort().join()).toBe(true);
});

test("shuffled records keep their types, and what they lacked", async () => {
  const lines = ['{"a":1,"b":"1"}', '{"a":"2"}', '{"a":null,"b":""}', '{"a":true,"b":[1]}', '{"a":"\\n"}'];
  const [{ text }] = await runSet({ "in.jsonl": lines.join("\n") }, { shuffle: true, spill: spillOf(1) });
  expect(text.trimEnd().split("\n").sort()).toEqual(lines.toSorted());
});
