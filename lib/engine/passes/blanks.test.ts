import { expect, test } from "vitest";
import { runOne, runSet } from "../testing/job.ts";

const GROUPED = { mark: ["job=indirect"], groupSize: 2 };

test("a blank does not show whether it was quoted, spaces, empty or absent", async () => {
  const jobs = ['"Clerk, Sales"', "CEO", '""', "  ", '" "', "\u00a0", "", "nurse", '"nurse"'];
  const content = `x,job\n${jobs.map((job, row) => `${row},${job}\n`).join("")}`;
  const { text, report } = await runOne(content, GROUPED);
  expect(text).toBe('x,job\n0,\n1,\n2,\n3,\n4,\n5,\n6,\n7,nurse\n8,"nurse"\n');
  expect(report.cells[0].blanked).toBe(2);
});

test("in records, a blank is null whatever stood there", async () => {
  const jobs = ['{"job":"CEO"}', '{"job":7}', '{"job":""}', '{"job":" "}', '{"job":null}', "{}", "null"];
  const lines = [...jobs.map((job) => `{"x":1,"at":${job}}\n`), '{"x":1}\n'];
  const [{ text }] = await runSet({ "in.jsonl": lines.join("") }, { ...GROUPED, mark: ["at.job=indirect"] });
  expect(text).toBe('{"x":1,"at":{"job":null}}\n'.repeat(lines.length));
});

test.each([
  [["CEO", " ", ""], ""],
  [["CEO", 7, null, ""], null],
])("in a JSON table, the blanks of %j are all %j", async (jobs, blank) => {
  const table = { headers: ["x", "job"], rows: jobs.map((job) => [1, job]) };
  const [{ text }] = await runSet({ "in.json": JSON.stringify(table) }, GROUPED);
  expect(JSON.parse(text).rows).toEqual(jobs.map(() => [1, blank]));
});
