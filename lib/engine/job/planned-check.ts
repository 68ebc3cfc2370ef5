/** What is inside the cells that a plan lets out. */
import { oncePer } from "../../base/once.ts";
import { is } from "../../privacy/kinds.ts";
import type { Mark } from "../../privacy/marks.ts";
import { IDENTIFIER, isAccepted } from "../../projection/choice.ts";
import type { CheckResult } from "../passes/check.ts";
import type { Changes } from "../passes/rewriter.ts";
import * as facts from "./facts.ts";
import type { PlannedTable } from "./planned-table.ts";

/**
 * The columns whose cells a verdict must know. One that identifies people by itself is a concern whatever is
 * inside it, until it is let out: as it is, in part, or under a mask that spares some kinds.
 */
async function searched(planned: PlannedTable): Promise<number[]> {
  const { choice, job } = planned;
  const { marks } = await planned.judgement();
  const matters = (mark: Mark | null, column: number): boolean => {
    if (job.options.searchesAll || !is(mark, "identifying")) return true;
    const leaves = planned.leaves(column, mark);
    const mayStay = mark?.kind === "record" && choice.audience === "partner";
    if (leaves === "value") return mayStay || isAccepted(choice, column, IDENTIFIER);
    return (
      leaves === "part" || (leaves === "remainder" && choice.treatments.get(column)?.setting !== undefined)
    );
  };
  return marks.flatMap((mark, column) => (matters(mark, column) ? [column] : []));
}

async function searchedRows(planned: PlannedTable): Promise<facts.Searched> {
  const search = await planned.search();
  const keepsMisfits = planned.choice.misfits === "keep";
  return { table: planned.table, search, filter: await planned.filter(), keepsMisfits };
}

/** The cells that a mask of every kind would leave, if the check has been made. */
export async function cleanCells(planned: PlannedTable): Promise<Changes["clean"]> {
  const { study, choice } = planned;
  const masked = [...choice.treatments].flatMap(([column, { name, setting }]) =>
    name === "mask" && setting === undefined ? column : [],
  );
  if (masked.length === 0) return undefined;
  // Other masks need no known values, and asking for the search would start the pass for them.
  if (!(await planned.judgement()).text.some((column) => masked.includes(column))) return undefined;
  const rows = await searchedRows(planned);
  const columns = study.known(facts.firstWanted, rows);
  const check = columns && study.known(facts.check, { ...rows, columns });
  if (!check) return undefined;
  const clean = new Map<number, Int32Array>();
  // A list with nothing to mask must still lose its dropped keys.
  for (const [column, change] of await planned.cells.of(masked)) {
    const rows = check.clean.get(column);
    if (rows && change === (await planned.cells.own(column))) clean.set(column, rows);
  }
  return clean;
}

/** What is inside the cells of the rows that go out. Another choice of columns needs a pass only for those that it adds to `searched`. */
export const checkOf = oncePer(
  async (planned: PlannedTable): Promise<(CheckResult & { done: boolean }) | undefined> => {
    const { study, job } = planned;
    const rows = await searchedRows(planned);
    const wanted = await searched(planned);
    const columns = await job.fact(study, facts.firstWanted, rows, { wanted });
    const first = columns && (await job.fact(study, facts.check, { ...rows, columns }));
    const done = new Set(columns);
    const missing = wanted.filter((column) => !done.has(column));
    if (!first || missing.length === 0) return first && { ...first, done: true };
    const more = await job.fact(study, facts.check, { ...rows, columns: missing });
    const found = [...first.facts.found, ...(more?.facts.found.filter(({ inHeader }) => !inHeader) ?? [])];
    return { ...first, facts: { ...first.facts, found }, done: more !== undefined };
  },
);
