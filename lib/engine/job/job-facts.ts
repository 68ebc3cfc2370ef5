/** The facts that concern all the tables of a job. They are kept with its first. */
import { ColanderError } from "../../base/errors.ts";
import type { Judgement } from "../../privacy/marks.ts";
import type { KnownValues } from "../../privacy/text/known-values.ts";
import type { OpenTable } from "../open/table.ts";
import type { LinkedRule } from "../passes/row-filter.ts";
import type { TablesToFollow } from "./follow.ts";
import type { KeyedTable, TableToKey } from "./key-columns.ts";
import type { Link, LinkCandidate } from "./links.ts";
import type { Fact, Study } from "./study.ts";

/** A table that cannot be read fails on its own turn, and must not take the others with it. */
export async function unlessUnreadable<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ColanderError && error.code !== "limit") return undefined;
    throw error;
  }
}

export const relations: Fact<TableToKey[], KeyedTable[]> = {
  find: async (tables, job) => (await import("./relations.ts")).findRelations(tables, job),
};

export const links: Fact<{ candidates: LinkCandidate[]; toKey: TableToKey[] }, Link[], { study: Study }> = {
  find: async ({ candidates, toKey }, job) =>
    (await import("./links.ts")).findLinks(candidates, () => job.study.find(relations, toKey, job), job),
};

/** A table that cannot be read is undefined. */
export const known: Fact<
  ({ table: OpenTable; judgement: Judgement; columns: number[]; rewritten: number[] } | undefined)[],
  KnownValues
> = {
  async find(sources, job) {
    const { gatherKnown, KnownValues } = await import("../passes/known-values.ts");
    const values = new KnownValues();
    const hasText = sources.some((source) => source?.judgement.text.length);
    for (const [index, source] of sources.entries())
      if (source)
        await unlessUnreadable(
          gatherKnown(source.table, source.judgement, source.columns, values, {
            ...job,
            table: index,
            rewritten: source.rewritten,
            hasText,
          }),
        );
    return values;
  },
};

export const linkedRules: Fact<Omit<TablesToFollow, "job">, LinkedRule[][]> = {
  find: async (tables, job) => (await import("./follow.ts")).follow({ ...tables, job }),
};
