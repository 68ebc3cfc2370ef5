/** Every export comes through here: the page's, the command line's and the library's, of one table or many. */

import type { ByteSink, Hasher, Scratch } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { once } from "../../base/once.ts";
import { capitalised, listed } from "../../base/wording.ts";
import { inWords, sentence, unsearchedText } from "../../privacy/notes.ts";
import type { Verdict } from "../../privacy/verdict.ts";
import { allWords, type Choice } from "../../projection/choice.ts";
import { quoteNames } from "../../projection/names.ts";
import { type Plan, sharedNames } from "../../projection/plan.ts";
import type { OpenTable } from "../open/table.ts";
import { type ExportOptions, type ExportReport, exportTable } from "../passes/export.ts";
import { hasRenames } from "../passes/output/output.ts";
import { isDelimited, type OutputFormat, resolveFormat, takeName } from "../passes/output/output-format.ts";
import type { WordReport } from "../passes/own-words.ts";
import { exportNotes } from "./export-notes.ts";
import type { MadeFile } from "./export-split.ts";
import type { NamedFiles } from "./file-names.ts";
import { changesOf } from "./planned-groups.ts";
import { PlannedJob, type PlanOptions } from "./planned-job.ts";
import type { PlannedTable } from "./planned-table.ts";
import { safeHarborAdvice } from "./questions.ts";
import type { Receipt, ReceiptFiles } from "./receipt.ts";
import type { Hide } from "./removed-in-names.ts";
import { codeNotes, requireMatches, rowNotes, type Unmatched } from "./row-notes.ts";
import { Study } from "./study.ts";
import type { Survival } from "./survival.ts";
import { exportNames } from "./table-set.ts";
import { aliased, type TableToExport, type Target } from "./table-to-export.ts";

export type { TableToExport, Target };

export interface JobOptions
  extends Omit<PlanOptions, "hurried" | "spoken" | "lasting" | "onlyExports">,
    Pick<ExportOptions, "isUtf8" | "spill"> {
  /** Hold back a table whose verdict leaves something to decide. Unless given, tables with a recipe are checked. */
  check?: boolean;
  /** The caller shows the verdict itself, so the notes do not repeat it. */
  showsVerdict?: boolean;
  /** The destination may be asked for a table again after `fill` has failed. An export can then start without a survey. */
  canRetry?: boolean;
  /** The names that the job's records will hold, beside those of its tables and their recipes. */
  names?: readonly string[];
  /** Without it, no hash is made. */
  hasher?(): Hasher;
  /** For a file for each value: room for the rows until all are written, and the names to avoid, in lower case. */
  piles?(): Scratch | Promise<Scratch>;
  taken?: ReadonlySet<string>;
}

/**
 * Takes one table's export, and hands it over only if `fill` succeeds.
 * @param file Set for each file of a table that is split. If one fails, none may be handed over.
 */
export type Destination = (
  index: number,
  fill: (target: Target) => Promise<ExportReport>,
  file?: { name: string; label: string },
) => Promise<ExportReport>;

export interface Exported {
  plan: Plan;
  report: ExportReport;
  /** Every way in which the export differs from its input, as sentences. */
  notes: string[];
  unmatched: Unmatched[];
  /** Set where a file is made for each value. */
  files?: MadeFile[];
  /** The verdict on each of those. It may take further passes. */
  fileVerdicts(): Promise<Verdict[]>;
  /** What the user's own words missed, and whom they release. It may take a further pass. */
  ownWords(): Promise<WordReport | undefined>;
  /**
   * What it may still give away, as sentences that `notes` lacks.
   * @param withVerdict End with the verdict's line, which after Protect takes no further pass.
   */
  cautions(withVerdict?: boolean): Promise<string[]>;
  /** What is left of the needed columns. It takes a further pass. */
  survives(): Promise<Survival[]>;
  /** It reaches a verdict, which may take further passes. */
  receipt(files: ReceiptFiles): Promise<Receipt>;
  /** Takes the job's removed values out of a name that a record holds. Finding them takes a further pass. */
  hider(): Promise<Hide>;
}

/** An error whose code `isQuestion` can be answered, and the job run again. */
export type Outcome = Exported | { error: unknown };

const MOST_NAMED = 20;
const ALIAS_NOTE =
  "The name of the file or sheet holds a removed value, so the export is not named after it.";

const MISTAKEN = new Error("A later row is unlike the first.");

/** Exports each table in turn. One that fails does not stop the others. */
export async function runJob(
  tables: readonly TableToExport[],
  destination: Destination,
  options: JobOptions = {},
): Promise<Outcome[]> {
  const onlyExports = !(options.check ?? tables.some(({ recipe }) => recipe));
  const job = await PlannedJob.of(tables, { ...options, hurried: false, spoken: false, onlyExports });
  // One table's slips show as it is written. With several, they must show before the first is handed over.
  if (tables.length > 1) await requireMatches(job);
  const names = [...tables.flatMap(({ recipe }) => recipe?.name ?? []), ...(options.names ?? [])];
  const hider = once(async () => (await import("./removed-in-names.ts")).hideInRecords(job, names));
  const outcomes: Outcome[] = [];
  const naming = once(() => {
    const taken = new Set(options.taken);
    const named = tables.map(({ study, alias, format = "same" }) => ({
      info: aliased(study.table.info, alias),
      format,
    }));
    return { names: exportNames(named, taken), taken };
  });
  for (const planned of job.tables) {
    try {
      outcomes.push(
        await exportOne(planned, tables[planned.index], destination, hider, { ...options, naming }),
      );
    } catch (error) {
      options.signal?.throwIfAborted();
      outcomes.push({ error });
    }
    if (tables.length > 1) planned.release();
  }
  return outcomes;
}

async function exportOne(
  planned: PlannedTable,
  given: TableToExport,
  destination: Destination,
  hider: Exported["hider"],
  options: JobOptions & { naming(): { names: string[]; taken: Set<string> } },
): Promise<Exported> {
  const { check, isUtf8, spill, key, canRetry } = options;
  const { job, plan, choice } = planned;
  if (plan.columns.length === 0)
    throw new ColanderError("no-columns", "No column is left to export. Keep at least one.");
  await planned.requireCleaningAnswers();
  const format = given.format ?? "same";
  const splitter = choice.splitBy === undefined ? undefined : await import("./export-split.ts");
  const split = await splitter?.namedFiles(planned);
  const seed = await planned.seed();
  const checked =
    (check ?? given.recipe) ? await requireAnswers(planned, split, check ? undefined : given.recipe) : [];
  const warnings = options.showsVerdict ? [] : checked;
  const rehearses = await mayNotFit(planned, format);
  const mayAssume = canRetry && !split && !rehearses && job.options.onlyExports && choice.treatments.size > 0;
  const assumed = mayAssume ? await (await import("./assumed.ts")).assume(planned) : undefined;
  const { guardFormulas, misfits } = choice;
  const settings = {
    ...job.pass,
    format,
    // Only the file's own cells were searched.
    formulasFrom: planned.cleaning ? 0 : given.formulasFrom,
    guardFormulas,
    misfits,
    isUtf8,
    converts: false,
    seed,
    order: (await planned.sorted())?.order,
    spill,
    changes: assumed?.changes ?? (await changesOf(planned)),
    onRow: assumed?.onRow,
    filter: await planned.filter(),
  };
  const ofCodes = await codeNotes(planned);
  if (hasRenames(planned.table, plan) || resolveFormat(planned.table.info, format) !== "delimited")
    await planned.readsText();
  const table = given.alias
    ? { ...planned.table, info: aliased(planned.table.info, given.alias) }
    : planned.table;
  if (rehearses) settings.converts = !(await fitsEncoding(table, plan, settings));
  const dealer = splitter && split && new splitter.Dealer(split, options.piles);
  const fill = async ({ sink, sheet }: Target): Promise<ExportReport> => {
    const written = await exportTable(table, plan, sink, { ...settings, sheet, dealer });
    if (assumed?.holds() === false) throw MISTAKEN;
    if (job.tables.length === 1) await requireMatches(job);
    await key?.save?.();
    return written;
  };
  if (dealer) {
    const report = await fill({ sink: { write() {} } });
    const { names, taken } = options.naming();
    const files = await splitter.writeFiles(split, dealer, {
      table,
      plan,
      settings,
      report,
      name: names[planned.index],
      takeName: (name) => takeName(name, taken),
      hasher: options.hasher,
      deliver: (each, file) => destination(planned.index, each, file),
    });
    const bytes = files.reduce((sum, file) => sum + (file.bytes ?? 0), 0);
    const notes = [...splitter.splitNotes(planned, split), ...ofCodes];
    return describeExport(planned, given, { ...report, bytes }, notes, warnings, hider, { ...split, files });
  }
  const report = await destination(planned.index, fill).catch((error) =>
    error === MISTAKEN ? undefined : Promise.reject(error),
  );
  if (!report) return exportOne(planned, given, destination, hider, { ...options, canRetry: false });
  return describeExport(planned, given, report, ofCodes, warnings, hider);
}

/** Stand-ins are the same in every file, so one may have a letter that this file's encoding lacks. */
async function mayNotFit(planned: PlannedTable, format: OutputFormat): Promise<boolean> {
  const has = ({ plan }: PlannedTable, name: string): boolean =>
    plan.columns.some(({ treatment }) => treatment?.name === name);
  const writesStandIns =
    has(planned, "stand-in") ||
    (has(planned, "mask") && planned.job.tables.some((table) => has(table, "stand-in")));
  if (!writesStandIns || !isDelimited(planned.table.info, format)) return false;
  await planned.readsText();
  const { encoding } = planned.table.dialect;
  return (
    encoding !== "utf-8" && !(await (await import("./planned-people.ts")).standInsFit(planned, encoding))
  );
}

/** That stand-in may belong to a row that is left out. So this exports into nothing, up to the first that does not fit. */
async function fitsEncoding(table: OpenTable, plan: Plan, settings: ExportOptions): Promise<boolean> {
  try {
    const unordered = { ...settings, seed: undefined, order: undefined, onProgress: undefined };
    await exportTable(table, plan, { write() {} }, unordered);
    return true;
  } catch (error) {
    if (error instanceof ColanderError && error.code === "unencodable") return false;
    throw error;
  }
}

/** Apart from the export, so that the outcome does not hold on to its maskers and groups. */
async function describeExport(
  planned: PlannedTable,
  given: TableToExport,
  report: ExportReport,
  ofCodes: string[],
  warnings: string[],
  hider: Exported["hider"],
  split?: NamedFiles & { files: MadeFile[] },
): Promise<Exported> {
  const { table, plan } = planned;
  const fileVerdicts = once(async () =>
    split ? (await import("./file-verdicts.ts")).fileVerdicts(planned, split) : [],
  );
  const shared = sharedNames(table.info.names, plan);
  const { rowsLeftOut, unmatched, ...rows } = await rowNotes(planned, report.rowsLeftOut);
  const { mask, exempt } = allWords(planned.choice);
  const notes = [
    ...exportNotes(
      table.info,
      { ...report, rowsLeftOut },
      plan,
      planned.job.tables.map((each) => each.table.info),
    ),
    ...rows.notes,
    ...ofCodes,
    ...(shared.length > 0 ? [`more than one column is now named ${quoteNames(shared)}`] : []),
  ].map((note) => `${capitalised(note)}.`);
  return {
    plan,
    report,
    unmatched,
    files: split?.files,
    fileVerdicts,
    ownWords: async () =>
      mask.length + exempt.length > 0
        ? (await import("../passes/own-words.ts")).wordReport(planned)
        : undefined,
    notes: [...notes, ...(given.alias ? [ALIAS_NOTE] : []), ...warnings],
    async cautions(withVerdict) {
      const judged = withVerdict ? await asSpoken(planned) : planned;
      const line = withVerdict ? [`${(await (await import("./assess.ts")).assess(judged)).line}.`] : [];
      const said = [...warnings, ...line].join();
      const remarks = (await (await import("./remarks.ts")).cautionsOn(judged)).filter(
        (note) => !said.includes(note.code === "unsearched" ? unsearchedText(note) : inWords(note)),
      );
      return [...remarks.map(sentence), ...line];
    },
    hider,
    survives: async () => (await import("./survival.ts")).survivalOf(planned),
    async receipt(files) {
      const verdicts = await fileVerdicts();
      const made = split?.files.map((file, at) => ({ ...file, verdict: verdicts[at] }));
      return (await import("./receipt.ts")).makeReceipt(
        planned,
        given,
        report,
        notes,
        { ...files, made },
        await hider(),
      );
    },
  };
}

/** The same table, with its columns named as people know them. */
async function asSpoken({ job, index }: PlannedTable): Promise<PlannedTable> {
  const choices = job.tables.map(({ choice }) => choice);
  return (await job.with(choices, { spoken: true })).tables[index];
}

/**
 * Fails on what the verdict leaves to decide, and gives what is only warned of.
 * @param recipe The recipe that asked for the check, if the user did not. A published step can hold no answers.
 */
async function requireAnswers(
  planned: PlannedTable,
  split?: NamedFiles,
  recipe?: TableToExport["recipe"],
): Promise<string[]> {
  const { assess } = await import("./assess.ts");
  const { concerns, accepted, line, groups, toRead } = await assess(planned);
  if (concerns.length === 0)
    return (recipe && accepted.length > 0) || groups?.singledOut || toRead ? [`${line}.`] : [];
  // A record's number may stay for a partner, and this recipe does not say who its files are for.
  const mayStay = recipe && !planned.choice.audience && concerns.every(({ kind }) => kind === "record");
  if (mayStay || recipe?.source === "step") return concerns.map(({ text }) => `Warning: ${text}.`);
  const open = (await assess(await asSpoken(planned))).concerns;
  // Who is singled out comes last, and must not be cut off with the rest of a long list.
  const texts = open
    .toSorted((a, b) => Number(b.kind === "singled-out") - Number(a.kind === "singled-out"))
    .map(({ text }) => text);
  const more = texts.length > MOST_NAMED ? `. And ${texts.length - MOST_NAMED} more` : "";
  const byFile =
    split && groups?.singledOut
      ? await (await import("./file-verdicts.ts")).fileVerdicts(planned, split, false)
      : [];
  const alone =
    split?.labels.filter((_, at) => byFile[at]?.concerns.some(({ kind }) => kind === "singled-out")) ?? [];
  const where =
    alone.length > 0
      ? ` Each table is judged by itself, and people can be singled out in ${listed(alone, MOST_NAMED)}.`
      : "";
  throw new ColanderError(
    "findings",
    `Personal data is left: ${texts.slice(0, MOST_NAMED).join(". ")}${more}.${where}`,
    { advice: planned.choice.audience === "safe-harbor" ? safeHarborAdvice(open) : undefined },
  );
}

/** Comes before the exports, or their sheets, are named after the tables. */
export async function giveAliases(
  tables: readonly TableToExport[],
  { signal, pace }: PlanOptions,
): Promise<void> {
  const { aliasOf } = await import("./removed-in-names.ts");
  for (const planned of (await PlannedJob.of(tables, { signal, pace, hurried: true })).tables)
    tables[planned.index].alias = await aliasOf(planned);
}

export interface ChoiceOptions extends JobOptions {
  format?: OutputFormat;
}

/** Exports one table into a sink. If it fails, the sink holds part of an export: discard it. */
export async function exportChoice(
  table: OpenTable,
  choice: Choice,
  sink: ByteSink,
  options: ChoiceOptions = {},
): Promise<Exported> {
  if (choice.splitBy !== undefined)
    throw new ColanderError(
      "invalid-input",
      "A file for each value cannot go into one sink. Use exportFiles, with a folder, a .zip or an .xlsx.",
    );
  const tables: TableToExport[] = [{ study: new Study(table), choice, format: options.format }];
  if (resolveFormat(table.info, options.format ?? "same") === "xlsx") await giveAliases(tables, options);
  const [outcome] = await runJob(tables, (_, fill) => fill({ sink }), { ...options, canRetry: false });
  if ("error" in outcome) throw outcome.error;
  return outcome;
}
