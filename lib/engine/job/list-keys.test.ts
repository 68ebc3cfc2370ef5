import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "../../formats/testing/files.ts";
import { EMPTY_CHOICE, isKept, setTicked, switchMode } from "../../projection/choice.ts";
import { withListKeys } from "../../projection/list-keys.ts";
import { recipeFrom } from "../../projection/recipe/recipe.ts";
import { writeSelectStep } from "../../projection/recipe/select-step.ts";
import { chosen, runOne } from "../testing/job.ts";
import { parseRecipe } from "./apply-recipe.ts";

const ANN = { role: "buyer", email: "ann@example.com" };
const BO = { role: "boss", email: "bo@example.org", calls: [{ on: "2024-05-01", minutes: 17 }] };
const firms = (...lists) => JSON.stringify(lists.map((contacts, at) => ({ firm: `F${at}`, contacts })));
const FILE = firms([ANN, BO], []);
const contactsOf = async (options, file = FILE) => JSON.parse((await runOne(file, options)).text)[0].contacts;

test("keys inside lists are columns to choose, and no columns of the export", async () => {
  const inside = ["role", "email", "calls", "calls.on", "calls.minutes"].map((key) => `contacts.${key}`);
  expect((await open(FILE)).rows[0]).toEqual(["firm", "contacts", ...inside]);
  expect((await runOne(FILE, { format: "csv" })).rows[0]).toEqual(["firm", "contacts"]);
  expect(JSON.parse((await runOne(FILE)).text)).toEqual(JSON.parse(FILE));
});

test.each(["csv", "tsv", "excel", "json", "records", "jsonl"])(
  "a dropped key is in no list as %s",
  async (format) => {
    const { text } = await runOne(FILE, { drop: ["contacts.email"], format, check: true });
    expect(text).toContain("boss");
    expect(text).not.toMatch(/example|email/);
  },
);

test.each([
  [{ drop: ["contacts.calls", "contacts.email"] }, [{ role: "buyer" }, { role: "boss" }]],
  [{ drop: ["contacts"] }, undefined],
  [{ select: ["contacts"] }, [ANN, BO]],
  [{ select: ["contacts.role"] }, [{ role: "buyer" }, { role: "boss" }]],
  [{ select: ["contacts", "contacts.role"] }, [{ role: "buyer" }, { role: "boss" }]],
  [{ select: ["contacts.calls"] }, [{}, { calls: BO.calls }]],
  [{ select: ["contacts.calls.on"], coarsen: ["contacts.calls.on=year"] }, [{}, { calls: [{ on: "2024" }] }]],
  [{ select: ["contacts.email"], mask: ["contacts.email"] }, [{ email: "[email]" }, { email: "[email]" }]],
  [{ select: ["contacts.role"], rename: ["contacts.role=job"] }, [{ job: "buyer" }, { job: "boss" }]],
])("under %j a list becomes %j", async (options, expected) =>
  expect(await contactsOf(options)).toEqual(expected),
);

test("a masked list loses its dropped keys, also where the check found nothing to mask", async () => {
  const file = firms([{ role: "buyer", desk: 4711 }], { role: "boss", desk: 4712 });
  const options = { drop: ["contacts.desk"], mask: ["contacts"], check: true, for: "partner" };
  expect(await contactsOf(options, file)).toEqual([{ role: "buyer" }]);
});

test("every value of a key is checked, and not only a list's first", async () => {
  const file = firms([{ note: "fine" }, { note: "write to ann@example.com" }]);
  await expect(runOne(file, { check: true })).rejects.toThrow(/contacts\.note/);
  expect(await contactsOf({ check: true, drop: ["contacts.note"] }, file)).toEqual([{}, {}]);
});

test("a key that first comes late can be dropped", async () => {
  const file = firms(...Array(9000).fill([{ role: "buyer" }]), [ANN]);
  expect((await runOne(file, { drop: ["contacts.email"] })).text).not.toContain("example");
});

test("lists whose keys are IDs stay whole", async () => {
  const file = firms(...Array.from({ length: 600 }, (_, id) => [{ [`u${id}`]: 1 }]));
  expect((await open(file)).rows[0]).toEqual(["firm", "contacts"]);
});

test("rows are not chosen by a key of which they may have several", async () => {
  await expect(runOne(FILE, { without: ["contacts.role=boss"] })).rejects.toThrow("stands in a list");
});

test("a list and its keys are ticked together, and stay so in the other mode", async () => {
  const info = await open(FILE);
  const tick = (choice, column) => withListKeys(info, choice, setTicked(choice, [column], true));
  const kept = (choice) => [...info.rows[0].keys()].filter((column) => isKept(choice, column));
  expect(kept(switchMode(tick(EMPTY_CHOICE, 1), "select", 7))).toEqual([0]);
  expect(kept(tick({ ...EMPTY_CHOICE, mode: "select" }, 5))).toEqual([1, 4, 5]);
});

test("a recipe drops a key again, and asks about a new one", async () => {
  const [{ study, choice }] = await chosen({ "in.json": FILE }, { drop: ["contacts.email"] });
  const recipe = recipeFrom("Firms", study.table.info.names, choice);
  expect(await contactsOf({ recipe }, firms([ANN]))).toEqual([{ role: "buyer" }]);
  await expect(runOne(firms([{ ...BO, phone: "1" }]), { recipe })).rejects.toThrow("contacts.phone");
});

test.each([
  ["drop: contacts.email", [{ role: "buyer" }]],
  [writeSelectStep("Roles", ["contacts.role"], ["contacts.role"]), [{ role: "buyer" }]],
  [writeSelectStep("All", ["contacts"], ["contacts"]), [ANN]],
])("step %# knows keys and their lists", async (step, expected) => {
  expect(await contactsOf({ recipe: await parseRecipe(step), check: false }, firms([ANN]))).toEqual(expected);
});

test("a stored recipe that masks a list, and knows none of its keys, still runs", async () => {
  const recipe = await parseRecipe(readFileSync("fixtures/stored/recipe-version-2-lists.json", "utf8"));
  const file = JSON.stringify([1, 2, 3].map((id) => ({ id, firm: "Acme", contacts: [ANN, BO] })));
  expect((await contactsOf({ recipe }, file))[0]).toEqual({ role: "buyer", email: "[email]" });
});

test("where a recipe keeps nothing of an object, the keys that only lists give it go too", async () => {
  const recipe = recipeFrom("Old", ["u", "u.home.city"], setTicked(EMPTY_CHOICE, [1], true));
  const file = '{"u":{"home":{"city":"Ely"}}}\n{"u":[{"n":1,"home":{"street":"Elm Row"}}]}\n';
  expect((await runOne(file, { recipe })).text).toContain('{"u":[{"n":1}]}');
});

test("a dropped path is gone from any mix of lists and objects, and all else stays", async () => {
  const { value } = fc.letrec((tie) => ({
    object: fc.dictionary(fc.constantFrom("a", "b"), tie("value")),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(1, "x", ""),
      tie("object"),
      fc.array(tie("value"), { maxLength: 2 }),
    ),
  }));
  const leaves = (node, path) =>
    typeof node !== "object"
      ? [`${path}=${node}`]
      : Object.entries(node).flatMap(([key, inner]) =>
          leaves(inner, Array.isArray(node) ? path : `${path}.${key}`),
        );
  const property = fc.asyncProperty(
    fc.array(value, { minLength: 1, maxLength: 3 }),
    fc.nat(),
    async (values, pick) => {
      const records = values.map((each) => ({ id: 1, v: each }));
      const file = JSON.stringify(records);
      const names = (await open(file)).rows[0].slice(1);
      const name = names[pick % names.length];
      const stays = (leaf) => !leaf.startsWith(`.${name}=`) && !leaf.startsWith(`.${name}.`);
      const { text } = await runOne(file, { drop: [name] });
      expect(leaves(JSON.parse(text), "").sort()).toEqual(leaves(records, "").filter(stays).sort());
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
