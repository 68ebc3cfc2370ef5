import { expect, test } from "vitest";
import { parse } from "../../engine/testing/run.ts";
import { EMPTY_CHOICE } from "../../projection/choice.ts";
import { recipeFrom } from "../../projection/recipe/recipe.ts";
import { colander } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const JANUARY = "id,email,plan\n1,a@example.org,free\n";

/** A recipe that drops `email` and lets `id` stay, unless `choice` says otherwise. */
const recipe = (choice = {}, extras = {}) =>
  JSON.stringify(
    recipeFrom(
      "Monthly",
      ["id", "email", "plan"],
      { ...EMPTY_CHOICE, ticked: new Set([1]), accepted: new Map([[0, ["identifier"]]]), ...choice },
      extras,
    ),
  );

test("a recipe brings its order, renames and way of reading", async () => {
  const saved = recipe({ order: [2, 1, 0], renames: new Map([[2, "tier"]]) }, { reading: { firstLine: 2 } });
  const { stdout } = await colander(folderWith({ "r.json": saved }), "run r.json", `x,y,z\n${JANUARY}`);
  expect(stdout).toBe("tier,id\nfree,1\n");
});

test("masks treat a column as the identifier that the recipe remembers, whatever the file shows", async () => {
  const run = async (identifiers, masked) => {
    const choice = { treatments: new Map([[masked, { name: "mask" }]]), identifiers: new Map(identifiers) };
    const folder = folderWith({
      "r.json": recipe({ ...choice, ticked: new Set(masked === 0 ? [1] : [0, 1]) }),
    });
    return (await colander(folder, "run r.json --no-check", "id,email,plan\nblue ox,,blue ox left\n")).stdout;
  };
  expect(await run([], 2)).not.toContain("[name]");
  expect(await run([[0, "name"]], 2)).toBe("plan\n[name] left\n");
  expect(await run([[0, "name"]], 0)).toBe("id,plan\n[name],blue ox left\n");
});

test("a YAML drop step keeps the columns that it does not name", async () => {
  const folder = folderWith({ "step.yaml": "drop:\n  - email\n  - ssn\n" });
  const { stdout, stderr } = await colander(folder, "run step.yaml", JANUARY);
  expect(stdout).toBe("id,plan\n1,free\n");
  expect(stderr).toContain('"ssn"');
});

test("a new column fails the run until --new-columns decides", async () => {
  const folder = folderWith({ "r.json": recipe(), "in.csv": "id,email,plan,ssn\n1,a@example.org,free,9\n" });
  const { stdout, stderr, code } = await colander(folder, "run r.json in.csv");
  expect([stdout, code]).toEqual(["", 1]);
  expect(stderr).toMatch(/"ssn".*--new-columns/);
  expect((await colander(folder, "run r.json in.csv --new-columns drop")).stdout).toBe("id,plan\n1,free\n");
  expect((await colander(folder, "run r.json in.csv --new-columns keep")).stdout).toBe(
    "id,plan,ssn\n1,free,9\n",
  );
});

test("a column that a select recipe keeps must be there", async () => {
  const folder = folderWith({ "r.json": recipe({ mode: "select", ticked: new Set([0, 2]) }) });
  const { stderr, code } = await colander(folder, "run r.json", "id,email\n1,a@example.org\n");
  expect([stderr.includes('"plan"'), code]).toEqual([true, 1]);
});

test("several files go into a folder under different names, and a bad one stops no other", async () => {
  const folder = folderWith({
    "r.json": recipe(),
    "a/list.csv": JANUARY,
    "bad.pdf": "%PDF-1.7\n",
    "b/LIST.csv": JANUARY.replace("free", "team"),
  });
  const { stderr, code } = await colander(folder, "run r.json a/list.csv bad.pdf b/LIST.csv -o out");
  expect(folder.list("out")).toEqual(["LIST-cleaned-2.csv", "list-cleaned.csv"]);
  expect(folder.text("out/LIST-cleaned-2.csv")).toBe("id,plan\n1,team\n");
  expect(stderr).toMatch(/: bad\.pdf is a PDF.*1 of 3 files failed/s);
  expect(code).toBe(1);
});

test("an export never takes the name of another input, nor of the recipe", async () => {
  const folder = folderWith({ "r.json": recipe(), "a.csv": JANUARY, "a-cleaned.csv": JANUARY });
  await colander(folder, "run r.json a.csv a-cleaned.csv -o .");
  expect([folder.text("a-cleaned.csv"), folder.text("a-cleaned-2.csv")]).toEqual([
    JANUARY,
    "id,plan\n1,free\n",
  ]);
  expect((await colander(folder, "run r.json a.csv -o r.json")).stderr).toContain("would overwrite");
});

test("one file goes into a folder too when the output has no extension, in the recipe's format", async () => {
  const folder = folderWith({ "r.json": recipe({}, { format: "tsv" }), "a.csv": JANUARY });
  await colander(folder, "run r.json a.csv -o out --receipt");
  expect(folder.text("out/a-cleaned.tsv")).toBe("id\tplan\n1\tfree\n");
  expect(JSON.parse(folder.text("out/a-cleaned.tsv.receipt.json")).recipe.name).toBe("Monthly");
});

test("a value gets one code in all the files of a run", async () => {
  const coding = recipe({ ticked: new Set(), treatments: new Map([[1, { name: "code" }]]) });
  const folder = folderWith({ "r.json": coding, "a.csv": JANUARY, "b.csv": JANUARY });
  await colander(folder, "run r.json a.csv b.csv -o out");
  const [first, second] = folder.list("out").map((name) => parse(folder.text(`out/${name}`))[1][1]);
  expect([first === second, first.includes("@")]).toEqual([true, false]);
});

test.each([
  ["run r.json a.csv a.csv", "Name one with -o"],
  ["run a.csv r.json", "The recipe comes first"],
  ["run a.csv a.csv", "is not a Colander recipe"],
  ["run big.json a.csv", "larger than 5 MB"],
])("%s is refused", async (args, message) => {
  const folder = folderWith({ "r.json": recipe(), "a.csv": JANUARY, "big.json": recipe().padEnd(6_000_000) });
  expect(await colander(folder, args)).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining(message),
    code: 1,
  });
});

test("a step with an accent drops its column or is refused, however it was saved", async () => {
  const run = (text, encoding) =>
    colander(
      folderWith({ "step.yaml": Buffer.from(text, encoding) }),
      "run step.yaml",
      "Prénom,plan\nAnn,free\n",
    );
  for (const encoding of ["utf8", "utf16le"])
    expect((await run("\ufeffdrop: Prénom\n", encoding)).stdout).toBe("plan\nfree\n");
  expect(await run("drop: Prénom\n", "latin1")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("is not text in UTF-8"),
  });
});

test("a run is checked unless it is told not to be, and a step only warns", async () => {
  const folder = folderWith({
    "r.json": recipe(),
    "step.yaml": "drop: email\n",
    "in.csv": "id,email,plan\n1,,ask b@example.org\n2,a@example.org,free\n3,c@example.org,pro\n",
  });
  expect(await colander(folder, "run r.json in.csv")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("of plan holds email"),
  });
  expect((await colander(folder, "run r.json in.csv --no-check")).stdout).toContain("b@example.org");
  expect(await colander(folder, "run step.yaml in.csv")).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Warning: .*of plan holds email/),
  });
});
