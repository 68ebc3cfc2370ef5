import { expect, test } from "vitest";
import { runSet } from "../testing/job.ts";

const RECORDS = `{"id":1,"u":{"name":"Ann"}}
{"id":2,"u":{"name":{"first":"Bo"}}}
{"id":3,"u":[{"name":"Cy"}]}
`;

test("dropping a key of a record drops all below it, and drops it from a list of such objects", async () => {
  const [{ text, notes }] = await runSet({ "in.jsonl": RECORDS }, { drop: ["u.name"] });
  expect(text).toBe('{"id":1,"u":{}}\n{"id":2,"u":{}}\n{"id":3,"u":[{}]}\n');
  expect(notes).toEqual(["Keys dropped or changed inside 1 list of u."]);
});

test.each([
  [{ drop: ["u.a.b"] }, '[{"n":1.50,"a":[{"c":2}]},[{"a":{"c":"x"}}],"b",{}]'],
  [{ select: ["u", "u.a.c"] }, '[{"a":[{"c":2}]},[{"a":{"c":"x"}}],"b",{}]'],
  [
    { coarsen: ["u.a.b=first:2"] },
    '[{"n":1.50,"a":[{"b":"se","c":2}]},[{"a":{"b":null,"c":"x"}}],"b",{"a.b":7}]',
  ],
  [{ drop: ["u.a"] }, '[{"n":1.50},[{}],"b",{}]'],
  [{ drop: ["id"] }, '[{"n":1.50,"a":[{"b":"secret","c":2}]},[{"a":{"b":null,"c":"x"}}],"b",{"a.b":7}]'],
])("under %j a list at any depth becomes %s", async (options, expected) => {
  const list = '[{"n":1.50,"a":[{"b":"secret","c":2}]},[{"a":{"b":null,"c":"x"}}],"b",{"a.b":7}]';
  const [{ text }] = await runSet(
    { "in.jsonl": `{"id":1,"u":{"n":1,"a":{"b":"other","c":3}}}\n{"id":2,"u":${list}}\n` },
    options,
  );
  expect(text.split("\n")[1]).toContain(`"u":${expected}`);
});

test("a value has one code, in a column and in a list", async () => {
  const [{ text }] = await runSet(
    { "in.jsonl": '{"u":{"ref":"K-71"}}\n{"u":[{"ref":"K-71"}]}\n' },
    { code: ["u.ref"] },
  );
  expect(text).toMatch(/^\{"u":\{"ref":("id_\w+")\}\}\n\{"u":\[\{"ref":\1\}\]\}\n$/);
});

test("a key that only holds others can be dropped by its name", async () => {
  const [{ text }] = await runSet({ "in.jsonl": '{"id":1,"u":{"a":2,"b":3}}\n{"id":4}\n' }, { drop: ["u"] });
  expect(text).toBe('{"id":1}\n{"id":4}\n');
});

test("a rename to a name in use is pointed out, and digits around a separator count", async () => {
  const files = { "in.csv": "Q1_11,Q11_1,b\n1,2,3\n" };
  const [{ text, notes }] = await runSet(files, { drop: ["q11 1"], rename: ["b=Q1_11"] });
  expect(text).toBe("Q1_11,Q1_11\n1,3\n");
  expect(notes).toContain('More than one column is now named "Q1_11".');
});
