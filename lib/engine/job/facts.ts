/** The facts of one table. Each loads its code on first use, so that a plain export pays for none. */
import type { Aim, Blanking } from "../../privacy/groups/blanking.ts";
import type { Search } from "../../privacy/search.ts";
import type { Highest, Learner } from "../../treatments/treatment.ts";
import { withEncoding } from "../open/encoding.ts";
import type { OpenTable } from "../open/table.ts";
import type { CheckResult } from "../passes/check.ts";
import { eachRow, finishFilter } from "../passes/each-row.ts";
import type { CountedGroups, GroupRequest } from "../passes/groups.ts";
import type { HighestRequest } from "../passes/highest.ts";
import { type FilterRows, RowFilter } from "../passes/row-filter.ts";
import type { JudgedTable } from "../passes/sample.ts";
import { shuffledOrder } from "../passes/shuffle.ts";
import type { Survey, SurveyAids } from "../passes/survey.ts";
import type { SurvivorRequest } from "../passes/survivors.ts";
import type { Fact } from "./study.ts";

/** For a job that needs nothing else of a survey. It reads no further than the first byte that is not ASCII. */
export const decoded: Fact<OpenTable, OpenTable> = { find: withEncoding };

export const head: Fact<OpenTable, JudgedTable> = {
  find: async (table, job) => (await import("../passes/sample.ts")).judgeHead(table, job),
};

export const survey: Fact<OpenTable, Survey, SurveyAids> = {
  find: async (table, job) => (await import("../passes/survey.ts")).surveyTable(table, job),
};

export const learnt: Fact<{ survey: Survey; column: number; topic: string }, Learner, { start(): Learner }> =
  {
    find: async ({ survey, column, topic }, job) =>
      (await import("../passes/survey.ts")).learnFrom(survey, { column, topic, start: job.start }, job),
    kept: Infinity,
  };

/** It judges each row for whichever pass comes to it first. */
export const filter: Fact<{ rows: FilterRows; encoding: string }, RowFilter> = {
  find: async ({ rows }) => new RowFilter(rows),
};

/** The rows that go out, in their shuffled order. */
export const order: Fact<{ table: OpenTable; filter?: RowFilter; seed: number[] }, Uint32Array> = {
  async find({ table, filter, seed }, job) {
    await finishFilter(table, { ...job, filter });
    let rows = filter?.judged ?? table.checkpoints?.at(-1)?.row ?? 0;
    if (!filter && !table.checkpoints) await eachRow(table, job, () => () => void rows++);
    const order = shuffledOrder(filter?.kept ?? rows, Uint8Array.from(seed));
    if (!filter) return order;
    const kept = new Uint32Array(order.length);
    for (let row = 0, place = 0; row < rows; row++) if (!filter.skips(row)) kept[place++] = row;
    return order.map((place) => kept[place]);
  },
  large: true,
};

export interface Searched {
  table: OpenTable;
  search: Search;
  filter?: RowFilter;
  keepsMisfits: boolean;
}

/** The columns that were wanted first of these rows. Another choice then needs a pass only for those that it adds. */
export const firstWanted: Fact<Searched, number[], { wanted: number[] }> = {
  find: async (_, { wanted }) => wanted,
};

export const check: Fact<Searched & { columns: number[] }, CheckResult> = {
  async find({ table, search, filter, ...scope }, job) {
    await finishFilter(table, { ...job, filter });
    const { checkTable } = await import("../passes/check.ts");
    return checkTable(table, search, { ...job, ...scope, skipped: filter?.bits });
  },
  kept: 6,
};

export const groups: Fact<GroupRequest, CountedGroups> = {
  find: async (request, job) => (await import("../passes/groups.ts")).countGroups(request, job),
  large: true,
};

export const blanking: Fact<{ counted: CountedGroups; aim: Aim }, Blanking> = {
  find: async ({ counted, aim }) => (await import("../../privacy/groups/blanking.ts")).blankFor(counted, aim),
  large: true,
};

export const highest: Fact<HighestRequest, Highest> = {
  find: async (request, job) => (await import("../passes/highest.ts")).findHighest(request, job),
  kept: 100,
};

export const survivors: Fact<SurvivorRequest, number> = {
  find: async (request, job) => (await import("../passes/survivors.ts")).countSurvivors(request, job),
  kept: 100,
};
