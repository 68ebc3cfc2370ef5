import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { colander } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const examples = JSON.parse(readFileSync("fixtures/examples/rows-and-recipes.json", "utf8"));

test.each(examples.map((example) => [example.says, example]))("%s", async (_, example) => {
  const { files, first = [], run, never = [], keeps = [], matches = [], fails, orFails } = example;
  const folder = folderWith(files);
  for (const args of first) expect((await colander(folder, args)).code).toBe(0);
  const { code, stdout, stderr } = await colander(folder, run);
  const written = existsSync(folder.path("out")) ? folder.list("out") : [];
  const output = stdout + written.map((name) => folder.text(`out/${name}`)).join("");
  if (fails || (orFails && code !== 0)) {
    expect([code, output]).toEqual([1, ""]);
    expect(stderr).toMatch(new RegExp(fails ?? orFails, "i"));
    return;
  }
  expect(code, stderr).toBe(0);
  for (const secret of never) expect(output).not.toContain(secret);
  for (const value of keeps) expect(output).toContain(value);
  for (const pattern of matches) expect(output).toMatch(new RegExp(pattern));
});

test("a line that could be a row or not fails the command, which names a flag for each, and a recipe keeps the answer", async () => {
  const rows = "name,city,role\nAnn Roe,Oslo,chef\nBo Lind,Lima,cook\n";
  const folder = folderWith({ "in.csv": `${rows}\nCy Marsh,,\n` });
  const asked = await colander(folder, "drop in.csv");
  expect([asked.code, asked.stdout]).toEqual([1, ""]);
  const [keep, skip] = asked.stderr.match(/--\S+ footer/g);
  expect((await colander(folder, "inspect in.csv")).stdout).toContain("Line 5 could be");
  expect((await colander(folder, `drop in.csv ${keep}`)).stdout).toBe(`${rows}Cy Marsh,,\n`);
  expect((await colander(folder, `drop in.csv -c role ${skip} --save-recipe r.json`)).stderr).toContain(
    "Line 5",
  );
  expect((await colander(folder, "run r.json --no-check in.csv")).stdout).toBe(
    "name,city\nAnn Roe,Oslo\nBo Lind,Lima\n",
  );
});

test("a recipe keeps no answer about a header, which would cut another file short", async () => {
  const folder = folderWith({
    "in.csv": "name,city\nAnn Roe,Oslo\nBo Lind,Lima\n\nTeam,Owner\nRed,Cy Marsh\n",
  });
  expect((await colander(folder, "drop in.csv --skip-unsure header --save-recipe r.json")).code).toBe(0);
  expect((await colander(folder, "run r.json --no-check in.csv")).stderr).toContain("--skip-unsure header");
});
