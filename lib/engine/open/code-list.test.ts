import { expect, test } from "vitest";
import { runOne } from "../testing/job.ts";

test.each([
  "\ufeffvalue,code,shift_days_v1\r\nann,id_1,5\r\n",
  '"value";"code";"shift_days_v2";"spelling";"kind";"stand_in"\nann;id_1;5;Ann;;\n',
  '[{"value":"ann","code":"id_1","shift_days_v1":5}]',
])("a code list is never exported, however it was saved (%#)", async (list) => {
  await expect(runOne(list)).rejects.toThrow(/This is a code list/);
});

test("another table of values and codes is", async () => {
  expect((await runOne("value,code\n1,a\n")).text).toBe("value,code\n1,a\n");
});
