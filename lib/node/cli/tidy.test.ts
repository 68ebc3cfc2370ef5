import { expect, test } from "vitest";
import { colander } from "../testing/command.ts";
import { folderWith } from "../testing/folder.ts";

const files = {
  "march.csv": `email,team,due
 kim@example.org,Sales,2024-01-20
lee@example,sales,03/04/2024
max@example.org,Sales,2024-02-20
noa@example.org,Legal,2024-02-21
`,
  "april.csv": "email,team,due\nola@example.org,LEGAL,x\npia@example.org,LEGAL,y\nqi@example.org,legal,N/A\n",
};

test("--tidy says what it did and did not do, and shows no value that the export withholds", async () => {
  const folder = folderWith(files);
  const { stderr } = await colander(folder, "drop --tidy --code email march.csv -o out.csv --receipt");
  expect(stderr).toMatch(/team: .*1 cell, such as "sales" → "Sales"/);
  expect(stderr).toMatch(/due: 1 date could have the day or the month first.*--date-order/);
  expect(stderr).toContain("email: 1 value is not a valid email address (line 3).");
  expect(stderr + folder.text("out.csv.receipt.json")).not.toMatch(/kim@|lee@/);
  const { stdout } = await colander(folder, "inspect march.csv");
  expect(stdout).toMatch(/would fix:\n +email: Remove extra spaces: 1 cell\./);
  expect(stdout).not.toMatch(/kim@|lee@|Sales/);
});

test("a recipe holds Tidy's steps, which learn anew, and run --tidy adds to them", async () => {
  const folder = folderWith(files);
  await colander(folder, "drop -c email --tidy march.csv -o out.csv --save-recipe r.json");
  expect((await colander(folder, "run r.json april.csv")).stdout).toBe(
    "team,due\nLEGAL,x\nLEGAL,y\nLEGAL,N/A\n",
  );
  expect((await colander(folder, "run r.json --tidy april.csv")).stdout).toBe(
    "team,due\nLEGAL,x\nLEGAL,y\nLEGAL,\n",
  );
});
