import { expect, test } from "vitest";
import { colander } from "./testing/command.ts";
import { folderWith } from "./testing/folder.ts";

const FILES = {
  "patients.csv": "patient_id,email\nP-101,ann@example.com\nP-102,raj@example.com\nP-103,tom@example.com\n",
  "visits.csv": "visit_id,patient_id,result\n1,P-101,north\n2,P-102,south\n3,P-101,east\n",
  "gone.txt": '\ufeff"E-mail","Since"\r\n"ANN@example.com",2024-01-05\r\n"zoe@example.com",2024-02-01\r\n',
  "nobody.txt": "zoe@example.com\n",
  "empty.txt": "\r\n",
};
const TABLES = "patients.csv visits.csv -o out/";
const FIRST = `drop --code patient_id -c email --save-recipe r.json --without-list email=gone.txt ${TABLES}`;

test("the command shows a listed value that matches no row, and no record holds it", async () => {
  const folder = folderWith(FILES);
  const { stderr } = await colander(folder, `${FIRST} --receipt --report r.html`);
  expect(folder.text("out/visits-cleaned.csv")).toMatch(/^visit_id,patient_id,result\n2,id_\w+,south\n$/);
  expect(stderr).toContain('No row has the email "zoe@example.com".');
  const records = ["r.json", "r.html", ...folder.list("out").map((name) => `out/${name}`)].map(folder.text);
  expect(records.join()).toContain("2 rows left out, since their patient_id belongs to rows");
  expect(records.join()).not.toMatch(/zoe|ann@|P-101/i);
});

test("a monthly run takes an empty list for nobody, and one that matches nobody for a slip", async () => {
  const folder = folderWith(FILES);
  await colander(folder, FIRST);
  const run = (list) => colander(folder, `run r.json --without-list email=${list} ${TABLES}`);
  expect(await run("empty.txt")).toMatchObject({ code: 0, stderr: expect.stringContaining("is empty") });
  expect(await run("nobody.txt")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--ignore-unmatched"),
  });
  expect((await run("nobody.txt --ignore-unmatched")).code).toBe(0);
  expect((await colander(folder, "drop --without-list email=empty.txt patients.csv")).stderr).toContain(
    "empty.txt is empty",
  );
});

test("a table is held back with the one that would have told it whom to leave out", async () => {
  const folder = folderWith({ ...FILES, "labs.csv": "visit_id,test\n1,hb\n2,hb\n" });
  const { stderr } = await colander(
    folder,
    "drop --without-list email=gone.txt patients.csv vists.csv labs.csv -o out/",
  );
  expect(stderr).toContain("labs.csv: It is held back");
  expect(folder.list("out")).toEqual(["patients-cleaned.csv"]);
});
