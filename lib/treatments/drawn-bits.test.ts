import { expect, test } from "vitest";
import { CodeList } from "./code-list.ts";
import { DrawnBits } from "./drawn-bits.ts";
import { throwawayKey } from "./key.ts";

const VALUES = Array.from({ length: 10_000 }, (_, at) => `P${at}`);

test("drawn codes are equal for equal values, and the secret does not give them", () => {
  const key = throwawayKey();
  const codes = VALUES.map(key.drawn.code);
  expect(new Set(codes).size).toBe(VALUES.length);
  expect(VALUES.toReversed().map(key.drawn.code)).toEqual(codes.toReversed());
  expect(codes[0]).toMatch(/^id_[\da-f]{20}$/);
  const twin = throwawayKey(key.secret);
  expect(twin.code("P0")).toBe(key.code("P0"));
  expect([twin.code("P0"), twin.drawn.code("P0")]).not.toContain(codes[0]);
});

test("a code list gives the code that its preview showed", () => {
  const list = new CodeList();
  const shown = list.peek.code("P7");
  expect([list.code("P1"), list.code("P7")].indexOf(shown)).toBe(1);
});

test("values whose digests start alike get bits of their own, up to the limit", () => {
  const bits = new DrawnBits(2);
  const of = (last) => {
    const digest = Int32Array.of(1, 2, 3, last);
    bits.replace(digest);
    return digest.slice(0, 3).join();
  };
  const first = [of(4), of(5)];
  expect(first[0]).not.toBe(first[1]);
  expect(() => of(6)).toThrow("up to 10 million different values");
  expect([of(4), of(5)]).toEqual(first);
});
