/** What a choice does to each column, by example and by cost, for a person who is deciding. It holds cell values. */

import { ColanderError } from "../../base/errors.ts";
import { setKept, type Treatment, treat } from "../../projection/choice.ts";
import { labelOf, offersFor } from "../../treatments/registry.ts";
import { eachRow } from "../passes/each-row.ts";
import { Rewriter } from "../passes/rewriter.ts";
import { blankingOf } from "./planned-groups.ts";
import type { PlannedTable } from "./planned-table.ts";

export interface Effect {
  /** A real value: one that the treatment changes, if there is one. */
  before: string;
  after: string;
  /** The share of the first rows' values that the treatment cannot read, and so leaves blank. */
  unreadable: number;
  /** The share of all exported rows in which the group size blanks the cell. */
  blanked: number;
}

export interface Offer {
  treatment: Treatment;
  label: string;
  /** Absent if the treatment would first have a question. */
  example?: Omit<Effect, "blanked">;
}

const SAMPLED_CELLS = 100_000;
const SAMPLED_ROWS = 2000;
const SHOWN = 90;
const LEAD_IN = 20;

/** The same stretch of both texts, from a little before their first difference. */
function excerpts(before: string, after: string): [string, string] {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const from = same < before.length && same > SHOWN / 2 ? same - LEAD_IN : 0;
  const cut = (text: string): string =>
    `${from > 0 ? "…" : ""}${text.slice(from, from + SHOWN)}${text.length > from + SHOWN ? "…" : ""}`;
  return [cut(before), cut(after)];
}

async function sampleEffects(planned: PlannedTable, columns: number[]): Promise<Effect[]> {
  const cells = await planned.cells.of(columns);
  const seen = columns.map(() => ({ before: "", after: "", filled: 0, unreadable: 0 }));
  let rows = Math.min(SAMPLED_ROWS, Math.ceil(SAMPLED_CELLS / columns.length));
  await eachRow(
    planned.table,
    { ...planned.job.pass, onProgress: undefined, filter: await planned.filter() },
    (text, reader) => {
      let current = 0;
      const rewriter = new Rewriter({ cells }, text, () => current);
      const readers = columns.map((column) => rewriter.reader(column));
      return (row) => {
        current = row;
        for (let at = 0; reader.fault === null && at < columns.length; at++) {
          const before = text.cells()(columns[at]);
          if (before.trim() === "") continue;
          const after = readers[at]();
          const effect = seen[at];
          const isBetter =
            effect.filled++ === 0 ||
            ((effect.before === effect.after || effect.after === "") && after !== before && after !== "");
          if (isBetter) [effect.before, effect.after] = excerpts(before, after);
          if (after === "") effect.unreadable++;
        }
        return --rows === 0;
      };
    },
  );
  return seen.map(({ filled, unreadable, ...example }) => ({
    ...example,
    unreadable: unreadable / (filled || 1),
    blanked: 0,
  }));
}

/** By source position. A dropped column shows its value unchanged. */
export async function effectsOf(planned: PlannedTable): Promise<Effect[]> {
  const { job, index, choice, table } = planned;
  const columns = [...table.info.names.keys()];
  const dropped = columns.filter(
    (column) => planned.leaves(column, null) === "nothing" && choice.treatments.has(column),
  );
  const shown = dropped.length > 0 ? await job.withChoice(index, treat(choice, dropped, undefined)) : planned;
  const effects = await sampleEffects(shown, columns);
  const found = await blankingOf(planned);
  found?.columns.forEach((column, at) => {
    effects[column].blanked = found.blanking.cells[at] / (found.counted.rows || 1);
  });
  return effects;
}

/** The treatments that suit a column, and the one that it has, each tried on its values. */
export async function offersWithExamples(planned: PlannedTable, column: number): Promise<Offer[]> {
  const { job, index, choice } = planned;
  const { marks, profiles } = await planned.judgement();
  const offers: Offer[] = [];
  const treatments = offersFor({ mark: marks[column], profile: profiles[column] });
  const present = choice.treatments.get(column);
  if (present && !treatments.some((other) => labelOf(other) === labelOf(present))) treatments.push(present);
  for (const treatment of treatments) {
    const offer: Offer = { treatment, label: labelOf(treatment, marks[column]) };
    try {
      const [{ before, after, unreadable }] = await sampleEffects(
        await job.withChoice(index, setKept(treat(choice, [column], treatment), [column], true)),
        [column],
      );
      offer.example = { before, after, unreadable };
    } catch (error) {
      if (!(error instanceof ColanderError)) throw error;
    }
    offers.push(offer);
  }
  return offers;
}
