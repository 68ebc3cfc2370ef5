import { expect, test } from "vitest";
import { propose } from "../../lib/engine/job/protect.ts";
import { csv, planned } from "../../lib/engine/testing/job.ts";
import { isKept, markAs, setKept } from "../../lib/projection/choice.ts";
import { isOutdated, renewed } from "./suggestions.ts";

const [NAME, EMAIL, COLOUR] = [0, 1, 2];
const ROWS = Array.from({ length: 30 }, (_, n) => [
  "Ilse Marrow",
  `p${n}@example.com`,
  ["red", "blue"][n % 2],
  n % 3,
]);

async function applied() {
  const { job, choice } = await planned(csv([["full_name", "email", "colour", "score"], ...ROWS]));
  const proposed = async (own) => (await propose(await job.with([own])))[0].choice;
  return { choice: await proposed(choice), follow: async (now) => renewed(now, await proposed(now), 4) };
}

test("a mark after Apply brings a suggestion, or takes one back", async () => {
  const { choice, follow } = await applied();
  const marked = markAs(markAs(choice, [COLOUR], "direct"), [NAME], "none");
  expect([isOutdated(choice), isOutdated(marked)]).toEqual([false, true]);
  const next = await follow(marked);
  expect([NAME, EMAIL, COLOUR].map((column) => isKept(next, column))).toEqual([true, false, false]);
  expect(isOutdated(next)).toBe(false);
});

test("a column that was put back after Apply stays through any number of marks on others", async () => {
  const { choice, follow } = await applied();
  const once = await follow(markAs(setKept(choice, [EMAIL], true), [COLOUR], "indirect"));
  const twice = await follow(markAs(once, [COLOUR], undefined));
  expect([once, twice].map((each) => [isKept(each, NAME), isKept(each, EMAIL)])).toEqual([
    [false, true],
    [false, true],
  ]);
});
