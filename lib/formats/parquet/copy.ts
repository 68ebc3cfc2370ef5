/** Where columns are only dropped, moved or renamed, the others' pages are copied as they are stored. */
import type { ByteSink } from "../../base/bytes.ts";
import type { PacedJob } from "../../csv/feed.ts";
import type { PlanColumn } from "../../projection/plan.ts";
import { unlessDamaged } from "../refusals.ts";
import { writerFor } from "./category-writer.ts";
import type { Chunk, EntryWriter } from "./chunk-writer.ts";
import { decodedPages, textsOf, type Values } from "./decode.ts";
import type { Field, Leaf } from "./fields.ts";
import { type FileLeaf, type ParquetFile, titleOf } from "./file.ts";
import { FileWriter } from "./file-writer.ts";
import { metadataFor } from "./metadata.ts";
import { keptField, nestFields } from "./output-fields.ts";
import { StoredGroup } from "./pages.ts";
import { RANGE } from "./range-index.ts";

/** Up to this size, every kept page is decoded as a check, since that takes no time that anybody would notice. */
const CHECKED_BYTES = 2 ** 20;

/** Gives the number of rows, or undefined before it writes anything if the pages would not suit the columns. */
export async function copyColumns(
  file: ParquetFile,
  columns: PlanColumn[],
  sink: ByteSink,
  job: PacedJob,
): Promise<number | undefined> {
  const kept = new Map(columns.map(({ source, name }) => [source, name]));
  const written = columns.filter(({ source }) => file.columns[source].list === undefined);
  const [names, sources] = [written.map(({ name }) => name), written.map(({ source }) => source)];
  const own = sources.map((source) => keptField(file, source, kept));
  if (own.includes(undefined)) return undefined;
  const paths = file.columns.map(({ path }, rank) => ({ path, rank }));
  const { fields, isMoved } = nestFields({ names, sources, paths, file }, own as Field[]);
  if (isMoved) return undefined;

  const out = new FileWriter(sink, fields);
  const chunks = out.leaves.map(({ field }) => field.chunk as number);
  const rewriters = new Map<number | undefined, EntryWriter>();
  for (const leaf of out.leaves)
    if (await mustRewrite(file, leaf.field, job))
      rewriters.set(leaf.field.chunk, await writerFor(leaf, file));

  const groups = file.footer.row_groups;
  for (const [index, stored] of groups.entries()) {
    const group = new StoredGroup(file, stored, chunks);
    await out.group(group.rows, async (leaf) => {
      await job.pace?.();
      job.signal?.throwIfAborted();
      job.onProgress?.((index + leaf / chunks.length) / groups.length);
      const chunk = chunks[leaf];
      const writer = rewriters.get(chunk);
      return writer
        ? rewrite(group, out.leaves[leaf], writer)
        : { about: group.about(chunk), pages: group.pages(chunk) };
    });
  }
  const isOrdered = ({ chunk }: Field): boolean =>
    !rewriters.has(chunk) || rewriters.get(chunk)?.isOrdered === true;
  await out.end(await metadataFor(file, fields, { sources, isChanged: () => false, isOrdered }));
  return file.rows;
}

async function mustRewrite(
  file: ParquetFile,
  { chunk = RANGE, isCategory }: Field,
  job: PacedJob,
): Promise<boolean> {
  if (chunk === RANGE) return true;
  // Few programs read this encoding yet, and hyparquet-writer cannot name it.
  if (file.footer.row_groups.some(({ columns }) => columns[chunk].meta_data?.encodings?.includes("ALP")))
    return true;
  return (file.source.size <= CHECKED_BYTES || isCategory === true) && hasUnusedValues(file, chunk, job);
}

/** Arrow stores every category of a column, also those of rows that are long gone. No preview shows them. */
async function hasUnusedValues(file: ParquetFile, chunk: number, job: PacedJob): Promise<boolean> {
  const leaf = file.leaves.get(chunk) as FileLeaf;
  const isUsed = new Map<string, boolean>();
  for (const stored of file.footer.row_groups) {
    const used = new Map<Values, Uint8Array>();
    const note = (dictionary: Values): void => void used.set(dictionary, new Uint8Array(dictionary.length));
    for await (const { values, indices } of decodedPages(
      new StoredGroup(file, stored, [chunk]),
      chunk,
      note,
    )) {
      const marks = used.get(values);
      if (marks) for (const index of indices ?? []) marks[index] = 1;
      await job.pace?.();
      job.signal?.throwIfAborted();
    }
    for (const [values, marks] of used)
      for (const [index, text] of unlessDamaged(titleOf(file, leaf.column), () =>
        textsOf({ values }, leaf),
      ).entries())
        isUsed.set(text, marks[index] === 1 || isUsed.get(text) === true);
  }
  return [...isUsed.values()].includes(false);
}

async function rewrite(group: StoredGroup, to: Leaf, writer: EntryWriter): Promise<Chunk> {
  const chunk = to.field.chunk as number;
  for await (const page of decodedPages(group, chunk)) {
    const texts = textsOf(page, to).values();
    for (const [entry, definition] of page.definitions.entries())
      if (definition < to.definition) writer.addNull(definition, page.repetitions[entry]);
      else writer.add(texts.next().value as string, page.repetitions[entry]);
  }
  return writer.take();
}
