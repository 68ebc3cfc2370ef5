import { extname } from "node:path";
import { ColanderError } from "../base/errors.ts";
import type { TableInfo } from "../engine/open/table.ts";
import { inputFormat, type OutputFormat } from "../engine/passes/output/output-format.ts";
import { FORMATS, OUTPUT_CHOICES } from "../formats/registry.ts";

export const GZIP = /\.gz$/i;

/** Text under one of these names would pass for something that it is not. */
const UNWRITABLE = /^(xls[mb]?|ods|numbers|zip|bz2|xz|zst|pdf)$/;

/** The format that a file's name asks for. Where the input's own form suits the name, it stays. */
export function formatOfPath(path: string, info: TableInfo): OutputFormat {
  const extension = extname(path.replace(GZIP, "")).slice(1).toLowerCase();
  if (UNWRITABLE.test(extension)) {
    const endings = new Set(OUTPUT_CHOICES.map((name) => `.${FORMATS[name].extensions[0]}`));
    throw new ColanderError(
      "invalid-input",
      `Colander does not write .${extension} files. End the output's name in one of ${[...endings].join(", ")}, with or without .gz.`,
    );
  }
  const input = inputFormat(info);
  const isRecords = input === "records" || input === "jsonl";
  if (extension === "json") return isRecords || input === "parquet" ? "records" : "json";
  const named = OUTPUT_CHOICES.find((name) => FORMATS[name].extensions.includes(extension));
  if (!named) return isRecords && !FORMATS.delimited.extensions.includes(extension) ? input : "delimited";

  const own = input === "delimited" ? info.dialect.delimiter : undefined;
  const isCsv = own === "," || own === ";" || (own && own !== "\t" && /\.csv$/i.test(info.origin.name));
  return (named === "tsv" && own === "\t") || (named === "csv" && isCsv) ? "delimited" : named;
}
