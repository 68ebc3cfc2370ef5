import type { ByteSink } from "../../base/bytes.ts";

export interface ClosableSink extends ByteSink {
  end(): Promise<void>;
  abort(): void;
}

/** A sink that feeds a stream. `drain` settles when it has taken everything, or failed. */
export function streamSink(drain: (readable: ReadableStream<Uint8Array>) => Promise<unknown>): ClosableSink {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const drained = drain(readable);
  const writer = writable.getWriter();
  let failure: { error: unknown } | undefined;
  let interrupt: ((error: unknown) => void) | undefined;
  drained.catch((error) => {
    failure = { error };
    interrupt?.(error);
  });
  // A write can wait for ever once the far side has failed. Racing each against `drained` would leak.
  const guard = (step: () => Promise<void>) =>
    new Promise<void>((resolve, reject) => {
      if (failure) return reject(failure.error);
      interrupt = reject;
      step().then(resolve, (error) => drained.then(() => reject(error), reject));
    });
  return {
    write: (chunk) => guard(() => writer.write(new Uint8Array(chunk))),
    async end() {
      await guard(() => writer.close());
      await drained;
    },
    abort: () => void writer.abort(new DOMException("Cancelled", "AbortError")).catch(() => {}),
  };
}
