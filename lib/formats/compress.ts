import type { ByteSink, ByteSource, Job } from "../base/bytes.ts";
import { slices, toStream } from "./archive/streams.ts";

/** Names must differ. Write one entry at a time. */
export interface ZipArchive {
  /** An entry that fails is left out of the zip's list, though the bytes that were written stay in the file. */
  add(name: string, source: ByteSource, job?: Job): Promise<void>;
  end(): Promise<void>;
}

/** Leaves room under 4 GB for bytes that do not compress. */
const MOST_WITHOUT_ZIP64 = 3 * 2 ** 30;
const PIECE = 1 << 19;

/** Streams a zip into `sink`, with Zip64 records where a size or a count needs them. */
export async function createZip(sink: ByteSink): Promise<ZipArchive> {
  let written = 0;
  const zip = (await import("./archive/zip-writer.ts")).zipInto({
    write(chunk) {
      written += chunk.length;
      return sink.write(chunk);
    },
  });
  return {
    async add(name, source, job) {
      const content = toStream(slices(source, job, 0, source.size, PIECE));
      await zip.add(name, content, { zip64: written + source.size > MOST_WITHOUT_ZIP64 });
    },
    end: async () => void (await zip.close()),
  };
}
