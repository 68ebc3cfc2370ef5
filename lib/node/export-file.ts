import { isUtf8 } from "node:buffer";
import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type ByteSink, hashing } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import type { TidyList } from "../cleaning/tidy/list.ts";
import type { Bundled } from "../engine/job/bundle.ts";
import type { MadeFile } from "../engine/job/export-split.ts";
import { requireKnownOptions } from "../engine/job/options.ts";
import type { Receipt } from "../engine/job/receipt.ts";
import type { Unmatched } from "../engine/job/row-notes.ts";
import { giveAliases, type JobOptions, runJob } from "../engine/job/run-job.ts";
import type { Survival } from "../engine/job/survival.ts";
import { exportNames } from "../engine/job/table-set.ts";
import { aliased, STAND_IN } from "../engine/job/table-to-export.ts";
import type { ExportReport } from "../engine/passes/export.ts";
import { type OutputFormat, receiptName, resolveFormat } from "../engine/passes/output/output-format.ts";
import type { WordReport } from "../engine/passes/own-words.ts";
import { sentenceFor } from "../projection/list-names.ts";
import type { Plan } from "../projection/plan.ts";
import { createFolder, isStream, requireApart, requireWritable, stage, textFill } from "./destination.ts";
import { type FailedTable, isLoaded, type LoadedTable, loadJob, type Whence } from "./load-job.ts";
import { type OpenFiles, withFiles } from "./open-files.ts";
import { type ExportFileOptions, FILE_OPTIONS, type GivenOptions } from "./options.ts";
import { formatOfPath, GZIP } from "./path-format.ts";
import { isFolder, isStandard } from "./paths.ts";
import { hasher, hashOf, receiptsText, recipeText, removeStaleReceipt, reportText } from "./records.ts";

export interface FileExport extends Whence {
  /** Where the export went. */
  output: string;
  plan: Plan;
  report: ExportReport;
  /** Loose matches, and every way in which the export differs from its input, as sentences. */
  notes: string[];
  unmatched: Unmatched[];
  /** With `splitBy`: what is in `output`. Each has its verdict's line if the export was checked or protected. */
  files?: (MadeFile & { verdict?: string })[];
  /** With words to mask or exempt: those that match nothing, and those that release a person. It holds cell values. */
  ownWords?: WordReport;
  /** With `needs` or `mean`: what is left of each needed column. It holds cell values. */
  survives?: Survival[];
  /** With `tidy`: what was mended and what was not, by position in `names`. It holds cell values. */
  tidy?: TidyList & { names: string[] };
}

/** One job's tables with all that writing them needs. */
interface Run {
  files: OpenFiles;
  tables: LoadedTable[];
  /** Where each goes. The tables of a zip or a workbook share a path. */
  paths: string[];
  options: JobOptions;
  /** Takes one output, whole or not at all. @param partOf The table of whose split it is a file. */
  write<Result>(path: string, fill: (sink: ByteSink) => Promise<Result>, partOf?: number): Promise<Result>;
}

const ZIP = /\.zip$/i;
const WORKBOOK = /\.xlsx$/i;

/** Whether several tables can go to a path that is no folder. */
export function isBundle(path: string): boolean {
  return ZIP.test(path) || WORKBOOK.test(path);
}

/**
 * Exports the file at `input` to `output`, whole or not at all. Either may be `-` for the standard stream.
 * In a folder, the export is named as the page would name it.
 */
export async function exportFile(input: string, output: string, options: GivenOptions): Promise<FileExport> {
  const results = await exportFiles([input], output, options);
  for (const result of results) if ("error" in result) throw result.error;
  return results[0] as FileExport;
}

/** Exports several files as one job with one key, into a folder, a zip or a workbook. A table that fails does not stop the others. */
export function exportFiles(
  inputs: readonly string[],
  output: string,
  given: GivenOptions,
): Promise<(FileExport | FailedTable)[]> {
  return withFiles(async (files) => {
    const options = (
      given?.like === undefined ? given : { ...given, select: given.select ?? [] }
    ) as ExportFileOptions;
    requireKnownOptions(options, FILE_OPTIONS);
    const { signal, onProgress, check, receipt, report, saveRecipe, codeList } = options;
    if (codeList) (await import("./code-list-file.ts")).requireApartFromRelease(codeList, output, inputs);
    const job = await loadJob(files, inputs, options);
    const tables = job.tables.filter(isLoaded);
    if (tables.length === 0) return job.tables as FailedTable[];
    const spared = [...inputs, ...job.lists, ...(options.spare ?? [])];
    const paths = await placeTables(
      tables,
      output,
      job.tables.length > 1,
      [...spared, ...(codeList ? [codeList] : [])],
      options,
    );
    const bundled = !isFolder(output) && (ZIP.test(output) || job.tables.length > 1 || tables.some(isSplit));
    const besides = receipt && !(bundled && ZIP.test(output));
    if (besides && paths.some(isStream)) {
      throw new ColanderError(
        "invalid-input",
        "A receipt is saved beside the export, so write the export to a file.",
      );
    }
    const outputs = [...new Set(paths)];
    const sidePaths = [report, saveRecipe, ...(besides ? outputs.map(receiptName) : [])].filter(
      (path) => path !== undefined,
    );
    requireApart([...outputs, ...sidePaths, codeList], spared);
    for (const path of sidePaths) await requireWritable(path);
    for (const { study, reading = {}, named, recipe } of receipt || report || saveRecipe ? tables : [])
      await (await import("../engine/job/real-header.ts")).requireRealHeader(study.table, reading, {
        typed: named,
        saved: recipe?.source === "file",
      });

    /** Where records are wanted, no export is put in place until they are. */
    const held = new Map<string, () => Promise<void>>();
    /** Nor is a file of a split, until the others are whole. */
    const parts = new Map<string, number>();
    const write: Run["write"] = async (path, fill, partOf) => {
      if (partOf !== undefined) {
        requireApart([path, ...sidePaths, codeList], spared);
        parts.set(path, partOf);
      }
      const { result, deliver } = await stage(files, path, fill);
      if (sidePaths.length > 0 || partOf !== undefined) held.set(path, deliver);
      else await deliver();
      return result;
    };
    const names = [...inputs, ...outputs, saveRecipe ?? ""].map((path) => basename(path));
    const run = {
      write,
      files,
      tables,
      paths,
      options: {
        signal,
        onProgress,
        check,
        showsVerdict: options.protect,
        names,
        isUtf8,
        key: job.key,
        crew: job.crew,
        spill: { scratch: files.scratch },
        piles: files.scratch,
        hasher: receipt || report ? hasher : undefined,
        taken: new Set(isFolder(output) ? namesIn(output, spared) : []),
      },
    };
    const outcomes = await (bundled ? writeBundle(run, Boolean(receipt)) : writeEach(run));
    for (const [path, index] of parts) if ("error" in outcomes[index]) held.delete(path);
    const receipts = new Map<string, Receipt[]>();
    for (const [index, outcome] of outcomes.entries()) {
      if ("error" in outcome) continue;
      // A zip holds its receipts already.
      if (!besides && !report) continue;
      const made = await outcome.receipt({
        output: outcome.output,
        inputSha256: await hashOf(tables[index].source),
      });
      receipts.set(paths[index], [...(receipts.get(paths[index]) ?? []), made]);
    }
    const survives: (Survival[] | undefined)[] = [];
    for (const outcome of options.needs?.length || options.mean ? outcomes : [])
      survives.push("error" in outcome ? undefined : await outcome.survives());
    const ownWords: (WordReport | undefined)[] = [];
    for (const outcome of outcomes) ownWords.push("error" in outcome ? undefined : await outcome.ownWords());
    for (const [index, outcome] of outcomes.entries()) {
      if ("error" in outcome || !(options.protect || (options.check ?? tables[index].recipe))) continue;
      // Each file of a split has a verdict of its own.
      outcome.notes.push(...(await outcome.cautions(options.protect && !outcome.files)));
      const verdicts = await outcome.fileVerdicts();
      outcome.files &&= outcome.files.map((file, at) => ({ ...file, verdict: verdicts[at].line }));
    }
    for (const [index, outcome] of saveRecipe ? outcomes.entries() : []) {
      const { replacedIn } = await import("../cleaning/rewritten.ts");
      if (!("error" in outcome) && replacedIn(tables[index].choice).length > 0)
        outcome.notes.push(
          "The recipe stores the values that you replaced. Keep it as private as the input.",
        );
    }
    const results = job.tables.map((table): FileExport | FailedTable => {
      if (!isLoaded(table)) return table;
      const { input, part } = table;
      const outcome = outcomes[tables.indexOf(table)];
      if ("error" in outcome) return { input, part, error: outcome.error };
      const { plan, report, notes, unmatched } = outcome;
      return {
        input,
        part,
        output: outcome.files ? output : paths[tables.indexOf(table)],
        ...(outcome.files && { files: outcome.files }),
        plan,
        report,
        unmatched,
        ownWords: ownWords[tables.indexOf(table)],
        tidy: table.tidy && { ...table.tidy, names: table.study.table.info.names },
        survives: survives[tables.indexOf(table)],
        notes: [
          ...table.notes,
          ...notes,
          ...(outcome.files && !bundled
            ? leftovers(paths[tables.indexOf(table)], [...parts.keys(), ...paths, ...spared, ...sidePaths])
            : []),
        ],
      };
    });

    const failed = results
      .filter((result) => "error" in result)
      .map(({ input, part }) => [basename(input), part].filter(Boolean).join(" › "));
    const done = outcomes.find((outcome) => "report" in outcome);
    if (!done) return results;
    const exports = [...held];
    const record = (path: string, text: string): Promise<void> => write(path, textFill(text));
    held.clear();
    if (report)
      await record(report, await reportText([...receipts.values()].flat(), failed.map(await done.hider())));
    if (saveRecipe && failed.length === 0)
      await record(saveRecipe, await recipeText(saveRecipe, tables, await done.hider(), job.key));
    if (besides)
      for (const [path, made] of receipts) await record(receiptName(path), await receiptsText(made));
    // A device may still refuse what it is sent, and nothing can be taken back from standard output.
    const turn = (path: string): number => (isStandard(path, 1) ? 2 : Number(!isStream(path)));
    for (const [, deliver] of [...[...held].sort(([a], [b]) => turn(a) - turn(b)), ...exports])
      await deliver();
    for (const path of besides ? [] : paths.filter((_, index) => "report" in outcomes[index]))
      await removeStaleReceipt(path, [...spared, ...sidePaths]);
    return results;
  });
}

const isSplit = ({ choice }: LoadedTable): boolean => choice.splitBy !== undefined;

const namesIn = (folder: string, paths: string[]): string[] =>
  paths
    .filter((path) => resolve(dirname(path)) === resolve(folder))
    .map((path) => basename(path).toLowerCase());

/** An earlier split may have had other values, or less protection, and its files would pass for this one's. */
function leftovers(whole: string, known: string[]): string[] {
  const [start, end] = basename(whole).split(/cleaned(?=[-\d]*\.\w+$)/);
  const own = namesIn(dirname(whole), known);
  const others = readdirSync(dirname(whole)).filter(
    (name) => name.startsWith(start) && name.endsWith(end) && !own.includes(name.toLowerCase()),
  );
  return sentenceFor("In the folder already, and no part of this export", others);
}

/** Settles each table's format, and gives its path. */
async function placeTables(
  tables: LoadedTable[],
  output: string,
  several: boolean,
  spared: string[],
  options: ExportFileOptions,
): Promise<string[]> {
  const folder = isFolder(output);
  if (!folder && several && !isBundle(output)) {
    throw new ColanderError(
      "invalid-input",
      "Several tables need a folder, a .zip or an .xlsx to go into. Name one with -o.",
    );
  }
  if (!folder && !isBundle(output) && tables.some(isSplit)) {
    throw new ColanderError(
      "invalid-input",
      "A file for each value needs a folder, a .zip or an .xlsx to go into. Name one with -o.",
    );
  }
  for (const table of tables) {
    const named = folder || ZIP.test(output) ? ((table.recipe?.format ?? "same") as OutputFormat) : undefined;
    table.format = options.format ?? named ?? formatOfPath(output, table.study.table.info);
  }
  const hasSheet = ({ study, format = "same" }: LoadedTable): boolean =>
    resolveFormat(study.table.info, format) === "xlsx";
  if (folder || isBundle(output) || tables.some(hasSheet)) await giveAliases(tables, options);
  if (!folder) return tables.map(() => output);
  await createFolder(output);
  const beside = namesIn(output, spared);
  const named = tables.map(({ study, alias, format = "same" }) => ({
    info: aliased(study.table.info, alias),
    format,
  }));
  // Different inputs can get one alias, so what is there under that name may be another's export.
  const others = tables.some(({ alias }) => alias)
    ? readdirSync(output).filter((name) => name.includes(STAND_IN))
    : [];
  return exportNames(named, new Set([...beside, ...others.map((name) => name.toLowerCase())])).map((name) =>
    join(output, name),
  );
}

async function writeEach({ tables, paths, options, write }: Run): Promise<Bundled[]> {
  const digests: string[] = [];
  const outcomes = await runJob(
    tables,
    (index, fill, part) =>
      part
        ? write(join(dirname(paths[index]), part.name), (sink) => fill({ sink }), index)
        : write(paths[index], async (file) => {
            const hash = options.hasher?.();
            const sink = hashing(file, hash);
            const gzip = GZIP.test(paths[index])
              ? new (await import("../formats/archive/gzip-writer.ts")).GzipWriter(sink)
              : undefined;
            const report = await fill({ sink: gzip ?? sink });
            await gzip?.end();
            digests[index] = hash?.digest() ?? "";
            return { ...report, bytes: sink.bytes };
          }),
    { ...options, canRetry: true },
  );
  return outcomes.map((outcome, index) =>
    "error" in outcome
      ? outcome
      : { ...outcome, output: { name: basename(paths[index]), sha256: digests[index] ?? "" } },
  );
}

async function writeBundle(
  { files, tables, paths: [path], options, write }: Run,
  receipts: boolean,
): Promise<Bundled[]> {
  const { runIntoWorkbook, runIntoZip } = await import("../engine/job/bundle.ts");
  const settings = {
    ...options,
    stage: files.scratch,
    receipts: receipts ? (index: number) => hashOf(tables[index].source) : undefined,
  };
  let outcomes: Bundled[] = [];
  const nothing = new Error("No table was exported.");
  await write(path, async (sink) => {
    outcomes = await (ZIP.test(path)
      ? runIntoZip(tables, sink, settings)
      : runIntoWorkbook(tables, sink, basename(path), settings));
    if (outcomes.every((outcome) => "error" in outcome)) throw nothing;
  }).catch((error) => {
    if (error !== nothing) throw error;
  });
  return outcomes;
}
