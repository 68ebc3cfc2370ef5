import { expect, test } from "vitest";
import { colander, shell } from "../testing/command.ts";
import { folderWith, PEOPLE } from "../testing/folder.ts";

const CODE = "drop --code name --code email --code-list k.csv people.csv";

test("restore gives the input back through pipes and files, and says what it did", async () => {
  const folder = folderWith({ "people.csv": PEOPLE });
  await colander(folder, `${CODE} -o sent.xlsx`);
  expect(await shell(folder, `colander ${CODE} -q | colander restore k.csv`)).toMatchObject({
    stdout: PEOPLE,
    stderr: "Restored 4 real values.\n",
    code: 0,
  });
  await colander(folder, "restore k.csv sent.xlsx -o back.xlsx");
  expect((await colander(folder, "drop back.xlsx")).stdout).toBe(PEOPLE);
  expect((await colander(folder, "restore k.csv sent.xlsx")).stdout).toBe(PEOPLE);
});

test("restore writes over neither input, nor under a name that misleads", async () => {
  const folder = folderWith({ "people.csv": PEOPLE });
  await colander(folder, `${CODE} -o sent.csv`);
  for (const [args, message] of [
    ["k.csv sent.csv -o sent.csv", "would overwrite"],
    ["k.csv sent.csv -o k.csv", "would overwrite"],
    ["k.csv sent.csv -o back.json", "cannot be restored to a .json file"],
    ["sent.csv k.csv", "does not start with the line"],
    ["k.csv k.csv", "is a code list"],
  ])
    expect(await colander(folder, `restore ${args}`)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  expect(folder.list()).toEqual(["k.csv", "people.csv", "sent.csv"]);
});
