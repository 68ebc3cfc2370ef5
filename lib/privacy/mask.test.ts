import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMasker } from "./mask.ts";
import { direct, factsOf, indirect, NO_WORDS } from "./testing/tables.ts";

async function masked(text: string, kind = "", value = "", words = NO_WORDS): Promise<string> {
  const masker = await createMasker([direct(kind), null], kind ? [0] : [], words);
  return masker.mask(text, 1, (source) => [value, text][source]);
}

describe("an identifier is masked whole", () => {
  test.each([
    ["Write to jo.o'neil+news@mail.example.co.uk.", "Write to [email]."],
    ["<josé@exämple.de>,'b@example.org'", "<[email]>,'[email]'"],
    ["请联系li@example.cn谢谢", "请联系[email]谢谢"],
    ["(415) 555-0132 or 415.555.0133 x12", "[phone] or [phone]"],
    ["415-555-0132 415-555-0133", "[phone] [phone]"],
    ["1-800-555-0199", "[phone]"],
    ["+44 (0)20 7946 0958, +4915112345678", "[phone], [phone]"],
    ["+33 6 12 34 56 78 24 hours a day", "[phone] 24 hours a day"],
    ["06 12 34 56 78 / 030/1234567", "[phone] / [phone]"],
    ["left 07700900123 on the form", "left [phone] on the form"],
    ["Llámame al 612 345 678", "Llámame al [phone]"],
    ["Tel-555 0132", "Tel-[phone]"],
    ["paid with 4111 1111 1111 1111 12/29", "paid with [card] 12/29"],
    ["3782-822463-10005 and 5555555555554444", "[card] and [card]"],
    ["to DE89 3704 0044 0532 0130 00 from me", "to [bank] from me"],
    ["ref BE68 5390 0754 7034 sent", "ref [bank] sent"],
    ["nl91abna0417164300", "[bank]"],
    ["it is 536-22-1987", "it is [national-id]"],
    ["SSN: 536221987", "SSN: [national-id]"],
    ["AB 12 34 56 C or AB123456C", "[national-id] or [national-id]"],
    ["12345678Z, X1234567L, 529.982.247-25", "[national-id], [national-id], [national-id]"],
    ["RSSMRA85T10A562S", "[national-id]"],
    ["from 203.0.113.9:443 and 10.0.0.1.", "from [ip]:443 and [ip]."],
    ["IP 8.8.4.4", "IP [ip]"],
    ["2001:db8::8a2e:370:7334 and fe80::1ff:fe23", "[ip] and [ip]"],
  ])("%s", async (text, expected) => expect(await masked(text)).toBe(expected));
});

describe("a number that is not personal is left alone", () => {
  test.each([
    "Upgraded 1.2.3.4 to version 34.2.1.7 on Chrome/120.0.60.71",
    "Called on 2024-03-05 12:30:45.123 and on 05.03.2024",
    "1709641845123 and 20240305123045",
    "The call cost 1 234 567,89 or $1234567.89",
    "ISBN 978-0-306-40615-7, 0-306-40615-2",
    "Order no. 4111111111111111 and ORD-415-555-0132",
    "Please call about invoice 20481234",
    "48.8566140, +2.3522219",
    "550e8400-e29b-41d4-a716-446655440000",
    "Boston 02134-1234",
    "logo@2x.png, @handle, 3@4.50, std::vector",
    "Scores: 10 20 30 40 50 60 70 80 90",
  ])("%s", async (text) => expect(await masked(text)).toBe(text));
});

describe("an echo is masked as the kind of its column", () => {
  test.each([
    ["name", "Ada Lovelace", "ADA LOVELACE rang; ask ada.", "[name] rang; ask [name]."],
    ["name", "Ada Lovelace", "Canada, Adam, Lovelace's", "Canada, Adam, [name]'s"],
    ["name", "Émile Strauß", "emile, E\u0301mile and STRAUSS", "[name], [name] and [name]"],
    ["name", "Dr. Jan van der Berg", "the van of Dr Berg", "the van of Dr [name]"],
    ["name", "Sean O'Brien", "O’Brien or obrien", "[name] or [name]"],
    ["name", "Li Wu", "ask Wu", "ask [name]"],
    ["name", "Ольга Петрова", "звонила ОЛЬГА", "звонила [name]"],
    ["name", "山田 太郎", "昨日山田さんに電話", "昨日[name]さんに電話"],
    ["name", "N/A", "size N/A", "size N/A"],
    ["name", "Unknown", "cause unknown", "cause unknown"],
    ["address", "12 Mill Lane", "to 12 mill lane, by the mill", "to [address], by the mill"],
    ["bank", "123456789", "see 123 456 789", "see [bank]"],
    ["id", "10234", "10234 paid 102.34 and 10234.50", "[id] paid 102.34 and 10234.50"],
    ["id", "17", "17 boxes", "17 boxes"],
    ["phone", "0000000", "code 0000000", "code 0000000"],
  ])("%s %s in %s", async (kind, value, text, expected) => {
    expect(await masked(text, kind, value)).toBe(expected);
  });
});

test("the user's words are masked wherever they stand as words", async () => {
  const words = { mask: ["Project X", "b"], exempt: [] };
  expect(await masked("project x, plan B, projects", "", "", words)).toBe("[word], plan [word], projects");
});

test("an exempt word is left alone, though not inside the whole name", async () => {
  const words = { mask: [], exempt: ["Will", "help@example.com"] };
  const text = "Will Smith will write to help@example.com";
  expect(await masked(text, "name", "Will Smith", words)).toBe("[name] will write to help@example.com");
});

test("masking a direct column covers each cell, whatever its form", async () => {
  const masker = await createMasker([direct("phone"), indirect("city")], [], NO_WORDS);
  const mask = (text: string, column: number): string => masker.mask(text, column, () => "");
  expect(["5550132", "a@example.com", "N/A", ""].map((text) => mask(text, 0))).toEqual([
    "[phone]",
    "[email]",
    "N/A",
    "",
  ]);
  expect(mask("Leeds", 1)).toBe("Leeds");
});

test.each(["a@", "1", " ", "1 ", "1.", ":", "a:", "ada ", "(", "+1", "a."])(
  "an email after a megabyte of %j is masked",
  async (unit) => {
    const text = `${unit.repeat(2 ** 20 / unit.length)} | z@example.com`;
    expect((await masked(text, "address", "ada ada ada ada lane")).slice(-9)).toBe("| [email]");
  },
);

test("a cell is masked exactly when the check finds something in it, and nothing is found afterwards", async () => {
  const piece = fc.constantFrom(
    "Ada",
    "ada@example.com",
    "415-555-0132",
    "lovelace",
    "adapt",
    "12.50",
    "山",
    "é",
  );
  const cell = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(", "));
  const marks = [direct("name"), null];
  await fc.assert(
    fc.asyncProperty(cell, async (text) => {
      const result = await masked(text, "name", "Ada Lovelace");
      expect((await factsOf(marks, [["Ada Lovelace", text]])).found.length > 0).toBe(result !== text);
      expect((await factsOf(marks, [["Ada Lovelace", result]])).found).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("any part of any name is masked, row after row", async () => {
  const part = fc
    .string({ unit: fc.constantFrom(..."bqkéßжλ"), minLength: 2, maxLength: 5 })
    .map((word) => word.replace(/^ß/, "s"));
  const masker = await createMasker([direct("name"), direct("name"), null], [0, 1], NO_WORDS);
  fc.assert(
    fc.property(part, part, part, (first, last, other) => {
      const cells = [`${first} ${last}`, other];
      const text = `1 ${last.toUpperCase()} 2 ${first} 3 ${other}`;
      expect(masker.mask(text, 2, (source) => cells[source])).toBe("1 [name] 2 [name] 3 [name]");
    }),
    { seed: 2, numRuns: 1000 },
  );
});
