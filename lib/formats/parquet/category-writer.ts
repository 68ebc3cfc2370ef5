/** Ordered categories, such as low, middle and high. Their order is that of the dictionary, and so must be kept there. */
import { type Chunk, ChunkWriter, type EntryWriter } from "./chunk-writer.ts";
import { decodedPages, textsOf } from "./decode.ts";
import type { Leaf } from "./fields.ts";
import type { ParquetFile } from "./file.ts";
import { StoredGroup } from "./pages.ts";

/** More than these are no scale. They may be IDs in the order of the rows, which a shuffle must not keep. */
const MOST_CATEGORIES = 100;

/** Holds a chunk's entries back until it knows which categories they have, since no other may be written. */
class CategoryWriter implements EntryWriter {
  /** Each a text or the definition of a null, with its repetition. */
  #entries: [string | number, number][] = [];
  /** As a reader will join the chunks' dictionaries. */
  readonly #written = new Set<string>();

  constructor(
    private readonly leaf: Leaf,
    private readonly order: string[],
  ) {}

  get isOrdered(): boolean {
    return this.order.filter((text) => this.#written.has(text)).join("\0") === [...this.#written].join("\0");
  }

  add(text: string, repetition: number): void {
    this.#entries.push([text, repetition]);
  }

  addNull(definition: number, repetition: number): void {
    this.#entries.push([definition, repetition]);
  }

  take(): Chunk {
    const used = new Set(this.#entries.flatMap(([text]) => (typeof text === "string" ? text : [])));
    const categories = [...new Set([...this.order.filter((text) => used.has(text)), ...used])];
    const writer = new ChunkWriter(this.leaf, categories);
    for (const text of categories) this.#written.add(text);
    for (const [value, repetition] of this.#entries.splice(0))
      if (typeof value === "string") writer.add(value, repetition);
      else writer.addNull(value, repetition);
    return writer.take();
  }
}

export async function writerFor(leaf: Leaf, file?: ParquetFile): Promise<EntryWriter> {
  const { arrow, chunk } = leaf.field;
  const [first] = file?.footer.row_groups ?? [];
  const isOrdered = arrow && "ordered" in arrow.type && arrow.type.ordered;
  let order: string[] | undefined;
  if (file && first && isOrdered && chunk !== undefined)
    await decodedPages(new StoredGroup(file, first, [chunk]), chunk, (values) => {
      if (values.length <= MOST_CATEGORIES) order = textsOf({ values }, leaf);
    }).next();
  return order ? new CategoryWriter(leaf, order) : new ChunkWriter(leaf);
}
