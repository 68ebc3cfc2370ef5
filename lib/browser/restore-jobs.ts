/** The worker's jobs for Restore. Nothing here touches the browser's storage, since it all holds real values. */
import { memoryScratch, readBytes } from "../base/bytes.ts";
import { decoderFor } from "../csv/decoder.ts";
import type { RealValues } from "../engine/restore/real-values.ts";
import type { Restored } from "../engine/restore/restore.ts";
import { unpack } from "../formats/unpack.ts";
import type { CodeList } from "../treatments/code-list.ts";
import { blobSource } from "./blob-source.ts";
import { MOST_CONVERTED_BYTES } from "./held-tables.ts";
import type { JobContext } from "./protocol.ts";
import { pageScratches, staged } from "./sinks.ts";

const SHOWN_BYTES = 50_000;
/** A workbook is shown by converting a sheet, which for a larger one would double the wait. */
const LARGEST_SHOWN_WORKBOOK = 2e6;
const SCRATCH_IN_WORKER = 32 * 2 ** 20;

export async function readCodeList(file: File): Promise<CodeList> {
  const { CodeList, MOST_LIST_BYTES } = await import("../treatments/code-list.ts");
  // One byte past the limit is enough to be refused.
  return CodeList.parse(await readBytes(blobSource(file), 0, MOST_LIST_BYTES + 1), file.name);
}

const decoded = (bytes: Uint8Array, encoding = "utf-8"): string =>
  decoderFor(encoding)(bytes).replace(/^\uFEFF/, "");

async function startOf(
  blob: Blob,
  { format, encoding }: Restored,
): Promise<{ shown?: string; isCut?: boolean }> {
  if (format === "zip" || (format === "xlsx" && blob.size > LARGEST_SHOWN_WORKBOOK)) return {};
  const file = blobSource(blob);
  const sheet =
    format === "xlsx" || format === "parquet"
      ? await unpack(file, { name: "", scratch: memoryScratch }).catch(() => null)
      : undefined;
  if (sheet === null) return {};
  const source = sheet?.source ?? file;
  const start = await readBytes(source, 0, SHOWN_BYTES);
  const isCut = source.size > SHOWN_BYTES || (sheet?.origin.sheets?.length ?? 0) > 1;
  return { shown: decoded(start, encoding).replace(/\uFFFD$/, ""), isCut };
}

export function restoreJobs() {
  /** The lists are read once, however often the text is changed. */
  let last: { ids: string; values: Promise<RealValues> } | undefined;

  async function valuesIn(files: File[]): Promise<RealValues> {
    const { RealValues } = await import("../engine/restore/real-values.ts");
    return new RealValues(...(await Promise.all(files.map(readCodeList))));
  }

  return {
    async restore(
      { lists, file }: { lists: { id: number; file: File }[]; file: File },
      { signal, update }: JobContext<number>,
    ) {
      const ids = lists.map(({ id }) => id).join();
      if (last?.ids !== ids) last = { ids, values: valuesIn(lists.map((list) => list.file)) };
      const [values, { renamed, restore }] = await Promise.all([
        last.values,
        import("../engine/restore/restore.ts"),
      ]);
      const result = await staged("", 0, (sink) =>
        restore(blobSource(file), values, sink, {
          name: file.name,
          signal,
          onProgress: (done) => update(() => done),
          maxBytes: MOST_CONVERTED_BYTES,
          scratch: pageScratches(SCRATCH_IN_WORKER),
        }),
      );
      const name = renamed(file.name, result).replace(
        /(\.\w+)?$/,
        (ending) => `-restored${ending || ".txt"}`,
      );
      return { ...result, ...(await startOf(result.blob, result)), name };
    },

    textOf: async ({ blob, encoding }: { blob: Blob; encoding?: string }, _context: JobContext) =>
      decoded(await readBytes(blobSource(blob)), encoding),
  };
}
