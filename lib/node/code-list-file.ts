import { basename, dirname, join, sep } from "node:path";
import { readBytes } from "../base/bytes.ts";
import { ColanderError } from "../base/errors.ts";
import { CodeList, MOST_LIST_BYTES } from "../treatments/code-list.ts";
import { isStream, writeWhole } from "./destination.ts";
import { type LockOptions, lock } from "./lock.ts";
import { type OpenFiles, withFiles } from "./open-files.ts";
import { isFolder, realPathOf, STANDARD, statOf } from "./paths.ts";

function stampOf(path: string): string {
  const stats = statOf(path, 0);
  return stats ? [stats.ino, stats.size, stats.mtimeNs].join() : "";
}

export async function readCodeList(path: string): Promise<CodeList> {
  // One byte past the limit is enough for the parser to refuse it.
  return CodeList.parse(
    await withFiles(async (files) => readBytes(await files.source(path), 0, MOST_LIST_BYTES + 1)),
    path,
  );
}

/**
 * Whoever is handed the release's folder would get the list with it. The current folder and those of the inputs are
 * working folders: one file that is written there makes no release of them, nor of the folders inside.
 */
export function requireApartFromRelease(path: string, output: string, inputs: readonly string[]): void {
  const isWhole = isFolder(output);
  if (!isWhole && isStream(output)) return;
  const folder = isWhole ? realPathOf(output) : dirname(realPathOf(output));
  const working = [".", ...inputs.filter((input) => input !== STANDARD).map(dirname)].map((each) =>
    realPathOf(each),
  );
  const inside = join(folder, sep);
  const isWorking = working.some((each) => join(each, sep).startsWith(inside));
  if (isWorking && !isWhole) return;
  // A link to the list is copied as the list.
  const places = [realPathOf(path), join(realPathOf(dirname(path)), basename(path))];
  if (!places.some((place) => (isWhole && !isWorking ? place.startsWith(inside) : dirname(place) === folder)))
    return;
  throw new ColanderError(
    "invalid-input",
    `The code list ${path} undoes the codes, and would lie in the same folder as the export. Keep it in another folder, or export to another.`,
  );
}

/** The list at `path`, or a new one, as a key that writes itself back. No other job gets it until `files` are closed. */
export async function openCodeList(files: OpenFiles, path: string, options: LockOptions): Promise<CodeList> {
  if (isStream(path))
    throw new ColanderError(
      "invalid-input",
      "A code list must be a file, since it is read and written back.",
    );
  files.onClose(await lock(realPathOf(path), options));
  let stamp = stampOf(path);
  const list = stamp ? await readCodeList(path) : new CodeList();
  list.save = async () => {
    if (!list.changed && stamp) return;
    const write = async (sink: Parameters<CodeList["write"]>[0]): Promise<void> => {
      await list.write(sink);
      if (stampOf(path) === stamp) return;
      throw new ColanderError(
        "file-changed",
        `The code list ${path} was changed meanwhile, perhaps by another run. Nothing was exported. Try again.`,
      );
    };
    await writeWhole(stamp ? path : realPathOf(path), write, { secret: true });
    stamp = stampOf(path);
    list.changed = false;
  };
  return list;
}
