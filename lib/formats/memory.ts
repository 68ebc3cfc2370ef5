import type { ByteSource } from "../base/bytes.ts";

/** Shared strings or a parsed page can be large, so they are held weakly until a second table shows that more may follow. */
const remembered = new WeakMap<ByteSource, Map<string, Pick<WeakRef<object>, "deref">>>();

/** Gives what `read` gave for the same file and topic before, so that opening its next table does not repeat the work. */
export async function remember<Shared>(
  source: ByteSource,
  topic: string,
  read: () => Promise<Shared>,
): Promise<Shared> {
  const topics = remembered.get(source) ?? new Map();
  const shared = (topics.get(topic)?.deref() as Shared | undefined) ?? (await read());
  if (shared instanceof Object)
    remembered.set(
      source,
      topics.set(topic, topics.has(topic) ? { deref: () => shared } : new WeakRef(shared)),
    );
  return shared;
}
