import { expect, test } from "vitest";
import { planned } from "../../engine/testing/job.ts";
import { judged, rowsOf } from "../testing/judged.ts";

test.each([
  [
    true,
    "name,department,start date,salary|Maria Schmidt,IT,2012-01-01,30000|John Miller,HR,2015-04-04,31000",
  ],
  [true, "age,sex,score|31,F,4|31,F,2|58,M,5"],
  [true, "ResponseId,StartDate,gender|R_1a2B3c,2024-01-02,F|R_9z8Y7x,2024-01-03,M"],
  [true, "email,last order date,total|a@example.com,2024-01-02,40|b@example.com,2024-01-03,55"],
  [true, rowsOf("patient_id,visit_id,sex", 30, (at) => [`P${100 + at}`, `V${5000 + at}`, "FM"[at % 2]])],
  [true, rowsOf("school,student,sex", 30, (at) => [at % 3, 100 + Math.floor(at / 3), "FM"[at % 2]])],
  [false, "patient_id,sex,bp|P1001,F,120|P1001,F,131|P1002,M,118"],
  [false, "Order No,email|5001,a@example.com|5002,b@example.com"],
  [false, "encounter_id,age,sex|48213377,34,F|55907121,58,M"],
  [false, "Date,Name,Amount|2024-01-02,Maria Schmidt,4.20|2024-01-03,John Miller,9.00"],
  [false, "time,ip|09:00,203.0.113.9|09:01,203.0.113.9|09:02,198.51.100.7"],
  [false, "sku,price|T-1,5|T-2,9"],
])("a row is a person: %s in %s", (expected, table) => expect(judged(table).rowIsPerson).toBe(expected));

test.each([
  ["each come once", true, (row) => row],
  ["come back much later", false, (row) => (row * 7919) % 20_011],
  ["have their rows together", false, (row) => row >> 2],
])("a thin spread of a large file shows whether people %s", async (_, expected, who) => {
  const lines = Array.from({ length: 80_000 }, (_, row) => `P${100_000 + who(row)},${row % 97}.5`);
  const table = await planned(`patient_id,reading\n${lines.join("\n")}\n`);
  expect(await table.judgement()).toMatchObject({ whole: false, rowIsPerson: expected });
});
