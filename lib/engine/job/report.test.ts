import { expect, test } from "vitest";
import { parseReceipts, reportHtml } from "../../index.ts";
import { exportFile } from "../../node/index.ts";
import { folderWith } from "../../node/testing/folder.ts";
import { csv } from "../testing/job.ts";

const STAFF = csv([
  ["full_name", "email", "sex", "age", "colour", "score"],
  ...Array.from({ length: 90 }, (_, n) => [
    "Ilse Marrow",
    `p${n}@example.com`,
    n % 3 ? "female" : "male",
    n === 7 ? 88 : 20 + (n % 23),
    ["teal", "ochre"][n % 2],
    n % 7,
  ]),
]);

async function reportOn(options) {
  const folder = folderWith({ "staff.csv": STAFF });
  await exportFile(folder.path("staff.csv"), folder.path("out.csv"), {
    drop: [],
    protect: true,
    receipt: true,
    ...options,
  });
  const page = reportHtml(parseReceipts(folder.text("out.csv.receipt.json")));
  return page.replace(/<style>.*<\/style>/s, "").replace(/(<[^>]+>|\s)+/g, " ");
}

test("a report names the audience, the columns counted and those that were not, and what survives", async () => {
  const text = await reportOn({ needs: ["sex"] });
  expect(text).toContain("Who it is for Anyone, or people who know them");
  expect(text).toContain("Columns counted sex and age, in groups of at least 5");
  expect(text).toContain("may tell people apart: colour and score.");
  expect(text).toMatch(/What survives.* sex [\d.]+% [\d.]+ points/);
  expect(text).not.toMatch(/female|teal|Marrow/);
});

test("a report's groups add up to the number of people, before and after", async () => {
  const bars = [
    ...(await reportOn({})).matchAll(/(?:Alone|In a group of \d+(?: to \d+| or more)?) (\d+) (\d+)/g),
  ];
  expect([1, 2].map((side) => bars.reduce((sum, bar) => sum + Number(bar[side]), 0))).toEqual([90, 90]);
});

test("a report lists all that rests on the sender's word", async () => {
  const text = await reportOn({ for: "partner", accept: ["email"], mark: ["age=none"] });
  expect(text).toContain("Who it is for A trusted partner");
  expect(text).toMatch(/Accepted email is a direct identifier.*pointing to nobody: age/);
});
