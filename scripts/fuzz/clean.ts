import assert from "node:assert/strict";
import fc from "fast-check";
import { memoryScratch, memorySource, readBytes } from "../../lib/base/bytes.ts";
import { ColanderError } from "../../lib/base/errors.ts";
import { openTable } from "../../lib/engine/open/open.ts";
import { exportTable } from "../../lib/engine/passes/export.ts";
import type { OutputFormat } from "../../lib/engine/passes/output/output-format.ts";
import { EMPTY_CHOICE } from "../../lib/projection/choice.ts";
import { resolvePlan } from "../../lib/projection/plan.ts";

export const chunkSizes = fc.integer({ min: 1, max: 300 });
export const encode = (text: string) => new TextEncoder().encode(text);

/** Drops the columns whose names start with `private`, as a person who reads the header would. */
export async function clean(
  file: Uint8Array,
  chunkSize: number,
  format: OutputFormat = "csv",
): Promise<string> {
  const table = await openTable(memorySource(file, chunkSize), {
    name: "fuzz.jsonl",
    keepUnsure: ["footer", "header"],
    skipUnsure: ["title"],
  });
  const { names } = table.info;
  const ticked = new Set(names.flatMap((name, column) => (name.startsWith("private") ? [column] : [])));
  const scratch = memoryScratch();
  await exportTable(table, resolvePlan(names, { ...EMPTY_CHOICE, ticked }), scratch, {
    format,
    misfits: "skip",
  });
  return new TextDecoder().decode(await readBytes(await scratch.finish()));
}

/** The export, or the code of a refusal. Any other failure is a crash. */
export function outcome(file: Uint8Array, chunkSize = file.length + 1): Promise<string> {
  return clean(file, chunkSize).catch((error) => {
    if (error instanceof ColanderError) return error.code;
    throw error;
  });
}

export function sameInAnyChunks(files: fc.Arbitrary<Uint8Array>) {
  return fc.asyncProperty(files, chunkSizes, async (file, chunkSize) => {
    assert.equal(await outcome(file, chunkSize), await outcome(file));
  });
}

/** Texts that start as given, and go on with any of the pieces. */
export function soup(starts: string[], pieces: string[]): fc.Arbitrary<Uint8Array> {
  return fc
    .tuple(fc.constantFrom(...starts), fc.string({ unit: fc.constantFrom(...pieces), size: "medium" }))
    .map(([start, rest]) => encode(start + rest));
}
