import { expect, test } from "vitest";
import { assess } from "../../lib/engine/job/assess.ts";
import { chooseFor } from "../../lib/engine/job/one-table.ts";
import { PlannedJob } from "../../lib/engine/job/planned-job.ts";
import { propose } from "../../lib/engine/job/protect.ts";
import { Study } from "../../lib/engine/job/study.ts";
import { memorySource, openTable } from "../../lib/index.ts";
import { NO_EDITS } from "./draft.ts";
import { linesOf } from "./lines.ts";

test.each(["remarks", "text"])(
  "the review says what was found in a column that is named %s",
  async (name) => {
    const rows = ["Ilse Marrow", "Tobias Quill", "Nadia Ferrant"].map(
      (person, at) => `${person},The parcel came late and we are to write to desk${at}@example.com about it`,
    );
    const bytes = new TextEncoder().encode([`full_name,${name}`, ...rows].join("\n"));
    const table = await openTable(memorySource(bytes), { name: "people.csv" });
    const { choice: own } = await chooseFor(table, { drop: [] });
    const job = new PlannedJob([{ study: new Study(table), choice: own }]);
    const ofOwn = { verdict: await assess(job.tables[0]), judgement: await job.tables[0].judgement() };
    const [proposal] = await propose(job);

    const lines = linesOf(
      { own, draft: proposal.choice, edits: NO_EDITS, proposal, ofPresent: ofOwn },
      table.info,
    );

    expect(lines[1].why).toContain(`Free text can hold personal data. 3 cells of ${name} hold`);
    expect(ofOwn.verdict.remarks).toEqual([{ code: "text", names: [name] }]);
  },
);
