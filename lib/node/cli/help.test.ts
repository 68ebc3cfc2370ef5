import { expect, test } from "vitest";
import { colander, shell } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const NAMES = ["Ilse Marrow", "Tobias Wren", "Karen Holt", "Peter Lang", "Mona Reyes", "Omar Haddad"];
const PEOPLE = `name,email,phone,city,age\n${NAMES.map(
  (name, at) => `${name},${name.replace(" ", ".")}@firm.org,+44 7700 90012${at},Leeds,${31 + at}\n`,
).join("")}`;

test.each(["--help", "drop --help", "select --help", "help run"])(
  "%s opens with five examples that work",
  async (args) => {
    const folder = folderWith({
      "people.csv": PEOPLE,
      "exports/april.csv": PEOPLE,
      "exports/may.csv": PEOPLE,
      "template.csv": "Email,City\n",
      "gone.txt": "Karen.Holt@firm.org\n",
    });
    const [opening] = (await colander(folder, args)).stdout.split("Usage:");
    const examples = opening.match(/^ {2}colander .*/gm);
    expect(examples).toHaveLength(5);
    if (args === "help run") await colander(folder, "drop --protect people.csv --save-recipe monthly.json");
    const { code, stderr } = await shell(folder, examples.join(" &&"));
    expect(code, stderr).toBe(0);
    for (const [, output] of opening.matchAll(/ -o (\S+)/g))
      expect((output.endsWith("/") ? folder.list(output) : folder.bytes(output)).length).toBeGreaterThan(0);
  },
);

test.each(["drop", "select", "run"])("%s lists every flag once, under its job", async (command) => {
  const { stdout } = await colander(folderWith(), [command, "--help"]);
  const groups = stdout.split("\n\n").filter((group) => /^ {2}-/m.test(group));
  const jobs = Object.fromEntries(groups.map((group) => [/^[\w ]*\w/.exec(group)[0], group]));
  const firstOf = (job) => /^ {2}(?:-., )?(--\S+)/m.exec(jobs[job])[1];
  expect(Object.fromEntries(Object.keys(jobs).map((job) => [job, firstOf(job)]))).toEqual({
    "Drop columns": command === "run" ? "--drop-empty" : "--column",
    "Choose rows": "--where",
    Tidy: "--tidy",
    "Protect and share": "--protect",
    "Make test data": "--stand-in",
    "Use an AI tool": "--mask",
    Repeat: "--save-recipe",
    "Read the file": "--sheet",
    "Write the file": "--output",
    Other: "--quiet",
  });
  expect(jobs.Other.match(/--\w+/g)).toEqual(["--quiet", "--workers", "--help"]);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});
