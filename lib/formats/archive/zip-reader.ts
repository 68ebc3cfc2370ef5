import type { EntryGetDataOptions, FileEntry } from "@zip.js/zip.js";
import { Reader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { type ByteSource, type Job, readBytes } from "../../base/bytes.ts";
import { remember } from "../memory.ts";
import { damaged, passwordProtected, unsupported } from "../refusals.ts";
import type { UnpackOptions } from "../unpacked.ts";
import {
  fromStream,
  GZIP_HEADER,
  gzipTrailer,
  inflate,
  orDamaged,
  slices,
  sourceFailed,
  toStream,
} from "./streams.ts";

/** The library inflates several slices ahead, which is wasted when only the start of a part is wanted. */
const READ_AHEAD = 1 << 14;

export interface ZipFile {
  path: string;
  /** Unzipped. Reading fails as soon as the content outgrows it. */
  size: number;
  chunks(onProgress?: Job["onProgress"]): AsyncGenerator<Uint8Array>;
}

class SourceReader extends Reader<ByteSource> {
  readonly #source: ByteSource;

  constructor(source: ByteSource) {
    super(source);
    this.#source = source;
    this.size = source.size;
  }

  override readUint8Array(start: number, length: number) {
    return readBytes(this.#source, start, start + length).catch(sourceFailed);
  }

  override createReadable({ offset = 0, size = this.size }: { offset?: number; size?: number } = {}) {
    return toStream(slices(this.#source, {}, offset, Math.min(this.size, offset + size), READ_AHEAD));
  }
}

function dataOf(entry: FileEntry, options: EntryGetDataOptions): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let pipe: TransformStreamDefaultController | undefined;
  const { readable, writable } = new TransformStream({
    start(controller) {
      pipe = controller;
    },
  });
  // The stream is closed here and not by the library, so that it never ends well before a failure.
  entry.getData(writable, { ...options, preventClose: true }).then(
    () => writable.close().catch(() => {}),
    (error) => pipe?.error(error),
  );
  return fromStream(readable);
}

const DEFLATE = 8;

/** An entry as a gzip file, so that the platform's fastest inflater can take it and check its CRC. */
async function* asGzip(entry: FileEntry): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  yield GZIP_HEADER.slice();
  yield* dataOf(entry, { passThrough: true });
  yield gzipTrailer(entry.crc32 ?? 0, entry.uncompressedSize);
}

/** Lists a zip's files. Nothing is inflated until it is asked for. */
export async function openZip(
  source: ByteSource,
  { name, signal }: Pick<UnpackOptions, "name" | "signal">,
): Promise<ZipFile[]> {
  const explain = (error: unknown) => {
    if (error instanceof Error && error.message === "Compression method not supported")
      return unsupported(name, "a zip with an unusual compression", "Unpack it, and open the file inside.");
    return orDamaged(error, name);
  };

  async function* unzipped(entry: FileEntry, onProgress: Job["onProgress"]) {
    if (entry.encrypted) throw passwordProtected(name);
    const chunks =
      entry.compressionMethod === DEFLATE ? inflate(asGzip(entry)) : dataOf(entry, { checkCrc32: true });
    let done = 0;
    try {
      for await (const chunk of chunks) {
        done += chunk.length;
        if (done > entry.uncompressedSize || signal?.aborted) break;
        yield chunk;
        onProgress?.(done / entry.uncompressedSize);
      }
    } catch (error) {
      throw explain(error);
    }
    signal?.throwIfAborted();
    if (done > entry.uncompressedSize) throw damaged(name);
  }

  // Paths are only shown and compared, never written to, so none is unsafe.
  const entries = await remember(source, "entries", () =>
    new ZipReader(new SourceReader(source), { filenameValidation: "tolerant", useWebWorkers: false })
      .getEntries()
      .catch((error) => Promise.reject(explain(error))),
  );
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      path: entry.filename.replaceAll("\\", "/"),
      size: entry.uncompressedSize,
      chunks: (onProgress) => unzipped(entry, onProgress),
    }));
}

/** Finds a part of a workbook. Part names ignore case. */
export function findPart(zip: ZipFile[], path: string): ZipFile | undefined {
  const wanted = path.toLowerCase();
  return zip.find((file) => file.path.toLowerCase() === wanted);
}
