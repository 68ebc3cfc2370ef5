import type { ByteSource } from "../../base/bytes.ts";
import { ColanderError } from "../../base/errors.ts";
import { listNames } from "../../projection/list-names.ts";
import type { ReadContext } from "../format.ts";
import { HEAD_SIZE } from "../head.ts";
import { checkConvertedSize } from "../limits.ts";
import { remember } from "../memory.ts";
import { passwordProtected, unsupported } from "../refusals.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { innerFile } from "./inner-file.ts";
import { findPart, openZip, type ZipFile } from "./zip-reader.ts";

const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.(?!\.?\/)|~\$)/;
/** Once this many files are known to be usable, the rest are listed unseen, to keep opening quick. */
const MAX_JUDGED = 100;

const FOREIGN_PARTS: [RegExp, string][] = [
  [/^word\/document\d*\.xml$/, "a Word document"],
  [/^ppt\/presentation\.xml$/, "a PowerPoint presentation"],
  [/^xl\/workbook\.bin$/, "a binary Excel workbook (.xlsb)"],
  [/^Index\/Document\.iwa$|\.numbers\/Index\.zip$/, "an Apple Numbers or Pages document"],
];

/** Reads a workbook, or one file of a plain archive. */
export async function readZip(
  source: ByteSource,
  options: UnpackOptions,
  context: ReadContext,
): Promise<Unpacked> {
  const zip = await openZip(source, options);
  await refuseOtherDocuments(zip, options.name);
  const workbook = context.readParts(zip);
  if (workbook) return workbook;
  const { file, entry, entries } = await extractEntry(source, zip, options, context);
  const name = entry.slice(entry.lastIndexOf("/") + 1);
  const inner = await context.unpack(file, { ...options, name, entry: undefined });
  return { ...inner, origin: { ...inner.origin, archive: "zip", entries, entry } };
}

export async function refuseOtherDocuments(zip: ZipFile[], name: string): Promise<void> {
  for (const [part, what] of FOREIGN_PARTS)
    if (zip.some(({ path }) => part.test(path))) throw unsupported(name, what);
  if (findPart(zip, "encrypted-package")) throw passwordProtected(name);
  const mimetype = findPart(zip, "content.xml") && findPart(zip, "mimetype");
  if (mimetype && !new TextDecoder().decode(await readHead(mimetype)).includes("spreadsheet"))
    throw unsupported(name, "an OpenDocument file other than a spreadsheet");
}

/** The files of a plain archive that are worth opening. It throws if there is none. */
export async function usableEntries(
  zip: ZipFile[],
  name: string,
  judge: ReadContext["judge"],
): Promise<string[]> {
  const files = zip.filter(({ path }) => !SYSTEM_FILE.test(path));
  const entries: string[] = [];
  let refusal: ColanderError | undefined;
  for (const file of files) {
    try {
      if (entries.length < MAX_JUDGED) judge(await readHead(file), `${file.path} in ${name}`);
      entries.push(file.path);
    } catch (error) {
      if (!(error instanceof ColanderError)) throw error;
      // A file that cannot be read may well be the table, so another is not opened in its place unasked.
      if (error.code === "unsupported-file" || error.code === "empty-file") refusal ??= error;
      else entries.push(file.path);
    }
  }
  if (entries.length === 0)
    throw (
      refusal ?? new ColanderError("empty-file", `${name} is an empty zip. Choose one that holds a table.`)
    );
  return entries;
}

/** Unzips the named file of a plain archive, or else the first that can be opened. */
async function extractEntry(
  source: ByteSource,
  zip: ZipFile[],
  options: UnpackOptions,
  context: ReadContext,
): Promise<{ file: ByteSource; entry: string; entries: string[] }> {
  const { name } = options;
  const entries = await remember(source, "usable", () => usableEntries(zip, name, context.judge));
  const entry = options.entry ?? entries[0];
  const chosen = zip.find(({ path }) => path === entry && !SYSTEM_FILE.test(path));
  if (!chosen)
    throw new ColanderError(
      "invalid-input",
      `${name} has no file "${entry}". Choose from ${listNames(entries)}.`,
    );
  checkConvertedSize(chosen.size, name, options.maxBytes);
  const file = await innerFile(source, entry, chosen.chunks(options.onProgress), options, context);
  return { file, entry, entries };
}

async function readHead(file: ZipFile): Promise<Uint8Array> {
  const head = new Uint8Array(Math.min(HEAD_SIZE, file.size));
  let length = 0;
  for await (const chunk of file.chunks()) {
    head.set(chunk.subarray(0, head.length - length), length);
    length += chunk.length;
    if (length >= head.length) break;
  }
  return head;
}
