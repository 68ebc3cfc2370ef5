/** Takes what Protect proposes without a review, and says in each table's notes what was done and why. */
import { inWords, sentence } from "../../privacy/notes.ts";
import { type Audience, isKept } from "../../projection/choice.ts";
import { labelOf } from "../../treatments/registry.ts";
import type { Proposal } from "./draft.ts";
import { type JobTable, PlannedJob, type PlanOptions } from "./planned-job.ts";
import { propose } from "./protect.ts";

/** @param audience In place of each choice's own. */
export async function applyProposal(
  chosen: (JobTable & { notes: string[] })[],
  audience: Audience | undefined,
  options: PlanOptions,
): Promise<Proposal[]> {
  const job = await PlannedJob.of(
    chosen.map(({ study, choice }) => ({
      study,
      choice: { ...choice, audience: audience ?? choice.audience },
    })),
    { ...options, spoken: true },
  );
  const proposals = await propose(job);
  for (const [index, { choice, reasons, notes }] of proposals.entries()) {
    const { marks } = reasons.size > 0 ? await job.tables[index].judgement() : { marks: [] };
    for (const [column, reason] of [...reasons].sort(([a], [b]) => a - b)) {
      const treatment = choice.treatments.get(column);
      const done = isKept(choice, column)
        ? treatment
          ? labelOf(treatment, marks[column])
          : "Renamed"
        : "Dropped";
      // A renamed column's old name is what must not be repeated.
      const name = choice.renames.get(column) ?? job.tables[index].titleOf(column);
      chosen[index].notes.push(`${name}: ${done}. ${inWords(...reason)}.`);
    }
    chosen[index].notes.push(...notes.map(sentence));
    chosen[index].choice = {
      ...choice,
      audience: chosen[index].choice.audience ?? choice.audience,
      suggested: undefined,
    };
  }
  return proposals;
}
