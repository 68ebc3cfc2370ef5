import { expect, test } from "vitest";
import { csv, planned } from "../testing/job.ts";
import { assess } from "./assess.ts";
import { PlannedJob } from "./planned-job.ts";

test.each([
  [{ accept: ["email"] }, "accepted"],
  [{ coarsen: ["email=first:30"] }, "concerns"],
  [{ mask: ["email=except:email,card"] }, "accepted"],
])(
  "under %j, a card inside a column of emails is found though the column was passed over at first",
  async (options, list) => {
    const rows = Array.from({ length: 30 }, (_, row) => [`p${row}@example.org`, row]);
    const content = csv([["email", "total"], ...rows, ["4111111111111111 a@example.org", 1]]);
    const { study, choice: plain } = await planned(content);
    const { choice } = await planned(content, options);
    const under = (each, hurried = false) =>
      assess(new PlannedJob([{ study, choice: each }], { hurried }).tables[0]);
    expect((await under(plain)).concerns.map(({ kind }) => kind)).toEqual(["identifier"]);
    expect((await under(choice, true)).state).toBe("checking");
    expect(JSON.stringify((await under(choice))[list])).toContain("1 cell of email holds card numbers");
  },
);

test("the verdict says which kept text is in a language whose names are not known", async () => {
  const content = csv([
    ["email", "notes", "Комментарий"],
    ["a@example.org", "Will call back after lunch", "Заказ заберёт Ольга"],
    ["b@example.org", "Asked for a copy of the bill", "Перезвонить после обеда"],
  ]);
  const remarked = async (options) => {
    const { study, choice } = await planned(content, options);
    const { remarks } = await assess(new PlannedJob([{ study, choice }], {}).tables[0]);
    return remarks.filter(({ code }) => code === "language");
  };
  expect(await remarked({ mask: ["Комментарий"] })).toEqual([{ code: "language", names: ["Комментарий"] }]);
  expect(await remarked({ drop: ["Комментарий"] })).toEqual([]);
});
