/** The worker's jobs that open tables and show their rows. */
import { ColanderError } from "../base/errors.ts";
import { type RowsRequest, showRows } from "../engine/job/show-rows.ts";
import type { ReadOptions, TableInfo } from "../engine/open/table.ts";
import type { RowCount } from "../engine/passes/row-index.ts";
import { listEntries } from "../formats/unpack.ts";
import { treat } from "../projection/choice.ts";
import type { Recipe } from "../projection/recipe/recipe.ts";
import { blobSource } from "./blob-source.ts";
import type { About, HeldTables, Input } from "./held-tables.ts";
import type { Pacer } from "./pacer.ts";
import type { JobContext } from "./protocol.ts";

export interface OpenedTable {
  /** Names this reading to the worker. */
  version: number;
  info: TableInfo;
  /** The bytes that a pass reads: the file's, or those that it was converted to. */
  size: number;
}

const COUNTED_AT_ONCE = 2 ** 21;

export function tableJobs(held: HeldTables, pacer: Pacer) {
  return {
    open(
      { input, reading, version }: { input: Input; reading: ReadOptions; version: number },
      { signal, update }: JobContext<number>,
    ): Promise<OpenedTable> {
      return pacer.first(async () => {
        const conversions = new Map();
        const onProgress = (done: number): void => update(() => done);
        const table = await held.read(input, { ...reading, signal, onProgress }, conversions);
        signal.throwIfAborted();
        held.hold(version, input, table, conversions);
        return { version, info: table.info, size: table.source.size };
      });
    },

    listEntries: (file: File, _context: JobContext) => listEntries(blobSource(file), file.name),

    close: (version: number, _context: JobContext) => held.close(version),

    /** For a table that has left the screen. */
    release: (version: number, _context: JobContext) => held.at(version).study.release(),

    async count(version: number, { signal, update }: JobContext<RowCount>) {
      const table = held.at(version);
      const { study, index } = table;
      const job = { signal, pace: pacer.background, onProgress: () => update(() => index.count) };
      // A small table is counted before the word lists have loaded. What stops a survey is for the verdict to report.
      const survey =
        study.table.source.size > COUNTED_AT_ONCE &&
        (await (await held.unchosen(version, job)).survey(index).catch(() => signal.throwIfAborted()));
      if (!survey) return index.build(job);
      table.index = survey.index;
      return survey.index.finish(job);
    },

    preview(request: About & RowsRequest, { signal }: JobContext) {
      return pacer.first(async () => {
        const { index } = held.at(request.tables[request.table].version);
        const planned = await held.planned(request, { signal, pace: pacer.foreground });
        try {
          return await showRows(planned, index, request);
        } catch (error) {
          if (!(error instanceof ColanderError)) throw error;
          // The verdict reports what stands in the way of a plan. Until that is settled, the rest of it is shown.
          const stuck: number[] = [];
          for (const column of request.columns)
            await planned.cells.of([column]).catch(() => stuck.push(column));
          const rest = treat(planned.choice, stuck, undefined);
          const rows = { ...rest.rows, shuffle: false, sort: [] };
          await planned.filter().catch(() => {
            rows.rules = rows.rules.filter(({ kind }) => kind !== "where");
            rows.distinctBy = [];
          });
          const choice = { ...rest, groupSize: null, rows };
          return showRows(await planned.job.withChoice(planned.index, choice), index, {
            ...request,
            highlight: [],
          });
        }
      });
    },

    placeOf(request: About & { row: number }, { signal }: JobContext) {
      return pacer.first(async () => {
        const planned = await held.planned(request, { signal, pace: pacer.foreground });
        return (await planned.view()).placeOf(request.row);
      });
    },

    countValues(
      args: About & { column: number; containing: string; exact: boolean },
      { signal }: JobContext,
    ) {
      return pacer.first(async () => {
        const job = { signal, pace: pacer.foreground };
        const planned = await held.planned(args, job);
        await planned.readsText();
        return (await import("../engine/passes/tally.ts")).countValues(planned.table, args, job);
      });
    },

    async fitRecipes(
      args: { version: number; reading: ReadOptions; recipes: Recipe[]; mayMove: boolean },
      { signal }: JobContext,
    ) {
      const { input, study } = held.at(args.version);
      const conversions = new Map();
      return (await import("./fit-recipes.ts")).fitRecipes(
        (reading) => held.read(input, { ...reading, signal }, conversions),
        { ...args, origin: study.table.info.origin },
      );
    },

    async requireRealHeader(
      { version, reading, saved }: { version: number; reading: ReadOptions; saved: boolean },
      _: JobContext,
    ) {
      const { requireRealHeader } = await import("../engine/job/real-header.ts");
      return requireRealHeader(held.at(version).study.table, reading, { saved });
    },
  };
}
