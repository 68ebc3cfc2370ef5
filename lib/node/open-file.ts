import { basename } from "node:path";
import { readLayout } from "../engine/open.ts";
import type { OpenTable, ReadOptions } from "../engine/table.ts";
import type { Job } from "../formats/bytes.ts";
import { unpack } from "../formats/unpack.ts";
import type { OpenFiles } from "./open-files.ts";
import { STANDARD } from "./paths.ts";

export interface FileReadOptions extends ReadOptions, Job {
  /** The line of the column names. Unlike `firstLine`, it also says that there are names, or that there are none. */
  headerLine?: number | "none";
}

export async function openFile(files: OpenFiles, path: string, options: FileReadOptions): Promise<OpenTable> {
  const { headerLine } = options;
  const settings = { ...options, name: path === STANDARD ? "stdin" : basename(path), scratch: files.scratch };
  if (headerLine === "none") settings.headerRows = 0;
  else if (headerLine) settings.firstLine = headerLine;

  const source = await files.source(path, options);
  const unpacked = await unpack(source, settings);
  const table = await readLayout(unpacked, source.size, settings);
  // The guess comes first because it also finds a survey's further header rows.
  const missed = typeof headerLine === "number" && table.dialect.headerRows === 0;
  return missed ? readLayout(unpacked, source.size, { ...settings, headerRows: 1 }) : table;
}
