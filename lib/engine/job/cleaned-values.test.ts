import { expect, test } from "vitest";
import { addStep, EMPTY_CHOICE } from "../../projection/choice.ts";
import { ALL_ROWS } from "../../projection/rows.ts";
import { runOne, runSet } from "../testing/job.ts";
import { run } from "../testing/run.ts";

const PEOPLE = `n;name;phone;kg;joined;consent
1;RenÃ©e  Holt;(212) 555-0142;2,125;03/04/2024;Y
2;Tobias Wren;212.555.0199;2.125,00;12/25/2024;no
3;Ilse Marrow;N/A;1.500,50;04/03/2024;N
4;Peter Lang;;7,5;01/02/2024;yes
`;
const clean = [
  "name=letters",
  "name=spaces",
  "phone=blanks",
  "phone=phone:US",
  "kg=number",
  "joined=date",
  "consent=yes-no",
];
const numbers = ({ rows }) => rows.slice(1).flat().join("");
const exported = (options) => runOne(PEOPLE, { select: ["n"], clean, ...options });

test.each([
  [{ withoutValues: [["name", ["RenÃ©e  Holt", "Tobias Wren"]]] }, "34"],
  [{ withoutValues: [["name", ["Renée Holt"]]] }, "234"],
  [{ withoutValues: [["phone", ["212 555 0142", "+12125550199"]]] }, "34"],
  [{ withoutValues: [["name", ["Ilse Marrow"]]], replace: ["name=/Marrow/"], with: ["M."] }, "124"],
  [{ without: ["consent=Y"] }, "23"],
  [{ only: ["phone=N/A"] }, "34"],
  [{ where: ["name!=RenÃ©e  Holt"] }, "234"],
  [{ where: ["name~RenÃ©e"] }, "1"],
  [{ where: ["phone=(212) 555-0199"] }, "2"],
  [{ where: ["joined>=03/04/2024"] }, "123"],
  [{ where: ["kg>1.500"] }, "23"],
  [{ where: ["kg=2,125"] }, "1"],
  // This is what the cleaned cell of row 1 has.
  [{ where: ["kg=2.125"] }, "1"],
])("%j is cleaned as its column is, and keeps rows %s", async (options, rows) => {
  const result = await exported(options);
  expect([numbers(result), result.unmatched]).toEqual([rows, []]);
});

test("a placeholder on a list stands for nobody, and what matched nobody is told as it was given", async () => {
  const result = await exported({ withoutValues: [["phone", ["N/A", "212 555 0142", "212 555 0100"]]] });
  expect(numbers(result)).toBe("234");
  expect(result.unmatched).toEqual([{ column: "phone", values: ["N/A", "212 555 0100"] }]);
});

test("a typed value is not replaced", async () => {
  await expect(
    exported({ clean: [], replace: ["consent=Y"], with: ["no"], without: ["consent=Y"] }),
  ).rejects.toThrow('No row has "Y" in consent once its values are cleaned or replaced');
});

test("a value that was ticked before its column was cleaned still leaves its rows out", async () => {
  const rows = { ...ALL_ROWS, rules: [{ kind: "without", column: 0, values: ["Ann  Lee"] }] };
  const choice = addStep({ ...EMPTY_CHOICE, rows }, 0, { name: "spaces", settings: [] });
  expect((await run("name,n\nAnn  Lee,1\nBo Ek,2\n", [], { choice })).text).toBe("name,n\nBo Ek,2\n");
});

test("a list that is cleaned reaches linked tables", async () => {
  const files = {
    "patients.csv": "patient_id,name\nP-101,RenÃ©e Holt\nP-102,Tobias Wren\nP-103,Ilse Marrow\n",
    "visits.csv": "patient_id,kg\nP-101,61\nP-102,80\nP-101,62\nP-103,70\n",
  };
  const [, visits] = await runSet(files, {
    clean: ["name=letters"],
    withoutValues: [["name", ["RenÃ©e Holt"]]],
  });
  expect(visits.text).toBe("patient_id,kg\nP-102,80\nP-103,70\n");
});
