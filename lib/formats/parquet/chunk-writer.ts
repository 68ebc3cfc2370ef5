/** Encodes one value's entries as a chunk: through a dictionary while that pays, and plain from then on. */
import type { ColumnMetaData, Encoding, PageHeader } from "hyparquet";
import { ByteWriter } from "hyparquet-writer/src/bytewriter.js";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { writeRleBitPackedHybrid } from "hyparquet-writer/src/encoding.js";
import { snappyCompress } from "hyparquet-writer/src/snappy.js";
import { ByteBuffer } from "../../base/byte-buffer.ts";
import { ColanderError } from "../../base/errors.ts";
import { pastClear } from "../../csv/landmarks.ts";
import { quoteNames } from "../../projection/names.ts";
import { bitWidth } from "./decode.ts";
import type { Leaf } from "./fields.ts";
import type { Stored } from "./value-types.ts";

/** A chunk's pages, with what the footer says of them that does not depend on where they stand. */
export interface Chunk {
  about: Pick<ColumnMetaData, "codec" | "encodings" | "num_values">;
  pages: Iterable<WrittenPage> | AsyncIterable<WrittenPage>;
}

export interface WrittenPage {
  header: PageHeader;
  /** With the header. */
  bytes: Uint8Array;
}

const PAGE_BYTES = 1 << 20;
const PAGE_ENTRIES = 20_000;

function put(out: ByteBuffer, type: Leaf["type"]["element"]["type"], value: Stored): void {
  out.reserve(12);
  const { view, length: at } = out;
  if (typeof value === "string" || value instanceof Uint8Array) {
    if (type === "BYTE_ARRAY") out.length += 4;
    if (typeof value === "string") out.text(value);
    else out.append(value);
    if (type === "BYTE_ARRAY") out.view.setUint32(at, out.length - at - 4, true);
    return;
  }
  if (type === "DOUBLE") view.setFloat64(at, value as number, true);
  else if (type === "FLOAT") view.setFloat32(at, value as number, true);
  else if (typeof value === "bigint") view.setBigInt64(at, value, true);
  else {
    view.setInt32(at, value as number, true);
    view.setInt32(at + 4, Math.floor((value as number) / 2 ** 32), true);
  }
  if (type === "INT96") view.setInt32(at + 8, Number((value as bigint) >> 64n), true);
  out.length += type === "INT96" ? 12 : type === "INT32" || type === "FLOAT" ? 4 : 8;
}

export interface EntryWriter {
  add(text: string, repetition: number): void;
  addNull(definition: number, repetition: number): void;
  copy?(bytes: Uint8Array, view: DataView, start: number, end: number): boolean;
  /** Gives the chunk, and starts the next. */
  take(): Chunk;
  /** Its chunks give their categories in the input's order. */
  readonly isOrdered?: boolean;
}

export class ChunkWriter implements EntryWriter {
  readonly #leaf: Leaf;
  readonly #isBoolean: boolean;
  #pages: WrittenPage[] = [];
  #entries = 0;
  #definitions: number[] = [];
  #repetitions: number[] = [];
  /** The page's values: plain, or as numbers in the dictionary. Booleans wait as numbers too. */
  readonly #plain = new ByteBuffer(0);
  #indices: number[] = [];
  #known?: Map<string, number>;
  #dictionary?: WrittenPage;

  readonly #keepsDictionary: boolean;

  /** @param categories The first chunk's whole dictionary. */
  constructor(leaf: Leaf, categories: string[] = []) {
    this.#leaf = leaf;
    this.#isBoolean = leaf.type.element.type === "BOOLEAN";
    this.#known = this.#isBoolean ? undefined : new Map();
    this.#keepsDictionary = categories.length > 0;
    for (const text of categories) this.#addValue(text);
    this.#indices = [];
  }

  addNull(definition: number, repetition: number): void {
    this.#entry(definition, repetition);
  }

  add(text: string, repetition: number): void {
    this.#entry(this.#leaf.definition, repetition);
    this.#addValue(text);
  }

  /** Adds ASCII text straight from its bytes, if no dictionary needs it as a string. */
  copy(bytes: Uint8Array, view: DataView, start: number, end: number): boolean {
    if (this.#known || !this.#leaf.type.isString) return false;
    for (let at = pastClear(view, start, end, 0x80); at < end; at++) if (bytes[at] >= 0x80) return false;
    this.#entry(this.#leaf.definition, 0);
    const plain = this.#plain;
    plain.reserve(end - start + 4);
    plain.view.setUint32(plain.length, end - start, true);
    plain.length += 4;
    plain.copy(bytes, view, start, end);
    return true;
  }

  #addValue(text: string): void {
    const known = this.#known;
    const index = known?.get(text);
    if (index !== undefined) return void this.#indices.push(index);
    const { type, path } = this.#leaf;
    const value = type.value(text);
    if (value === undefined)
      throw new ColanderError(
        "damaged-file",
        `Column ${quoteNames([path.join(".")])} has a value that its type cannot hold. Drop it, or export as CSV.`,
      );
    if (this.#isBoolean) return void this.#indices.push(Number(value));
    put(this.#plain, type.element.type, value);
    if (known) this.#indices.push(known.set(text, known.size).size - 1);
  }

  take(): Chunk {
    this.#endPage();
    this.#endDictionary();
    const pages = [...(this.#dictionary ? [this.#dictionary] : []), ...this.#pages];
    const encodings: Encoding[] = [
      "PLAIN",
      "RLE",
      ...(this.#dictionary ? (["RLE_DICTIONARY"] as const) : []),
    ];
    const about: Chunk["about"] = { codec: "SNAPPY", encodings, num_values: BigInt(this.#entries) };
    [this.#pages, this.#entries, this.#dictionary] = [[], 0, undefined];
    this.#known = this.#isBoolean ? undefined : new Map();
    return { about, pages };
  }

  #entry(definition: number, repetition: number): void {
    if (repetition === 0 && (this.#definitions.length >= PAGE_ENTRIES || this.#plain.length >= PAGE_BYTES))
      this.#endPage();
    this.#definitions.push(definition);
    if (this.#leaf.repetition > 0) this.#repetitions.push(repetition);
  }

  #endPage(): void {
    const [known, indices, plain, count] = [
      this.#known,
      this.#indices,
      this.#plain,
      this.#definitions.length,
    ];
    if (count === 0) return;
    // Values that have all differed so far stand in the dictionary just as they would in a plain page.
    if (known?.size === indices.length && this.#pages.length === 0 && !this.#keepsDictionary)
      this.#known = undefined;
    const out = new ByteWriter(plain.length + count + 64);
    const runs = (levels: number[], highest: number): void => {
      const at = out.index;
      out.appendUint32(0);
      const length = writeRleBitPackedHybrid(out, levels, bitWidth(highest));
      out.view.setUint32(at, length, true);
    };
    if (this.#leaf.repetition > 0) runs(this.#repetitions, this.#leaf.repetition);
    if (this.#leaf.definition > 0) runs(this.#definitions, this.#leaf.definition);
    if (this.#known) {
      const width = Math.max(1, bitWidth(this.#known.size - 1));
      out.appendUint8(width);
      writeRleBitPackedHybrid(out, indices, width);
    } else if (this.#isBoolean) {
      const bits = new Uint8Array(Math.ceil(indices.length / 8));
      for (const [at, bit] of indices.entries()) bits[at >> 3] |= bit << (at & 7);
      out.appendBytes(bits);
    } else out.appendBytes(plain.take());
    const encoding = this.#known ? "RLE_DICTIONARY" : "PLAIN";
    this.#pages.push(
      page(out.getBytes(), {
        type: "DATA_PAGE",
        data_page_header: {
          num_values: count,
          encoding,
          definition_level_encoding: "RLE",
          repetition_level_encoding: "RLE",
        },
      }),
    );
    this.#entries += count;
    [this.#definitions, this.#repetitions, this.#indices] = [[], [], []];
    const pays = plain.length < PAGE_BYTES && (this.#known?.size ?? 0) <= 0.75 * this.#entries;
    if (!pays && !this.#keepsDictionary) this.#endDictionary();
  }

  #endDictionary(): void {
    if (!this.#known) return;
    this.#dictionary = page(this.#plain.take(), {
      type: "DICTIONARY_PAGE",
      dictionary_page_header: { num_values: this.#known.size, encoding: "PLAIN" },
    });
    this.#known = undefined;
  }
}

function page(content: Uint8Array, given: Omit<PageHeader, `${string}_page_size`>): WrittenPage {
  const body = snappyCompress(content);
  const header = { ...given, uncompressed_page_size: content.length, compressed_page_size: body.length };
  const out = new ByteWriter(body.length + 64);
  writePageHeader(out, header as Parameters<typeof writePageHeader>[1]);
  out.appendBytes(body);
  return { header, bytes: out.getBytes() };
}
