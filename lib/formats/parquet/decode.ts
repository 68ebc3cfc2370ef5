/** A chunk's pages as levels and values. hyparquet reads each encoding, and here none may reach past its page. */
import type { DataReader, Encoding } from "hyparquet";
import { alpDecode } from "hyparquet/src/alp.js";
import { deltaBinaryUnpack, deltaByteArray, deltaLengthByteArray } from "hyparquet/src/delta.js";
import { byteStreamSplit, readRleBitPackedHybrid } from "hyparquet/src/encoding.js";
import { readPlain } from "hyparquet/src/plain.js";
import { viewOf } from "../../base/bytes.ts";
import { unlessDamaged, unsupported } from "../refusals.ts";
import { type Inflate, inflaterFor } from "./codecs.ts";
import type { Field, Leaf } from "./fields.ts";
import { type FileLeaf, titleOf } from "./file.ts";
import type { StoredGroup, StoredPage } from "./pages.ts";
import type { Annotated, Stored } from "./value-types.ts";

/** Byte strings where they lie in their page, since an array for each would cost more than all else. */
export class Strings {
  readonly bytes: Uint8Array;
  /** Each starts four bytes after the end of the last. */
  readonly ends: Int32Array;

  constructor(
    bytes: Uint8Array,
    readonly length: number,
  ) {
    if (4 * length > bytes.length) throw new RangeError("The page is too short for its values.");
    const view = viewOf(bytes);
    this.bytes = bytes;
    this.ends = new Int32Array(length + 1);
    for (let index = 0, end = 0; index < length; index++) {
      end += 4 + view.getUint32(end, true);
      if (end > bytes.length) throw new RangeError("A value runs past its page.");
      this.ends[index + 1] = end;
    }
  }
}

export type Values = ArrayLike<Stored> | Strings;

export const valueAt = (values: Values, index: number): never =>
  (values instanceof Strings
    ? values.bytes.subarray(values.ends[index] + 4, values.ends[index + 1])
    : values[index]) as never;

export interface Page {
  /** For each entry. One that is below the leaf's own definition has no value. */
  definitions: Uint8Array;
  repetitions: Uint8Array;
  /** The page's own in order, or with `indices` the chunk's dictionary. */
  values: Values;
  indices?: Int32Array;
}

const RANGE_PAGE = 20_000;

export const bitWidth = (highest: number): number => 32 - Math.clz32(highest);

const readerOf = (bytes: Uint8Array): DataReader => ({ view: viewOf(bytes), offset: 0 });

/** Undefined for an encoding that is not known, or does not suit the type. */
function valuesOf(
  bytes: Uint8Array,
  encoding: Encoding,
  count: number,
  element: Annotated,
): Values | undefined {
  if (count === 0) return [];
  const { type = "BYTE_ARRAY", type_length } = element;
  const reader = readerOf(bytes);
  const filled = <Into>(into: Into, read: (reader: DataReader, count: number, into: Into) => void): Into => {
    read(reader, count, into);
    return into;
  };
  const whole = (values: Values): Values => {
    if (reader.offset > bytes.length) throw new RangeError("The values run past their page.");
    return values;
  };
  switch (encoding) {
    case "PLAIN":
      return type === "BYTE_ARRAY"
        ? new Strings(bytes, count)
        : whole(readPlain(reader, type, count, type_length));
    case "RLE":
      if (type !== "BOOLEAN") break;
      return filled(new Uint8Array(count), (_, __, into) => readRleBitPackedHybrid(reader, 1, into));
    case "DELTA_BINARY_PACKED":
      if (type !== "INT32" && type !== "INT64") break;
      return filled(type === "INT32" ? new Int32Array(count) : new BigInt64Array(count), deltaBinaryUnpack);
    case "DELTA_LENGTH_BYTE_ARRAY":
    case "DELTA_BYTE_ARRAY":
      if (!type.endsWith("BYTE_ARRAY")) break;
      return whole(
        filled(
          new Array<Uint8Array>(count),
          encoding === "DELTA_BYTE_ARRAY" ? deltaByteArray : deltaLengthByteArray,
        ),
      );
    case "BYTE_STREAM_SPLIT":
      return byteStreamSplit(reader, count, type, type_length);
    case "ALP":
      return alpDecode(reader, count, type);
  }
  return undefined;
}

function inflated(bytes: Uint8Array, size: number, inflate: Inflate): Uint8Array {
  const page = size === 0 ? bytes.subarray(0, 0) : inflate(bytes, size);
  if (page.length !== size) throw new RangeError("The page is not of the size that it gives.");
  return page;
}

/** A page's levels, and the bytes of its values. From version 2 on, the levels are not compressed. */
function split({ header, body, entries }: StoredPage, leaf: FileLeaf, inflate: Inflate) {
  const second = header.data_page_header_v2;
  const bytes = second ? body : inflated(body, header.uncompressed_page_size, inflate);
  const reader = readerOf(bytes);
  const levels = (highest: number, length?: number): Uint8Array => {
    const read = new Uint8Array(entries);
    if (highest > 0) readRleBitPackedHybrid(reader, bitWidth(highest), read, length);
    else reader.offset += length ?? 0;
    return read;
  };
  const repetitions = levels(leaf.repetition, second?.repetition_levels_byte_length);
  const definitions = levels(leaf.definition, second?.definition_levels_byte_length);
  const rest = bytes.subarray(reader.offset);
  const size = header.uncompressed_page_size - reader.offset;
  return { repetitions, definitions, data: second?.is_compressed ? inflated(rest, size, inflate) : rest };
}

function indicesOf(data: Uint8Array, count: number, { length }: Values): Int32Array {
  const indices = new Int32Array(count);
  if (count > 0 && data[0] !== 0) readRleBitPackedHybrid(readerOf(data.subarray(1)), data[0], indices, 0);
  for (let at = 0; at < count; at++)
    if (indices[at] >>> 0 >= length) throw new RangeError("The dictionary lacks an entry.");
  return indices;
}

function* rangePages(
  { rows, firstRow }: StoredGroup,
  { start, step }: NonNullable<Field["range"]>,
): Generator<Page> {
  for (let row = 0; row < rows; row += RANGE_PAGE) {
    const length = Math.min(RANGE_PAGE, rows - row);
    const values = Array.from({ length }, (_, at) => start + step * (firstRow + row + at));
    yield { definitions: new Uint8Array(length).fill(1), repetitions: new Uint8Array(length), values };
  }
}

export async function* decodedPages(
  group: StoredGroup,
  chunk: number,
  onDictionary?: (values: Values) => void,
): AsyncGenerator<Page> {
  const leaf = group.file.leaves.get(chunk) as FileLeaf;
  if (leaf.field.range) return yield* rangePages(group, leaf.field.range);
  const title = titleOf(group.file, leaf.column);
  const inflate = await inflaterFor(group.about(chunk).codec);
  const { element } = leaf.type;
  let dictionary: Values = [];

  function decode(stored: StoredPage): Page | undefined {
    const { header, body, entries } = stored;
    if (header.dictionary_page_header) {
      const bytes = inflated(body, header.uncompressed_page_size, inflate);
      const count = header.dictionary_page_header.num_values;
      if (count > 8 * bytes.length) throw new RangeError("The dictionary is too short for its values.");
      dictionary = valuesOf(bytes, "PLAIN", count, element) as Values;
      onDictionary?.(dictionary);
      return undefined;
    }
    const refusal = (encoding = "an unknown way"): Error =>
      unsupported(title, `encoded as ${encoding}`, "Drop it, or save the file again with another program.");
    if (leaf.definition > 0 && header.data_page_header?.definition_level_encoding === "BIT_PACKED")
      throw refusal("BIT_PACKED");
    const { repetitions, definitions, data } = split(stored, leaf, inflate);
    let count = 0;
    for (let at = 0; at < entries; at++) {
      if (definitions[at] === leaf.definition) count++;
      else if (definitions[at] > leaf.definition) throw new RangeError("A level is too high.");
    }
    const { encoding } = (header.data_page_header_v2 ?? header.data_page_header) as { encoding: Encoding };
    if (encoding?.endsWith("_DICTIONARY"))
      return { repetitions, definitions, values: dictionary, indices: indicesOf(data, count, dictionary) };
    const values = valuesOf(data, encoding, count, element);
    if (!values) throw refusal(encoding);
    return { repetitions, definitions, values };
  }

  for await (const stored of group.pages(chunk)) {
    const page = unlessDamaged(title, () => decode(stored));
    if (page && stored.entries > 0) yield page;
  }
}

/** The text of each of a page's values in turn. */
export function textsOf({ values, indices }: Pick<Page, "values" | "indices">, { type }: Leaf): string[] {
  const known: string[] = [];
  if (indices) return Array.from(indices, (index) => (known[index] ??= type.text(valueAt(values, index))));
  return Array.from({ length: values.length }, (_, index) => type.text(valueAt(values, index)));
}
