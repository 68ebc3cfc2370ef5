import { expect, test } from "vitest";
import { describeFinding, findingsFor } from "../../privacy/findings.ts";
import { createMasker } from "../../privacy/mask.ts";
import { keeping, maskLast, searchOf } from "../../privacy/testing/searches.ts";
import { open } from "../testing/run.ts";
import { checkTable } from "./check.ts";
import { gatherKnown, KnownValues } from "./known-values.ts";

const STAFF =
  "name,badge,note\nIlse Marrow,KX-89257,handed kx37658 to quill\nTobias Quill,KX-37658,all fine\n";
const staff = (known: KnownValues) => searchOf(["name", null, null], { distinctive: [1], text: [2], known });

async function knownOf(content: string, search = staff, columns = [0, 1]): Promise<KnownValues> {
  const known = new KnownValues();
  await gatherKnown(await open(content), search(known).judgement, columns, known);
  return known;
}

test("names and distinctive values of any row are masked", async () => {
  const search = staff(await knownOf(STAFF));
  expect(await maskLast(search, ["Ilse Marrow", "KX-89257", "handed kx37658 to quill"])).toBe(
    "handed [identifier] to [name]",
  );
});

test("another row's value is a finding only once its column goes", async () => {
  const { facts } = await checkTable(await open(STAFF), staff(await knownOf(STAFF)));
  const echoes = (...kept: number[]) =>
    findingsFor(facts, keeping(3, ...kept)).filter(({ kind }) => kind === "echo");
  expect([echoes(1, 2), echoes(2)]).toMatchObject([[], [{ column: 2, echoOf: 1, rows: [0] }]]);
});

test("a value that goes from one table is found in another, in a column, in text and in the header", async () => {
  const known = await knownOf(STAFF);
  const visits = await open("pass,remark,KX-37658\nKX-89257,left KX-37658 at the gate,x\n", {
    headerLine: 1,
  });
  const search = searchOf([null, null, null], { known, table: 1, names: visits.info.names });
  const { facts } = await checkTable(visits, search);
  const findings = findingsFor(facts, keeping(3, 0, 1, 2));
  expect(findings.map((finding) => describeFinding(finding, search.names, () => "staff: badge"))).toEqual([
    "the header of column 3 holds values of another column",
    "1 value of staff: badge also appears in pass",
    "1 value of staff: badge also appears in remark",
  ]);
  expect(findingsFor(facts, keeping(3, 0, 1, 2), () => false)).toEqual([]);
  const mask = async (isRemoved: () => boolean) =>
    (await createMasker(search, [], undefined, { isRemoved })).mask("KX-37658 left", 1, () => "");
  expect([await mask(() => true), await mask(() => false)]).toEqual(["[identifier] left", "KX-37658 left"]);
});

test("where most numbers of a length are IDs, such a number in another row is chance", async () => {
  const ids = (known: KnownValues) => searchOf(["id", null], { known });
  const rows = Array.from(
    { length: 5000 },
    (_, index) => `${10_000 + index},a\n${70_000_000 + index * 37},a\n`,
  );
  const search = ids(await knownOf(`id,note\n${rows.join("")}`, ids, [0]));
  expect(await maskLast(search, ["10001", "10001 sent 12000 to 70184963"])).toBe("[id] sent 12000 to [id]");
});

test("somebody's username that is an everyday word stays in other people's notes", async () => {
  const users = (known: KnownValues) => searchOf(["credential", null], { known, text: [1] });
  const search = users(await knownOf("user,note\nsummer,a\nwrenq,b\nnull,c\n", users, [0]));
  expect(await maskLast(search, ["x", "wrenq said null all summer"])).toBe(
    "[credential] said null all summer",
  );
});

test("rows that the export leaves out are not checked", async () => {
  const table = await open("id,note\n1,a@example.com\n2,b@example.com\n");
  const { facts } = await checkTable(table, searchOf([null, null]), { skipped: Int32Array.of(1) });
  expect(facts.found).toMatchObject([{ kind: "email", rows: [1] }]);
});
