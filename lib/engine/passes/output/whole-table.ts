import { oncePer } from "../../../base/once.ts";
import type { WholeTable } from "../../../formats/table-writer.ts";
import { misfitRule } from "../../../projection/misfit.ts";
import type { Plan } from "../../../projection/plan.ts";
import type { OpenTable } from "../../open/table.ts";
import { findDecimalMarks } from "../decimal-marks.ts";
import { eachRow } from "../each-row.ts";
import { type Changes, NO_CHANGES, Rewriter } from "../rewriter.ts";
import type { OutputSetup } from "./output.ts";

/** The files of a split share what is learnt, and so have one schema. */
const learnt = oncePer((_: Plan) => new WeakMap<Changes, unknown>());
const knownStyles = new WeakMap<OpenTable, Awaited<ReturnType<typeof findDecimalMarks>>>();

export function wholeTable(setup: OutputSetup): WholeTable {
  const { table, plan, wholePlan, transforms, changes = NO_CHANGES, filter, signal, pace } = setup;
  const { steps, edits = [] } = table.info.cleaning ?? {};
  const sources = plan.columns.map(({ source }) => source);
  const edited = new Set(edits.map(({ column }) => column));
  const isMisfit = misfitRule(wholePlan);
  return {
    kept: new Map(wholePlan.columns.map(({ source, name }) => [source, name])),
    changed: new Set(
      sources.filter((source, at) => transforms[at] || steps?.has(source) || edited.has(source)),
    ),
    async numberStyles() {
      if (!knownStyles.has(table)) knownStyles.set(table, await findDecimalMarks(table, { signal, pace }));
      return knownStyles.get(table) ?? [];
    },
    async once<Result>(learn: () => Promise<Result>) {
      const known = learnt(wholePlan);
      if (!known.has(changes)) known.set(changes, await learn());
      return known.get(changes) as Result;
    },
    async scan(columns, take) {
      if (columns.length === 0) return;
      await eachRow(table, { signal, pace }, (text, reader) => {
        let current = 0;
        const rewriter = new Rewriter(changes, text, () => current);
        const open = columns.map((column) => ({
          column,
          read: transforms[column] ? rewriter.reader(sources[column]) : () => text.cell(sources[column]),
        }));
        return (row) => {
          if (filter && !filter.keeps(row, text)) return false;
          const isOdd = reader.cells !== reader.width || reader.fault !== null;
          if (isOdd && setup.misfits !== "keep" && isMisfit(reader.cells, reader.fault)) return false;
          current = row;
          for (let at = 0; at < open.length; at++)
            if (take(open[at].column, open[at].read(), reader.line)) open.splice(at--, 1);
          return open.length === 0;
        };
      });
    },
  };
}
