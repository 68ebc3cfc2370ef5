import { basename } from "node:path";
import type { ByteSource, Job } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { readNames } from "../engine/open/open.ts";
import type { OpenTable, ReadOptions } from "../engine/open/table.ts";
import { type Unpacked, unpack } from "../formats/unpack.ts";

import type { OpenFiles } from "./open-files.ts";
import { STANDARD } from "./paths.ts";

export interface FileReadOptions extends ReadOptions, Job {}

export interface Input {
  source: ByteSource;
  /** Each sheet or entry is converted once, however often it is opened. */
  open(reading: ReadOptions & { expectedNames?: readonly string[] }): Promise<OpenTable>;
}

/** The engine's messages serve the page too, so they name no command. */
function advised(error: unknown): never {
  if (!(error instanceof ColanderError && error.code === "unsupported-file" && error.advice)) throw error;
  throw new ColanderError(error.code, `${error.message} ${error.advice}`);
}

export async function openInput(files: OpenFiles, path: string, { signal, onProgress }: Job): Promise<Input> {
  const source = await files.source(path, { signal });
  const converted = new Map<string, Unpacked>();
  const common = {
    name: path === STANDARD ? "stdin" : basename(path),
    scratch: files.scratch,
    keepsScratch: true,
    signal,
    onProgress,
  };
  return {
    source,
    async open(reading) {
      const settings = { ...reading, ...common };
      const keyOf = ({ entry, sheet }: Pick<ReadOptions, "entry" | "sheet">): string =>
        JSON.stringify([entry, sheet, reading.hiddenRows, reading.hiddenCells]);
      const unpacked = converted.get(keyOf(reading)) ?? (await unpack(source, settings).catch(advised));
      converted.set(keyOf(reading), unpacked).set(keyOf(unpacked.origin), unpacked);
      return readNames(unpacked, source.size, settings);
    },
  };
}

/** A sheet or entry that was typed must exist. One that a recipe saved need not, since the recipe serves any format. */
export function requireParts({ info: { origin, fileName } }: OpenTable, typed: ReadOptions): void {
  const lacking = {
    sheet: "is not a workbook, so it has no sheets",
    entry: "is not a zip of files, so it has no entries",
  };
  for (const part of ["sheet", "entry"] as const) {
    if (typed[part] === undefined || origin[part] !== undefined) continue;
    throw new ColanderError(
      "invalid-input",
      `${part === "sheet" ? origin.name : fileName} ${lacking[part]}. Leave out --${part}.`,
    );
  }
}
