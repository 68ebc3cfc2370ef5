import { expect, test } from "vitest";
import { runOne, runSet, verdictOf } from "../testing/job.ts";

const VISITS = `patient_id,birth_date,visit_date,note
P-4100,1971-02-14,2026-03-14,Seen on 2026-03-14 for a cough; review in two weeks
P-4100,1971-02-14,2026-03-28,Cough gone since 25 March 2026
P-4177,1988-07-21,2026-04-19,Take the tablets 1-0-1 and keep the stitches dry
`;
const PARTNER = { for: "partner", protect: true, check: true };

test.each([{ shift: ["visit_date"] }, { coarsen: ["visit_date=month"] }])(
  "beside %j, a true date in a note is a concern, and Protect masks it",
  async (treated) => {
    const { concerns } = await verdictOf(VISITS, { ...treated, mask: ["note"] });
    expect(concerns.filter(({ kind }) => kind === "true-date")).toMatchObject([{ columns: [3] }]);
    for (const own of [{}, { mask: ["note=except:name"] }]) {
      const { rows } = await runOne(VISITS, { ...PARTNER, ...treated, ...own });
      expect(rows.slice(1).map((row) => row[3])).toEqual([
        "Seen on [date] for a cough; review in two weeks",
        "Cough gone since [date]",
        "Take the tablets 1-0-1 and keep the stitches dry",
      ]);
    }
  },
);

test.each([{}, { coarsen: ["visit_date=day"] }, { shift: ["visit_date"], accept: ["note"] }])(
  "with %j and a birth date cut to its year, a note keeps its dates",
  async (options) => {
    const { text } = await runOne(VISITS, { ...PARTNER, ...options });
    expect(text).toContain("since 25 March 2026");
    expect(text).not.toContain("1971-02-14");
  },
);

test("a note gives away the shift of a linked table", async () => {
  const files = {
    "visits.csv": "patient_id,visit_date\nP-4100,2026-03-14\nP-4177,2026-04-19\n",
    "notes.csv":
      "patient_id,note\nP-4100,Seen on 2026-03-14 for a cough\nP-4177,No complaints at all today\n",
  };
  const [, notes] = await runSet(files, { ...PARTNER, shift: ["visit_date"] });
  expect(notes.text).toContain("Seen on [date] for a cough");
});
