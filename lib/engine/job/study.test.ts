import { expect, test } from "vitest";
import { open } from "../testing/run.ts";
import { asKey, Study } from "./study.ts";

test("a fact is found again only for another argument", async () => {
  const study = new Study(await open("a\n1\n"));
  let found = 0;
  const fact = { find: async () => ++found, kept: 9 };
  const made = () => asKey(() => {}, { of: "year" });
  const inputs = [
    { a: new Set([1]) },
    { a: new Set([1]) },
    { a: new Set([2]) },
    [made()],
    [made()],
    [() => {}],
    [new Date(0)],
  ];
  const results = [];
  for (const each of inputs) results.push(await study.find(fact, each, {}));
  expect(results).toEqual([1, 1, 2, 3, 3, 4, 5]);
});

test("a lasting pass outlives its caller, is joined by the next, and stops for other inputs", async () => {
  const study = new Study(await open("a\n1\n"));
  const passes = [];
  const fact = { find: (inputs, { signal }) => new Promise((end) => passes.push({ inputs, signal, end })) };
  const first = new AbortController();
  const stopped = study.find(fact, "x", { lasting: true, signal: first.signal });
  first.abort();
  const joined = study.find(fact, "x", { lasting: true });
  passes[0].end(7);
  await expect(stopped).rejects.toThrow();
  expect([await joined, passes.length]).toEqual([7, 1]);

  for (const inputs of ["y", "z"]) void study.find(fact, inputs, { lasting: true });
  expect(passes.map(({ signal }) => signal.aborted)).toEqual([false, true, false]);
});
