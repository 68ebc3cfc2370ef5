/** Runs a job into one file: a zip of its tables, or a workbook with a sheet for each. */
import { type ByteSink, hashing, memorySource, type Scratch } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { naming } from "../../base/naming.ts";
import { createZip } from "../../formats/compress.ts";
import { receiptName } from "../passes/output/output-format.ts";
import { tableTitle } from "./export-notes.ts";
import { type Exported, type JobOptions, runJob, type TableToExport } from "./run-job.ts";
import { exportNames } from "./table-set.ts";
import { aliased } from "./table-to-export.ts";

export interface BundleOptions extends JobOptions {
  /** Room for one table, until it is known to be whole. Each call may reuse the last one's. */
  stage(): Scratch | Promise<Scratch>;
  /** Puts a receipt beside each table of a zip, and gives the hash of that table's input. It needs `hasher`. */
  receipts?(index: number): Promise<string>;
}

/** `output` is what the table's receipt needs. */
export type Bundled =
  (Exported & { output: { name: string; sha256: string; bytes?: number } }) | { error: unknown };

/** A table that fails is left out. If all do, the sink holds nothing of use. */
export async function runIntoZip(
  tables: readonly TableToExport[],
  sink: ByteSink,
  options: BundleOptions,
): Promise<Bundled[]> {
  const names = exportNames(
    tables.map(({ study, alias, format = "same" }) => ({ info: aliased(study.table.info, alias), format })),
  );
  const hashes: string[] = [];
  const begun = new Set<number>();
  const zip = await createZip(sink);
  let broken: { error: unknown } | undefined;
  const outcomes = await runJob(
    tables,
    async (index, fill, file) => {
      if (broken) throw broken.error;
      if (file) begun.add(index);
      const stage = await options.stage();
      const hasher = file ? undefined : options.hasher?.();
      const report = await fill({ sink: hashing(stage, hasher) });
      hashes[index] = hasher?.digest() ?? "";
      await zip
        .add(file?.name ?? names[index], await stage.finish(), { signal: options.signal })
        .catch((error) => {
          broken = { error };
          throw error;
        });
      return report;
    },
    options,
  );
  if (broken) throw broken.error;
  // The files of a split that are in the zip cannot be taken back.
  for (const [index, outcome] of outcomes.entries())
    if ("error" in outcome && begun.has(index)) throw outcome.error;
  const bundled = outcomes.map(
    (outcome, index): Bundled =>
      "error" in outcome
        ? outcome
        : { ...outcome, output: { name: names[index], sha256: hashes[index] ?? "" } },
  );
  for (const [index, outcome] of bundled.entries()) {
    if ("error" in outcome || !options.receipts) continue;
    const receipt = await outcome.receipt({
      output: outcome.output,
      inputSha256: await options.receipts(index),
    });
    const text = (await import("./receipt.ts")).receiptText(receipt);
    await zip.add(receiptName(names[index]), memorySource(new TextEncoder().encode(text)));
  }
  await zip.end();
  return bundled;
}

/** A sheet cannot be taken back once it is begun, so a table that fails then fails the workbook. */
export async function runIntoWorkbook(
  tables: readonly TableToExport[],
  sink: ByteSink,
  name: string,
  options: Omit<BundleOptions, "stage" | "receipts">,
): Promise<Bundled[]> {
  const { createWorkbook } = await import("../../formats/xlsx/write.ts");
  const hasher = options.hasher?.();
  const hashed = hashing(sink, hasher);
  const workbook = createWorkbook(hashed);
  let broken: { error: unknown } | undefined;
  try {
    const outcomes = await runJob(
      tables.map((table) => ({ ...table, format: "xlsx" })),
      async (index, fill, file) => {
        if (broken) throw broken.error;
        const { origin } = aliased(tables[index].study.table.info, tables[index].alias);
        const own = origin.sheet ?? origin.name.replace(/^.*\//s, "").replace(/\.\w+$/, "");
        const title = file ? [file.label, ...(tables.length > 1 ? [own] : [])].join(" - ") : own;
        return fill({ sink, sheet: (layout) => workbook.sheet(title, layout) }).catch((error) => {
          const table = tableTitle(tables[index].study.table.info);
          const whose = file ? `${table} › ${file.label}` : table;
          broken = {
            error:
              error instanceof ColanderError
                ? new ColanderError(error.code, naming(whose, error.message), { cause: error })
                : error,
          };
          throw error;
        });
      },
      options,
    );
    if (broken) throw broken.error;
    if (outcomes.some((outcome) => "report" in outcome)) await workbook.end();
    else workbook.abort();
    const output = { name, sha256: hasher?.digest() ?? "", bytes: hashed.bytes };
    return outcomes.map((outcome) => ("error" in outcome ? outcome : { ...outcome, output }));
  } catch (error) {
    workbook.abort();
    throw error;
  }
}
