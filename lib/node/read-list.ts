import { readBytes } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { savedText } from "../base/saved-text.ts";
import { nameIn } from "../engine/job/choose.ts";
import type { OpenTable } from "../engine/open/table.ts";
import { judgeHead } from "../engine/passes/sample.ts";
import { type ListValues, listValues } from "../projection/list-values.ts";
import { matchNames } from "../projection/names.ts";
import type { OpenFiles } from "./open-files.ts";

const MOST_LIST_BYTES = 200 * 2 ** 20;

async function readText(files: OpenFiles, path: string): Promise<string> {
  const source = await files.source(path);
  if (source.size > MOST_LIST_BYTES)
    throw new ColanderError("limit", `The list ${path} is larger than 200 MB, the most that Colander reads.`);
  const refusal = `The list ${path} is not text in UTF-8. Save it so, with one value to a line.`;
  return savedText(await readBytes(source), refusal);
}

/** The people in the file at `path`, for the column of `tables` that was typed as `name`. */
export async function readList(
  files: OpenFiles,
  [name, path]: [string, string],
  tables: OpenTable[],
): Promise<ListValues> {
  const text = await readText(files, path);
  const infos = tables.map(({ info }) => info);
  const examples: string[] = [];
  let found = name;
  for (const table of tables) {
    const own = nameIn(table.info, name, infos);
    const [column] = own === undefined ? [] : matchNames([own], table.info.names).positions;
    if (column === undefined) continue;
    found = table.info.names[column];
    examples.push(...(await judgeHead(table)).examples[column]);
  }
  const { values, fault, taken } = listValues(text, found, examples);
  if (fault) throw new ColanderError("invalid-input", `In the list ${path}: ${fault}`);
  return { values, taken };
}
