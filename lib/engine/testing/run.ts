import { memoryScratch, memorySource, readBytes } from "../../base/bytes.ts";
import { EMPTY_CHOICE } from "../../projection/choice.ts";
import { matchNames } from "../../projection/names.ts";
import { runJob } from "../job/run-job.ts";
import { Study } from "../job/study.ts";
import { openTable } from "../open/open.ts";
import { parse } from "./parse.ts";

export { parse };

export const encode = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

export function open(content, reading = {}, chunkSize = undefined) {
  return openTable(memorySource(encode(content), chunkSize), { name: "test.csv", ...reading });
}

/** Opens a file, drops columns by name and exports. */
export async function run(
  content,
  drop = [],
  { reading, choice, chunkSize, misfits = null, guardFormulas = true, ...options } = {},
) {
  const table = await open(content, reading, chunkSize);
  const { names } = table.info;
  const ticked = new Set(matchNames(drop, names).positions);
  const chosen = { ...EMPTY_CHOICE, ticked, misfits, guardFormulas, ...choice };
  const scratch = memoryScratch();
  const { format, formulasFrom } = options;
  const [{ plan, report, notes, error }] = await runJob(
    [{ study: new Study(table), choice: chosen, format, formulasFrom }],
    (_, fill) => fill({ sink: scratch }),
    options,
  );
  if (error) throw error;
  const bytes = await readBytes(await scratch.finish());
  return {
    table,
    plan,
    report,
    notes,
    bytes,
    text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes),
  };
}
