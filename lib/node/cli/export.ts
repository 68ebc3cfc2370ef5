/** `colander select`, `drop` and `run`. */
import { extname } from "node:path";
import { ColanderError } from "../../base/errors.ts";
import { counted, formatCount, listed } from "../../base/wording.ts";
import type { Columns } from "../../engine/job/choose.ts";
import { quoteNames } from "../../projection/names.ts";
import { createFolder } from "../destination.ts";
import { exportFiles, type FileExport, isBundle } from "../export-file.ts";
import type { FailedTable } from "../load-job.ts";
import type { ExportSettings } from "../options.ts";
import { STANDARD, statOf } from "../paths.ts";
import { readRecipe } from "../read-recipe.ts";
import { explain, fail } from "./failure.ts";
import { type WordFlags, wordOptions } from "./options.ts";
import { ownWordLines } from "./own-words.ts";
import { survivalLines } from "./survival.ts";
import { clearProgress, progress, tell } from "./terminal.ts";
import { tidyLines } from "./tidy.ts";

export interface ExportFlags extends ExportSettings, WordFlags {
  output?: string;
  showUnmatched?: boolean;
}

const MOST_UNMATCHED = 10;

/** Exports the files as one job. A table that fails is reported, and does not stop the others. */
export async function runExport(
  files: string[],
  columns: Columns,
  { output = STANDARD, showUnmatched, ...flags }: ExportFlags,
): Promise<void> {
  const { quiet } = flags;
  if (
    output === STANDARD &&
    (flags.format === "xlsx" || flags.format === "parquet") &&
    process.stdout.isTTY
  ) {
    throw new ColanderError(
      "invalid-input",
      `A terminal cannot show ${flags.format === "xlsx" ? "a workbook" : "Parquet"}. Name a file with -o.`,
    );
  }
  if (files.length > 1 && output === STANDARD) {
    throw new ColanderError("invalid-input", "Several files need a folder to go into. Name one with -o.");
  }
  // A pattern that happens to match one file must not turn the folder's name into a file's.
  const isNewFolder =
    output !== STANDARD &&
    extname(output) === "" &&
    !statOf(output, 1) &&
    (columns.recipe || flags.allSheets || flags.splitBy !== undefined);
  if (isNewFolder || (files.length > 1 && !isBundle(output))) await createFolder(output);

  process.once("exit", clearProgress);
  const onProgress = quiet
    ? undefined
    : progress(files.length > 1 ? counted(files.length, "file") : files[0]);
  const onWait = quiet ? undefined : () => tell(`Waiting for another command that uses ${flags.codeList}.`);
  const results = await exportFiles(files, output, {
    ...(await wordOptions(flags)),
    ...columns,
    onProgress,
    onWait,
  });
  const several = results.length > 1;
  for (const result of results) {
    const title = [result.input, result.part].filter(Boolean).join(" › ");
    if ("error" in result) fail(explain(result.error, Boolean(columns.recipe)), several ? title : undefined);
    else if (!quiet) summarise(result, several ? title : undefined, flags);
  }
  if (showUnmatched || !quiet) tellUnmatched(results, showUnmatched ? Infinity : MOST_UNMATCHED);
  const reports = results.flatMap((result) => ("error" in result ? [] : (result.ownWords ?? [])));
  if (!quiet) for (const line of ownWordLines(reports)) tell(line);
  const failed = results.filter((result) => "error" in result).length;
  const unit = results.length === files.length ? "file" : "table";
  if (several && failed > 0) fail(`${formatCount(failed)} of ${counted(results.length, unit)} failed.`);
  if (flags.codeList && !quiet && failed < results.length)
    tell(`Keep ${flags.codeList} private: it undoes the codes and shifts.`);
}

/** Apart from the notes, since receipts and reports hold those. */
function tellUnmatched(results: (FileExport | FailedTable)[], most: number): void {
  const lines = results.flatMap((result) =>
    ("error" in result ? [] : result.unmatched).map(({ column, values }) => {
      const named = values.slice(0, most).map((value) => quoteNames([value]));
      const advice = values.length > most ? " --show-unmatched prints all." : "";
      return `No row has the ${column} ${listed(named, most, values.length)}.${advice}`;
    }),
  );
  for (const line of new Set(lines)) tell(line);
}

function summarise(
  { output, plan, report, notes, survives = [], files = [], tidy }: FileExport,
  from: string | undefined,
  flags: ExportSettings,
): void {
  const { rowsRead, rowsWritten, leftOut } = report;
  if (from || (process.stderr.isTTY && output !== STANDARD)) {
    const columns = `${formatCount(plan.width)} → ${counted(plan.columns.length, "column")}`;
    const rows = `${rowsRead === rowsWritten ? "" : `${formatCount(rowsRead)} → `}${counted(rowsWritten, "row")}`;
    tell(`${output}: ${columns}, ${rows}${from ? `, from ${from}` : ""}`);
  }
  // A log must not show what the export withholds.
  const goesOut = (column: number): boolean =>
    plan.columns.some(({ source, treatment }) => source === column && !treatment);
  const tidied = tidy ? tidyLines(tidy, tidy.names, "Tidied:", goesOut) : [];
  if (tidy?.fixes.length === 0) tidied.unshift("Nothing to tidy.");
  const advice = [
    ...(flags.protect && !flags.needs && report.cells.some(({ blanked }) => blanked > 0)
      ? ["Use --needs NAME for a column that your analysis cannot do without."]
      : []),
    ...(leftOut.nextTableLine === undefined
      ? []
      : [`Use --table ${(flags.table ?? 1) + 1} for the next table.`]),
    ...(leftOut.footerLines > 0
      ? ["If those lines are rows, read them first, and then use --keep-footer."]
      : []),
  ];
  for (const note of [...tidied, ...notes, ...advice, ...survives.flatMap(survivalLines)])
    tell(from ? `  ${note}` : note);
  for (const { name, value, rows, verdict } of files)
    tell(
      `  ${name}${value === undefined ? "" : ` is for ${quoteNames([value])}`}: ${counted(rows, "row")}${verdict ? `. ${verdict}.` : ""}`,
    );
}

export async function runRecipe(recipePath: string, files: string[], flags: ExportFlags): Promise<void> {
  const recipe = await readRecipe(recipePath).catch(async (error) => {
    const last = files.at(-1) as string;
    if (last === STANDARD || !(await readRecipe(last).catch(() => false))) throw error;
    throw new ColanderError("invalid-input", `The recipe comes first: colander run ${last} ${recipePath}`);
  });
  await runExport(files, { recipe }, { ...flags, spare: [recipePath] });
}
