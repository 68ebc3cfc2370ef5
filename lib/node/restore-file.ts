import { basename, extname } from "node:path";
import { ColanderError } from "../base/errors.ts";
import { type Restored, type RestoreOptions, restore } from "../engine/restore/restore.ts";
import { readCodeList } from "./code-list-file.ts";
import { requireApart, requireWritable, writeWhole } from "./destination.ts";
import { withFiles } from "./open-files.ts";
import { GZIP } from "./path-format.ts";
import { isStandard, STANDARD } from "./paths.ts";

export interface RestoreFileOptions
  extends Pick<RestoreOptions, "format" | "encoding" | "signal" | "onProgress"> {
  /** The path of the list that the export was made with. It is only read. */
  codeList: string;
}

/** What a file of each ending must hold. Text may have any other. */
const ENDINGS: Record<string, Restored["format"] | "nothing"> = {
  xlsx: "xlsx",
  xlsm: "xlsx",
  zip: "zip",
  parquet: "parquet",
  pq: "parquet",
  json: "json",
  jsonl: "json",
  ndjson: "json",
  ods: "nothing",
  pdf: "nothing",
  docx: "nothing",
};

/** Writes `input` with its real values to `output`, whole or not at all. Either may be `-` for the standard stream. */
export function restoreFile(
  input: string,
  output: string,
  { codeList, ...options }: RestoreFileOptions,
): Promise<Restored> {
  return withFiles(async (files) => {
    if (typeof codeList !== "string" || (isStandard(codeList, 0) && isStandard(input, 0)))
      throw new ColanderError(
        "invalid-input",
        "Name the file of the code list that the export was made with.",
      );
    requireApart([output], [input, codeList]);
    await requireWritable(output);
    const list = await readCodeList(codeList);
    const source = await files.source(input, options);
    const name = input === STANDARD ? "stdin" : basename(input);
    const endingOf = (path: string): string => extname(path.replace(GZIP, "")).slice(1).toLowerCase();
    const ending = endingOf(output);
    const named = (["csv", "tsv", "xlsx"] as const).find((format) => format === ending);
    return writeWhole(output, async (file) => {
      const gzip = GZIP.test(output)
        ? new (await import("../formats/archive/gzip-writer.ts")).GzipWriter(file)
        : undefined;
      // As in an export, a pipe gets a workbook as CSV.
      const piped = output === STANDARD ? "csv" : undefined;
      const result = await restore(source, list, gzip ?? file, {
        ...options,
        name,
        format: options.format ?? named,
        workbookAs: piped,
        scratch: files.scratch,
      });
      const isPacked = ["xlsx", "zip", "parquet"].includes(result.format);
      if (ending && (ENDINGS[ending] ?? (isPacked ? "nothing" : result.format)) !== result.format)
        throw new ColanderError(
          "invalid-input",
          `${name} cannot be restored to a .${ending} file. End the output's name in ${isPacked ? `.${result.format}` : "the input's own ending, .csv or .xlsx"}.`,
        );
      await gzip?.end();
      return result;
    });
  });
}
