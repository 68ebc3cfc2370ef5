import type { ByteSource } from "../../base/bytes.ts";
import { natives } from "../../base/natives.ts";
import type { ReadContext } from "../format.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { innerFile } from "./inner-file.ts";
import { orDamaged, slices } from "./streams.ts";

export async function readGzip(
  source: ByteSource,
  options: UnpackOptions,
  context: ReadContext,
): Promise<Unpacked> {
  async function* content(): AsyncGenerator<Uint8Array> {
    try {
      yield* (natives.gunzip ?? gunzip)(slices(source, options));
    } catch (error) {
      options.signal?.throwIfAborted();
      throw orDamaged(error, options.name);
    }
  }
  const file = await innerFile(source, "", content(), options, context);
  const inner = await context.unpack(file, { ...options, name: options.name.replace(/\.gz(ip)?$/i, "") });
  return { ...inner, origin: { archive: "gzip", ...inner.origin } };
}

/** `DecompressionStream` fails at a second gzip member just as it does at damage, so it cannot serve here. */
async function* gunzip(gzip: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { Inflate } = await import("pako");
  const output: Uint8Array[] = [];
  let inflater: InstanceType<typeof Inflate> | undefined;
  for await (const slice of gzip) {
    // pako goes on to the next member by itself, unless a member ends exactly where a slice does.
    if (!inflater || inflater.ended) {
      if (slice.every((byte) => byte === 0)) continue;
      inflater = new Inflate();
      inflater.onData = (chunk) => void output.push(chunk);
    }
    if (!inflater.push(slice)) throw new Error(inflater.msg);
    yield* output.splice(0);
  }
  if (!inflater?.ended) throw new Error("unexpected end of file");
}
