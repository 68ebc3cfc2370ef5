/** The worker's jobs that make files: exports, their receipts, and the code list. */
import { ColanderError } from "../base/errors.ts";
import type { Bundled } from "../engine/job/bundle.ts";
import type { Receipt } from "../engine/job/receipt.ts";
import {
  type Exported,
  giveAliases,
  type JobOptions,
  runJob,
  type TableToExport,
} from "../engine/job/run-job.ts";
import { misfitsUnder } from "../engine/passes/misfits.ts";
import { checkRowLimit } from "../engine/passes/output/create-output.ts";
import type { OutputFormat } from "../engine/passes/output/output-format.ts";
import { isForSet, type Recipe } from "../projection/recipe/recipe.ts";
import type { CodeList } from "../treatments/code-list.ts";
import type { Key } from "../treatments/key.ts";
import { blobSource } from "./blob-source.ts";
import type { About, ChosenTable, HeldTables } from "./held-tables.ts";
import type { Pacer } from "./pacer.ts";
import { type Failure, type JobContext, toFailure } from "./protocol.ts";
import { readCodeList } from "./restore-jobs.ts";
import { reusedStage, staged } from "./sinks.ts";
import type { Stages } from "./staged-files.ts";

/** How several tables share one download. */
export type Bundle = "zip" | "workbook";

export interface ExportRequest {
  tables: (ChosenTable & Omit<TableToExport, "study">)[];
  /** The download's name. */
  name: string;
  /** Absent for a single table. */
  bundle?: Bundle;
  /** Put a receipt beside each table of a zip. */
  receipts: boolean;
  check?: boolean;
  /** Give back a list of the codes that are given out, though the job has none. */
  records?: boolean;
  /** Of every tab, those that could not be opened too. */
  titles: string[];
  stages: Stages;
}

export type TableOutcome =
  | (Omit<
      Exported,
      "unmatched" | "ownWords" | "cautions" | "receipt" | "hider" | "survives" | "fileVerdicts"
    > & {
      name: string;
    })
  | { failure: Failure };

interface Made {
  request: ExportRequest;
  files: File[];
  outcomes: Bundled[];
  blob: Blob;
}

/** It is made in memory, since a staged file would put it in the browser's storage. */
async function blobOf(list?: CodeList): Promise<Blob> {
  return (await staged("", 0, async (sink) => ({ written: await list?.write(sink) }))).blob;
}

/** The export takes either the key or its twin for Safe Harbor, and `used` tells which. */
async function recording(fresh: Key): Promise<{ key: Key; used(): CodeList | undefined }> {
  const { CodeList } = await import("../treatments/code-list.ts");
  const [usual, drawn] = [fresh, fresh.drawn ?? fresh].map(CodeList.recording);
  return {
    key: { ...usual.key, drawn: drawn.key },
    used: () => [drawn.list, usual.list].find(({ size }) => size > 0),
  };
}

export function exportJobs(held: HeldTables, pacer: Pacer) {
  /** The last export, for its receipts. Their hashes take further passes, so they are made only on request. */
  let last: Made | undefined;

  async function write(request: ExportRequest, files: File[], options: JobOptions): Promise<Made> {
    const { name, bundle, stages } = request;
    const tables = held.jobTables(request.tables).map((table, index) => ({
      ...request.tables[index],
      ...table,
      formulasFrom: held.at(request.tables[index].version).index.formulasFrom,
    }));
    const sizes = tables.map(({ study }) => study.table.source.size);
    const total = sizes.reduce((sum, size) => sum + size, 0);
    const { outcomes, blob } = await staged(stages.whole, total, async (sink) => {
      if (!bundle) {
        const [outcome] = await runJob(tables, (_, fill) => fill({ sink }), options);
        if ("error" in outcome) throw outcome.error;
        return { outcomes: [{ ...outcome, output: { name, sha256: "" } }] };
      }
      const [{ runIntoWorkbook, runIntoZip }, { hasher, sha256Of }] = await Promise.all([
        import("../engine/job/bundle.ts"),
        import("./sha256.ts"),
      ]);
      // Each pass reports its own progress, so the whole is judged by the table that has been reached.
      let reached = -1;
      let most = 0;
      const onProgress = (done: number): void => {
        const before = sizes.slice(0, Math.max(0, reached)).reduce((sum, size) => sum + size, 0);
        most = Math.max(most, (before + done * (sizes[reached] ?? 0)) / total);
        options.onProgress?.(bundle === "zip" ? most : done);
      };
      // A file for each value is hashed on its way, since finding each in the zip again would take long.
      const isSplit = tables.some(({ choice }) => choice.splitBy !== undefined);
      if (bundle === "workbook")
        return { outcomes: await runIntoWorkbook(tables, sink, name, { ...options, onProgress }) };
      const part = reusedStage(stages.part, Math.max(...sizes));
      const stage = (): ReturnType<typeof part.next> => {
        reached++;
        return part.next();
      };
      const receipts = (index: number): Promise<string> => sha256Of(blobSource(files[index]), options);
      try {
        const settings = {
          ...options,
          stage,
          ...(isSplit ? { hasher } : { onProgress }),
          ...(request.receipts && { hasher, receipts }),
        };
        return { outcomes: await runIntoZip(tables, sink, settings) };
      } finally {
        await part.abandon();
      }
    });
    return { request, files, outcomes, blob };
  }

  return {
    /** A table that fails is reported and left out of a set. The blob is null when every table fails. */
    export(request: ExportRequest, { signal, update }: JobContext<number>) {
      return pacer.first(async () => {
        last = undefined;
        const files = request.tables.map(({ version }) => held.at(version).input.file);
        const onProgress = (done: number): void => update(() => done);
        const { check } = request;
        const shuffled = reusedStage(request.stages.shuffle, Infinity);
        const piles = reusedStage(request.stages.piles, Infinity);
        const recorder = request.records ? await recording(held.key) : undefined;
        last = await write(request, files, {
          signal,
          onProgress,
          check,
          showsVerdict: true,
          names: request.titles,
          key: recorder?.key ?? held.key,
          crew: held.crew,
          pace: pacer.foreground,
          spill: { scratch: shuffled.next },
          piles: piles.next,
        }).finally(() => Promise.all([shuffled.abandon(), piles.abandon()]));
        const outcomes = last.outcomes.map((outcome): TableOutcome => {
          if ("error" in outcome) return { failure: toFailure(outcome.error) };
          const { plan, report, notes, files, output } = outcome;
          return { plan, report, notes, files, name: output.name };
        });
        const blob = outcomes.some((outcome) => "report" in outcome) ? last.blob : null;
        const used = recorder?.used();
        const list = used ?? held.codeList;
        return {
          outcomes,
          blob,
          listed: held.codeList?.size ?? 0,
          recorded: blob && used && (await blobOf(used)),
          prints: list ? (await import("../treatments/code-list-prints.ts")).fingerprints(list.codes) : [],
        };
      });
    },

    /** For each table, the names that its export goes by, if its own hold a removed identifier. */
    aliases(chosen: ChosenTable[], { signal }: JobContext) {
      return pacer.first(async () => {
        const tables: TableToExport[] = held.jobTables(chosen);
        await giveAliases(tables, { signal, pace: pacer.foreground });
        return tables.map(({ alias }) => alias);
      });
    },

    /** Refuses a table whose rows, as far as they have been counted, are too many for its format. */
    async requireRoom(request: About & { format: OutputFormat; title?: string }, _context: JobContext) {
      const { count } = held.at(request.tables[request.table].version).index;
      const planned = await held.planned({ ...request, hurried: true }, {});
      const { plan, choice, table } = planned;
      const damaged = choice.misfits === "keep" ? 0 : misfitsUnder([plan], count.misfitGroups).count;
      const rows = (await planned.filter())?.kept ?? count.rows;
      try {
        if (plan.columns.length > 0) checkRowLimit(table.info, request.format, rows - damaged);
      } catch (error) {
        throw request.title
          ? new ColanderError("limit", `${request.title}: ${(error as Error).message}`)
          : error;
      }
    },

    forgetExport(_: null, _context: JobContext) {
      last = undefined;
    },

    /** The last export's receipts, or the report that is made of them. `failed` names the tables that it left out. */
    record({ form, failed }: { form: "receipt" | "report"; failed: string[] }, context: JobContext<number>) {
      return pacer.first(async () => {
        if (!last)
          throw new ColanderError("invalid-input", "That export is no longer at hand. Export again.");
        const { request, files, outcomes, blob } = last;
        const { sha256Of, sha256InZip } = await import("./sha256.ts");
        const onProgress = (done: number): void => context.update(() => done);
        const job = { signal: context.signal, pace: pacer.foreground, onProgress };
        const whole = request.bundle === "zip" ? undefined : await sha256Of(blobSource(blob), job);
        const inputs = new Map<File, string>();
        const receipts: Receipt[] = [];
        for (const [index, outcome] of outcomes.entries()) {
          if ("error" in outcome) continue;
          const { output } = outcome;
          const file = files[index];
          const inputSha256 = inputs.get(file) ?? (await sha256Of(blobSource(file), job));
          inputs.set(file, inputSha256);
          const sha256 =
            output.sha256 ||
            whole ||
            (outcome.files ? "" : await sha256InZip(blobSource(blob), output.name, job));
          receipts.push(await outcome.receipt({ output: { ...output, sha256 }, inputSha256 }));
        }
        const hide = await outcomes.find((outcome) => "report" in outcome)?.hider();
        if (form === "report")
          return (await import("../engine/job/report.ts")).reportHtml(receipts, hide ? failed.map(hide) : []);
        return (await import("../engine/job/receipt.ts")).receiptText(
          receipts.length === 1 ? receipts[0] : receipts,
        );
      });
    },

    /**
     * A recipe for the open tables as it may be saved: it knows its code list, and holds no removed value in a name.
     * @param isNamed The user typed its name, which then stays.
     */
    recipeToSave(
      { tables, recipe: chosen, isNamed }: { tables: ChosenTable[]; recipe: Recipe; isNamed: boolean },
      { signal }: JobContext,
    ) {
      return pacer.first(async () => {
        const [{ withCodeList, withLessons, withoutRemovedNames }, { hideInRecords }] = await Promise.all([
          import("../engine/job/recipe-to-save.ts"),
          import("../engine/job/removed-in-names.ts"),
        ]);
        const job = async () =>
          (await held.planned({ tables, table: 0 }, { signal, pace: pacer.foreground })).job;
        const cleans = tables.some(({ choice }) => choice.cleaned.size > 0);
        const recipe = cleans ? await withLessons(chosen, (await job()).tables) : chosen;
        const { reading, name } = recipe;
        if (isNamed && !(isForSet(recipe) || reading?.sheet || reading?.entry))
          return withCodeList(recipe, held.key);
        const hide = await hideInRecords(await job());
        return withCodeList(
          withoutRemovedNames({ ...recipe, name: isNamed ? name : hide(name) }, hide),
          held.key,
        );
      });
    },

    /** Makes a list the job's key: the one in `file`, or a new one. Gives how many values it holds. */
    async openCodeList({ file }: { file?: File }, _context: JobContext) {
      held.codeList = file
        ? await readCodeList(file)
        : new (await import("../treatments/code-list.ts")).CodeList();
      return held.codeList.size;
    },

    /** Whether the list in use is the one that a recipe was saved with. */
    async codeListFault(recipe: Recipe, _context: JobContext) {
      return (await import("../engine/job/recipe-needs.ts")).codeListFault(recipe, held.codeList?.codes);
    },

    closeCodeList(_: null, _context: JobContext) {
      held.codeList = undefined;
    },

    writeCodeList: (_: null, _context: JobContext) => blobOf(held.codeList),
  };
}
