/**
 * Lays chunks out as a file. The footer is made anew from what was written, so nothing of the input's can survive in
 * it: no statistics, indexes, Bloom filters, sort order or other metadata.
 */
import type { ColumnChunk, FileMetaData, KeyValue, RowGroup, SchemaElement } from "hyparquet";
import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writeMetadata } from "hyparquet-writer/src/metadata.js";
import type { ByteSink } from "../../base/bytes.ts";
import type { Chunk } from "./chunk-writer.ts";
import { type Field, flatten, type Leaf } from "./fields.ts";

const MAGIC = new TextEncoder().encode("PAR1");

/** hyparquet-writer gives an integer's width a Thrift type that strict readers refuse. The older mark says the same. */
function writable(element: SchemaElement): SchemaElement {
  const { logical_type } = element;
  if (logical_type?.type !== "INTEGER") return element;
  const converted_type = `${logical_type.isSigned ? "" : "U"}INT_${logical_type.bitWidth}` as "INT_8";
  return { ...element, logical_type: undefined, converted_type };
}

export class FileWriter {
  readonly leaves: Leaf[];
  readonly #schema: SchemaElement[];
  readonly #sink: ByteSink;
  readonly #groups: RowGroup[] = [];
  #offset = 0;

  constructor(sink: ByteSink, fields: Field[]) {
    const { schema, leaves } = flatten(fields);
    this.leaves = leaves;
    this.#schema = schema.map(writable);
    this.#sink = sink;
  }

  /** @param chunkOf Is asked for each of `leaves` in turn. */
  async group(rows: number, chunkOf: (leaf: number) => Chunk | Promise<Chunk>): Promise<void> {
    if (this.#offset === 0) await this.#write(MAGIC);
    const columns: ColumnChunk[] = [];
    let total_byte_size = 0n;
    for (const [leaf, { type, path }] of this.leaves.entries()) {
      const { about, pages } = await chunkOf(leaf);
      const start = this.#offset;
      let [data, size] = [start, 0];
      for await (const { header, bytes } of pages) {
        await this.#write(bytes);
        if (header.type === "DICTIONARY_PAGE") data = this.#offset;
        size += bytes.length - header.compressed_page_size + header.uncompressed_page_size;
      }
      total_byte_size += BigInt(size);
      columns.push({
        file_offset: 0n,
        meta_data: {
          codec: about.codec,
          encodings: about.encodings.length > 0 ? about.encodings : ["PLAIN"],
          num_values: about.num_values,
          type: type.element.type as "INT32",
          path_in_schema: path,
          total_uncompressed_size: BigInt(size),
          total_compressed_size: BigInt(this.#offset - start),
          data_page_offset: BigInt(data),
          dictionary_page_offset: data > start ? BigInt(start) : undefined,
        },
      });
    }
    this.#groups.push({ columns, total_byte_size, num_rows: BigInt(rows) });
  }

  async end(metadata: KeyValue[]): Promise<void> {
    if (this.#offset === 0) await this.#write(MAGIC);
    const out = new ByteWriter();
    const footer: FileMetaData = {
      version: 1,
      created_by: "Colander",
      schema: this.#schema,
      num_rows: this.#groups.reduce((rows, group) => rows + group.num_rows, 0n),
      row_groups: this.#groups,
      key_value_metadata: metadata.length > 0 ? metadata : undefined,
      metadata_length: 0,
    };
    writeMetadata(out, footer as Parameters<typeof writeMetadata>[1]);
    out.appendBytes(MAGIC);
    await this.#write(out.getBytes());
  }

  #write(bytes: Uint8Array): void | Promise<void> {
    this.#offset += bytes.length;
    return this.#sink.write(bytes);
  }
}
